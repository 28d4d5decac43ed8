"""What the log lists, finds and keeps."""

import json
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from engine.errors import CribbageError
from engine.events import ScoreReason
from engine.scenario.from_game import seat_in_position
from engine.scenario.position import Stage
from engine.scenario.setup import set_up
from engine.scenario.show import count_show
from engine.variants import VARIANTS, Muggins, Rules
from game.cli.parser import run
from game.features.log.entries import EntryCategory, EntryFilter
from game.features.log.grades import grade_throws
from game.features.log.hands import hands_of
from game.features.log.log import Log
from game.features.scenario.replays import nearest_start, stages_of, whole_scenario
from game.session.real_game import RealGame
from game.session.session import Seat, Session
from game.settings import log as log_settings
from game.store.attempts import Attempt, PracticeSet
from game.store.database import Database
from game.store.games import GameStore
from game.store.journal import JournalEntry
from tests.helpers import ROOT, played_out, shown, thrown_record
from tests.log_helpers import fill, finished, no_alert


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path, no_alert)) as opened:
        yield opened


def named(ids, entries):
    return {name for name, key in ids.items() if key in {entry.id for entry in entries}}


def test_every_kind_is_listed_latest_first_and_in_its_category(database):
    ids, log = fill(database), Log(database).read()
    assert set(log.by_id) == set(ids.values())
    assert [entry.id for entry in log.entries[-3:]] == [ids["journal"], ids["entered"], ids["standard"]]
    assert named(ids, EntryFilter({EntryCategory.TWO}).of(log.entries)) == {
        "standard", "short", "friends", "leg1", "leg2", "result",
    }  # fmt: skip
    assert len(EntryFilter({EntryCategory.MULTI}).of(log.entries)) == 7
    assert named(ids, EntryFilter(since="2021-06-15", until="2022-01-02").of(log.entries)) == {
        "entered",
        "journal",
    }
    assert log.by_id[ids["entered"]].line()[:2] == ("Zoë 121, O’Neil 85", "Real game · skunk")
    assert log.by_id["match1"].line().detail.endswith("after 2 games")
    assert log.by_id[ids["drill"]].line().detail == "Best answer in 1 of 1"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("ДИМА", {"friends", "standard", "journal"}),
        ("пара КОРОЛЕЙ", {"standard"}),
        ("CAFÉ", {"journal"}),
        ("cafe\u0301", {"journal"}),
        ("cafe", {"journal"}),
        ("o'neil", {"entered", "standard", "journal"}),
        ('"O\'Neil";', {"standard", "journal"}),
        ("%", {"standard", "journal"}),
        ("_", set()),
        ("g%e", set()),
        ("' OR 1=1 --", set()),
        ("<b>", {"friends", "standard", "journal"}),
        ("grace", {"leg1", "leg2", "match"}),
        ("club final", {"match"}),
        ("master's j♠", {"drill"}),
        ("discarding", {"drill"}),
    ],
)
def test_search_is_for_plain_text_in_any_case(database, typed, expected):
    assert named(fill(database), Log(database).read().search(typed)) == expected


def test_an_unfinished_game_is_out_of_reach(database):
    game = finished()
    waiting = Session(game.record.cut_to(6), game.seats)
    GameStore(database).save(waiting)
    log = Log(database).read()
    log.real_games.save(RealGame(Rules(), ("A", "B")).pegged(0, 5))
    assert log.read().entries == log.search("zoë") == []
    with pytest.raises(CribbageError, match="no longer in the log"):
        log.game(waiting.id)


def test_deleting_takes_notes_and_match_games_but_not_the_journal(database):
    ids, log = fill(database), Log(database).read()
    log.delete([log.by_id[ids[name]] for name in ("match", "standard", "drill", "entered")])
    assert named(ids, log.read().entries) == set(ids) - {
        "match",
        "leg1",
        "leg2",
        "standard",
        "drill",
        "entered",
    }
    assert log.noted() == set() and PracticeSet(database, "discarding").attempts == []


def test_a_deleted_drill_set_does_not_bring_back_the_one_before(database):
    drill = PracticeSet(database, "quiz")
    drill.add(Attempt(1, "first"))
    drill.start_afresh()
    drill.add(Attempt(2, "second"))
    log = Log(database).read()
    log.delete(log.search("second"))
    assert PracticeSet(database, "quiz").attempts == [] and len(log.read().entries) == 1


@pytest.mark.parametrize("auto_save", [True, False])
@pytest.mark.parametrize("full", [True, False])
def test_the_settings_decide_what_is_kept_and_a_game_can_be_saved_by_hand(database, auto_save, full):
    store = GameStore(database, {log_settings.AUTO_SAVE: auto_save, log_settings.FULL_PLAY: full})
    game, log = finished(), Log(database)
    game.result_seen = False
    store.save(game)
    assert store.unfinished(1)[0].record == game.record  # an ending that was not seen can still be resumed
    game.result_seen = True
    store.save(game)
    assert (len(log.read().entries), store.is_logged(game)) == (auto_save, auto_save)
    assert ("deal " in database.read("SELECT data FROM games")[0][0]) == (auto_save and full)
    store.add_to_log(game)
    store.save(game)
    kept = log.game(*log.read().by_id)
    assert (kept.state.scores, bool(kept.record.actions)) == (game.state.scores, full)
    assert len(store.results()) == 1 and store.unfinished(1) == []


def test_a_damaged_game_is_listed_and_says_why(database):
    ids, log = fill(database), Log(database)
    database.execute("UPDATE games SET data = '{', score = NULL WHERE id = ?", ids["three"])
    log.catch_up()
    assert "cannot be read" in log.read().by_id[ids["three"]].line().title
    with pytest.raises(CribbageError, match="damaged"):
        log.game(ids["three"])


def test_text_past_its_limit_is_refused(database):
    log = Log(database)
    assert log.journal.set_note("x", 0, "é" * 10_000) and log.journal.save(JournalEntry(body="é" * 200_000))
    for limit, too_long in (
        ("10,000", lambda: log.journal.set_note("x", 0, "é" * 10_001)),
        ("200,000", lambda: log.journal.save(JournalEntry(body="é" * 200_001))),
        ("40", lambda: log.real_games.save(RealGame(Rules(), ("é" * 41, "B")))),
    ):
        with pytest.raises(CribbageError, match=f"at most {limit} characters"):
            too_long()


def test_a_note_that_the_disk_refuses_is_written_later(tmp_path):
    alerts = []
    with closing(Database(tmp_path, lambda *told: alerts.append(told))) as database:
        journal = Log(database).journal
        journal.set_note("x", 0, "a")
        with closing(sqlite3.connect(database.path)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert not journal.set_note("x", 0, "ab") and not journal.set_note("x", 0, "abc")
        assert database.catch_up() and journal.notes("x") == {0: "abc"} and len(alerts) == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_hands_add_up_and_can_be_set_again_in_scenario(variant):
    game = finished(variant, to_go=None, muggins=Muggins.BOTH, claimants=(0,))
    hands, sides = hands_of(game), VARIANTS[variant].sides
    assert [hand.number for hand in hands] == list(range(1, game.state.hand_number + 1))
    for hand in hands:
        starts = stages_of(game, hand.number)
        setups = {stage: set_up(whole_scenario(it, 0).position) for stage, it in starts.items()}
        assert all(setup.stage is stage for stage, setup in setups.items())
        setup = setups[Stage.DISCARD]
        for seat in range(len(sides)):
            pegged = sum(play.points for play in hand.plays if play.seat == seat)
            assert pegged + hand.scored(seat, ScoreReason.HEELS) == hand.pegged(seat)
        if len(sides) == 2:
            assert set(setup.hands[0]) == set(hand.state.dealt[hand.dealer])
            assert 121 - setup.scores[0] == VARIANTS[variant].targets[0] - hand.before[hand.dealer]
        if hand is not hands[-1]:
            counted = [(it.seat, it.is_crib, it.count.total) for it in count_show(setups[Stage.SHOW])]
            shown = [
                (seat_in_position(VARIANTS[variant], hand.dealer, it.seat), it.is_crib, it.count.total)
                for it in hand.state.shown
            ]
            assert counted == shown[: len(counted)]
            assert counted
    for state, _ in game.history[-12:]:
        start = nearest_start(game, state)
        assert start.hand_number == state.hand_number and set_up(whole_scenario(start, 0).position)
    grades = grade_throws(hands[0], "realistic")
    assert len(grades) == len(sides)
    assert all(1 <= it.rank <= it.choices and (it.cost > 0) == (it.rank > 1) for it in grades.values())


def test_a_throw_is_ranked_as_the_discard_command_ranks_it(capsys):
    record = thrown_record("5H 5D 2H 8D", "AS 3S 7C 9C", "KD", dealer=0, crib="JS QC 4D 6D")
    (hand,) = hands_of(Session(shown(played_out(record), 3), [Seat(), Seat()]))
    run(["discard", "5H 5D 2H 8D JS QC", "--dealer", "--json"], None)
    best, second, *_ = json.loads(capsys.readouterr().out)["options"]
    grade = grade_throws(hand, "realistic")[0]
    assert set(second["toss"]) == {"JS", "QC"}
    assert grade == (2, 15, pytest.approx(best["ev"] - second["ev"]), "2♥ 8♦")


WRITE_FOR_EVER = """
import sys
from dataclasses import replace
from pathlib import Path
from tests.log_helpers import *
from game.session.session import new_id
from game.store.database import Database
database = Database(Path(sys.argv[1]), no_alert)
log, games, game, drill = Log(database), GameStore(database), finished(), PracticeSet(database, "quiz")
while True:
    game.id, game.saves = new_id(), 0
    games.save(game)
    print("game", game.id, flush=True)
    log.journal.set_note(game.id, 1, game.id * 300)
    print("note", game.id, flush=True)
    log.real_games.save(real := RealGame(Rules(), ("A", "B"), entered=(121, 90)))
    print("real", real.id, flush=True)
    log.journal.save(page := JournalEntry("title", "Дима " * 2000))
    print("page", page.id, flush=True)
    drill.add(Attempt(1, game.id))
    print("answer", game.id, flush=True)
"""


def test_kills_during_writes_lose_no_finished_entry(tmp_path, request):
    """In full: `pytest tests/game/test_log.py -k kills --kills 200`."""
    chance, scores, written = random.Random(1), finished().state.scores, set()
    for _ in range(request.config.getoption("kills")):
        command = [sys.executable, "-c", WRITE_FOR_EVER, tmp_path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, text=True) as child:
            first = child.stdout.readline()
            time.sleep(chance.uniform(0, 0.02))
            assert child.poll() is None
            child.kill()
            told = [line.split() for line in (first + child.stdout.read()).split("\n")[:-1]]
        written |= {key for _, key in told}
        with closing(Database(tmp_path, no_alert)) as database:
            log = Log(database).read()
            whole = {
                "game": lambda key, log=log: log.game(key).state.scores == scores,
                "note": lambda key, log=log: log.journal.notes(key) == {1: key * 300},
                "real": lambda key, log=log: log.real_games.load(key).scores == (121, 90),
                "page": lambda key, log=log: log.journal.load(key).body == "Дима " * 2000,
                "answer": lambda key: database.read("SELECT 1 FROM attempts WHERE summary = ?", key),
            }
            assert told and all(whole[kind](key) for kind, key in told)
            assert written <= set(log.by_id)
    with closing(Database(tmp_path, no_alert)) as database:
        assert database.read("PRAGMA integrity_check") == [("ok",)]

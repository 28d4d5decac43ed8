"""A log with something of every kind in it."""

from contextlib import closing
from functools import cache

from engine.players.levels import Level
from engine.selfplay import play_game
from engine.state import Start
from engine.variants import VARIANTS, Muggins, Rules
from game.features.log.log import Log
from game.session.match import Match
from game.session.real_game import Peg, RealGame
from game.session.session import Seat, Session
from game.settings import log as log_settings
from game.store.attempts import Attempt, PracticeSet
from game.store.database import Database
from game.store.games import GameStore
from game.store.journal import WHOLE, JournalEntry
from tests.helpers import random_player

AWKWARD = "=1+1 <b>bold</b> <img src='x'> 100% \"O'Neil\"; Zoë, Дима"


def no_alert(title, text):
    raise AssertionError(f"{title}: {text}")


@cache
def _record(rules, code, to_go):
    start = Start(to_go and tuple(target - to_go for target in rules.variant.targets))
    return play_game(rules, code, [random_player(code)] * rules.variant.seats, start)[1]


def finished(variant="standard", code="A", names=("Zoë",), to_go=25, **rules):
    """A game at random, begun `to_go` holes from home to keep it short. Seats past `names` are computers."""
    record = _record(Rules(VARIANTS[variant], **rules), code, to_go)
    computers = [Seat(levels={1: Level.EXPERT}) for _ in range(record.rules.variant.seats - len(names))]
    session = Session(record, [*map(Seat, names), *computers])
    session.result_seen = True
    return session


def fill(database):
    """Returns the ids, by a name for each entry."""
    games, log, made = GameStore(database), Log(database), {}
    for variant in VARIANTS:
        made[variant] = finished(variant)
    made["friends"] = finished(names=("=1+1", "<b>Дима</b>"), muggins=Muggins.BOTH, claimants=(0, 1))
    made["standard"].started = "2020-03-01T12:00:00.000000+00:00"
    made["standard"].clocks.game, made["standard"].clocks.records_game = 754.0, True
    made["standard"].clocks.decisions = {
        index: 2.5 for index, _ in enumerate(made["standard"].record.actions)
    }
    match = Match("match1", 3)
    for leg in ("leg1", "leg2"):
        made[leg] = finished(code=leg.upper(), names=("Grace",))
        made[leg].match, match = match, match.with_game(made[leg].state)
    games.save(*made.values())
    made["result"] = finished(code="R")
    GameStore(database, {log_settings.AUTO_SAVE: True, log_settings.FULL_PLAY: False}).save(made["result"])
    made["entered"] = RealGame(Rules(), ("Zoë", "O’Neil"), entered=(121, 85), day="2021-06-15")
    made["pegged"] = RealGame(Rules(VARIANTS["short"]), ("Zoë", "007"), (Peg(0, 0), *[Peg(1, 29)] * 3))
    made["journal"] = JournalEntry(
        "Café <b>notes</b>", f"{AWKWARD}\n\nLead the 4♥.", made["standard"].id, "2022-01-02"
    )
    for name in ("entered", "pegged"):
        log.real_games.save(made[name])
    log.journal.save(made["journal"])
    ids = {name: thing.id for name, thing in made.items()} | {"match": "match1"}
    drill = PracticeSet(database, "discarding")
    drill.add(Attempt(1, "threw 2♥ 8♦, best", data={"seconds": 7.0}))
    drill.add(Attempt(3, "threw J♠ Q♣, Master’s choice was better", 0.1 + 0.2, first=False))
    ids["drill"] = next(entry.id for entry in log.read().entries if entry.kind == "drill")
    log.journal.set_note(ids["standard"], WHOLE, AWKWARD)
    log.journal.set_note(ids["standard"], 1, "@first hand\nПАРА королей")
    log.journal.set_note("match1", WHOLE, "club final")
    return ids


def filled_folder(folder):
    with closing(Database(folder, no_alert)) as database:
        return fill(database)

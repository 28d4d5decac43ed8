"""Every sentence of advice must be true of its position. These read the sentences and check them afresh."""

import random
import re
from dataclasses import replace
from functools import cache, partial
from math import comb

import pytest

from engine.actions import Play
from engine.cards import DECK, RANK_NAMES, total_value
from engine.coach.leads import LeadRule
from engine.coach.par import Stance, read_street, situation_score
from engine.coach.study import plan_keep, study_play, study_throw
from engine.coach.traps import TrapName
from engine.events import PlayCounted
from engine.players.choose import choose
from engine.players.levels import Level
from engine.record import Record
from engine.scoring import count_hand, count_play
from engine.selfplay import play_game
from engine.state import Phase, Start
from engine.variants import Rules
from engine.view import view_of
from game.features.coach import board, hints, plans, plays, throws
from game.features.coach.notes import Basis, Note
from tests.helpers import card, cards, last_events, played, state_of, thrown_record

LABEL = r"(?:10|[2-9AJQK])[♣♦♥♠]"
NUMBER = r"[+−]?\d+(?:\.\d+)?"


@cache
def decisions():
    """(view, the action taken) from late-starting games, so that endings are common."""
    found = []
    for seed in range(64):
        start = Start(situation_score(random.Random(seed), True), dealer=0)
        _, record = play_game(Rules(), f"COACH{seed}", [partial(choose, level=Level.AVERAGE)] * 2, start)
        for (state, _), action in zip(record.replay(), record.actions, strict=False):
            if state.phase in (Phase.THROW, Phase.PLAY):
                found.append((view_of(state, action.seat), action))
    return found


@cache
def studied(phase):
    study = study_throw if phase is Phase.THROW else study_play
    return [(study(view), action) for view, action in decisions() if view.phase is phase]


def whole(note):
    return f"{note.gist}. {note.body(Level.BEGINNER)}"


def named(text):
    return [card(label) for label in re.findall(LABEL, text)]


def figure(pattern, text):
    """The number at `#` in a sentence, or None if the sentence is not there."""
    found = re.search(pattern.replace("#", f"({NUMBER})"), text)
    return found and float(found[1].replace("−", "-"))


def check_form(note, view):
    text = whole(note)
    assert set(named(text)) <= set(view.hand), text
    assert not re.search(r"  |\bnan\b|None|\b1 (unseen cards|holes|starters)|−0\.0+\b|\bby 0\.0+\b", text), (
        text
    )
    assert note.basis in Basis and note.body(Level.EXPERT) == ""


def losers(view, played_card):
    pile = (*view.pile, played_card)
    if (
        view.opponent in view.goes
        or not view.held[view.opponent]
        or count_play(pile).total >= view.needs(view.seat)
    ):
        return {}
    fits = [reply for reply in view.unseen if total_value(pile) + reply.value <= 31]
    return {reply: points for reply in fits if (points := count_play((*pile, reply)).total)}


def test_advice_on_the_throw_is_true():
    assert len(studied(Phase.THROW)) > 500
    for number, (study, action) in enumerate(studied(Phase.THROW)):
        view, top, mine = study.view, study.rows[0], study.row(action.cards)
        verdict, sign = throws.judge_throw(study, action.cards), 1 if view.owns_crib else -1
        coaching = throws.coaching(study, action.cards)
        for note in (*verdict.notes, *coaching, *throws.guidance(study), throws.nudge(study, action.cards)):
            check_form(note, view)

        assert figure("# points behind", verdict.headline) in (
            None,
            pytest.approx(top.option.ev - mine.option.ev, abs=0.0051),
        )
        assert verdict.best == (mine.option.rank == 1 or mine.master.rank == 1)
        assert verdict.best == ("behind" not in verdict.headline and "hair" not in verdict.headline)
        assert (study.masters.option.rank > 1) == any(note.topic == "master" for note in verdict.notes)
        assert study.row(hints.throw_hint(study).cards).master.rank == 1
        for note in (note for note in verdict.notes if note.topic == "compare"):
            better, worse = study.row(named(note.gist)[:2]), study.row(named(note.gist)[2:])
            gap = better.option.ev - worse.option.ev
            gains, _, losses = note.text.split(". It leaves")[0].partition("gives up")
            in_hand = [sum(map(float, re.findall(r"(\d+\.\d\d) in", part))) for part in (gains, losses)]
            crib = (figure("# richer", note.text) or 0) - (figure("# poorer", note.text) or 0)
            assert gap > 0 and in_hand[0] - in_hand[1] + sign * crib == pytest.approx(gap, abs=0.031), note
            assert figure("by #", note.gist) in (None, pytest.approx(gap, abs=0.0051))
        assert figure("averages #", coaching[0].gist) == pytest.approx(mine.option.crib_ev, abs=0.0051)
        if "is a balk" in coaching[0].text:
            low, high = sorted(it.rank for it in action.cards)
            assert high - low > 2 and high >= 9 and not view.owns_crib

        if number % 8 == 0:
            totals = [count_hand(mine.option.keep, starter).total for starter in view.unseen]
            cuts = dict(throws.cuts(mine))
            assert cuts["Best cut"].startswith(f"{max(totals)}, from {totals.count(max(totals))} ")
            assert cuts["Cuts above the floor"] == f"{sum(total > min(totals) for total in totals)} of 46"
            assert float(throws.breakdown(mine)[-1][-1]) == pytest.approx(sum(totals) / 46, abs=0.0051)


def test_advice_on_the_play_is_true():
    assert len(studied(Phase.PLAY)) > 2000
    topics = set()
    for study, action in studied(Phase.PLAY):
        view, top = study.view, study.advice.options[0]
        verdict = plays.judge_play(study, action.card)
        notes = [*verdict.notes, *plays.guidance(study), *plays.tips(study), *plays.lead_guidance(study)]
        notes += [
            board.street_note(study.street),
            plays.holdings(study),
            *filter(None, [board.skunk_note(view)]),
        ]
        notes += [plans.potential(study.plan), *plays.trap_guidance(study)] if study.plan else []
        by_topic = {note.topic: note for note in notes}
        topics |= set(by_topic)
        for note in notes:
            check_form(note, view)

        for read in study.reads:
            scoring = losers(view, read.card)
            assert read.losers == len(scoring)
            assert read.outs == sum(points >= view.needs(view.opponent) for points in scoring.values())
        assert named(by_topic["best"].gist) == [top.card] and top.card in view.legal_cards
        assert verdict.best or verdict.chance_lost > 0 or verdict.points_lost > 0
        if gain := figure("gains # points", by_topic["best"].text):
            assert gain == pytest.approx(top.net - rival_in(study, by_topic["best"].text).net, abs=0.051)
        check_the_source_of_a_gain(study, by_topic["best"].text)
        if verdict.best:
            check_a_right_card_is_explained(study, action.card, plays.play_remark(action.card, verdict).text)
        contrast = by_topic["contrast"].text if "contrast" in by_topic else ""
        for label, opens in re.findall(rf"On the ({LABEL}), at \d+, (.*?) scores", contrast):
            ranks = {rank for rank, name in enumerate(RANK_NAMES, 1) if re.search(rf"\b{name}\b(?!-)", opens)}
            ranks |= {10, 11, 12, 13} if "any ten-card" in opens else set()
            assert ranks == {reply.rank for reply in losers(view, card(label))}

        # Where a rule of thumb and Master part ways, the page says so.
        if study.ticked:
            assert ("tick" in by_topic) == (top.card not in study.ticked)
        if "lead" in by_topic:
            (lead,) = named(by_topic["lead"].gist)
            assert ("dissent" in by_topic) == (not plays.is_sound(study, lead))
            check_lead_reasons(view, lead, by_topic)
            if bait := by_topic.get(LeadRule.PAIR_BAIT):
                pairs = sum(it.chance for it in study.choice(lead).replies if it.rank == lead.rank)
                assert figure("estimate is #%", bait.text) == round(100 * pairs)
            for trap, note in zip(study.plan.traps, plans.trap_notes(study.plan), strict=True):
                assert trap.name is not TrapName.JACK or lead not in trap.cards
                assert ("suggested" in note.text) == bool(trap.lead and trap.lead.rank != lead.rank)
        if pair := by_topic.get("pair"):
            differs = (
                not plays.is_sound(study, study.pair.card)
                if pair.gist.endswith("Yes")
                else top.card.rank == view.pile[0].rank
            )
            assert ("Master disagrees" in pair.text) == differs
    assert topics >= {
        "contrast",
        "peg-out",
        "pair",
        "skunk",
        "trap",
        "tick",
        "dissent",
        *(why.value for why in LeadRule),
    } - {
        LeadRule.RUN_END,
        LeadRule.TRAP,
    }


def rival_in(study, text):
    return study.choice(card(re.search(rf"points on the ({LABEL})", text)[1]))


def check_a_right_card_is_explained(study, played_card, text):
    points = {option.card: option.points for option in study.advice.options}
    tempting = [it for it in points if points[it] > points[played_card] and not plays.is_sound(study, it)]
    if "wins the game." in text or "no other choice" in text:
        return
    assert figure("passes up #", text) == max((points[it] for it in tempting), default=None)
    assert re.search(r"gains \d|gives up \d|is level with|It makes \d+, where", text), text
    for level in re.findall(r"The ([^.]*) (?:is|are) as good", text):
        assert all(plays.is_sound(study, it) and it.rank != played_card.rank for it in named(level))


def check_the_source_of_a_gain(study, text):
    view, top = study.view, study.advice.options[0]
    if (points := figure("It takes # at once", text)) is not None:
        assert points == count_play((*view.pile, top.card)).total > rival_in(study, text).points
    if (given := figure("reply is worth #", text)) is not None:
        assert given == pytest.approx(sum(reply.chance * reply.points for reply in top.replies), abs=0.051)
        assert given <= figure("against #", text)
    if found := re.search(rf"answer with an? (\w+)\b.* your ({LABEL}) pegs (\d+)", text):
        reply = next(c for c in view.unseen if c.rank == RANK_NAMES.index(found[1]) + 1)
        pile = (*view.pile, top.card, reply, card(found[2]))
        assert total_value(pile) <= 31 and count_play(pile).total == int(found[3]) > 0


def check_lead_reasons(view, lead, by_topic):
    fifteens = [reply for reply in view.unseen if reply.value + lead.value == 15]
    matches = [reply for reply in view.unseen if reply.rank == lead.rank]
    assert (LeadRule.NO_FIFTEEN in by_topic) == (not fifteens)
    for why, replies in (
        (LeadRule.FIFTEEN_RISK, fifteens),
        (LeadRule.PAIR_RISK, matches),
        (LeadRule.PAIR_BAIT, matches),
    ):
        if note := by_topic.get(why):
            chance = 1 - comb(45 - len(replies), 4) / comb(45, 4)
            assert (figure("# unseen", note.text), figure("#%", note.text)) == (
                len(replies),
                round(100 * chance),
            )
    tens = [reply for reply in view.unseen if reply.value == 10]
    for why, replies in (
        (LeadRule.PAIR_BAIT, matches),
        (LeadRule.RECOVERY, matches),
        (LeadRule.ANTICIPATED, fifteens or tens),
    ):
        if note := by_topic.get(why):
            (answer,) = named(note.text)
            assert min(count_play((lead, reply, answer)).total for reply in replies) == figure(
                "scores #", note.text
            )


def test_every_trap_line_plays_out_under_the_rules():
    sprung = set()
    for study, _ in studied(Phase.PLAY):
        view = study.view
        for trap in study.plan.traps if study.plan else ():
            if not trap.line:
                continue
            theirs = [move.card for move in trap.line if not move.mine]
            theirs += [c for c in view.unseen if c.value == 10 and c not in theirs][: 4 - len(theirs)]
            hands = (" ".join(map(str, hand)) for hand in (view.hand, theirs))
            record = thrown_record(*hands, str(view.starter), dealer=int(not view.owns_crib))
            for move in trap.line:
                record = record.then(Play(int(not move.mine), move.card))
            assert PlayCounted(0, trap.score, None) in last_events(record)
            sprung.add(trap.name)
    assert sprung == set(TrapName) - {TrapName.JACK}


def lead_study(hand, starter="2C", scores=(0, 0), **options):
    record = thrown_record(hand, "AC AD AH AS", starter, scores=scores, crib="2D 2H 3C 3D")
    return study_play(view_of(state_of(record), 0), **options)


@pytest.mark.parametrize(
    ("hand", "lead", "expected"),
    [("5H 7D 8S 9C", "5H", 19), ("KH 7D 8S 9C", "KH", 7), ("4H 7D 8S 9C", "4H", 3)],
)
def test_the_classic_losers(hand, lead, expected):
    assert lead_study(hand).read(card(lead)).losers == expected


@pytest.mark.parametrize(
    ("hand", "scores", "rank", "why"),
    [
        ("4H 5D 6S 6C", (0, 0), 6, LeadRule.TRAP), ("7H JD QS KC", (0, 0), 7, LeadRule.SLEEPER),
        ("9H TD JS QC", (7, 0), 9, LeadRule.RUN_END), ("8H 8D JS JC", (0, 0), 8, LeadRule.PAIR_BAIT),
        ("TH JD QS KC", (0, 17), 13, LeadRule.TEN_CARD_ORDER),
    ],
)  # fmt: skip
def test_the_classic_leads(hand, scores, rank, why):
    best = lead_study(hand, scores=scores).plan.leads[0]
    assert best.card.rank == rank and why in [reason.why for reason in best.reasons]


def test_jacks_are_kept_for_their_trap_and_not_led_as_bait():
    plan = lead_study("JH JD 9S KC").plan
    assert TrapName.JACK in [trap.name for trap in plan.traps] and plan.leads[0].card.rank != 11


def test_the_margin_method():
    def stance(scores):
        return read_street(
            view_of(state_of(thrown_record("KH TH 9H 4H", "QS 9S 8S 7S", scores=scores)), 0)
        ).stance

    assert stance((34, 34)) is Stance.OFFENSE  # 1 past par against 9 short of it: ahead, and still playing on
    assert stance((24, 43)) is Stance.DEFENSE


def test_the_street_is_read_from_the_deal_and_holds_for_the_hand():
    moved = 0
    for view, _ in decisions():
        if view.phase is Phase.THROW:
            dealt = view.scores
        else:
            moved += view.scores != dealt
            assert read_street(view) == read_street(view, dealt)
    assert moved > 1000


def test_situation_scores_are_plausible():
    chance = random.Random(1)
    scores = [situation_score(chance, i_deal=False) for _ in range(2000)]
    assert max(map(max, scores)) < 119 and sum(abs(mine - theirs) < 30 for mine, theirs in scores) > 1900
    assert sum(mine - theirs for mine, theirs in scores) > 0, "the pone has just had the crib"


def test_potential_matches_playing_the_hand_out():
    record = thrown_record("AH 2D 3S 4C", "QS 9S 8S 7S", crib="KH 9D 5C 5D")
    before = view_of(state_of(record.cut_to(1)), 0)
    found, chance, pegged = plan_keep(before, cards("KH 9D")).potential, random.Random(5), []
    for _ in range(400):
        theirs = chance.sample([c for c in DECK if c not in before.hand], 7)
        deck = (*(c for pair in zip(before.hand, theirs, strict=False) for c in pair), theirs[6])
        game = Record(Rules(), "X", record.start, (replace(record.actions[0], deck=deck), record.actions[2]))
        state = state_of(game)
        while state.phase is not Phase.SHOW:
            game = game.then(choose(view_of(state, state.actors[0]), Level.EXPERIENCED))
            state = state_of(game)
        pegged.append(state.scores[0])
    assert found.trials >= 200 and found.my_mean == pytest.approx(sum(pegged) / len(pegged), abs=0.3)


def test_the_peg_out_warning_names_the_safer_card():
    record = played(thrown_record("4H 7D 9S KC", "3S AD AH AS", "2C", dealer=0, scores=(100, 118)), "3S")
    (warning,) = [note for note in plays.tips(study_play(view_of(state_of(record), 0))) if note.warning]
    assert "They need 3" in warning.gist and "no unseen card" in warning.text


def test_a_beginner_is_told_more_and_an_expert_less():
    note = Note("topic", Basis.EXACT, "The call", "The reason.", "The basics.")
    bodies = [note.body(level) for level in (Level.BEGINNER, Level.AVERAGE, Level.EXPERT)]
    assert bodies == ["The reason. The basics.", "The reason.", ""]

"""Grades one choice by Master's advice for the seat that made it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.actions import Claim, Play, Throw
from engine.players import master
from engine.ranking import TOLERANCE
from engine.review.findings import ENDGAME_HOLES, Grade, Topic, has_chances
from engine.review.spectator_chance import spectator_chance, true_claim
from engine.rules import apply
from engine.state import Phase, State
from engine.view import view_of

# Master's figures come from a search on a budget, so smaller gaps are noise. The coach draws the same line.
_LEVEL_POINTS = 0.1
_LEVEL_CHANCE = 0.002


class _Option(NamedTuple):
    action: Throw | Play
    rank: int
    points: float
    win: float


def grade(state: State, made: Throw | Play | Claim) -> Grade:
    if isinstance(made, Claim):
        return _grade_claim(state, made)
    return _grade_throw(state, made) if isinstance(made, Throw) else _grade_card(state, made)


def _grade_throw(state: State, made: Throw) -> Grade:
    view = view_of(state, made.seat)
    choices, sign = master.advise_throw(view).options, 1 if view.owns_crib else -1
    shows = [it.hand_ev + sign * it.crib_ev for it in choices]
    options = []
    for it, show in zip(choices, shows, strict=True):
        throw = Throw(made.seat, it.toss, it.burned, it.starter)
        options.append(_Option(throw, it.rank, show + it.peg_ev - it.others_ev, it.win))
    given_up = {*made.cards, *made.burned}, made.starter
    mine = next(n for n, it in enumerate(choices) if ({*it.toss, *it.burned}, it.starter) == given_up)
    points_rank = 1 + sum(show > shows[mine] + TOLERANCE for show in shows)
    topic = Topic.DEALER_THROW if view.owns_crib else Topic.PONE_THROW
    return _against(state, made, options[mine], options, topic, points_rank)


def _grade_card(state: State, made: Play) -> Grade:
    view = view_of(state, made.seat)
    topic = (Topic.LEAD, Topic.REPLY, Topic.LATER_CARD)[min(len(view.pile), 2)]
    if len({card.rank for card in view.legal_cards}) == 1:
        return Grade(state, made, made, topic, 1, 1, 0.0, 0.0, real=False, sound=True)
    options = [
        _Option(Play(made.seat, it.card), it.rank, it.net, it.win) for it in master.advise_play(view).options
    ]
    mine = next(option for option in options if option.action == made)
    return _against(state, made, mine, options, topic, mine.rank)


def _against(
    state: State,
    made: Throw | Play,
    mine: _Option,
    options: Sequence[_Option],
    topic: Topic,
    points_rank: int,
) -> Grade:
    variant, top = state.rules.variant, options[0]

    def lost(option: _Option) -> tuple[float, float]:
        if option.rank == 1:
            return 0.0, 0.0
        return max(0.0, top.points - option.points), max(0.0, top.win - option.win) if has_chances(
            variant
        ) else 0

    def is_sound(option: _Option) -> bool:
        points, chance = lost(option)
        return points < _LEVEL_POINTS and chance < _LEVEL_CHANCE

    if min(map(state.needs, range(variant.seats))) <= ENDGAME_HOLES:
        topic = Topic.ENDGAME
    real = not all(map(is_sound, options))
    return Grade(state, made, top.action, topic, mine.rank, points_rank, *lost(mine), real, is_sound(mine))


def _grade_claim(state: State, made: Claim) -> Grade:
    """Only a short count is graded: an overclaim is pegged at the true count, and costs nothing."""
    best, muggins = true_claim(state), state.rules.muggins
    missed = max(0, best.points - made.points)
    taken = muggins.in_play if state.phase is Phase.CLAIM_PLAY else muggins.in_show
    chance = 0.0
    if missed and has_chances(state.rules.variant):
        gap = spectator_chance(state) - spectator_chance(apply(state, made)[0])
        chance = max(0.0, -gap if made.seat else gap)
    rank, points = 1 + bool(missed), float(missed * (1 + taken))
    return Grade(state, made, best, Topic.COUNTING, rank, rank, points, chance, bool(missed), not missed)

"""Walks through a game and reviews it, a few milliseconds at a time."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from engine.actions import Claim, Deal, Play, Show, Throw
from engine.events import StarterTurned
from engine.record import Record
from engine.review.findings import Cause, Grade, Moment, Review, has_chances
from engine.review.grading import grade
from engine.review.luck import luck_of
from engine.review.spectator_chance import spectator_chance
from engine.review.steps import Steps
from engine.rules import trace
from engine.state import Phase, State


def review_steps(record: Record) -> Steps[Review]:
    """The review of every hand that was played to its end."""
    history = list(record.replay())
    ends = (n for n, (state, _) in enumerate(history) if state.phase in (Phase.DEAL, Phase.OVER))
    actions = record.actions[: max(ends, default=0)]
    grades: dict[int, Grade] = {}
    for index, action in enumerate(actions):
        if isinstance(action, Throw | Play | Claim):
            grades[index] = grade(history[index][0], action)
            yield 0.8 * index / len(actions)

    throws = {
        (it.state.hand_number, it.seat): it.best for it in grades.values() if isinstance(it.best, Throw)
    }
    moments: list[Moment] = []
    endings: dict[int, State] = {}

    chance = partial(_chance_at, throws=throws)
    for index, action in enumerate(actions):
        before, (after, steps) = history[index][0], history[index + 1]
        if isinstance(action, Deal):
            if not moments:
                moments.append(Moment(Cause.START, before, chance(before)))
            moments.append(Moment(Cause.DEAL, after, chance(after), action))
        elif isinstance(action, Throw) and any(isinstance(step.event, StarterTurned) for step in steps):
            thrown = steps[0].state
            moments.append(Moment(Cause.CHOICE, thrown, chance(thrown), action, grades[index]))
            moments.append(Moment(Cause.CUT, after, chance(after)))
        elif isinstance(action, Claim) and grades[index].sound:
            moments[-1] = replace(moments[-1], state=after)  # a right count is no step of its own
        elif isinstance(action, Show):
            moments.append(Moment(Cause.SHOW, after, chance(after), action))
        elif index in grades:
            moments.append(Moment(Cause.CHOICE, after, chance(after), action, grades[index]))
        if after.hand_number:
            endings[after.hand_number] = after
        yield 0.8 + 0.2 * index / len(actions)

    seats = range(record.rules.variant.seats)
    luck = []
    for state in endings.values():
        luck.append(tuple(luck_of(state, seat) for seat in seats))
        yield 1.0
    return Review(tuple(moments), tuple(luck))


def _chance_at(state: State, throws: Mapping[tuple[int, int], Throw]) -> float | None:
    """A seat that has yet to throw is credited with Master's throw, which `throws` has by hand and seat."""
    if not has_chances(state.rules.variant):
        return None
    for seat in state.actors if state.phase is Phase.THROW else ():
        _, steps = trace(state, throws[state.hand_number, seat])
        state = steps[0].state  # before the cut
    return spectator_chance(state)

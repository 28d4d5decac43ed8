"""The person's first attempt at each choice of a game, graded. Whatever was undone still counts."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from engine.actions import Claim, Play, Throw
from engine.record import Record, read_action
from engine.review.findings import Grade
from engine.review.steps import Steps
from engine.state import State
from game.session.session import Session


class FirstAttempt(NamedTuple):
    state: State
    made: Throw | Play | Claim


def first_attempts(session: Session, seat: int) -> list[FirstAttempt]:
    """One for each position that the seat faced, in the order faced."""
    firsts: dict[object, FirstAttempt] = {}
    for line in _lines_of_play(session):
        history = session.history if line is session.record else line.replay()
        for (state, _), action in zip(history, line.actions, strict=False):
            if isinstance(action, Throw | Play | Claim) and action.seat == seat:
                # Not the whole state: a throw is the same choice whether or not the others have thrown.
                position = state.hand_number, state.phase, state.hands[seat], state.laid, len(state.shown)
                firsts.setdefault(position, FirstAttempt(state, action))
    return list(firsts.values())


def grade_attempts(attempts: list[FirstAttempt], known: Iterable[Grade] = ()) -> Steps[list[Grade]]:
    """`known` saves grading again what a review has graded."""
    from engine.review.grading import grade

    graded, grades = {FirstAttempt(it.state, it.made): it for it in known}, []
    for done, attempt in enumerate(attempts, 1):
        grades.append(graded.get(attempt) or grade(*attempt))
        yield done / len(attempts)
    return grades


def _lines_of_play(session: Session) -> list[Record]:
    """The record as it stood before each undo, and then as it stands."""
    lines = [session.record]
    for index, taken_off in reversed(session.undone):
        lines.append(
            replace(session.record, actions=(*lines[-1].actions[:index], *map(read_action, taken_off)))
        )
    return lines[::-1]

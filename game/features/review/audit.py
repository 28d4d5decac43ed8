"""Checks a game for cheating: deals it again from its code, and asks the computer for each choice again."""

from dataclasses import replace
from typing import NamedTuple

from engine.actions import Cut, Deal, Throw
from engine.deals import chance_action
from engine.players.levels import Level
from engine.review.findings import Grade, Review
from engine.review.steps import Steps
from engine.view import partner_view, view_of
from game.session.session import Session


class Audit(NamedTuple):
    dealt_by_code: bool  # whether every cut and deal is the one that the code gives
    choices: int  # the computer's throws and cards
    repeated: int  # those that it makes again when shown only what its seat could see


def audit_steps(session: Session, review: Review) -> Steps[Audit]:
    record = session.record
    dealt_by_code = all(
        action == chance_action(record.deal_code, state)
        for (state, _), action in zip(session.history, record.actions, strict=False)
        if isinstance(action, Cut | Deal)
    )
    levels = ((it, session.seats[it.seat].level_in(it.state.hand_number)) for it in review.grades)
    choices, repeated = [(grade, level) for grade, level in levels if level], 0
    for done, (grade, level) in enumerate(choices, 1):
        repeated += _is_repeated(session, grade, level)
        yield done / len(choices)
    return Audit(dealt_by_code, len(choices), repeated)


def _is_repeated(session: Session, grade: Grade, level: Level) -> bool:
    from engine.players.choose import choose

    made, state = grade.made, grade.state
    if level is Level.MASTER and made == grade.best:
        return True  # grading has just asked Master, from the same view
    partner = partner_view(state, made.seat)
    confers = partner and partner.seat not in session.people
    again = choose(view_of(state, made.seat), level, partner if confers else None)
    if isinstance(made, Throw) and isinstance(again, Throw):
        return _in_order(made) == _in_order(again)
    return made == again


def _in_order(throw: Throw) -> Throw:
    return replace(throw, cards=tuple(sorted(throw.cards)), burned=tuple(sorted(throw.burned)))

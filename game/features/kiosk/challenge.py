"""Tonight's challenge: the same few hands for everyone, marked by the choices made."""

from collections.abc import Sequence

from engine.deals import chance_action
from engine.players.levels import Level
from engine.record import Record
from engine.review.findings import Grade
from engine.review.steps import Steps, part
from engine.state import Start
from engine.variants import Rules
from game.features.review.first_attempts import first_attempts, grade_attempts
from game.session.session import Seat, Session
from game.settings.training import Activity

HANDS = 6


def session_of(record: Record, name: str) -> Session:
    """This opponent has no chance in its play, so the same cards always get the same replies."""
    return Session(record, [Seat(name), Seat(levels={1: Level.EXPERIENCED})], Activity.CHALLENGES)


def deal(code: str, number: int) -> Record:
    """Hand `number`, from 1. Each starts from nothing, so that no hand's luck changes the next."""
    record = Record(Rules(), f"{code}H{number}", Start(dealer=number % 2))
    return record.then(chance_action(record.deal_code, session_of(record, "").state))


def hand_in_turn(hands: Sequence[Record]) -> int:
    """From 1: the hand that was left unfinished, or else the next."""
    return len(hands) + (not hands or session_of(hands[-1], "").finished)


def is_complete(hands: Sequence[Record]) -> bool:
    return hand_in_turn(hands) > HANDS


def grade_hands(hands: Sequence[Record]) -> Steps[list[list[Grade]]]:
    """Each choice against Master's from the same view, by hand. Run it on the worker."""
    graded = []
    for done, record in enumerate(hands):
        steps = grade_attempts(first_attempts(session_of(record, ""), 0))
        graded.append((yield from part(steps, done / len(hands), (done + 1) / len(hands))))
    return graded


def cost_of(grades: Sequence[Grade]) -> float:
    """A gap within the noise of Master's search is not held against anyone."""
    return sum(grade.points for grade in grades if not grade.sound)

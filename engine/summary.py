"""A game hand by hand, derived from its record."""

from collections import Counter
from dataclasses import dataclass

from engine.events import Scored, ScoreReason
from engine.record import Record
from engine.state import State

PEGGING = (ScoreReason.PLAY, ScoreReason.GO, ScoreReason.LAST_CARD, ScoreReason.HEELS)


@dataclass(frozen=True)
class HandSummary:
    state: State  # as the hand ended
    points: Counter[tuple[int, ScoreReason]]  # as announced, by seat and reason

    def scored(self, seat: int, *reasons: ScoreReason) -> int:
        return sum(self.points[seat, reason] for reason in reasons)


def summarise(record: Record) -> list[HandSummary]:
    hands: dict[int, HandSummary] = {}
    for state, steps in record.replay():
        if state.hand_number:
            points = hands[state.hand_number].points if state.hand_number in hands else Counter()
            for event, _ in steps:
                if isinstance(event, Scored):
                    points[event.seat, event.reason] += event.points
            hands[state.hand_number] = HandSummary(state, points)
    return list(hands.values())

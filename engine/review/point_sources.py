"""What a seat pegs, holds and finds in the crib, as dealer and as pone."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from engine.summary import PEGGING, HandSummary


class PointSource(StrEnum):
    DEALER_PEGGING = "dealer-pegging"  # with heels
    DEALER_HAND = "dealer-hand"
    CRIB = "crib"
    PONE_PEGGING = "pone-pegging"
    PONE_HAND = "pone-hand"


def counts(hands: Iterable[HandSummary], seat: int) -> Iterator[tuple[PointSource, int]]:
    """Each play that ran to its last card, and each show that was counted, at its true worth."""
    for hand in hands:
        state = hand.state
        deals = seat == state.dealer
        if state.laid and not any(state.hands):
            pegging = PointSource.DEALER_PEGGING if deals else PointSource.PONE_PEGGING
            yield pegging, hand.scored(seat, *PEGGING)
        for showing in state.shown:
            if showing.seat == seat and showing.count:
                own_hand = PointSource.DEALER_HAND if deals else PointSource.PONE_HAND
                source = PointSource.CRIB if showing.is_crib else own_hand
                yield source, showing.count.total

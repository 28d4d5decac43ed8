"""Counts the show of a position with any number of seats."""

from dataclasses import dataclass

from engine.cards import Cards
from engine.scenario.setup import Setup
from engine.scoring import Count, count_hand
from engine.variants import KEPT


@dataclass(frozen=True)
class CountedHand:
    seat: int
    is_crib: bool
    cards: Cards
    count: Count
    before: int
    after: int  # capped at the target
    wins: bool


def counting_order(setup: Setup) -> list[tuple[int, bool, Cards]]:
    """The seat, whether it is the crib, and the cards, of all that the position gives in full."""
    position = setup.position
    hands = [(seat, False, setup.hands[seat]) for seat in position.variant.left_of(position.dealer)]
    return [turn for turn in (*hands, (position.dealer, True, position.crib)) if len(turn[2]) == KEPT]


def count_show(setup: Setup) -> list[CountedHand]:
    """In counting order, as far as a win."""
    position, counts = setup.position, []
    scores = {position.side(seat): score for seat, score in enumerate(setup.scores)}
    for seat, is_crib, cards in counting_order(setup):
        side, count = position.side(seat), count_hand(cards, position.cut[0], crib=is_crib)
        before, target = scores[side], position.variant.targets[side]
        after = scores[side] = min(target, before + count.total)
        counts.append(CountedHand(seat, is_crib, cards, count, before, after, wins=after == target))
        if after == target:
            break
    return counts

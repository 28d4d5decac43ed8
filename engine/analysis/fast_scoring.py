"""The fast path for the show: one table for all that depends on ranks, and arithmetic for suits.

In kernels a card is its number, and ranks run from 0 (ace) to 12 (king).
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.analysis.jit import inline, kernel

JACK_INDEX = 10
_BLOCK = 1024  # hands

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float64]


@cache
def rank_table() -> Bytes:
    """Fifteens, pairs and runs for five ranks in any order, with shape (13,) × 5."""
    table = np.zeros((13,) * 5, np.uint8)
    _fill_rank_table(table.reshape(-1))
    return table


def score_hands(hands: Bytes, *, crib: bool = False) -> Bytes:
    """Totals for an (n, 5) array of card numbers, each row's starter last."""
    if hands.ndim != 2 or hands.shape[1] != 5 or (hands.size and (hands.max() > 51 or hands.min() < 0)):
        raise ValueError("expected rows of five card numbers from 0 to 51")
    totals = np.empty(len(hands), np.uint8)
    _score_rows(np.ascontiguousarray(hands, np.uint8).reshape(-1), crib, rank_table().reshape(-1), totals)
    return totals


@inline
def _place_in_table(a: int, b: int, c: int, d: int, starter: int) -> int:
    return (a >> 2) * 28561 + (b >> 2) * 2197 + (c >> 2) * 169 + (d >> 2) * 13 + (starter >> 2)


@inline
def _suit_points(a: int, b: int, c: int, d: int, starter: int, crib: bool) -> int:
    mixed = ((a ^ b) | (a ^ c) | (a ^ d)) & 3
    five_suited = (mixed | ((a ^ starter) & 3)) == 0
    flush = 5 * five_suited if crib else 4 * (mixed == 0) + five_suited
    jack = 4 * JACK_INDEX + (starter & 3)
    return flush + ((a == jack) | (b == jack) | (c == jack) | (d == jack))


@inline
def score_five(table: Bytes, a: int, b: int, c: int, d: int, starter: int, crib: bool) -> int:
    """One total from the flattened rank table, without a branch that depends on the cards."""
    place = np.uint32(_place_in_table(a, b, c, d, starter))
    return table[place] + _suit_points(a, b, c, d, starter, crib)  # type: ignore[no-any-return]


@kernel
def _score_rows(cards: Bytes, crib: bool, table: Bytes, totals: Bytes) -> None:
    """The look-ups have a loop of their own, which lets the arithmetic take many hands at once."""
    places = np.empty(_BLOCK, np.uint32)
    for start in range(0, len(totals), _BLOCK):
        block, rest = totals[start : start + _BLOCK], cards[5 * start :]
        for row in range(len(block)):
            at = 5 * row
            a, b, c, d, starter = rest[at], rest[at + 1], rest[at + 2], rest[at + 3], rest[at + 4]
            places[row] = _place_in_table(a, b, c, d, starter)
            block[row] = _suit_points(a, b, c, d, starter, crib)
        for row in range(len(block)):
            block[row] += table[places[row]]


@kernel
def _fill_rank_table(table: Bytes) -> None:
    copies = np.empty(14, np.int64)
    ways = np.empty(16, np.int64)  # ways[n]: subsets so far that add to n
    for index in range(len(table)):
        copies[:] = 0
        ways[:] = 0
        ways[0] = 1
        digits = index
        for _ in range(5):
            rank = digits % 13
            digits //= 13
            copies[rank] += 1
            value = min(rank + 1, 10)
            for total in range(15, value - 1, -1):
                ways[total] += ways[total - value]
        points = 2 * ways[15]
        length, runs = 0, 1
        for rank in range(14):
            points += copies[rank] * (copies[rank] - 1)
            if copies[rank]:
                length += 1
                runs *= copies[rank]
            else:
                if length >= 3:
                    points += length * runs
                length, runs = 0, 1
        table[index] = points

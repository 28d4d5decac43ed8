"""The exact worth of all 15 throws from six cards, suits included, without sampling.

Fifteens, pairs and runs depend on ranks alone. A table holds each crib's rank points summed over a
whole deck of starters; taking away the six starters that are in the hand leaves the exact sum. Flushes
and nobs are counted in closed form.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from engine.analysis.crib_weights import PAIR_INDEX, RANK_PAIRS, throw_weights
from engine.analysis.fast_scoring import JACK_INDEX, Bytes, Floats, rank_table
from engine.analysis.jit import kernel
from engine.cards import Card, Cards, require_distinct
from engine.crib_model import CribModel
from engine.errors import CribbageError
from engine.ranking import rank_best_first

# Each row: the two places thrown, then the four kept.
SPLITS = np.array([[*toss, *(i for i in range(6) if i not in toss)] for toss in combinations(range(6), 2)])
_PAIRS = len(RANK_PAIRS)
_PADDED = 96  # whole vector registers; the spare columns weigh nothing
_DECK_SUM = 13  # the row after the 13 starters

Shorts = NDArray[np.int16]


@dataclass(frozen=True, slots=True)
class ThrowOption:
    rank: int  # equal options share one
    toss: Cards
    keep: Cards
    hand_ev: float
    crib_ev: float  # whoever owns the crib
    ev: float


def rank_throws(
    hand: Sequence[Card], *, own_crib: bool, model: CribModel = CribModel.REALISTIC
) -> list[ThrowOption]:
    """All 15 throws, best first, by hand plus or minus crib. Cards keep the order of `hand`."""
    if len(hand) != 6:
        raise CribbageError(f"expected 6 cards, found {len(hand)}")
    require_distinct(hand)
    values = throw_values(np.array([hand], np.uint8), throw_weights(model, own_crib))[0].tolist()
    totals = [kept + crib if own_crib else kept - crib for kept, crib in values]
    splits = [tuple(hand[place] for place in split) for split in SPLITS.tolist()]
    return [
        ThrowOption(rank, splits[i][:2], splits[i][2:], values[i][0], values[i][1], totals[i])
        for rank, i in rank_best_first(range(len(splits)), totals.__getitem__)
    ]


def throw_values(hands: Bytes, weights: Floats) -> Floats:
    """For (n, 6) card numbers: an (n, 15, 2) array of mean hand and mean crib, in the order of `SPLITS`."""
    values = np.empty((len(hands), len(SPLITS), 2))
    _value_throws(hands, weights, rank_table(), _crib_table(), values)
    return values


@cache
def _crib_table() -> Shorts:
    """Rank points by [our pair, starter, their pair]; row 13 sums every starter that their pair leaves."""
    low, high = np.array(RANK_PAIRS).T
    points = rank_table()[low, high][:, low, high].astype(np.int16)
    theirs = np.arange(_PAIRS)
    table = np.zeros((_PAIRS, 14, _PADDED), np.int16)
    table[:, :_DECK_SUM, :_PAIRS] = points.transpose(0, 2, 1)
    table[:, _DECK_SUM, :_PAIRS] = 4 * points.sum(axis=2) - points[:, theirs, low] - points[:, theirs, high]
    return table


@kernel
def _value_throws(hands: Bytes, weights: Floats, table: Bytes, cribs: Shorts, values: Floats) -> None:
    free = np.empty((4, 13))  # 1 where a card is unseen
    in_rank, in_suit, suited, jack_in_suit = np.empty(13), np.empty(4), np.empty(4), np.empty(4)
    partners = np.empty(13)
    chances, sums = np.zeros(_PADDED), np.empty(_PADDED, np.int16)
    for row in range(len(hands)):
        hand = hands[row]
        free[:] = 1.0
        in_rank[:] = 4.0
        in_suit[:] = 13.0
        for card in hand:
            free[card & 3, card >> 2] = 0.0
            in_rank[card >> 2] -= 1.0
            in_suit[card & 3] -= 1.0

        # The weight of each pair of ranks that the opponent can throw.
        total, pair = 0.0, 0
        for a in range(13):
            partners[a] = -weights[a, a]  # the weight of all throws that hold one given card of rank a
            for b in range(13):
                partners[a] += weights[a, b] * in_rank[b]
            for b in range(a, 13):
                ways = in_rank[a] * (in_rank[a] - 1.0) / 2.0 if a == b else in_rank[a] * in_rank[b]
                chances[pair] = weights[a, b] * ways
                total += chances[pair]
                pair += 1

        # Weighted starters for a flush in each suit, for nobs with our jack, and for nobs with theirs.
        their_nobs = 0.0
        for suit in range(4):
            both, either, with_jack = 0.0, 0.0, 0.0
            for a in range(13):
                if free[suit, a]:
                    either += partners[a]
                    if a != JACK_INDEX:
                        with_jack += weights[JACK_INDEX, a]
                    higher = 0.0
                    for b in range(a + 1, 13):
                        higher += weights[a, b] * free[suit, b]
                    both += higher
            suited[suit] = both * (in_suit[suit] - 2.0)
            jack_in_suit[suit] = total * in_suit[suit] - either
            their_nobs += free[suit, JACK_INDEX] * (partners[JACK_INDEX] * (in_suit[suit] - 1.0) - with_jack)

        r0, r1, r2 = np.uint8(hand[0] >> 2), np.uint8(hand[1] >> 2), np.uint8(hand[2] >> 2)
        r3, r4, r5 = np.uint8(hand[3] >> 2), np.uint8(hand[4] >> 2), np.uint8(hand[5] >> 2)
        for option in range(len(SPLITS)):
            x, y = hand[SPLITS[option, 0]], hand[SPLITS[option, 1]]
            rows = cribs[PAIR_INDEX[x >> 2, y >> 2]]
            for i in range(_PADDED):
                held = rows[r0, i] + rows[r1, i] + rows[r2, i] + rows[r3, i] + rows[r4, i] + rows[r5, i]
                sums[i] = rows[_DECK_SUM, i] - held
            # Four running sums, because one would wait on each addition in turn.
            s0 = s1 = s2 = s3 = 0.0
            for i in range(0, _PADDED, 4):
                s0 += chances[i] * sums[i]
                s1 += chances[i + 1] * sums[i + 1]
                s2 += chances[i + 2] * sums[i + 2]
                s3 += chances[i + 3] * sums[i + 3]
            crib = s0 + s1 + s2 + s3 + their_nobs
            if x & 3 == y & 3:
                crib += 5.0 * suited[x & 3]
            if x >> 2 == JACK_INDEX:
                crib += jack_in_suit[x & 3]
            if y >> 2 == JACK_INDEX:
                crib += jack_in_suit[y & 3]
            values[row, option, 1] = crib / (44.0 * total)

            k0, k1 = hand[SPLITS[option, 2]], hand[SPLITS[option, 3]]
            k2, k3 = hand[SPLITS[option, 4]], hand[SPLITS[option, 5]]
            by_starter = table[k0 >> 2, k1 >> 2, k2 >> 2, k3 >> 2]
            kept = 0.0
            for rank in range(13):
                kept += in_rank[rank] * by_starter[rank]
            if ((k0 ^ k1) | (k0 ^ k2) | (k0 ^ k3)) & 3 == 0:
                kept += 4.0 * 46.0 + in_suit[k0 & 3]
            for card in (k0, k1, k2, k3):
                if card >> 2 == JACK_INDEX:
                    kept += in_suit[card & 3]
            values[row, option, 0] = kept / 46.0

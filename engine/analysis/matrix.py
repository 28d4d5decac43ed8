"""The mean crib for each pair of thrown ranks, when nothing is known of the four cards kept."""

from functools import cache
from itertools import combinations

import numpy as np

from engine.analysis.crib_weights import PAIR_INDEX, RANK_PAIRS, throw_weights
from engine.analysis.fast_scoring import Floats, score_hands
from engine.crib_model import CribModel

_UPPER = np.triu_indices(13)


def crib_matrix(*, own_crib: bool, model: CribModel = CribModel.REALISTIC) -> Floats:
    """A 13 × 13 array, ace to king, averaged over the suits of the two cards thrown."""
    return mean_cribs(throw_weights(model, own_crib)[_UPPER])[PAIR_INDEX]


def mean_cribs(pair_weights: Floats) -> Floats:
    """The mean crib for each of our 91 rank pairs, given a weight for each of the opponent's."""
    points, ways = crib_sums()
    return (points @ pair_weights) / (ways @ pair_weights)


@cache
def crib_sums() -> tuple[Floats, Floats]:
    """Total points and number of cribs, by [our rank pair, their rank pair]."""
    points, ways = np.zeros((2, len(RANK_PAIRS), len(RANK_PAIRS)))
    first, second = np.array(list(combinations(range(52), 2)), np.uint8).T
    starters = np.arange(52, dtype=np.uint8)
    rest = np.column_stack([first.repeat(52), second.repeat(52), np.tile(starters, len(first))])
    rest = rest[(rest[:, 2] != rest[:, 0]) & (rest[:, 2] != rest[:, 1])]
    for ours, (low, high) in enumerate(RANK_PAIRS):
        # Suits are alike, so one suited and one unsuited throw stand for all: 4 and 12 of the 16.
        for high_suit, share in [(1, 1)] if low == high else [(0, 1), (1, 3)]:
            x, y = 4 * low, 4 * high + high_suit
            others = rest[((rest != x) & (rest != y)).all(axis=1)]
            cribs = np.column_stack([np.full((len(others), 2), (x, y), np.uint8), others])
            theirs = PAIR_INDEX[others[:, 0] >> 2, others[:, 1] >> 2]
            points[ours] += share * np.bincount(theirs, score_hands(cribs, crib=True), len(RANK_PAIRS))
            ways[ours] += share * np.bincount(theirs, minlength=len(RANK_PAIRS))
    return points, ways

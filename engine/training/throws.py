"""Self-play of the throw: by hand, crib and pegging, in points."""

from math import comb, prod

import numpy as np

from engine.analysis.crib_weights import PAIR_INDEX, RANK_PAIRS
from engine.analysis.discard import SPLITS, throw_values
from engine.analysis.fast_scoring import Bytes, Floats
from engine.analysis.pegging import DEALER, KEEP_INDEX, KEEPS, PONE, Ints, unpack

_FLOOR = 0.02  # of the average weight: people make every throw now and then
_SOFTNESS = 0.25  # in points: the score and the player's taste decide among throws this close
_CARD_PAIRS = np.array([6 if low == high else 16 for low, high in RANK_PAIRS])
_SUITINGS = np.array(
    [prod(comb(4, ranks.count(r)) for r in set(ranks)) for ranks in map(unpack, KEEPS.tolist())]
)
_FLUSHES = np.where(_SUITINGS == 4**4, 4, 0)


def shuffled(count: int, seed: int, cards: int) -> Bytes:
    """The top cards of so many decks. Fewer decks from one seed are the first of more."""
    lots = np.random.default_rng(seed).random((count, 52))
    return np.argsort(lots, axis=1)[:, :cards].astype(np.uint8)


def throw_habits(hands: Bytes, role: int, toss_weights: Floats, net_pegging: Floats) -> tuple[Floats, Floats]:
    """How readily a role keeps four given cards, by [mixed or flush, keep], and throws two, by ranks."""
    hands = np.sort(hands, axis=1)
    worths, keeps = _worths(hands, role, toss_weights, net_pegging)
    shares = np.exp((worths - worths.max(axis=1, keepdims=True)) / _SOFTNESS)
    shares = (shares / shares.sum(axis=1, keepdims=True) / len(hands)).ravel()
    suits = (hands & 3)[:, SPLITS[:, 2:]]
    flush = (suits == suits[..., :1]).all(axis=2)
    kept = np.bincount((keeps + len(KEEPS) * flush).ravel(), shares, 2 * len(KEEPS)).reshape(2, -1)
    pairs = PAIR_INDEX[hands[:, SPLITS[:, 0]] >> 2, hands[:, SPLITS[:, 1]] >> 2]
    thrown = np.bincount(pairs.ravel(), shares, len(RANK_PAIRS))
    keep_weights = kept * comb(52, 4) / np.maximum([_SUITINGS - _FLUSHES, _FLUSHES], 1)
    return keep_weights + _FLOOR, (thrown * comb(52, 2) / _CARD_PAIRS + _FLOOR)[PAIR_INDEX]


def keep_shares(keep_weights: Floats) -> Floats:
    """The share of deals that end in each keep of ranks, from a role's weights in `throw_habits`."""
    ways = np.array([_SUITINGS - _FLUSHES, _FLUSHES])
    shares: Floats = ((keep_weights - _FLOOR) * ways).sum(axis=0) / comb(52, 4)
    return shares


def thrown_deals(decks: Bytes, toss_weights: Floats, net_pegging: Floats) -> Ints:
    """Rows of the pone's keep and toss, the dealer's, and the starter, after each has made the best throw."""
    parts = []
    for role in (PONE, DEALER):
        hands = np.sort(decks[:, 6 * role : 6 * role + 6], axis=1)
        best = _worths(hands, role, toss_weights, net_pegging)[0].argmax(axis=1)
        parts.append(np.take_along_axis(hands, np.roll(SPLITS, -2, axis=1)[best], axis=1))
    return np.column_stack([*parts, decks[:, 12]]).astype(np.int64)


def _worths(hands: Bytes, role: int, toss_weights: Floats, net_pegging: Floats) -> tuple[Floats, Ints]:
    """By [hand, throw]: the worth in points, and the keep's index. Each hand is sorted."""
    values = throw_values(hands, toss_weights[1 - role])
    ranks = (hands >> 2).astype(np.int64) + 1
    keeps = KEEP_INDEX[sum(ranks[:, SPLITS[:, 2 + place]] << 4 * place for place in range(4))]
    crib = values[..., 1] if role == DEALER else -values[..., 1]
    return values[..., 0] + crib + net_pegging[role, keeps], keeps.astype(np.int64)

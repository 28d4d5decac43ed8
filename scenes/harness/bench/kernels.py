"""Times the engine's kernels against their baselines, and checks that both give the same answers."""

import time
from collections.abc import Callable

import numpy as np

from engine.analysis.discard import SPLITS, throw_values
from engine.analysis.fast_scoring import Bytes, Floats, rank_table, score_five, score_hands
from engine.analysis.jit import kernel
from engine.cards import DECK, SUIT_LETTERS
from game.base.errors import CheckError

_REPEATS = 5

try:
    from cribbage_scorer.cribbage_scorer import show_calc_score
except ImportError:  # it is only in the `dev` extra
    show_calc_score = None


def measure_scoring() -> dict[str, object]:
    hands = _deals(500_000, 5)
    ours = _best_time(lambda: score_hands(hands)) / len(hands)
    if show_calc_score is None:
        return {"score_ns": ours * 1e9, "score_baseline_ns": None, "score_ratio": None}
    sample = [[(DECK[n].rank, SUIT_LETTERS[DECK[n].suit]) for n in hand] for hand in hands[:4000].tolist()]

    def baseline() -> list[int]:
        return [show_calc_score(hand[4], hand[:4])[0] for hand in sample]

    if baseline() != score_hands(hands[: len(sample)]).tolist():
        raise CheckError("the batch scorer disagrees with cribbage-scorer")
    theirs = _best_time(baseline) / len(sample)
    return {"score_ns": ours * 1e9, "score_baseline_ns": theirs * 1e9, "score_ratio": theirs / ours}


def measure_discard() -> dict[str, object]:
    """One call for each hand on both sides, as a player would make it."""
    hands, weights, table = _deals(2000, 6), np.ones((13, 13)), rank_table().reshape(-1)
    rows, few = [hands[n : n + 1] for n in range(len(hands))], hands[:40]
    if not np.allclose(
        [_look_up_every_crib(hand, table) for hand in few], throw_values(few, weights), 0, 1e-9
    ):
        raise CheckError("the throw kernel disagrees with looking up every crib")
    ours = _best_time(lambda: [throw_values(row, weights) for row in rows]) / len(rows)
    theirs = _best_time(lambda: [_look_up_every_crib(hand, table) for hand in few]) / len(few)
    return {"discard_us": ours * 1e6, "discard_baseline_us": theirs * 1e6, "discard_ratio": theirs / ours}


@kernel
def _look_up_every_crib(hand: Bytes, table: Bytes) -> Floats:
    """The baseline: 15 throws × 1,035 opposing throws × 44 starters, with our own fastest scorer."""
    unseen = np.array([card for card in range(52) if card not in hand], np.uint8)
    values = np.empty((len(SPLITS), 2))
    for option in range(len(SPLITS)):
        x, y, k0, k1, k2, k3 = hand[SPLITS[option]]
        kept = crib = 0
        for a in range(46):
            kept += score_five(table, k0, k1, k2, k3, unseen[a], False)
            for b in range(a + 1, 46):
                for starter in range(46):
                    if starter != a and starter != b:
                        crib += score_five(table, x, y, unseen[a], unseen[b], unseen[starter], True)
        values[option, 0], values[option, 1] = kept / 46, crib / (1035 * 44)
    return values


def _deals(count: int, size: int) -> Bytes:
    decks = np.tile(np.arange(52, dtype=np.uint8), (count, 1))
    return np.ascontiguousarray(np.random.default_rng(1).permuted(decks, axis=1)[:, :size])


def _best_time(work: Callable[[], object]) -> float:
    """The least of several runs, after one that may compile."""
    work()
    times = []
    for _ in range(_REPEATS):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)

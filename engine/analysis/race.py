"""The chance to win with three or four seats: a race of independent counts, in the order of the rules."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.analysis.fast_scoring import Floats
from engine.analysis.jit import kernel
from engine.analysis.master_tables import stored
from engine.analysis.pegging import Ints
from engine.variants import Variant

SPAN = 30  # a count is a chance for each total below this
PEGGING, HAND, CRIB = range(3)
_SETTLED = 1e-10

SideCount = tuple[int, Floats]


def paces(variant: Variant) -> Floats:
    """Usual counts by [seat from the dealer's left, `PEGGING` or `HAND` or `CRIB`, total]."""
    return stored("paces")[variant.name]


def win_chances(
    variant: Variant, needs: Sequence[int], this_deal: Sequence[SideCount], next_dealer: int
) -> Floats:
    """By side, when these counts come first and usual deals follow."""
    later_sides, later = _rotation(variant, next_dealer)
    sides = np.array([*(side for side, _ in this_deal), *later_sides])
    counts = np.vstack([*(count for _, count in this_deal), later])
    chances = np.zeros(len(needs))
    _race(np.array(needs), sides, counts, len(this_deal), chances)
    return chances / float(chances.sum())


def dealer_after(variant: Variant, dealer: int) -> int:
    return variant.left_of(dealer)[0] if variant.fixed_dealer is None else dealer


@cache
def _rotation(variant: Variant, dealer: int) -> tuple[list[int], Floats]:
    """Every count until the deal has gone round."""
    sides, counts = [], []
    for _ in range(variant.seats):
        order = list(enumerate(variant.left_of(dealer)))
        for kind, seats in ((PEGGING, order), (HAND, order), (CRIB, order[-1:])):
            sides += [variant.sides[seat] for _, seat in seats]
            counts += [paces(variant)[place, kind] for place, _ in seats]
        dealer = dealer_after(variant, dealer)
    return sides, np.array(counts)


@kernel
def _race(needs: Ints, sides: Ints, counts: Floats, repeat_from: int, wins: Floats) -> None:
    lacking = np.zeros((len(needs), 128))  # the chance of each need, for a side that is not yet home
    running = np.empty(len(needs))
    for side in range(len(needs)):
        lacking[side, needs[side]] = running[side] = 1.0
    undecided, at = 1.0, 0
    while undecided > _SETTLED:
        side, still = sides[at], 0.0
        for need in range(1, needs[side] + 1):
            chance = 0.0
            for total in range(min(SPAN, needs[side] - need + 1)):
                chance += counts[at, total] * lacking[side, np.uint64(need + total)]
            lacking[side, need] = chance
            still += chance
        home = undecided * max(1.0 - still / running[side], 0.0)
        wins[side] += home
        undecided -= home
        running[side] = still
        at = at + 1 if at + 1 < len(sides) else repeat_from

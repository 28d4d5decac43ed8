"""The chance to win from every pair of scores, by dynamic programming over the deals of self-play."""

import numpy as np

from engine.analysis.fast_scoring import JACK_INDEX, Floats, score_hands
from engine.analysis.jit import kernel
from engine.analysis.master_tables import TIER, TIERS
from engine.analysis.pegging import Ints

_RACE_SPAN = 32


def deal_outcomes(deals: Ints, points: Ints) -> Ints:
    """Rows of heels, the pone's pegging, the dealer's, the pone's show, the dealer's with crib, and times."""
    pone, dealer, crib = (
        score_hands(deals[:, [*places, 12]].astype(np.uint8), crib=is_crib)
        for places, is_crib in (((0, 1, 2, 3), False), ((6, 7, 8, 9), False), ((4, 5, 10, 11), True))
    )
    heels = 2 * (deals[:, 12] >> 2 == JACK_INDEX)
    rows = np.column_stack(
        [heels, points[:, ::2].sum(axis=1), points[:, 1::2].sum(axis=1), pone, dealer + crib]
    )
    return np.column_stack(np.unique(rows, axis=0, return_counts=True))


def pegging_races(points: Ints) -> Floats:
    """By [pone's need, dealer's need]: how often the pone gets there first when both peg that much."""
    needs = np.arange(_RACE_SPAN)
    never = points.shape[1] // 2
    pone, dealer = ((points[:, role::2].cumsum(axis=1)[..., None] < needs).sum(axis=1) for role in (0, 1))
    races = np.empty((_RACE_SPAN, _RACE_SPAN))
    for need in needs:
        both = (pone[:, [need]] < never) & (dealer < never)
        races[need] = ((both & (pone[:, [need]] <= dealer)).sum(axis=0) + 0.5) / (both.sum(axis=0) + 1)
    return races


def solve_leads(outcomes: Ints, races: Floats, cap_heels: bool, farthest: int) -> Floats:
    """One half of `master_tables.leads`, for needs up to `farthest`."""
    leads = np.zeros((farthest + 1, farthest + 1, TIERS))
    leads[0] = np.arange(farthest + 1)[:, None] > TIER * np.arange(TIERS)
    leads[:, 0] = -leads[0]
    _solve(outcomes, races, cap_heels, leads)
    return np.ascontiguousarray(leads.transpose(2, 0, 1))


@kernel
def _solve(outcomes: Ints, races: Floats, cap_heels: bool, leads: Floats) -> None:
    size, deals = len(leads), outcomes[:, 5].sum()
    # The dealer always pegs, so every deal lowers the sum of the needs.
    for both in range(2, 2 * size - 1):
        for pone_start in range(max(1, both - size + 1), min(both, size)):
            dealer_start = both - pone_start
            for row in range(len(outcomes)):
                chance = outcomes[row, 5] / deals
                after_heels = max(dealer_start - outcomes[row, 0], 1 if cap_heels else 0)
                pone, dealer = pone_start, after_heels
                if dealer:
                    pone, dealer = max(pone - outcomes[row, 1], 0), max(dealer - outcomes[row, 2], 0)
                if pone == dealer == 0:
                    leads[pone_start, dealer_start, 0] += chance * (2 * races[pone_start, after_heels] - 1)
                    continue
                if dealer:
                    pone = max(pone - outcomes[row, 3], 0)
                if pone:
                    dealer = max(dealer - outcomes[row, 4], 0)
                # The roles change for the next deal. Rows and columns 0 hold finished games.
                for tier in range(TIERS):
                    leads[pone_start, dealer_start, tier] -= chance * leads[dealer, pone, tier]

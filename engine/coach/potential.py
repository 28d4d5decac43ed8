"""Estimates from dealt opponents who throw well: what they keep, and what a hand pegs against them."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.analysis.crib_weights import throw_weights
from engine.analysis.discard import SPLITS, throw_values
from engine.analysis.fast_scoring import Bytes
from engine.analysis.jit import kernel
from engine.analysis.pegging import (
    DEALER,
    PASS,
    PONE,
    Ints,
    PeggingSpot,
    advance,
    opening_spot,
    pack,
    play_points,
    without,
)
from engine.cards import Cards
from engine.coach.keep_rates import ranks_kept
from engine.crib_model import CribModel
from engine.view import View

TRIALS = 2000


@dataclass(frozen=True)
class Potential:
    trials: int
    my_mean: float
    my_most: int
    their_mean: float
    their_most: int


def pegging_potential(view: View) -> Potential:
    """The whole play of our keep, with both sides taking the most points now, as Experienced does."""
    keep = (*view.hand, *(laid.card for laid in view.laid if laid.seat == view.seat))
    pool = (*view.unseen, *(laid.card for laid in view.laid if laid.seat != view.seat))
    ranks = np.sort(_best_keeps(tuple(sorted(pool)), not view.owns_crib, TRIALS) // 4 + 1).astype(np.int64)
    points = np.empty((TRIALS, 2), np.int64)
    start = opening_spot(pack(card.rank for card in keep), DEALER if view.owns_crib else PONE)
    _play_greedily(start, ranks @ (16 ** np.arange(4)), points)
    mine, theirs = points.T
    return Potential(TRIALS, float(mine.mean()), int(mine.max()), float(theirs.mean()), int(theirs.max()))


@cache
def hold_rates(dealer: bool) -> tuple[float, ...]:
    """How often Master keeps each rank in that role, from the ace up, scaled to average 1."""
    kept = np.array(ranks_kept()[dealer].when_dealt)
    return tuple((kept / kept.mean()).tolist())


def _best_keeps(pool: Cards, dealer: bool, trials: int) -> Bytes:
    hands = np.array(pool, np.uint8)[_places_dealt(len(pool), trials)]
    values = throw_values(hands, throw_weights(CribModel.REALISTIC, dealer))
    best = (values[..., 0] + (1 if dealer else -1) * values[..., 1]).argmax(axis=1)
    return np.take_along_axis(hands, SPLITS[best, 2:], axis=1)


@cache
def _places_dealt(pool_size: int, trials: int) -> Bytes:
    decks = np.tile(np.arange(pool_size, dtype=np.uint8), (trials, 1))
    return np.ascontiguousarray(np.random.default_rng(0).permuted(decks, axis=1)[:, :6])


@kernel
def _play_greedily(start: PeggingSpot, keeps: Ints, points: Ints) -> None:
    for trial in range(len(keeps)):
        spot, theirs = start, keeps[trial]
        while spot.mine | spot.held | spot.total:
            hand, choice, best = spot.mine if spot.my_turn else theirs, PASS, -1
            while hand:
                rank, hand = hand & 15, hand >> 4
                count = spot.total + min(rank, 10)
                merit = 2 * play_points(spot.pile, count, rank) + (count != 5 and count != 21)
                if count <= 31 and merit >= best:
                    choice, best = rank, merit
            if choice != PASS and not spot.my_turn:
                theirs = without(theirs, choice)
            spot = advance(spot, choice)
        points[trial, 0], points[trial, 1] = spot.my_points, spot.their_points

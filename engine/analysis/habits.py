"""The modelled opponent's choice of card, from its own hand and the table alone.

A card's appeal is a product of weights, one for each feature of the card and of each card that it leaves
in hand. `engine.training` fits the weights to Master's own play.
"""

import numpy as np

from engine.analysis.fast_scoring import Floats
from engine.analysis.jit import step
from engine.analysis.pegging import hand_size, play_points

SLIPS = 0.04  # the share of choices taken to be made at random
_SURE = 1e9  # the appeal of a card that wins the game

# Where each family of features starts in the array of weights.
_STAGES = 7
_POINTS = 0
_COUNT = _POINTS + _STAGES * 16
_GAP = _COUNT + _STAGES * 32 * 14
_KEPT_RANK = _GAP + _STAGES * 5 * 2
_KEPT_GAP = _KEPT_RANK + 2 * 32 * 14 * 14
_KEPT_COUNT = _KEPT_GAP + _STAGES * 8 * 7
FEATURES = _KEPT_COUNT + _STAGES * 33


def tempered(habits: Floats, style: float, appetite: float) -> Floats:
    """With each point scored `appetite` more appealing in the log, and other weights to the power `style`."""
    points = np.arange(_COUNT) % 16
    return np.concatenate([habits[:_COUNT] * np.exp(appetite * points), habits[_COUNT:] ** style])


@step
def stage_of(hand: int, other_holds: int, other_passed: int) -> int:
    """The kind of moment at which a hand of two or more cards chooses."""
    if other_passed or other_holds == 0:
        return _STAGES - 1
    held = hand_size(hand)
    return 2 * (held - 2) + (other_holds < held)


@step
def card_features(stage: int, top: int, count: int, rank: int, points: int) -> tuple[int, int, int]:
    """For a rank laid on `top`, making `count`."""
    gap = min(abs(rank - top), 3) if top else 4
    can_be_paired = count + min(rank, 10) <= 31
    return (
        _POINTS + stage * 16 + points,
        _COUNT + (stage * 32 + count) * 14 + rank,
        _GAP + (stage * 5 + gap) * 2 + can_be_paired,
    )


@step
def kept_features(stage: int, top: int, count: int, rank: int, kept: int) -> tuple[int, int, int]:
    """For one card that stays in hand."""
    from_top = max(-3, min(rank - top, 3)) + 3 if top else 7
    return (
        _KEPT_RANK + (((stage < 2) * 32 + count) * 14 + rank) * 14 + kept,
        _KEPT_GAP + (stage * 8 + from_top) * 7 + max(-3, min(kept - rank, 3)) + 3,
        _KEPT_COUNT + stage * 33 + min(count + min(kept, 10), 32),
    )


@step
def card_odds(
    habits: Floats, hand: int, pile: int, count: int, stage: int, need: int
) -> tuple[float, float, float, float]:
    """The chance of playing the card in each place of a hand. Of equal ranks the first stands for all."""
    appeals = (0.0, 0.0, 0.0, 0.0)
    total, choices, higher = 0.0, 0, 0
    for place in range(3, -1, -1):
        rank = hand >> 4 * place & 15
        lower = hand << 4 >> 4 * place & 15
        after = count + min(rank, 10)
        appeal = 0.0
        if rank and rank != lower and after <= 31:
            points = play_points(pile, after, rank)
            a, b, c = card_features(stage, pile & 15, after, rank, points)
            appeal = habits[a] * habits[b] * habits[c] * (_SURE if points >= need else 1.0)
            rest = higher << 4 * place | hand & (1 << 4 * place) - 1
            while rest:
                a, b, c = kept_features(stage, pile & 15, after, rank, rest & 15)
                appeal *= habits[a] * habits[b] * habits[c]
                rest >>= 4
            total += appeal
            choices += 1
        higher = higher << 4 | rank
        appeals = (appeal, appeals[0], appeals[1], appeals[2])
    scale, floor = (1.0 - SLIPS) / total, SLIPS / choices
    return (
        appeals[0] * scale + floor * (appeals[0] > 0),
        appeals[1] * scale + floor * (appeals[1] > 0),
        appeals[2] * scale + floor * (appeals[2] > 0),
        appeals[3] * scale + floor * (appeals[3] > 0),
    )


@step
def draw_card(odds: tuple[float, float, float, float], hand: int, lot: float) -> int:
    """The rank on which a lot from 0 to 1 falls."""
    rank = 0
    for place in range(4):
        if odds[place] > 0:
            rank = hand >> 4 * place & 15
            lot -= odds[place]
            if lot < 0:
                break
    return rank

"""What the opponent may hold: each keep weighed by the cards seen, by how often it is kept, and by its play.

A holding is one number: the hand still held in the low 16 bits, and above them what the keep will show.
"""

import numpy as np

from engine.analysis.fast_scoring import JACK_INDEX, Bytes, Floats
from engine.analysis.habits import card_odds, stage_of
from engine.analysis.jit import kernel
from engine.analysis.pegging import (
    KEEPS,
    PASS,
    Ints,
    PeggingSpot,
    advance,
    copies_in,
    hand_size,
    only_move,
    play_points,
    without,
)
from engine.analysis.show_odds import SHOW_SPAN

NO_CARD = -1  # a pass among moves, or a starter not yet turned
HAND_BITS = 0xFFFF
SHOW_SHIFT = 16
_RENEGE = 1e-18  # even a go with a playable card must leave something to believe
_NEGLIGIBLE = 1e-12


def show_chances(holdings: Ints, chances: Floats) -> Floats:
    """The chance of each total that the opponent may show."""
    return np.asarray(np.bincount(holdings >> SHOW_SHIFT, chances, SHOW_SPAN), np.float64)


@kernel
def replay(opening: PeggingSpot, moves: Ints) -> PeggingSpot:
    """The spot after these cards and passes."""
    spot = opening
    for card in moves:
        spot = advance(spot, (card >> 2) + 1)
    return spot


@kernel
def keep_likelihoods(habits: Floats, opening: PeggingSpot, moves: Ints, need: int) -> tuple[Ints, Floats]:
    """For each keep: what is left of it, and the chance that it would have made the opponent's moves.

    `need` is what the opponent lacked at the opening.
    """
    hands, chances = np.empty(len(KEEPS), np.int64), np.empty(len(KEEPS))
    for keep in range(len(KEEPS)):
        hands[keep], chances[keep] = KEEPS[keep], 1.0
    spot = opening
    for card in moves:
        rank = (card >> 2) + 1
        for keep in range(0 if spot.my_turn else len(KEEPS)):
            hand = hands[keep]
            if hand < 0:
                continue
            if rank == PASS:
                chances[keep] *= 1.0 if only_move(hand, spot.total) == PASS else _RENEGE
                continue
            hands[keep] = without(hand, rank)
            if hands[keep] < 0:
                chances[keep] = 0.0
            elif only_move(hand, spot.total) < 0:
                stage = stage_of(hand, hand_size(spot.mine), spot.passed)
                odds = card_odds(habits, hand, spot.pile, spot.total, stage, need - spot.their_points)
                place = 0
                while hand >> 4 * place & 15 != rank:
                    place += 1
                chances[keep] *= odds[place]
        spot = advance(spot, rank)
    return hands, chances


@kernel
def weigh_holdings(
    hands: Ints, likelihoods: Floats, keep_weights: Floats, unseen: int, laid: int, starter: int, table: Bytes
) -> tuple[Ints, Floats]:
    """The possible holdings and their chances. `unseen` and the opponent's `laid` have a bit for each card.

    `keep_weights` is by [mixed suits or flush, keep]. With no starter every show is 0.
    """
    free = np.empty(14, np.int64)
    for rank in range(1, 14):
        free[rank] = copies_in(unseen, rank)
    clubs, nobs = 0x1111111111111, 1 << 4 * JACK_INDEX + (starter & 3)
    holdings, chances = np.empty(4 * len(KEEPS), np.int64), np.empty(4 * len(KEEPS))
    found, total = 0, 0.0
    for keep in range(len(KEEPS)):
        if likelihoods[keep] == 0:
            continue
        ways, rest, previous, copies, as_clubs, jacks, paired = 1.0, hands[keep], 0, 0, 0, 0, False
        while rest:
            rank = rest & 15
            copies = copies + 1 if rank == previous else 1
            ways *= max(free[rank] - copies + 1, 0) / copies
            as_clubs |= 1 << 4 * (rank - 1)
            jacks += rank == JACK_INDEX + 1
            paired |= copies > 1
            previous, rest = rank, rest >> 4
        if ways == 0:
            continue
        four_flush = five_flush = 0.0
        for suit in range(0 if paired else 4):
            if laid & ~(clubs << suit) == 0 and as_clubs << suit & ~unseen == 0:
                five_flush += suit == starter & 3
                four_flush += suit != starter & 3
        with_nobs = (ways / free[JACK_INDEX + 1] - five_flush) * jacks if unseen & nobs else 0.0
        with_nobs *= keep_weights[0, keep]
        mixed = (ways - four_flush - five_flush) * keep_weights[0, keep]
        four_flush *= keep_weights[1, keep]
        five_flush *= keep_weights[1, keep]
        if starter == NO_CARD:
            shows, weights = (0, 0, 0, 0), (mixed + four_flush + five_flush, 0.0, 0.0, 0.0)
        else:
            ranks = KEEPS[keep] - 0x1111
            show = table[ranks & 15, ranks >> 4 & 15, ranks >> 8 & 15, ranks >> 12, starter >> 2]
            show += laid & nobs != 0
            shows = (show, show + 1, show + 4, show + 5 + jacks)
            weights = (mixed - with_nobs, with_nobs, four_flush, five_flush)
        for kind in range(4):
            if weights[kind] > 0:
                holdings[found] = hands[keep] | shows[kind] << SHOW_SHIFT
                chances[found] = weights[kind] * likelihoods[keep]
                total += chances[found]
                found += 1
    kept = 0
    for index in range(found):
        if chances[index] > _NEGLIGIBLE * total:
            holdings[kept], chances[kept] = holdings[index], chances[index] / total
            kept += 1
    return holdings[:kept], chances[:kept]


@kernel
def reply_chances(
    holdings: Ints, chances: Floats, habits: Floats, spot: PeggingSpot, need: int
) -> tuple[Floats, Ints]:
    """By rank, with `PASS` first: the chance that it is the opponent's next move, and what it would score."""
    replies, points = np.zeros(14), np.zeros(14, np.int64)
    for index in range(len(holdings)):
        hand = holdings[index] & HAND_BITS
        forced = only_move(hand, spot.total)
        if forced >= 0:
            replies[forced] += chances[index]
            continue
        stage = stage_of(hand, hand_size(spot.mine), spot.passed)
        odds = card_odds(habits, hand, spot.pile, spot.total, stage, need)
        for place in range(4):
            replies[hand >> 4 * place & 15] += chances[index] * odds[place]
    for rank in range(1, 14):
        points[rank] = play_points(spot.pile, spot.total + min(rank, 10), rank)
    return replies, points

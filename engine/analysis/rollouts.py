"""The play with three or four seats, by sampling: each seat follows the modelled habits on its own cards."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.analysis.fast_scoring import Floats
from engine.analysis.habits import card_odds, draw_card, stage_of
from engine.analysis.jit import kernel
from engine.analysis.pegging import KEEPS, PASS, Ints, hand_size, only_move, play_points, without

NOBODY = -1


class RolloutState(NamedTuple):
    """Where the play stands."""

    pile: int
    total: int  # the count
    turn: int
    forced: int  # the rank that the seat in turn lays first, or `PASS` to let it choose
    watched: int  # the seat whose next move is recorded


class Playouts(NamedTuple):
    """One row for each sample."""

    points: Ints  # by side
    winners: Ints  # the side that pegged out, or `NOBODY`
    replies: Ints  # the watched seat's next rank, or `PASS`, or `NOBODY`; and its points


def play_out(hands: Ints, table: RolloutState, sides: Ints, needs: Ints, habits: Floats) -> Playouts:
    """Finish the play once for each row of packed hands by seat."""
    rows = len(hands)
    playouts = Playouts(
        np.zeros((rows, len(needs)), np.int64), np.full(rows, NOBODY), np.full((rows, 2), NOBODY)
    )
    _play_out(hands.copy(), table, sides, needs, habits, lots(len(hands)), *playouts)
    return playouts


@cache
def lots(samples: int) -> Floats:
    """Fixed numbers from 0 to 1, so that options meet the same luck: 16 for cards laid, 4 for hands dealt."""
    return np.random.default_rng(31).random((samples, 20))


@kernel
def keeps_that_fit(laid: int, least_value: int) -> tuple[Ints, Floats]:
    """As `belief.keep_likelihoods`, knowing only the ranks laid and what a go has ruled out."""
    hands, chances = np.empty(len(KEEPS), np.int64), np.empty(len(KEEPS))
    for keep in range(len(KEEPS)):
        hand, rest = KEEPS[keep], laid
        while rest and hand >= 0:
            hand, rest = without(hand, rest & 15), rest >> 4
        hands[keep] = hand
        chances[keep] = 0.0 if hand < 0 else 1.0 if hand == 0 or hand & 15 >= least_value else 1e-18
    return hands, chances


@kernel
def _play_out(
    all_hands: Ints,
    table: RolloutState,
    sides: Ints,
    needs: Ints,
    habits: Floats,
    luck: Floats,
    points: Ints,
    winners: Ints,
    replies: Ints,
) -> None:
    seats = len(sides)
    for row in range(len(all_hands)):
        hands = all_hands[row]
        pile, count, seat, rank, watched = table
        left = passes = 0
        for hand in hands:
            left += hand_size(hand)
        while (left or count) and winners[row] == NOBODY:
            side, hand, scored = sides[seat], hands[seat], 0
            following = seat + 1 if seat + 1 < seats else 0
            if rank == PASS:
                rank = only_move(hand, count)
            if rank < 0:
                stage = stage_of(hand, hand_size(hands[following]), passes == seats - 1)
                odds = card_odds(habits, hand, pile, count, stage, needs[side] - points[row, side])
                rank = draw_card(odds, hand, luck[row, 4 * seat + hand_size(hand) - 1])
            if rank == PASS:
                passes += 1
                scored = 1 if passes == seats else 0  # round again to whoever laid the last card
            else:
                count += min(rank, 10)
                scored = play_points(pile, count, rank)
                pile, passes, left = pile << 4 | rank, 0, left - 1
                hands[seat] = without(hand, rank)
            if seat == watched and hand and replies[row, 0] == NOBODY:
                replies[row, 0], replies[row, 1] = rank, scored if rank else 0
            if count == 31 or passes == seats:
                pile = count = passes = 0
            points[row, side] += scored
            if points[row, side] >= needs[side]:
                winners[row] = side
            seat, rank = following, PASS

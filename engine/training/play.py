"""Self-play of the pegging for net points, and the fit of the opponent's habits to it."""

import numpy as np

from engine.analysis.belief import NO_CARD, keep_likelihoods, weigh_holdings
from engine.analysis.fast_scoring import Bytes, Floats, rank_table
from engine.analysis.habits import FEATURES, card_features, kept_features, stage_of, tempered
from engine.analysis.jit import kernel, step
from engine.analysis.pegging import (
    DEALER,
    FAR,
    NET_POINTS,
    PONE,
    Ints,
    PeggingSpot,
    advance,
    hand_size,
    only_move,
    opening_spot,
    play_points,
    unpack,
    without,
)
from engine.analysis.search import search

MOST_MOVES = 24
PLAY_ENDED = -2
_EPOCHS = 6
_STEP = 0.2
_SHRINK = 0.002
# The raw fit takes our own quirks for laws, which pays against ourselves and costs against other players.
STYLE = 1 / 3
APPETITE = 1.0


def pegging_chances(keep: int, role: int, keep_weights: Floats, habits: Floats, grains: int) -> Floats:
    """The chance of each [our pegging, their pegging] for a keep, knowing no other card."""
    unseen, ranks = (1 << 52) - 1, unpack(keep)
    for place, rank in enumerate(ranks):
        # Suits go round, so that no flush is more blocked than another.
        unseen ^= 1 << 4 * (rank - 1) + place
    spot = opening_spot(keep, role)
    hands, likelihoods = keep_likelihoods(habits, spot, np.empty(0, np.int64), FAR)
    holdings, chances = weigh_holdings(
        hands, likelihoods, keep_weights[1 - role], unseen, 0, NO_CARD, rank_table()
    )
    endings = np.zeros_like(NET_POINTS)
    search(holdings, chances, habits, spot, (FAR, FAR), NET_POINTS, grains, endings)
    return np.array(endings[0])


def play_deals(deals: Ints, keep_weights: Floats, habits: Floats, grains: int) -> tuple[Ints, Ints]:
    """For rows of pone's keep and toss, dealer's keep and toss, and starter, with each keep sorted:

    the cards and passes played, and the points that each of those moves scored. The pone moves first.
    """
    moves = np.full((len(deals), MOST_MOVES), PLAY_ENDED)
    points = np.zeros_like(moves)
    _play_deals(deals, keep_weights, habits, rank_table(), NET_POINTS, grains, moves, points)
    return moves, points


def fit_habits(deals: Ints, moves: Ints) -> Floats:
    """The weights that make these moves likeliest, by AdaGrad on a multinomial logit, then tempered."""
    logs, squares = np.zeros(FEATURES), np.ones(FEATURES)
    order = np.random.default_rng(0).permutation(len(deals))
    for _ in range(_EPOCHS):
        _fit_once(deals[order], moves[order], logs, squares)
    return tempered(np.exp(logs), STYLE, APPETITE)


@step
def _opening(deal: Ints, role: int) -> PeggingSpot:
    keep = 0
    for place in range(4):
        keep |= (deal[6 * role + place] >> 2) + 1 << 4 * place
    return PeggingSpot(0, 0, keep, 4, 0, 0, 1 - role, 0)


@kernel
def _play_deals(
    deals: Ints,
    keep_weights: Floats,
    habits: Floats,
    table: Bytes,
    worth: Floats,
    grains: int,
    moves: Ints,
    points: Ints,
) -> None:
    endings, laid = np.zeros_like(worth), np.zeros(2, np.int64)
    for row in range(len(deals)):
        deal = deals[row]
        openings = (_opening(deal, PONE), _opening(deal, DEALER))
        spot, other = openings
        laid[:] = 0
        turn = 0
        while spot.mine or spot.held or spot.total:
            role = turn & 1
            rank = only_move(spot.mine, spot.total)
            if rank < 0:
                unseen = (1 << 52) - 1 & ~laid[1 - role] & ~(1 << deal[12])
                for card in deal[6 * role : 6 * role + 6]:
                    unseen &= ~(1 << card)
                hands, likelihoods = keep_likelihoods(habits, openings[role], moves[row, :turn], FAR)
                holdings, chances = weigh_holdings(
                    hands, likelihoods, keep_weights[1 - role], unseen, laid[1 - role], NO_CARD, table
                )
                best = -np.inf
                for option in range(13, 0, -1):
                    if without(spot.mine, option) >= 0 and spot.total + min(option, 10) <= 31:
                        after = advance(spot, option)
                        value = search(holdings, chances, habits, after, (FAR, FAR), worth, grains, endings)
                        if value > best + 1e-9:
                            best, rank = value, option
            moves[row, turn] = NO_CARD
            for card in deal[6 * role : 6 * role + 4]:
                if (card >> 2) + 1 == rank and not laid[role] >> card & 1:
                    moves[row, turn] = card
                    laid[role] |= 1 << card
                    break
            after = advance(spot, rank)
            points[row, turn] = after.my_points - spot.my_points
            spot, other = advance(other, rank), after
            turn += 1


@kernel
def _fit_once(deals: Ints, moves: Ints, logs: Floats, squares: Floats) -> None:
    features, appeals = np.empty((14, 12), np.int64), np.empty(14)
    for row in range(len(deals)):
        spot, other = _opening(deals[row], PONE), _opening(deals[row], DEALER)
        for card in moves[row]:
            if card == PLAY_ENDED:
                break
            played = (card >> 2) + 1
            if only_move(spot.mine, spot.total) < 0:
                size = 3 * hand_size(spot.mine)
                appeals[:] = 0.0
                for rank in range(1, 14):
                    if without(spot.mine, rank) >= 0 and spot.total + min(rank, 10) <= 31:
                        _list_features(spot, rank, features[rank])
                        appeals[rank] = np.exp(logs[features[rank, :size]].sum())
                total = appeals.sum()
                for rank in range(1, 14):
                    for feature in features[rank, : size if appeals[rank] else 0]:
                        slope = (rank == played) - appeals[rank] / total - _SHRINK * logs[feature]
                        squares[feature] += slope * slope
                        logs[feature] += _STEP * slope / np.sqrt(squares[feature])
            spot, other = advance(other, played), advance(spot, played)


@kernel
def _list_features(spot: PeggingSpot, rank: int, features: Ints) -> None:
    stage, top = stage_of(spot.mine, spot.held, spot.passed), spot.pile & 15
    count = spot.total + min(rank, 10)
    points = play_points(spot.pile, count, rank)
    features[0], features[1], features[2] = card_features(stage, top, count, rank, points)
    rest, at = without(spot.mine, rank), 3
    while rest:
        features[at], features[at + 1], features[at + 2] = kept_features(stage, top, count, rank, rest & 15)
        rest, at = rest >> 4, at + 3

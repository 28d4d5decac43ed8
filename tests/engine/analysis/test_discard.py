import random
from itertools import combinations

import numpy as np
import pytest

from engine.analysis.crib_weights import throw_weights
from engine.analysis.discard import rank_throws
from engine.analysis.fast_scoring import score_hands
from engine.analysis.matrix import crib_matrix
from engine.cards import DECK
from engine.crib_model import CribModel
from engine.scoring import count_hand
from tests.helpers import cards

HANDS = [
    cards(text)
    for text in ("JH JS 5H 6H 7H 9H", "5H 5D 5S 5C JH JD", "JC JD JH JS QS KS", "AC 2C 3C 4C 6C 8C")
]
HANDS += [tuple(random.Random(seed).sample(DECK, 6)) for seed in range(6)]


def every_crib(toss, unseen, weights):
    """The mean over each throw and starter that the opponent and the deck can supply, one by one."""
    rest = np.array(
        [(a, b, s) for a, b in combinations(unseen, 2) for s in unseen if s not in (a, b)], np.uint8
    )
    totals = score_hands(np.column_stack([np.full((len(rest), 2), toss, np.uint8), rest]), crib=True)
    return np.average(totals, weights=weights[rest[:, 0] >> 2, rest[:, 1] >> 2])


@pytest.mark.parametrize("hand", HANDS, ids=str)
def test_all_throws_match_full_enumeration(hand):
    unseen = [int(card) for card in DECK if card not in hand]
    model, own_crib = [(CribModel.RANDOM, True), (CribModel.REALISTIC, True), (CribModel.REALISTIC, False)][
        HANDS.index(hand) % 3
    ]
    for option in rank_throws(hand, own_crib=own_crib, model=model):
        kept = np.mean([count_hand(option.keep, DECK[starter]).total for starter in unseen])
        crib = every_crib(option.toss, unseen, throw_weights(model, own_crib))
        expected = (kept, crib, kept + crib if own_crib else kept - crib)
        assert (option.hand_ev, option.crib_ev, option.ev) == pytest.approx(expected, abs=1e-9)


def test_equal_throws_share_a_rank():
    options = rank_throws(cards("5H 5D JS QC 2H 8D"), own_crib=True, model=CribModel.RANDOM)
    assert [option.rank for option in options[:7]] == [1, 2, 3, 3, 5, 5, 7]
    assert (options[0].toss, options[0].ev) == (cards("2H 8D"), pytest.approx(16.8381, abs=5e-5))


@pytest.mark.parametrize("model", CribModel)
def test_the_matrix_matches_full_enumeration(model):
    def mean(text):
        toss = cards(text)
        return every_crib(toss, [int(c) for c in DECK if c not in toss], throw_weights(model, False))

    matrix = crib_matrix(own_crib=False, model=model)
    assert matrix[4, 4] == pytest.approx(mean("5H 5S"))
    assert matrix[10, 4] == matrix[4, 10] == pytest.approx((mean("5H JH") + 3 * mean("5H JS")) / 4)


def test_a_realistic_opponent_starves_our_crib_and_feeds_its_own():
    by_chance = crib_matrix(own_crib=True, model=CribModel.RANDOM).mean()
    assert crib_matrix(own_crib=True).mean() < by_chance - 0.2
    assert crib_matrix(own_crib=False).mean() > by_chance + 0.2

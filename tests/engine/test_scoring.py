import random
from itertools import chain, combinations

import numpy as np
import pytest
from cribbage_scorer import cribbage_scorer as oracle

import engine
from engine import count, peg
from engine.analysis.fast_scoring import score_hands
from engine.cards import DECK, SUIT_LETTERS, total_value
from engine.scoring import HAND_TOTALS, PLAY_TOTALS, count_hand, count_play

# How many of the 12,994,800 deals score 0 to 29. The hands are Steven Lumetta's published figures.
HANDS = [
    1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224, 388740, 51680, 317340,
    19656, 90100, 9168, 58248, 11196, 2708, 0, 8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4,
]  # fmt: skip
CRIBS = [
    1022208, 99792, 2839800, 508908, 2868960, 703496, 1787176, 755320, 1118336, 358368, 378240, 43880, 310956,
    16548, 88132, 9072, 57288, 11196, 2264, 0, 7828, 2472, 444, 356, 3680, 0, 0, 0, 76, 4,
]  # fmt: skip


def for_oracle(cards):
    return [(card.rank, SUIT_LETTERS[card.suit]) for card in cards]


@pytest.mark.parametrize(
    ("cards", "total"),
    [
        ("5H 5D 5S JC 5C", 29), ("2C 4D 6S 8H JH", 0), ("2H 4H 6H 8S QH", 0), ("5D 5H 6C 7S 4S", 14),
        ("4H 5D 6S JC 5C", 17), ("2H 4H 6H 8H 3S", 11), ("QH KD AS 2C 7C", 0), ("3H 3D 4S 4C 5C", 20),
    ],
)  # fmt: skip
def test_hand_totals(cards, total):
    assert count(cards).total == total


def test_a_crib_flush_needs_the_starter():
    assert count("2H 4H 6H 8H 3S", crib=True).total == 7
    assert count("2H 4H 6H 8H QH", crib=True).total == 5


def test_items_come_in_the_order_called():
    kinds = [item.kind for item in count("4H 5D 6S JC 5C").items]
    assert kinds == ["fifteen"] * 4 + ["pair", "run", "run", "nobs"]


@pytest.mark.parametrize(
    ("pile", "kinds", "total"),
    [
        ("6D 5S 6C", [], 0), ("4H 6D 5S", ["fifteen", "run"], 5), ("JH QD 5C 6S", ["thirty-one"], 2),
        ("5 4 9 6", [], 0), ("5 5 5", ["fifteen", "pair"], 8), ("3 7 7 7 7", ["thirty-one", "pair"], 14),
        ("A 2 3 4 5 6 7", ["run"], 7), ("T Q", [], 0), ("2 3 3 4", [], 0),
    ],
)  # fmt: skip
def test_plays(pile, kinds, total):
    assert ([item.kind for item in peg(pile).items], peg(pile).total) == (kinds, total)


@pytest.mark.parametrize(("crib", "expected"), [(False, HANDS), (True, CRIBS)])
def test_every_deal_reproduces_the_published_distribution(crib, expected):
    fives = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8).reshape(-1, 5)
    found = sum(
        np.bincount(score_hands(np.roll(fives, n, axis=1), crib=crib), minlength=30) for n in range(5)
    )
    assert found.tolist() == expected
    assert tuple(np.flatnonzero(found)) == HAND_TOTALS


@pytest.mark.parametrize("crib", [False, True])
def test_itemised_fast_and_independent_scorers_agree(crib):
    chance = random.Random(1)
    # Two-suit and few-rank decks make flushes, nobs and multiple runs common.
    decks = [DECK, DECK[::2], DECK[12:32], DECK[32:]]
    hands = [chance.sample(deck, 5) for deck in decks for _ in range(1000)]
    for hand, fast in zip(hands, score_hands(np.array(hands, np.uint8), crib=crib), strict=True):
        *four, starter = for_oracle(hand)
        assert (
            count_hand(hand[:4], hand[4], crib=crib).total
            == fast
            == oracle.show_calc_score(starter, four, crib)[0]
        )


def test_plays_agree_with_the_independent_scorer():
    chance = random.Random(2)
    for deck in (DECK, DECK[:28], DECK[:12]) * 700:
        cards = chance.sample(deck, 8)
        for size in range(1, 9):
            if total_value(cards[:size]) <= 31:
                total = count_play(cards[:size]).total
                assert total == oracle.play_score_ongoing(for_oracle(cards[:size]))[1]
                assert total in PLAY_TOTALS


def test_the_fast_path_refuses_what_is_not_a_card():
    with pytest.raises(ValueError, match="0 to 51"):
        score_hands(np.array([[0, 1, 2, 3, 52]], np.uint8))


def test_the_public_names():
    assert engine.__all__ == ["CribbageError", "count", "peg"]

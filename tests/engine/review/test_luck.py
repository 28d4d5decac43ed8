import random
from dataclasses import replace

import numpy as np
import pytest

from engine.cards import DECK
from engine.review.averages import usual_deal
from engine.review.luck import DEAL_KINDS, deal_worths, luck_of
from tests.helpers import card, state_of, thrown_record

STATE = state_of(thrown_record("5H 5D 5S JC", "2D 4S 8H QH", "5C"))


def test_the_perfect_hand_is_lucky_and_a_bust_is_not():
    assert luck_of(STATE, 0).deal > 8 and luck_of(STATE, 0).cut > 10 and luck_of(STATE, 1).deal < -2
    assert luck_of(replace(STATE, starter=card("3C")), 0).cut < 0


@pytest.mark.parametrize("seat", [0, 1])
def test_luck_averages_to_nothing(seat):
    starters = [c for c in DECK if c not in sum(STATE.dealt, ())]
    assert sum(luck_of(replace(STATE, starter=c), seat).cut for c in starters) == pytest.approx(0, abs=1e-9)
    chance = random.Random(4)
    deals = [
        luck_of(replace(STATE, dealt=(chance.sample(DECK, 6),) * 2, starter=None), seat).deal
        for _ in range(4000)
    ]
    assert abs(np.mean(deals)) < 3 * np.std(deals) / len(deals) ** 0.5


@pytest.mark.parametrize("kind", DEAL_KINDS)
def test_the_usual_deal_agrees_with_fresh_ones(kind):
    decks = np.random.default_rng(5).permuted(np.tile(np.arange(52, dtype=np.uint8), (3000, 1)), axis=1)
    worths = deal_worths(decks[:, : DEAL_KINDS[kind]].copy(), kind)
    assert abs(worths.mean() - usual_deal(kind)) < 3 * worths.std() / len(worths) ** 0.5

"""Deals the discard quiz: clear-cut hands for a beginner, close or surprising ones for an expert."""

import random
from itertools import count
from typing import TYPE_CHECKING

from engine.crib_model import CribModel
from engine.deals import shuffle
from engine.players.levels import Level
from engine.state import Phase
from engine.variants import Rules
from engine.view import View

if TYPE_CHECKING:
    from engine.analysis.discard import ThrowOption

# Points between the best throw and the next.
CLEAR_CUT = 1.5
FAIRLY_CLEAR = 0.75
CLOSE = 0.3
SURPRISE = 0.75  # points that the best throw gives up in the hand


def deal_quiz(code: str, level: Level, model: str) -> View:
    """For the worker: it ranks each hand until one suits the level."""
    from engine.analysis.discard import rank_throws

    dealer = random.Random(code).randrange(2)
    hands = (tuple(sorted(shuffle(code, f"quiz{number}")[:6])) for number in count())
    rankings = ((it, rank_throws(it, own_crib=dealer == 0, model=CribModel(model))) for it in hands)
    hand = next(it for it, ranking in rankings if _suits(ranking, level))
    return View(Rules(), 0, Phase.THROW, dealer, (0, 0), hand, (6, 6))


def _suits(options: "list[ThrowOption]", level: Level) -> bool:
    best = options[0]
    lead = best.ev - next((option.ev for option in options if option.rank > 1), best.ev)
    given_up = max(option.hand_ev for option in options) - best.hand_ev
    if level is Level.BEGINNER:
        return lead >= CLEAR_CUT and given_up < CLOSE
    if level is Level.AVERAGE:
        return lead >= FAIRLY_CLEAR
    # A call between two suits of the same ranks is close, but teaches nothing.
    ranks = [card.rank for card in best.toss]
    lead = best.ev - next(option.ev for option in options if [card.rank for card in option.toss] != ranks)
    if level is Level.EXPERIENCED:
        return CLOSE <= lead < CLEAR_CUT
    return lead < CLOSE or given_up >= SURPRISE

"""The usual pegging, hands and crib of each variant with three or four seats."""

import numpy as np

from engine.analysis.fast_scoring import Floats, score_hands
from engine.analysis.multiplayer_throws import rank_multiplayer_throws
from engine.analysis.pegging import FAR, PASS, pack
from engine.analysis.race import CRIB, HAND, PEGGING, SPAN
from engine.analysis.rollouts import NOBODY, RolloutState, play_out
from engine.cards import DECK, JACK, Cards
from engine.state import Phase
from engine.training.throws import shuffled
from engine.variants import VARIANTS, Rules, Variant
from engine.view import View

MULTIPLAYER_VARIANTS = tuple(variant for variant in VARIANTS.values() if variant.seats > 2)
DEALS = 2500
PROOF_DEALS = 4
_SEED = 4


def measure_paces(variant: Variant, habits: Floats, deals: int) -> Floats:
    """As `race.paces`, when every seat makes the best throw for points and then follows the habits."""
    dealer = variant.fixed_dealer or 0
    order, scores = variant.left_of(dealer), (0,) * len(variant.targets)
    shows, hands, heels = [], [], []
    for deck in shuffled(deals, _SEED, variant.cards_per_deal).tolist():
        cards = (DECK[card] for card in deck)
        starter, keeps = next(cards), []
        crib: Cards = ()
        for seat in order:
            hand = tuple(sorted(next(cards) for _ in range(variant.share(seat, dealer).dealt)))
            if variant.pickup and seat == dealer:
                hand, crib = tuple(sorted(crib)), ()
            best = rank_multiplayer_throws(View(Rules(variant), seat, Phase.THROW, dealer, scores, hand, ()))[
                0
            ]
            keeps.append(best.keep)
            crib += best.toss
        heels.append(2 * (starter.rank == JACK and not best.starter))
        fours = keeps if variant.pickup else (*keeps, (*crib, *cards))
        shows.append([(*four, best.starter or starter) for four in fours])
        hands.append([pack(card.rank for card in keep) for keep in keeps])
    places, five_cards = np.arange(variant.seats), np.array(shows, np.uint8)
    opening = RolloutState(0, 0, 0, PASS, NOBODY)
    totals = np.zeros((variant.seats, 3, deals), np.int64)
    totals[:, PEGGING] = play_out(
        np.array(hands), opening, places, np.full(variant.seats, FAR), habits
    ).points.T
    totals[-1, PEGGING] += heels
    totals[:, HAND] = [score_hands(five_cards[:, place]) for place in places]
    if not variant.pickup:
        totals[-1, CRIB] = score_hands(five_cards[:, -1], crib=True)
    return np.array((np.minimum(totals, SPAN - 1)[..., None] == np.arange(SPAN)).mean(axis=2))

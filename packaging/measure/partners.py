"""Measures what the captain's opponents gain by choosing their throws together.

python packaging/measure/partners.py --deals 5000 --seed 60
"""

import argparse
from statistics import fmean, stdev

import numpy as np
from tqdm import tqdm

from engine.analysis.fast_scoring import score_hands
from engine.arena import deal_code
from engine.cards import DECK
from engine.deals import chance_action
from engine.players.choose import choose
from engine.players.levels import Level
from engine.rules import apply
from engine.state import State, opening_state
from engine.variants import VARIANTS, Rules
from engine.view import partner_view, view_of


def net_show(dealt: State, *, confer: bool) -> float:
    """The partners' hands less the crib after Experienced's throws, over every starter left in the deck."""
    state = dealt
    for seat in dealt.actors:
        partner = partner_view(dealt, seat) if confer else None
        state, _ = apply(state, choose(view_of(dealt, seat), Level.EXPERIENCED, partner))
    starters = [card for card in DECK if not any(card in hand for hand in dealt.dealt)]
    first, second, crib = (
        np.array([(*four, starter) for starter in starters], np.uint8)
        for four in (state.kept(1), state.kept(2), state.crib)
    )
    return float(score_hands(first).mean() + score_hands(second).mean() - score_hands(crib, crib=True).mean())


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=60)
    arguments, opening, gains = parser.parse_args(), opening_state(Rules(VARIANTS["captains"])), []
    if arguments.deals < 2:
        parser.error("an interval needs at least 2 deals")
    for number in tqdm(range(arguments.deals), unit="deal", leave=False):
        dealt, _ = apply(opening, chance_action(deal_code(arguments.seed, number), opening))
        gains.append(net_show(dealt, confer=True) - net_show(dealt, confer=False))
    print(
        f"Points a deal  {fmean(gains):+.3f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.3f} (95% interval)"
    )
    print(f"Deals changed  {fmean(gain != 0 for gain in gains):.1%}")


if __name__ == "__main__":
    main()

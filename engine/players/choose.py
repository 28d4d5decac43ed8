"""Each level's choice. It depends on the views given alone, so no level can use a hidden card."""

import random
from collections.abc import Callable, Iterator

from engine.actions import Play, Throw
from engine.analysis.discard import rank_throws
from engine.analysis.fast_scoring import rank_table
from engine.analysis.multiplayer_throws import rank_joint_throws, rank_multiplayer_throws
from engine.cards import DECK, Card
from engine.players import master
from engine.players.levels import Level
from engine.players.lookahead import careful_card, rank_plays
from engine.players.make_throw import throw_of
from engine.players.teamwork import defends, partner_is_next
from engine.scoring import count_play
from engine.state import Phase
from engine.view import View

__all__ = ["choose", "greedy_card", "throw_of", "warm_up"]

# How often a level misses the best throw, and how many of the runners-up it then picks from.
_THROW_SLIPS = {Level.BEGINNER: (0.6, 7), Level.AVERAGE: (0.25, 3)}
_CARELESS_PLAYS = {Level.BEGINNER: 1.0, Level.AVERAGE: 0.25}


def choose(view: View, level: Level, partner: View | None = None) -> Throw | Play:
    """With `partner`, from `view.partner_view`, the two choose their throws together."""
    if level is Level.MASTER:
        return master.best_action(view, partner=partner)
    if view.phase is Phase.THROW:
        return _throw(view, level, partner)
    return Play(view.seat, _card(view, level))


def warm_up() -> Iterator[float]:
    """Compile or load all that `choose` needs, yielding the share done after each part."""
    parts: list[Callable[[], object]] = [rank_table, lambda: rank_throws(DECK[:6], own_crib=True)]
    parts += master.first_calls()
    for done, part in enumerate(parts, 1):
        part()
        yield done / len(parts)


def greedy_card(view: View) -> Card:
    """The most points now; among equals, not leaving 5 or 21; then the highest rank."""
    pile, count = view.pile, view.count
    return max(
        view.legal_cards,
        key=lambda card: (count_play((*pile, card)).total, count + card.value not in (5, 21), card),
    )


def _throws_best_first(view: View, partner: View | None) -> list[Throw]:
    if partner:
        joints = rank_joint_throws(view, partner)
        agreed = joints[0][partner.seat].toss
        return [joint[view.seat].action(view.seat) for joint in joints if joint[partner.seat].toss == agreed]
    if view.rules.variant.seats == 2:
        return [Throw(view.seat, option.toss) for option in rank_throws(view.hand, own_crib=view.owns_crib)]
    return [option.action(view.seat) for option in rank_multiplayer_throws(view)]


def _throw(view: View, level: Level, partner: View | None) -> Throw:
    options = _throws_best_first(view, partner)
    chance, reach = _THROW_SLIPS.get(level, (0.0, 0))
    whim = _whim(view)
    place = whim.randint(1, min(reach, len(options) - 1)) if whim.random() < chance else 0
    return options[place]


def _card(view: View, level: Level) -> Card:
    if level is Level.EXPERT:
        return rank_plays(view)[0].card
    whim = _whim(view)
    if whim.random() < _CARELESS_PLAYS.get(level, 0.0):
        return whim.choice(view.legal_cards)
    return careful_card(view) if defends(view) or partner_is_next(view) else greedy_card(view)


def _whim(view: View) -> random.Random:
    """Chance drawn from what the seat sees: apart from the deal, and the same after an undo or a resume."""
    scores = view.needs(view.seat), view.needs(view.opponent)
    return random.Random(
        f"{view.hand} {view.thrown} {view.starter} {[laid.card for laid in view.laid]} {scores}"
    )

"""Throws with three or four seats, by exact hand mean plus or minus the mean crib among random cards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

import numpy as np

from engine.actions import Throw
from engine.analysis.fast_scoring import Floats, score_hands
from engine.analysis.pickup import pool_outcome, starter_help
from engine.analysis.show_odds import SHOW_SPAN, crib_chances, hand_chances, lone_card_crib_chances
from engine.cards import JACK, Card, Cards
from engine.ranking import rank_best_first
from engine.view import View

_ANY_THROW = np.ones((13, 13))
_TOTALS = np.arange(SHOW_SPAN)


@dataclass(frozen=True, slots=True, eq=False)
class MultiplayerThrow:
    toss: Cards
    burned: Cards
    keep: Cards
    hand: Floats  # the chance of each total
    crib: Floats  # in Crib Pickup: what the Crib Player makes of the pool, or that player's own heels
    starter: Card | None = None  # the Crib Player's pick
    starters: Mapping[Card, float] | None = None  # their chances, unless every unseen card is as likely

    @property
    def hand_ev(self) -> float:
        return mean_total(self.hand)

    @property
    def crib_ev(self) -> float:
        return mean_total(self.crib)

    def worth(self, owns_crib: bool) -> float:
        return self.hand_ev + (self.crib_ev if owns_crib else -self.crib_ev)

    def action(self, seat: int) -> Throw:
        return Throw(seat, self.toss, self.burned, self.starter)


JointThrow = dict[int, MultiplayerThrow]  # by seat; both hold the same crib


def rank_multiplayer_throws(view: View) -> list[MultiplayerThrow]:
    """Every keep, best first; for the Crib Player, every keep with each of its three starters."""
    if not view.rules.variant.pickup:
        options = _crib_throws(view)
    else:
        options = _pickups(view) if view.seat == view.dealer else _pool_throws(view)
    return [option for _, option in rank_best_first(options, lambda it: it.worth(view.owns_crib))]


def rank_joint_throws(view: View, partner: View) -> list[JointThrow]:
    """Every pair of cards that two partners can give the captain, best first. Both get the same list."""
    first, second = sorted((view, partner), key=lambda it: it.seat)
    unseen = tuple(card for card in first.unseen if card not in second.hand)
    hands = {
        card: hand_chances(_without(it.hand, (card,)), unseen).sum(axis=0)
        for it in (first, second)
        for card in it.hand
    }
    options = []
    for toss in product(first.hand, second.hand):
        crib = multiplayer_crib(toss, unseen, unseen)
        options.append(
            {
                it.seat: MultiplayerThrow((card,), (), _without(it.hand, (card,)), hands[card], crib)
                for it, card in zip((first, second), toss, strict=True)
            }
        )
    return [option for _, option in rank_best_first(options, joint_worth)]


def joint_worth(joint: JointThrow) -> float:
    first, second = joint.values()
    return first.hand_ev + second.hand_ev - first.crib_ev


def card_for_the_crib(given_up: Cards, unseen: Cards) -> Card:
    """Trash Pile's split: the card that helps a crib least. The other is burned."""
    return min(
        sorted(given_up), key=lambda card: round(mean_total(multiplayer_crib((card,), unseen, unseen)), 9)
    )


def multiplayer_crib(toss: Cards, starters: Cards, unseen: Cards) -> Floats:
    """The chance of each total for a crib that holds one or two known cards."""
    if len(toss) == 2:
        return np.array(crib_chances(toss, starters, unseen, _ANY_THROW).sum(axis=0))
    return lone_card_crib_chances(toss[0], starters, unseen)


def mean_total(chances: Floats) -> float:
    return float(chances @ _TOTALS)


def _crib_throws(view: View) -> Iterator[MultiplayerThrow]:
    share, unseen = view.share, view.unseen

    @cache
    def crib(toss: Cards) -> Floats:
        return multiplayer_crib(toss, unseen, unseen)

    for gone in combinations(view.hand, share.given_up):
        keep = _without(view.hand, gone)
        toss = min(combinations(gone, share.thrown), key=lambda cards: round(mean_total(crib(cards)), 9))
        yield MultiplayerThrow(
            toss, _without(gone, toss), keep, hand_chances(keep, unseen).sum(axis=0), crib(toss)
        )


def _pool_throws(view: View) -> Iterator[MultiplayerThrow]:
    unseen = view.unseen
    for toss in combinations(view.hand, view.share.thrown):
        keep, (pool, starters) = _without(view.hand, toss), pool_outcome(toss, unseen)
        totals = score_hands(np.array([(*keep, starter) for starter in starters], np.uint8))
        hand = np.bincount(totals, list(starters.values()), SHOW_SPAN).astype(np.float64)
        yield MultiplayerThrow(toss, (), keep, hand, pool, starters=starters)


def _pickups(view: View) -> Iterator[MultiplayerThrow]:
    """The starters that help the others least come first, which settles ties."""
    unseen, options = view.unseen, []
    paid = min(2, view.needs(view.seat) - 1) if view.rules.cap_heels else 2
    heels = np.bincount([paid * (card.rank == JACK) for card in unseen], minlength=SHOW_SPAN) / len(unseen)
    no_heels = np.eye(SHOW_SPAN)[0]
    for gone in combinations(view.hand, view.share.burned):
        keep = _without(view.hand, gone)
        options.append(MultiplayerThrow((), gone, keep, hand_chances(keep, unseen).sum(axis=0), heels))
        for card in gone:
            shows = hand_chances(keep, [card]).sum(axis=0)
            options.append(MultiplayerThrow((), gone, keep, shows, no_heels, card, {card: 1.0}))
    yield from sorted(options, key=lambda it: starter_help()[it.starter.rank - 1 if it.starter else -1])


def _without(cards: Cards, gone: Cards) -> Cards:
    return tuple(card for card in cards if card not in gone)

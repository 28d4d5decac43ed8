"""Master's throw with two players: hand, crib, pegging and the opponent's hand, for the chance to win."""

import numpy as np

from engine.analysis.belief import NO_CARD, show_chances, weigh_holdings
from engine.analysis.discard import rank_throws
from engine.analysis.fast_scoring import JACK_INDEX, Floats, rank_table
from engine.analysis.pegging import (
    DEALER,
    KEEP_INDEX,
    KEEPS,
    NET_POINTS,
    PEG_SPAN,
    PONE,
    Ints,
    card_bits,
    opening_spot,
    pack,
)
from engine.analysis.search import search
from engine.analysis.show_odds import SHOW_SPAN, after_show, crib_chances, hand_chances
from engine.analysis.stakes import full_stakes, stated_chance, win_stakes
from engine.players.master.advice import ThrowAdvice, ThrowChoice
from engine.players.master.method import Method
from engine.ranking import rank_best_first
from engine.view import View

_HEELS = 2
_CLOSER_LOOKS = 4  # how many throws may be searched again
_CLOSER = 10  # and with how many times the budget
_EVERY_KEEP = np.ones(len(KEEPS))


class ThrowSearch:
    """All 15 throws of one view. A jack cut is a case apart, since heels moves the dealer before the play."""

    def __init__(self, view: View, method: Method) -> None:
        self._view, self._method = view, method
        self._role = DEALER if view.owns_crib else PONE
        self.throws = rank_throws(view.hand, own_crib=view.owns_crib)
        unseen = view.unseen
        self._unseen = card_bits(unseen)
        pone_need, dealer_need = view.needs(1 - view.dealer), view.needs(view.dealer)
        after_heels = max(dealer_need - _HEELS, 1 if view.rules.cap_heels else 0)
        self._needs = (pone_need, dealer_need), (pone_need, after_heels)

        # The three shows are taken to be independent once the starter's rank is known.
        self._cuts = np.bincount(np.array(unseen) >> 2, minlength=13) / len(unseen)
        given_cut = 1 / np.maximum(self._cuts, 1e-9)[:, None]
        their_toss = method.model.toss_weights[1 - self._role]
        self._hands = np.array([hand_chances(it.keep, unseen) for it in self.throws]) * given_cut
        self._cribs = (
            np.array([crib_chances(it.toss, unseen, unseen, their_toss) for it in self.throws]) * given_cut
        )
        self._theirs = np.zeros((13, SHOW_SPAN))
        for rank, starter in {card >> 2: card for card in unseen}.items():
            self._theirs[rank] = show_chances(*self._belief(int(starter)))

        worth = self._worth(full_stakes(view.rules))
        self._keeps = [pack(card.rank for card in it.keep) for it in self.throws]
        self._pegging = method.model.pegging[self._role, KEEP_INDEX[self._keeps], None].repeat(2, axis=1)
        if min(pone_need, dealer_need) <= method.endgame_reach:
            self._search_pegging(worth)
        self.ranked = self._rank(worth)

    def advice(self) -> ThrowAdvice:
        wins = (self._pegging * self._worth(win_stakes(self._view.rules))).sum(axis=(1, 2, 3))
        by_case = (self._pegging * NET_POINTS).sum(axis=(2, 3))
        net = by_case @ [1 - self._cuts[JACK_INDEX], self._cuts[JACK_INDEX]]
        choices = []
        for rank, index in self.ranked:
            it, win = self.throws[index], stated_chance(wins[index])
            choices.append(
                ThrowChoice(rank, it.toss, it.keep, it.hand_ev, it.crib_ev, float(net[index]), win)
            )
        return ThrowAdvice(tuple(choices))

    def _belief(self, starter: int) -> tuple[Ints, Floats]:
        unseen = self._unseen if starter == NO_CARD else self._unseen & ~(1 << starter)
        weights = self._method.model.keep_weights[1 - self._role]
        return weigh_holdings(KEEPS, _EVERY_KEEP, weights, unseen, 0, starter, rank_table())

    def _worth(self, stakes: Floats) -> Floats:
        """Our stake by [throw, heels or not, our pegging, their pegging], times the chance of that case."""
        worth = np.zeros((len(self.throws), 2, PEG_SPAN, PEG_SPAN))
        for heels, needs in enumerate(self._needs):
            ranks = np.flatnonzero((self._cuts > 0) & ((np.arange(13) == JACK_INDEX) == heels))
            if not len(ranks):
                continue
            ours, crib = (shows[:, ranks].reshape(-1, SHOW_SPAN) for shows in (self._hands, self._cribs))
            theirs = np.tile(self._theirs[ranks], (len(self.throws), 1))
            pone, dealer = (ours, theirs) if self._role == PONE else (theirs, ours)
            cases = after_show(stakes, *needs, pone, dealer, crib).reshape(-1, len(ranks), PEG_SPAN, PEG_SPAN)
            worth[:, heels] = np.einsum("trab,r->tab", cases, self._cuts[ranks])
        return worth if self._role == PONE else np.ascontiguousarray(-worth.transpose(0, 1, 3, 2))

    def _rank(self, worth: Floats) -> list[tuple[int, int]]:
        values = (self._pegging * worth).sum(axis=(1, 2, 3)).tolist()
        return rank_best_first(range(len(self.throws)), values.__getitem__)

    def _search_pegging(self, worth: Floats) -> None:
        """Near the last hole the order of the points matters, and we will peg for the board."""
        belief, habits = self._belief(NO_CARD), self._method.model.habits

        def look(throw: int, grains: int) -> None:
            spot = opening_spot(self._keeps[throw], self._role)
            self._pegging[throw] = 0.0
            for heels, needs in enumerate(self._needs):
                case, ours_first = slice(heels, heels + 1), (needs[self._role], needs[1 - self._role])
                budget = grains // 4 if heels else grains
                search(
                    *belief, habits, spot, ours_first, worth[throw, case], budget, self._pegging[throw, case]
                )

        for throw in range(len(self.throws)):
            look(throw, self._method.endgame_grains)
        # A small budget flatters a keep, so the best one is searched again until it stays the best.
        settled: set[int] = set()
        for _ in range(_CLOSER_LOOKS):
            leaders = [throw for rank, throw in self._rank(worth) if rank == 1]
            alike = [throw for throw in leaders if self._keeps[throw] == self._keeps[leaders[0]]]
            if leaders[0] in settled:
                break
            look(leaders[0], _CLOSER * self._method.endgame_grains)
            self._pegging[alike] = self._pegging[leaders[0]]
            settled |= set(alike)

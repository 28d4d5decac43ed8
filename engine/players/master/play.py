"""Master's card with two players: a search to the end of the play, for the chance to win."""

import numpy as np

from engine.analysis.belief import (
    NO_CARD,
    keep_likelihoods,
    replay,
    reply_chances,
    show_chances,
    weigh_holdings,
)
from engine.analysis.fast_scoring import Floats, rank_table
from engine.analysis.pegging import (
    DEALER,
    NET_POINTS,
    PEG_SPAN,
    PONE,
    PeggingSpot,
    card_bits,
    opening_spot,
    pack,
)
from engine.analysis.search import search
from engine.analysis.show_odds import SHOW_SPAN, after_show, crib_chances, hand_chances
from engine.analysis.stakes import full_stakes, stated_chance, win_stakes
from engine.cards import Card
from engine.players.master.advice import PlayAdvice, PlayChoice, Reply, describe_holdings
from engine.players.master.method import Method
from engine.ranking import rank_best_first
from engine.scoring import MAX_COUNT, count_play
from engine.view import View


class PlaySearch:
    """Every legal card of one view, searched."""

    def __init__(self, view: View, method: Method) -> None:
        assert view.starter
        self._view, self._habits = view, method.model.habits
        self._role = DEALER if view.owns_crib else PONE
        self._needs = view.needs(view.seat), view.needs(view.opponent)
        self._their_cards = tuple(laid.card for laid in view.laid if laid.seat != view.seat)
        keep = (*view.hand, *(laid.card for laid in view.laid if laid.seat == view.seat))
        starters, row, unseen = [view.starter], view.starter.rank - 1, view.unseen
        self._hand = hand_chances(keep, starters)[row]
        self._crib = crib_chances(view.thrown, starters, unseen, method.model.toss_weights[1 - self._role])[
            row
        ]

        opening = opening_spot(pack(card.rank for card in keep), self._role)
        moves = np.array(_moves(view), np.int64)
        now = replay(opening, moves)
        self._now = now._replace(my_points=0, their_points=0)
        evidence = self._habits if method.reads_play else np.ones_like(self._habits)
        likelihoods = keep_likelihoods(evidence, opening, moves, self._needs[1] + now.their_points)
        keep_weights, shown = method.model.keep_weights[1 - self._role], card_bits(self._their_cards)
        self._belief = weigh_holdings(
            *likelihoods, keep_weights, card_bits(unseen), shown, int(view.starter), rank_table()
        )

        worth, values = self._worth(full_stakes(view.rules)), {}
        if not method.reads_show:
            worth[:] = np.einsum("s,sab->ab", show_chances(*self._belief), worth)
        self._endings: dict[int, Floats] = {}
        for rank, card in {card.rank: card for card in view.legal_cards}.items():
            self._endings[rank] = np.zeros_like(worth)
            spot, endings = self._after(card), self._endings[rank]
            values[rank] = search(
                *self._belief, self._habits, spot, self._needs, worth, method.grains, endings
            )
        self.ranked = rank_best_first(sure_points_first(view), lambda card: values[card.rank])

    def advice(self) -> PlayAdvice:
        wins = self._worth(win_stakes(self._view.rules))

        def choice(rank: int, card: Card) -> PlayChoice:
            after, endings = self._after(card), self._endings[card.rank]
            net, win = float((endings * NET_POINTS).sum()), stated_chance((endings * wins).sum())
            return PlayChoice(rank, card, after.my_points, net=net, win=win, replies=self._replies(after))

        options = tuple(choice(rank, card) for rank, card in self.ranked)
        return PlayAdvice(options, describe_holdings(*self._belief, self._their_cards))

    def _after(self, card: Card) -> PeggingSpot:
        return replay(self._now, np.array([card], np.int64))

    def _worth(self, stakes: Floats) -> Floats:
        """Our stake by [their show, our pegging, their pegging]."""
        shows = np.flatnonzero(show_chances(*self._belief))
        theirs = np.eye(SHOW_SPAN)[shows]
        ours, crib = (np.tile(chances, (len(shows), 1)) for chances in (self._hand, self._crib))
        worth = np.zeros((SHOW_SPAN, PEG_SPAN, PEG_SPAN))
        my_need, their_need = self._needs
        if self._role == PONE:
            worth[shows] = after_show(stakes, my_need, their_need, ours, theirs, crib)
        else:
            worth[shows] = -after_show(stakes, their_need, my_need, theirs, ours, crib).transpose(0, 2, 1)
        return worth

    def _replies(self, spot: PeggingSpot) -> tuple[Reply, ...]:
        if not spot.held or spot.my_points >= self._needs[0]:
            return ()
        chances, points = reply_chances(*self._belief, self._habits, spot, self._needs[1])
        return tuple(
            Reply(int(rank) or None, min(float(chances[rank]), 1.0), int(points[rank]))
            for rank in np.argsort(-chances, kind="stable")
            if chances[rank] > 0
        )


def sure_points_first(view: View) -> list[Card]:
    """The legal cards, in the order that settles a tie."""
    pile = view.pile
    return sorted(view.legal_cards, key=lambda card: (count_play((*pile, card)).total, card), reverse=True)


def _moves(view: View) -> list[int]:
    """The play so far as strictly alternate moves, with every pass put in."""
    moves: list[int] = []
    pone, current, count = 1 - view.dealer, 0, 0
    for seat, card, count_number in (*view.laid, (view.seat, None, view.count_number)):
        if count_number != current:
            moves += [NO_CARD] * (0 if count == MAX_COUNT else 2)
            current, count = count_number, 0
        if (pone + len(moves)) % 2 != seat:
            moves.append(NO_CARD)
        if card:
            moves.append(card)
            count += card.value
    return moves

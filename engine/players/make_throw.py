"""Makes a throw of the cards that a person has picked. Light to import."""

from engine.actions import Throw
from engine.cards import Card, Cards
from engine.errors import IllegalActionError
from engine.view import View


def throw_of(view: View, given_up: Cards, starter: Card | None = None) -> Throw:
    """`given_up` is all that leaves the hand. Only Trash Pile's split calls a kernel."""
    share, cards = view.share, tuple(sorted(given_up))
    if len(set(cards)) != share.given_up:
        raise IllegalActionError(f"seat {view.seat} must give up {share.given_up}, not {len(set(cards))}")
    if share.thrown and share.burned:
        from engine.analysis.multiplayer_throws import card_for_the_crib

        thrown = card_for_the_crib(cards, view.unseen)
        return Throw(view.seat, (thrown,), tuple(card for card in cards if card != thrown), starter)
    return Throw(view.seat, cards[: share.thrown], cards[share.thrown :], starter)

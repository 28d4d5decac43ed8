"""What the coach calls the other seats, the crib and a choice of throw."""

from engine.cards import labels
from engine.coach.findings import ThrowRow
from engine.view import View

CRIB_PLAYER = "the Crib Player"


def seat_name(view: View, seat: int) -> str:
    """Another seat of three or four, as in "the player on your left"."""
    variant = view.rules.variant
    if seat == variant.partner_of(view.seat):
        return "your partner"
    if seat == view.dealer and (variant.has_captain or variant.pickup):
        return CRIB_PLAYER if variant.pickup else "the captain"
    places = {1: "on your left", variant.seats - 1: "on your right"}
    return f"the player {places.get((seat - view.seat) % variant.seats, 'opposite')}"


def side_needs(view: View, seat: int) -> str:
    """The subject and verb for another side, as in "They need" or "The captain needs"."""
    variant = view.rules.variant
    if variant.seats == 2:
        return "They need"
    if variant.partner_of(seat) is not None:
        return "Your opponents need"
    return f"{opening(seat_name(view, seat))} needs"


def crib_name(view: View) -> str:
    """Where a throw goes, as in "your partner’s crib"."""
    variant = view.rules.variant
    if view.seat == view.dealer:
        return "your crib"
    if variant.pickup:
        return f"{CRIB_PLAYER}’s hand"
    if view.owns_crib or variant.has_captain:
        return f"{seat_name(view, view.dealer)}’s crib"
    return "their crib" if variant.seats == 2 else "the dealer’s crib"


def crib_heading(view: View) -> str:
    """For a column of `crib_ev`."""
    if not view.rules.variant.pickup:
        return "Crib"
    return "Heels" if view.owns_crib else "Pool"


def throw_label(row: ThrowRow) -> str:
    """For a table or a chart: the cards given up, and the Crib Player's starter."""
    cards = labels(row.option.toss)
    if row.master.toss:
        return cards
    return f"{cards}, turn {row.starter.label}" if row.starter else f"{cards}, cut"


def throw_phrase(row: ThrowRow, ending: str = "") -> str:
    """As in "throw K♣ and burn 5♥". The ending of the verbs may be "s" or "ing"."""
    choice = row.master
    if not choice.toss:
        cut = "cutting" if ending == "ing" else f"cut{ending}"
        starter = f"turn{ending} the {row.starter.label}" if row.starter else f"{cut} the deck"
        return f"keep{ending} {labels(choice.keep)} and {starter}"
    if choice.burned:
        return f"throw{ending} {labels(choice.toss)} and burn{ending} {labels(choice.burned)}"
    return f"throw{ending} {labels(row.option.toss)}"


def opening(words: str) -> str:
    """As the start of a sentence. `str.capitalize` would lower the cards and names that follow."""
    return words[0].upper() + words[1:]

"""Works out who played each card of a pile, and the goes, by trying every answer against the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from engine.actions import Play
from engine.cards import Card, Cards
from engine.errors import CribbageError
from engine.rules import apply
from engine.scenario.position import DEALER, PLAIN, PONE, Position
from engine.scoring import MAX_COUNT, playable
from engine.state import Phase, State
from engine.variants import KEPT, VARIANTS, Rules


class _MisplayError(CribbageError):
    def __init__(self, text: str, cards_laid: int) -> None:
        super().__init__(text)
        self.cards_laid = cards_laid


def follow_pile(position: Position) -> State:
    """The play so far, with only what each seat has pegged for scores.

    A hand that is left out is made up with the highest cards, so it says go whenever it could have.
    """
    if position.seats > 2 and (loose := _loose(position)):
        raise CribbageError(
            f"with {position.seats} seats, a card in the pile must be in its hand too,"
            f" and the {loose[0].label} is in none"
        )
    states, misplays = [], []
    for owners in _possible_owners(position):
        try:
            states.append(play_out(position, owners, position.spare[::-1]))
        except _MisplayError as misplay:
            misplays.append(misplay)
    if len(states) > 1:
        raise CribbageError("the pile could have been played in two ways: give each hand as the four kept")
    if states:
        return states[0]
    if misplays:
        raise max(misplays, key=lambda misplay: misplay.cards_laid)
    raise CribbageError(_misfit(position))


def play_out(position: Position, owners: Sequence[int], filler: Cards) -> State:
    """Lay the pile from these seats, with short hands made up from the front of `filler`."""
    known, spare = _known_cards(position, owners), iter(filler)
    kept = tuple((*hand, *(next(spare) for _ in range(KEPT - len(hand)))) for hand in known)
    variant, scores, nothing = VARIANTS[PLAIN[position.seats]], (0,) * position.seats, ((),) * position.seats
    dealer, leader = position.dealer, position.from_dealer[1]
    state = State(Rules(variant), Phase.PLAY, scores, scores, dealer, leader)
    state = replace(state, dealt=kept, hands=kept, thrown=nothing, burned=nothing)
    for seat, card in zip(owners, position.pile, strict=True):
        assert state.turn is not None
        fits = playable(state.hands[state.turn], state.count)
        due = f"{position.name(state.turn)} must " + (f"play at {state.count}" if state.count else "lead")
        if state.count + card.value > MAX_COUNT:
            holding = f", and holds the {fits[0].label}" if fits[0] in known[state.turn] else ""
            raise _MisplayError(
                f"the {card.label} takes the count past {MAX_COUNT}: {due}{holding}", len(state.laid)
            )
        if seat != state.turn:
            raise _MisplayError(
                f"{position.name(seat)}’s {card.label} is out of turn: {due}", len(state.laid)
            )
        state, _ = apply(state, Play(seat, card))
    return state


def _possible_owners(position: Position) -> Iterator[tuple[int, ...]]:
    """Each way to share out the pile that leaves four cards to every hand that is given whole."""
    holders = {card: (seat,) for seat, hand in enumerate(position.hands) for card in hand}
    for owners in product(*(holders.get(card, (PONE, DEALER)) for card in position.pile)):
        sizes = enumerate(map(len, _known_cards(position, owners)))
        if all(size == KEPT if _holds_cards(position, seat) else size <= KEPT for seat, size in sizes):
            yield owners


def _holds_cards(position: Position, seat: int) -> bool:
    """A hand that names only cards in the pile says who played them, and leaves the rest out."""
    return any(card not in position.pile for card in position.hands[seat])


def _loose(position: Position) -> list[Card]:
    return [card for card in position.pile if not any(card in hand for hand in position.hands)]


def _known_cards(position: Position, owners: Sequence[int]) -> list[Cards]:
    plays = list(zip(owners, position.pile, strict=True))
    return [
        (*hand, *(card for owner, card in plays if owner == seat and card not in hand))
        for seat, hand in enumerate(position.hands)
    ]


def _misfit(position: Position) -> str:
    loose = _loose(position)
    if len(loose) > sum(KEPT - len(hand) for hand in position.hands):
        return f"the {loose[-1].label} in the pile is in neither hand, and neither has room for it"
    short = (seat for seat, hand in enumerate(position.hands) if len(hand) < KEPT)
    seat = next(seat for seat in short if _holds_cards(position, seat))
    return (
        f"{position.name(seat)} has only {len(position.hands[seat])} of {KEPT} cards,"
        " and the pile does not account for the rest"
    )

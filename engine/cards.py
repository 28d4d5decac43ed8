"""The 52 cards."""

from collections.abc import Iterable
from functools import cached_property

from engine.errors import CribbageError

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_SIGNS = "♣♦♥♠"
RANK_NAMES = (
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king",
)  # fmt: skip
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
ACE = 1
JACK = 11
QUEEN = 12
KING = 13
RANKS = range(ACE, KING + 1)
SUITS = range(4)


class Card(int):
    """A card is the number 4 × (rank − 1) + suit, so hands sort by rank and go straight into kernels."""

    @staticmethod
    def of(rank: int, suit: int) -> "Card":
        return DECK[4 * (rank - 1) + suit]

    @staticmethod
    def from_code(code: str) -> "Card":
        """Read the exact two-character form, as in `TH`. People's spellings go through `notation`."""
        if code not in _BY_CODE:
            raise CribbageError(f"{code!r} is not a card")
        return _BY_CODE[code]

    @cached_property
    def rank(self) -> int:
        """Ace 1 to king 13."""
        return (self >> 2) + 1

    @cached_property
    def suit(self) -> int:
        return self & 3

    @cached_property
    def value(self) -> int:
        """What the card adds to a count."""
        return min(self.rank, 10)

    @property
    def index(self) -> str:
        """The rank as it is printed in a card's corner."""
        return "10" if self.rank == 10 else RANK_LETTERS[self.rank - 1]

    @property
    def label(self) -> str:
        """The card for people, as in `10♥`."""
        return self.index + SUIT_SIGNS[self.suit]

    def __repr__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    def __str__(self) -> str:
        return repr(self)

    def __bool__(self) -> bool:
        # The ace of clubs is number 0, and must not read as "no card".
        return True


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(number) for number in range(52))
_BY_CODE = {str(card): card for card in DECK}


def total_value(cards: Iterable[Card]) -> int:
    total = 0
    for card in cards:  # quicker than `sum` over a generator
        total += card.value
    return total


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


def require_distinct(cards: Iterable[Card]) -> None:
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise CribbageError(f"duplicate card: {card} appears twice")
        seen.add(card)

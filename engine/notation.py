"""Reads cards as people write them: `5H`, `10♥`, `♥5`, `five of hearts`, `5H5DJS`, `A-2-6-6-6-K`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.cards import (
    RANK_LETTERS,
    RANK_NAMES,
    SUIT_LETTERS,
    SUIT_NAMES,
    SUIT_SIGNS,
    SUITS,
    Card,
    Cards,
    require_distinct,
)
from engine.errors import CribbageError
from engine.scoring import MAX_COUNT, suit_items

TEXT_LIMIT = 64 * 1024

_RANKS = {"1": 1, "10": 10, "one": 1, "deuce": 2, "trey": 3, "knave": 11} | {
    word: rank for words in (RANK_LETTERS.lower(), RANK_NAMES) for rank, word in enumerate(words, 1)
}
_SUITS = {
    word: suit
    for words in (SUIT_LETTERS.lower(), SUIT_SIGNS, "♧♢♡♤", SUIT_NAMES, [name[:-1] for name in SUIT_NAMES])
    for suit, word in enumerate(words)
} | {"❤": SUIT_SIGNS.index("♥")}
_FILLERS = ("of", "and")
_ATOM = re.compile("|".join(sorted([*_RANKS, *_SUITS, *_FILLERS], key=len, reverse=True)))
_SEPARATORS = re.compile(r"""[\s,;|/+\-‐-―−"'“”‘’]+""")
_BRACKETED = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
# Emoji and text selectors, zero-width marks and the byte-order mark ride along with pasted cards.
_INVISIBLE = dict.fromkeys([0xFE0E, 0xFE0F, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF])

_Written = tuple[int, int | None]  # a rank, and its suit if one was given


@dataclass(frozen=True)
class CardReading:
    """The cards read, and those among them whose suit was left out and chosen here."""

    cards: Cards
    assumed: Cards = ()


def read_cards(text: str, expected: int | None = None) -> CardReading:
    """Read any list of cards that has no starter.

    >>> read_cards("five of hearts, 10♠").cards
    (5H, TS)
    """
    written, has_starter = _read(text)
    if has_starter:
        raise CribbageError("a card in brackets is a starter, and none belongs here")
    if expected is not None and len(written) != expected:
        raise CribbageError(f"expected {expected} card{'s' if expected != 1 else ''}, found {len(written)}")
    return _reading(written, next(_suitings(written)))


def read_show(text: str) -> CardReading:
    """Read four cards and a starter, which is last or in brackets, and comes back last."""
    written, _ = _read(text)
    if len(written) != 5:
        raise CribbageError(f"expected 5 cards (four and the starter), found {len(written)}")

    def points_from_suits(cards: Cards) -> int:
        return sum(item.points for item in suit_items(cards[:4], cards[4], crib=False))

    suitings = []
    for cards in _suitings(written):
        if not points_from_suits(cards):
            return _reading(written, cards)
        suitings.append(cards)
    return _reading(written, min(suitings, key=points_from_suits))


def read_pile(text: str) -> CardReading:
    """Read the cards of one count, in the order played."""
    reading = read_cards(text)
    if not reading.cards:
        raise CribbageError("expected at least 1 card, found 0")
    count = 0
    for card in reading.cards:
        count += card.value
        if count > MAX_COUNT:
            raise CribbageError(f"{card} takes the count to {count}, past {MAX_COUNT}")
    return reading


def _read(text: str) -> tuple[list[_Written], bool]:
    """The cards in the text, and whether one stood in brackets; that one is moved to the end."""
    if len(text) > TEXT_LIMIT:
        raise CribbageError("the text is longer than the limit of 64 KB")
    text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE).strip().removesuffix(".")
    outside = _scan(_BRACKETED.sub(" ", text))
    inside = [card for group in _BRACKETED.findall(text) for card in _scan(group)]
    if outside and len(inside) > 1:
        raise CribbageError(f"only the starter goes in brackets, but they hold {len(inside)} cards")
    written = outside + inside
    require_distinct(Card.of(rank, suit) for rank, suit in written if suit is not None)
    for rank, copies in Counter(rank for rank, _ in written).items():
        if copies > len(SUITS):
            letter = RANK_LETTERS[rank - 1]
            raise CribbageError(f"a fifth {RANK_NAMES[rank - 1]} ({letter}): a deck holds only four")
    return written, bool(outside and inside)


def _scan(text: str) -> list[_Written]:
    cards: list[_Written] = []
    early_suit: tuple[str, int] | None = None  # a suit standing alone before its rank, as in "♥ 5"
    for word in filter(None, _SEPARATORS.split(text)):
        atoms = _ATOM.findall(word.lower())
        if "".join(atoms) != word.lower():
            raise _unknown(word)
        atoms = [atom for atom in atoms if atom not in _FILLERS]
        if not atoms:
            continue
        if len(atoms) == 1 and atoms[0] in _SUITS:
            if early_suit:
                break
            if cards and cards[-1][1] is None:
                cards[-1] = (cards[-1][0], _SUITS[atoms[0]])
            else:
                early_suit = (word, _SUITS[atoms[0]])
        elif early_suit:
            if len(atoms) > 1:
                break
            cards.append((_RANKS[atoms[0]], early_suit[1]))
            early_suit = None
        else:
            cards += _run_together(word, atoms)
    if early_suit:
        raise CribbageError(f"the suit {early_suit[0]!r} has no rank")
    return cards


def _run_together(word: str, atoms: Sequence[str]) -> list[_Written]:
    """The cards of one word. All have suits or none does, so `11H` is never misread as two aces."""
    if word in ("11", "12", "13"):
        raise CribbageError(f"{word!r} could be one card or two: write J, Q or K, or A {word[1]}")
    if all(atom in _RANKS for atom in atoms):
        return [(_RANKS[atom], None) for atom in atoms]
    if len(atoms) % 2:
        raise _unknown(word)
    cards: list[_Written] = []
    for first, second in zip(atoms[::2], atoms[1::2], strict=True):
        rank, suit = (second, first) if first in _SUITS else (first, second)
        if rank not in _RANKS or suit not in _SUITS:
            raise _unknown(word)
        cards.append((_RANKS[rank], _SUITS[suit]))
    return cards


def _unknown(word: str) -> CribbageError:
    shown = word if len(word) <= 30 else word[:30] + "…"
    return CribbageError(f"unknown card {shown!r}: write cards like 5H, 10♠ or 'jack of clubs'")


def _suitings(written: Sequence[_Written], done: Cards = ()) -> Iterator[Cards]:
    """Every way to fill in the missing suits, the most evenly spread first."""
    if len(done) == len(written):
        yield done
        return
    rank, suit = written[len(done)]
    taken = {*done, *(Card.of(r, s) for r, s in written if s is not None)}
    if suit is None:
        used = Counter(card.suit for card in taken)
        choices = [s for s in sorted(SUITS, key=used.__getitem__) if Card.of(rank, s) not in taken]
    else:
        choices = [suit]
    for choice in choices:
        yield from _suitings(written, (*done, Card.of(rank, choice)))


def _reading(written: Sequence[_Written], cards: Cards) -> CardReading:
    return CardReading(
        cards, tuple(card for card, (_, suit) in zip(cards, written, strict=True) if suit is None)
    )

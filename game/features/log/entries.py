"""One row of the log, whatever it stands for."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.variants import VARIANTS

Progress = Callable[[float], object]  # takes the share done, and may raise to stop the work


class Kind(StrEnum):
    GAME = "game"
    MATCH = "match"
    REAL = "real-game"
    DRILL = "drill"
    JOURNAL = "journal"


class Category(StrEnum):
    TWO = "two-player"
    MULTI = "multi-player"
    MATCH = "match"
    REAL = "real-game"
    DISCARDING = "discarding"
    PEGGING = "pegging"
    FULL_HAND = "full-hand"
    CHALLENGES = "challenges"
    JOURNAL = "journal"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Category.TWO: "Two-player games", Category.MULTI: "Three and four players", Category.MATCH: "Matches",
    Category.REAL: "Real games", Category.DISCARDING: "Discarding drill", Category.PEGGING: "Pegging drill",
    Category.FULL_HAND: "Full hand drill", Category.CHALLENGES: "Challenges", Category.JOURNAL: "Journal",
}  # fmt: skip
_OF_VARIANT = {name: Category.TWO if it.seats == 2 else Category.MULTI for name, it in VARIANTS.items()}
_OF_DRILL = {it.value: it for it in (Category.DISCARDING, Category.PEGGING, Category.FULL_HAND)}


def game_category(variant: str) -> Category:
    return _OF_VARIANT.get(variant, Category.MULTI)


def drill_category(drill: str) -> Category:
    return _OF_DRILL.get(drill, Category.CHALLENGES)


class Line(NamedTuple):
    """An entry in words."""

    title: str
    detail: str
    won: bool | None = None  # by the owner, if they played


class Entry(NamedTuple):
    """Entries sort by date. The words are found only when asked for, since few rows are ever in sight."""

    day: str  # local, as 2027-03-01
    moment: str  # in UTC; it orders the entries of one day
    id: str
    kind: Kind
    category: Category
    line: Callable[[], Line]
    parent: str | None = None  # a game's match, or what a journal entry is about


@dataclass(frozen=True)
class Filter:
    categories: Collection[Category] = tuple(Category)
    since: str = ""
    until: str = "9999"

    def of(self, entries: Iterable[Entry]) -> list[Entry]:
        wanted = set(self.categories)
        return [it for it in entries if it.category in wanted and self.since <= it.day <= self.until]


def with_match_games(chosen: Iterable[Entry], every: Iterable[Entry]) -> list[Entry]:
    """The chosen entries and the games of their matches, in the order of `every`."""
    ids = {entry.id for entry in chosen}
    return [it for it in every if it.id in ids or (it.kind is Kind.GAME and it.parent in ids)]

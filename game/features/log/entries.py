"""One row of the log, whatever it stands for."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.variants import VARIANTS


class EntryKind(StrEnum):
    GAME = "game"
    MATCH = "match"
    REAL = "real-game"
    DRILL = "drill"
    JOURNAL = "journal"


class EntryCategory(StrEnum):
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
    EntryCategory.TWO: "Two-player games",
    EntryCategory.MULTI: "Three and four players",
    EntryCategory.MATCH: "Matches",
    EntryCategory.REAL: "Real games",
    EntryCategory.DISCARDING: "Discarding drill",
    EntryCategory.PEGGING: "Pegging drill",
    EntryCategory.FULL_HAND: "Full hand drill",
    EntryCategory.CHALLENGES: "Challenges",
    EntryCategory.JOURNAL: "Journal",
}
_OF_VARIANT = {
    name: EntryCategory.TWO if it.seats == 2 else EntryCategory.MULTI for name, it in VARIANTS.items()
}
_OF_DRILL = {
    it.value: it for it in (EntryCategory.DISCARDING, EntryCategory.PEGGING, EntryCategory.FULL_HAND)
}


def game_category(variant: str) -> EntryCategory:
    return _OF_VARIANT.get(variant, EntryCategory.MULTI)


def drill_category(drill: str) -> EntryCategory:
    return _OF_DRILL.get(drill, EntryCategory.CHALLENGES)


class EntrySummary(NamedTuple):
    """An entry in words."""

    title: str
    detail: str
    won: bool | None = None  # by the owner, if they played


class LogEntry(NamedTuple):
    """Entries sort by date. The words are found only when asked for, since few rows are ever in sight."""

    day: str  # local, as 2027-03-01
    moment: str  # in UTC; it orders the entries of one day
    id: str
    kind: EntryKind
    category: EntryCategory
    line: Callable[[], EntrySummary]
    parent: str | None = None  # a game's match, or what a journal entry is about


@dataclass(frozen=True)
class EntryFilter:
    categories: Collection[EntryCategory] = tuple(EntryCategory)
    since: str = ""
    until: str = "9999"

    def of(self, entries: Iterable[LogEntry]) -> list[LogEntry]:
        wanted = set(self.categories)
        return [it for it in entries if it.category in wanted and self.since <= it.day <= self.until]


def with_match_games(chosen: Iterable[LogEntry], every: Iterable[LogEntry]) -> list[LogEntry]:
    """The chosen entries and the games of their matches, in the order of `every`."""
    ids = {entry.id for entry in chosen}
    return [it for it in every if it.id in ids or (it.kind is EntryKind.GAME and it.parent in ids)]

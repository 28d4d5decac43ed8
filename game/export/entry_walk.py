"""Goes through the entries of an export, and reports progress."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from engine.errors import CribbageError
from game.base.progress import Progress
from game.features.log.dates import day_words
from game.features.log.entries import LogEntry
from game.store.database import DiskError

_T = TypeVar("_T")


class EntryWalk:
    """Goes through the entries of an export. A damaged one is passed over and named, and stops nothing."""

    def __init__(self, entries: Sequence[LogEntry], progress: Progress) -> None:
        self.entries, self._progress = entries, progress
        self.left_out: list[str] = []

    def each(self, read: Callable[[LogEntry], _T]) -> Iterator[_T]:
        for done, entry in enumerate(self.entries):
            self._progress(done / len(self.entries))
            try:
                yield read(entry)
            except DiskError:
                raise
            except CribbageError as error:
                self.left_out.append(f"An entry of {day_words(entry.day)} is left out: {error}.")

"""Takes an export through its entries."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from engine.errors import CribbageError
from game.base.progress import Progress
from game.features.log.dates import day_words
from game.features.log.entries import LogEntry
from game.store.database import DiskError

_T = TypeVar("_T")


class EntryWalk:
    """One damaged entry must not keep the rest from leaving, so it is passed over and named."""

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

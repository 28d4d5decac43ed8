"""The database as the stores use it. Whatever the disk does, no call raises, and the player is told."""

import sqlite3
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from engine.errors import CribbageError
from game.base.disk_errors import Alert, describe_failure
from game.base.text import plural
from game.store import schema

FILE_NAME = "pegwise.db"
_CANNOT_SAVE = "Games cannot be saved"


class Database:
    def __init__(self, folder: Path, alert: Alert) -> None:
        self.path, self.alert = folder / FILE_NAME, alert
        self._connection: sqlite3.Connection | None = None
        self._waiting: dict[Hashable, tuple[str, tuple[object, ...]]] = {}
        self._warned: set[str] = set()

    def read(self, query: str, *values: object) -> list[Any]:
        rows: list[Any] = []
        try:
            if self.path.exists():
                self._use(lambda db: rows.extend(db.execute(query, values).fetchall()))
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError, sqlite3.Error), closing(schema.connect_read_only(self.path)) as db:
                return db.execute(query, values).fetchall()
            self._cannot_read(describe_failure(error))
        return rows

    def write(self, change: Callable[[sqlite3.Connection], object]) -> bool:
        """Make a change in one transaction. Returns whether it was made."""

        def transact(db: sqlite3.Connection) -> None:
            with db:
                change(db)

        try:
            self._use(transact)
        except (OSError, sqlite3.Error) as error:
            self._cannot_write(describe_failure(error))
            return False
        self._warned.discard(_CANNOT_SAVE)  # a later failure is news again
        return True

    def execute(self, statement: str, *values: object, sets: Hashable = None) -> bool:
        """As `write`, for one statement. If it fails it is tried again with the next, and on closing.

        Of the waiting statements that `sets` the same thing, only the latest is kept.
        """
        self._waiting[object() if sets is None else sets] = statement, values
        return self.catch_up()

    def catch_up(self) -> bool:
        """Try the statements that are waiting. Returns whether all are written."""
        while self._waiting and self.write(lambda db: db.execute(*next(iter(self._waiting.values())))):
            del self._waiting[next(iter(self._waiting))]
        return not self._waiting

    def warn(self, title: str, text: str) -> None:
        if title not in self._warned:
            self._warned.add(title)
            self.alert(title, text)

    def close(self) -> None:
        self.catch_up()
        self._disconnect()

    def _cannot_read(self, cause: str) -> None:
        self.warn("Saved games cannot be read", f"This is because {cause}.\n\n{self.path}")

    def _cannot_write(self, cause: str) -> None:
        self.warn(
            _CANNOT_SAVE,
            f"This is because {cause}. You can play on: Pegwise tries again after"
            f" every move, and keeps your games until you quit.\n\n{self.path}",
        )

    def _use(self, work: Callable[[sqlite3.Connection], None], rescue: bool = True) -> None:
        try:
            self._connection = self._connection or schema.connect(self.path)
            work(self._connection)
        except sqlite3.Error as error:
            self._disconnect()
            if not (rescue and schema.is_damage(error)):
                raise
            kept, rescued = schema.rescue(self.path)
            self.alert(
                "The saved games file is damaged",
                f"Pegwise rescued {plural(rescued, 'game')} into a new file. The old one is kept as {kept}",
            )
            self._use(work, rescue=False)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


class DiskError(CribbageError):
    """The database cannot be read or written."""


class StrictDatabase(Database):
    """For a command or a long job, which must stop rather than go on without the disk.

    Like any vault, it belongs to the thread that first uses it.
    """

    def write(self, change: Callable[[sqlite3.Connection], object]) -> bool:
        def patiently(db: sqlite3.Connection) -> None:
            db.execute("PRAGMA busy_timeout = 10000")  # no frame is waiting
            db.execute("BEGIN IMMEDIATE")
            change(db)

        return super().write(patiently)

    def _cannot_read(self, cause: str) -> None:
        raise DiskError(f"the log cannot be read, because {cause} ({self.path})")

    def _cannot_write(self, cause: str) -> None:
        self._waiting.clear()
        raise DiskError(f"the log cannot be written, because {cause} ({self.path})")

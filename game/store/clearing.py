"""Deletes saved data by kind."""

import sqlite3
from collections.abc import Collection
from enum import Enum
from typing import TYPE_CHECKING

from game.base import diagnostics
from game.settings import boards, catalogue, seating

if TYPE_CHECKING:
    from game.shell.app import App


class Kind(Enum):
    """A name, and what it takes with it."""

    LOG = ("The log", "Finished games, statistics, drill answers, scorecards, notes and the journal")
    IN_PROGRESS = ("Games in progress", "Unfinished games, matches and scorecards")
    SCENARIOS = ("Scenarios", "The positions that you saved")
    MISTAKES = ("Mistakes", "The positions in My mistakes")
    PROFILES = ("Friends’ profiles", "Their names, levels and coaching")
    SETTINGS = ("Settings", "All but the board choices")
    BOARD = ("Board choices", "Style, wood, colours and sayings")
    DIAGNOSTICS = ("The diagnostics log", "The record of unexpected errors")

    def __init__(self, label: str, about: str) -> None:
        self.label, self.about = label, about


_UNFINISHED = "status IN ('playing', 'damaged')"
_DELETIONS = {
    Kind.LOG: (
        f"games WHERE NOT {_UNFINISHED}", "real_games WHERE NOT live", "notes", "journal", "attempts",
        "drill_sets",
    ),
    Kind.IN_PROGRESS: (f"games WHERE {_UNFINISHED}", "real_games WHERE live"),
    Kind.SCENARIOS: ("scenarios",),
    Kind.MISTAKES: ("mistakes",),
    Kind.PROFILES: ("profiles",),
}  # fmt: skip
IN_DATABASE = frozenset(_DELETIONS)


def clear(app: "App", kinds: Collection[Kind]) -> list[Kind]:
    """Returns the kinds that the disk would not let go. Close first any scene that holds such data."""
    stored = [kind for kind in Kind if kind in kinds and kind in IN_DATABASE]
    failed = [] if not stored or _clear_database(app, stored) else stored
    if Kind.PROFILES in kinds and not failed:
        app.profiles.forget_open()
        app.settings.forget([seating.FRIEND])
    others = [setting for setting in catalogue.ALL if setting not in boards.ALL]
    for kind, settings in ((Kind.SETTINGS, others), (Kind.BOARD, boards.ALL)):
        if kind in kinds and not app.settings.forget(settings):
            failed.append(kind)
    if Kind.DIAGNOSTICS in kinds and not diagnostics.erase(app.data_folder):
        failed.append(Kind.DIAGNOSTICS)
    return failed


def _clear_database(app: "App", kinds: Collection[Kind]) -> bool:
    def delete(db: sqlite3.Connection) -> None:
        db.execute("PRAGMA secure_delete = ON")  # or the text would linger in the file's free pages
        for kind in kinds:
            for rows in _DELETIONS[kind]:
                db.execute(f"DELETE FROM {rows}")

    if Kind.IN_PROGRESS in kinds:
        app.games.close_endings()
    elif Kind.LOG in kinds:
        app.games.spare_matches()
    # Whatever is waiting for the disk goes first, or it would be written after the clearing.
    if not (app.games.catch_up() and app.vault.catch_up() and app.vault.write(delete)):
        return False
    app.vault.read("PRAGMA wal_checkpoint(TRUNCATE)")
    return True

"""The log as a whole: list it, search it, open a game, delete."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, partial
from operator import itemgetter
from typing import Any

from engine.errors import CribbageError
from game.base.collector import collector_paused
from game.base.progress import Progress
from game.base.text import search_key
from game.features.log import summaries
from game.features.log.entries import (
    EntryCategory,
    EntryKind,
    LogEntry,
    drill_category,
    game_category,
    with_match_games,
)
from game.session.finished import read_finished
from game.session.session import Session
from game.store.database import Database
from game.store.games import game_row
from game.store.journal import WHOLE, Journal
from game.store.real_games import RealGameStore

# A game that is still being played is never read here, so the log cannot show a hidden card.
_LOGGED = "status IN ('finished', 'ending', 'watched', 'result') AND logged = 1"
_LOCAL_DAY = "coalesce(date(started, 'localtime'), '')"


class Log:
    def __init__(self, database: Database) -> None:
        self.database, self.journal, self.real_games = database, Journal(database), RealGameStore(database)
        self.entries: list[LogEntry] = []  # the latest first
        self.by_id: dict[str, LogEntry] = {}
        self._names: dict[str, str] = {}
        self._texts: dict[str, str] | None = None

    @collector_paused()
    def read(self) -> "Log":
        """List it afresh."""
        self._names, self._texts = {}, None
        found = [*self._games(), *self._real_games(), *self._drills(), *self._journal()]
        self.entries = sorted(found, key=itemgetter(0, 1, 2), reverse=True)
        self.by_id = {entry.id: entry for entry in self.entries}
        return self

    def search(self, text: str) -> list[LogEntry]:
        """The entries that hold every word, as plain text. Letter case and accents make no difference."""
        found = self.entries
        for word in set(search_key(text).split()):
            texts = self._texts = self._texts or self._read_texts()
            found = [entry for entry in found if word in texts.get(entry.id, "")]
        return found

    def noted(self) -> set[str]:
        return {key for (key,) in self.database.read("SELECT DISTINCT entry FROM notes")}

    def within(self, entry_id: str, kind: EntryKind) -> list[LogEntry]:
        """A match's games, or the journal entries about something. The earliest first."""
        return [it for it in reversed(self.entries) if it.parent == entry_id and it.kind is kind]

    def stored_game(self, game_id: str) -> tuple[Any, str, str]:
        """Its data, unchecked, and when it was begun and last played."""
        query = f"SELECT data, started, updated FROM games WHERE id = ? AND {_LOGGED}"
        for data, started, updated in self.database.read(query, game_id):
            try:
                return json.loads(data), started, updated
            except (ValueError, RecursionError) as error:
                raise CribbageError("the game is damaged") from error
        raise CribbageError("the game is no longer in the log")

    def game(self, game_id: str) -> Session:
        """One that was kept as a result has no actions."""
        data, started, _ = self.stored_game(game_id)
        session = read_finished(data)
        session.id, session.started = game_id, started
        return session

    def unlisted(self) -> list[str]:
        """Games from a release that stored no final score beside them."""
        return [
            key for (key,) in self.database.read(f"SELECT id FROM games WHERE {_LOGGED} AND score IS NULL")
        ]

    def catch_up(self, progress: Progress = lambda share: None) -> None:
        """Replay those games for their scores."""
        waiting = self.unlisted()
        for done, key in enumerate(waiting):
            progress(done / len(waiting))
            try:
                row = game_row(self.game(key))
            except CribbageError:
                continue  # it is listed as unreadable, and opening it says why
            statement = "UPDATE games SET players = ?, sides = ?, score = ? WHERE id = ?"
            self.database.execute(statement, row["players"], row["sides"], row["score"], key)

    def delete(self, entries: Iterable[LogEntry]) -> bool:
        """All of them or none. A match goes with its games, and a journal entry outlives its link."""
        doomed = with_match_games(entries, self.entries)
        ids = {entry.id for entry in doomed}
        matches = {it.parent for it in self.entries if it.kind is EntryKind.GAME and it.id not in ids}
        ids |= {it.id for it in self.entries if it.kind is EntryKind.MATCH and it.id not in matches}
        keys = [(key,) for key in ids]

        def remove(db: sqlite3.Connection) -> None:
            db.executemany(f"DELETE FROM games WHERE id = ? AND {_LOGGED}", keys)
            db.executemany("DELETE FROM real_games WHERE id = ?", keys)
            db.executemany("DELETE FROM journal WHERE id = ?", keys)
            db.executemany("DELETE FROM notes WHERE entry = ?", keys)
            # The emptied set stays, or its drill would carry on from the set before.
            db.executemany("DELETE FROM attempts WHERE set_id = ?", keys)

        return self.database.write(remove)

    def note(self, entry: LogEntry) -> str:
        return self.journal.notes(entry.id).get(WHOLE, "")

    def _games(self) -> Iterable[LogEntry]:
        matches: dict[str, Sequence[Any]] = {}
        for day, moment, key, match_id, players, variant, sides, score in self.database.read(
            f"SELECT {_LOCAL_DAY}, started, id, match_id, players, variant, sides, score FROM games"
            f" WHERE {_LOGGED}"
        ):
            self._names[key] = f"{players}\0{sides}"
            line = partial(summaries.game_line, variant, sides, score)
            yield LogEntry(day, moment, key, EntryKind.GAME, game_category(variant), line, match_id)
            if match_id and (match_id not in matches or moment > matches[match_id][1]):
                matches[match_id] = day, moment, variant, sides, score
        for key, (day, moment, *columns) in matches.items():
            # The mark sorts it just above its latest game.
            line = partial(summaries.match_line, *columns)
            yield LogEntry(day, f"{moment}~", key, EntryKind.MATCH, EntryCategory.MATCH, line)

    def _real_games(self) -> Iterable[LogEntry]:
        for day, made, key, *columns in self.database.read(
            "SELECT day, made, id, variant, sides, score FROM real_games WHERE NOT live"
        ):
            self._names[key] = columns[1]
            line = partial(summaries.game_line, *columns, real=True)
            yield LogEntry(day, made, key, EntryKind.REAL, EntryCategory.REAL, line)

    def _drills(self) -> Iterable[LogEntry]:
        # A set is dated by its latest answer, since it carries on from one visit to the next.
        for day, moment, key, *columns in self.database.read(
            "SELECT coalesce(date(max(made), 'localtime'), ''), max(made), set_id, drill, sum(first),"
            " sum(first AND rank = 1) FROM attempts JOIN drill_sets ON drill_sets.id = set_id GROUP BY set_id"
        ):
            line = partial(summaries.drill_line, *columns)
            yield LogEntry(day, moment, key, EntryKind.DRILL, drill_category(columns[0]), line)

    def _journal(self) -> Iterable[LogEntry]:
        for day, made, key, link, *columns in self.database.read(
            "SELECT day, made, id, link, title, substr(body, 1, 120) FROM journal"
        ):
            line = partial(summaries.journal_line, *columns)
            yield LogEntry(day, made, key, EntryKind.JOURNAL, EntryCategory.JOURNAL, line, link)

    @collector_paused()
    def _read_texts(self) -> dict[str, str]:
        texts, names = defaultdict[str, str](str), cache(_names_key)
        texts.update((key, names(stored)) for key, stored in self._names.items())
        for query in (
            "SELECT entry, group_concat(text, ' ') FROM notes GROUP BY entry",
            "SELECT set_id, group_concat(summary, ' ') FROM attempts GROUP BY set_id",
            "SELECT id, title || ' ' || body FROM journal",
        ):
            for key, text in self.database.read(query):
                texts[key] += " " + search_key(text)
        for entry in self.entries:
            if entry.kind is EntryKind.DRILL:
                texts[entry.id] += " " + search_key(" ".join(entry.line()[:2]))
            elif entry.kind is EntryKind.GAME and entry.parent:
                texts[entry.parent] += " " + texts[entry.id]
        return texts


def _names_key(lists: str) -> str:
    names: list[str] = []
    for stored in lists.split("\0"):
        with suppress(ValueError, TypeError):
            names += map(str, json.loads(stored))
    return search_key(" ".join(names))

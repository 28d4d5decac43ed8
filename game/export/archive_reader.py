"""Reads an exported log, and refuses by name a file that is not whole. Nothing is stored here."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from engine.errors import CribbageError, NewerFormatError
from game.base import limits
from game.base.decoding import decode
from game.base.json_depth import nested_beyond
from game.base.progress import Progress
from game.base.text import clean
from game.export.archive import FORMAT, FORMAT_VERSION, digest_of, digest_of_all
from game.features.log.dates import local_day
from game.features.log.entries import (
    EntryCategory,
    EntryKind,
    EntrySummary,
    LogEntry,
    drill_category,
    game_category,
)

_MOST_BYTES = limits.FILE_MEGABYTES * 10**6
_TOO_DEEP = f"is nested more than {limits.FILE_NESTING} levels deep"
_FOREIGN = "is not a log exported by Pegwise"
# The moments that every system can turn into local time.
_EARLIEST = datetime(1971, 1, 1, tzinfo=UTC)
_LATEST = datetime(3000, 1, 1, tzinfo=UTC)


class Archive(NamedTuple):
    name: str  # of the file
    entries: list[LogEntry]  # in the file's order, for counting and choosing
    data: dict[str, dict[str, Any]]  # by id


def read_archive(path: Path, progress: Progress = lambda share: None) -> Archive:
    """This checks the file's form and digests. Games are replayed as they are imported."""
    try:
        return _read(path, progress)
    except MemoryError:
        pass  # what was read is let go only when this block ends
    raise CribbageError(f"{path.name} needs more memory than is free; export the log in parts")


def _read(path: Path, progress: Progress) -> Archive:
    try:
        whole = _parse(_text_of(path), progress)
        if nested_beyond(whole, limits.FILE_NESTING):
            raise CribbageError(_TOO_DEEP)
        listed = _listed(whole)
    except CribbageError as error:
        raise type(error)(f"{path.name or path} {_brief(error)}") from error
    data: dict[str, dict[str, Any]] = {}
    entries, answers = [], set[str]()
    for number, item in enumerate(listed, 1):
        progress(number / len(listed))
        if not isinstance(item, dict) or item.get("digest") != digest_of(item):
            raise CribbageError(f"{path.name} was altered after it was exported: entry {number} has changed")
        with blaming(path.name, number):
            entries.append(_entry(item))
            if data.setdefault(item["id"], item) is not item:
                raise CribbageError("an earlier entry has the same id")
            for key in map(id_in, item["answers"] if entries[-1].kind is EntryKind.DRILL else ()):
                if key in answers:
                    raise CribbageError("an earlier answer has the same id")
                answers.add(key)
    if whole.get("digest") != digest_of_all(item["digest"] for item in listed):
        raise CribbageError(f"{path.name} was altered after it was exported: entries were added or removed")
    return Archive(path.name, _with_matches_dated(entries), data)


@contextmanager
def blaming(name: str, number: int) -> Iterator[None]:
    """Says which entry a fault is in."""
    try:
        yield
    except CribbageError as error:
        raise type(error)(f"entry {number} of {name} cannot be imported: {_brief(error)}") from error
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        cause = f"part of it is missing or unreadable ({_brief(error, 80)})"
        raise CribbageError(f"entry {number} of {name} cannot be imported: {cause}") from error


def field(data: Any, name: str, *kinds: type) -> Any:
    if type(value := data.get(name)) not in kinds:
        raise CribbageError(f"its {name!r} is missing or of the wrong type")
    return value


def id_in(data: Any, name: str = "id") -> str:
    if not re.fullmatch(r"[0-9A-Za-z][0-9A-Za-z_-]{0,63}", key := field(data, name, str)):
        raise CribbageError(f"its {name!r} is not an id")
    return str(key)


def moment_in(data: Any, name: str) -> str:
    moment = datetime.fromisoformat(field(data, name, str))
    if moment.tzinfo is None or not _EARLIEST <= moment < _LATEST:
        raise CribbageError(f"its {name!r} lacks a time zone or is out of range")
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


def _brief(error: Exception, most: int = 200) -> str:
    """A cause may quote the file, and so hold anything."""
    return clean(str(error)[:most]) + ("…" if len(str(error)) > most else "")


def _text_of(path: Path) -> str:
    too_large = f"is larger than the limit of {limits.FILE_MEGABYTES} MB"
    try:
        if path.is_dir():
            raise CribbageError("is a folder; only the JSON export can be imported")
        if path.stat().st_size > _MOST_BYTES:
            raise CribbageError(too_large)
        with path.open("rb") as file:
            raw = file.read(_MOST_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise CribbageError(f"cannot be read: {error.strerror}") from error
    if len(raw) > _MOST_BYTES:
        raise CribbageError(too_large)
    return decode(raw)  # the digests tell if the encoding was mistaken


def _parse(text: str, progress: Progress) -> Any:
    def breathe(parsed: object) -> object:
        progress(0)  # and the frame thread gets a turn, which it would not within the C parser
        return parsed

    text = text.lstrip("\ufeff").rstrip("\0\x1a \t\r\n")
    if not text:
        raise CribbageError("is empty")
    try:
        return json.loads(text, object_hook=breathe, parse_float=_finite, parse_constant=_no_number)
    except RecursionError as error:
        raise CribbageError(_TOO_DEEP) from error
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith(("{", "[")):
            raise CribbageError(f"{_FOREIGN}: it is not JSON") from error
        rest = text[error.pos :]
        half_a_word = len(rest) < len("\\u0000") and not rest.endswith(("}", "]"))
        if (half_a_word and not error.msg.startswith("Extra")) or error.msg.startswith("Unterminated"):
            raise CribbageError("is cut off before its end") from error
        raise CribbageError(
            f"is damaged: the JSON breaks at line {error.lineno}, column {error.colno}"
        ) from error
    except CribbageError:
        raise
    except ValueError as error:
        raise CribbageError("is damaged: it holds a number that is too long") from error


def _finite(text: str) -> float:
    return number if math.isfinite(number := float(text)) else _no_number(text)


def _no_number(text: str) -> NoReturn:
    raise CribbageError(f"is damaged: {text[:20]} is not a number")


def _listed(whole: Any) -> list[Any]:
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise CribbageError(_FOREIGN)
    version = whole.get("version")
    if type(version) in (int, float) and version > FORMAT_VERSION:  # type: ignore[operator]
        raise NewerFormatError(f"is in format {version}, from a newer Pegwise; update to import it")
    if version != FORMAT_VERSION or not isinstance(whole.get("entries"), list):
        raise CribbageError("is damaged: its version or its entries are missing")
    return list(whole["entries"])


def _entry(item: dict[str, Any]) -> LogEntry:
    if (name := field(item, "kind", str)) not in tuple(EntryKind):
        raise CribbageError(f"{name[:40]!r} is not a kind of entry")
    kind, moment, day, parent = EntryKind(name), "", "", None
    if kind is EntryKind.GAME:
        game, moment = item["game"], moment_in(item, "started")
        category = game_category(game["record"]["rules"]["variant"])
        parent = id_in(game["match"]) if game.get("match") else None
    elif kind is EntryKind.DRILL:
        if not field(item, "answers", list):
            raise CribbageError("the set has no answers")
        moment = max(moment_in(answer, "made") for answer in item["answers"])
        category = drill_category(field(item, "drill", str))
    elif kind is EntryKind.MATCH:
        category = EntryCategory.MATCH
    else:
        moment, day = moment_in(item, "made"), date.fromisoformat(field(item, "date", str)).isoformat()
        category = EntryCategory(kind.value)
    line = partial(EntrySummary, category.label, "")
    return LogEntry(day or (moment and local_day(moment)), moment, id_in(item), kind, category, line, parent)


def _with_matches_dated(entries: list[LogEntry]) -> list[LogEntry]:
    """A match is dated by its latest game."""
    days = {entry.parent: entry.day for entry in sorted(entries, key=lambda it: it.day) if entry.parent}
    return [it._replace(day=days.get(it.id, "")) if it.kind is EntryKind.MATCH else it for it in entries]

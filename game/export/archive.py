"""The log as one JSON file. Each entry carries a digest, so that a change to it is noticed on import."""

import hashlib
import json
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from engine.errors import CribbageError
from engine.version import VERSION
from game.base.atomic_write import drafted
from game.export.entry_walk import EntryWalk
from game.features.log.entries import EntryKind, LogEntry
from game.features.log.log import Log
from game.features.log.summaries import UNREADABLE
from game.store.attempts import answers_in

FORMAT = "pegwise-log"
FORMAT_VERSION = 1


def write_json(path: Path, log: Log, walk: EntryWalk) -> None:
    """The same entries always give the same bytes."""
    digests: list[str] = []
    with (
        drafted(path) as draft,
        draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file,
    ):
        file.write(f'{{"format": "{FORMAT}", "version": {FORMAT_VERSION}, "program": "Pegwise {VERSION}",')
        file.write(' "entries": [')
        for data in walk.each(lambda entry: _data_of(log, entry)):
            digests.append(digest_of(data))
            file.write(",\n" if len(digests) > 1 else "\n")
            file.write(json.dumps(data | {"digest": digests[-1]}, ensure_ascii=False))
        file.write(f'\n], "digest": "{digest_of_all(digests)}"}}\n')


def digest_of(entry: dict[str, Any]) -> str:
    """Of the data, not its spelling: spacing, escapes, the order of keys and 2.0 for 2 make no difference.

    Every file that was ever exported depends on this staying as it is.
    """
    return _digest(_plain_text(entry))


def plainly_spelled(entry: dict[str, Any]) -> Any:
    """The entry as its digest sees it."""
    return json.loads(_plain_text(entry))


def _plain_text(entry: dict[str, Any]) -> str:
    plain = json.loads(json.dumps(entry), parse_float=_whole_if_it_is)
    plain.pop("digest", None)
    text = json.dumps(plain, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    return unicodedata.normalize("NFC", text)


def digest_of_all(digests: Iterable[str]) -> str:
    return _digest("".join(sorted(digests)))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


def _whole_if_it_is(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _data_of(log: Log, entry: LogEntry) -> dict[str, Any]:
    data: dict[str, Any] = {"kind": entry.kind.value, "id": entry.id}
    match entry.kind:
        case EntryKind.GAME:
            game, started, ended = log.stored_game(entry.id)
            if entry.line() is UNREADABLE:
                log.game(entry.id)  # raises with the reason; a file that held it could not be imported
            data |= {"started": started, "ended": ended, "game": game}
        case EntryKind.REAL:
            real = log.real_games.load(entry.id)
            data |= {"date": real.day, "made": real.made, "game": real.to_data()}
        case EntryKind.DRILL:
            ((drill, started),) = log.database.read(
                "SELECT drill, started FROM drill_sets WHERE id = ?", entry.id
            )
            try:
                answers = [
                    it._asdict() | {"data": json.loads(it.data)} for it in answers_in(log.database, entry.id)
                ]
            except (ValueError, RecursionError) as error:
                raise CribbageError("an answer is damaged") from error
            data |= {"drill": drill, "started": started, "answers": answers}
        case EntryKind.JOURNAL:
            page = log.journal.load(entry.id)
            data |= {"date": page.day, "made": page.made}
            return data | {"title": page.title, "link": page.link, "body": page.body}
    return data | {
        "notes": [{"hand": hand, "text": text} for hand, text in log.journal.notes(entry.id).items()]
    }

"""A long log to measure, and how export and import grow with it."""

import json
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from engine.players.levels import Level
from engine.record import Record
from engine.selfplay import play_game
from engine.variants import Rules
from game.base.errors import CheckError, warn
from game.base.progress import Progress
from game.export.archive_reader import read_archive
from game.export.exporting import Format, export
from game.export.importing import import_entries
from game.features.log.connection import opened_log
from game.session.session import Seat, Session
from game.settings.storage import Settings
from game.store.database import StrictDatabase
from game.store.games import game_row
from game.store.schema import insert

_DEALS = 100  # playing every game would take longer than all that is measured
_NAMES = ("Zoë", "Дима", "Sam", "Αλέξης", "O’Neil", "Marguerite")
_WORDS = ("lead", "the", "five", "пара", "café", "should", "have", "kept", "run", "crib", "4♥", "endgame")
_FIRST_DAY = datetime(2020, 1, 1, tzinfo=UTC)


def fill(folder: Path, games: int) -> None:
    """For every 100 games there are also 50 notes, a drill set of 100 answers and a journal entry."""
    chance, vocabulary = random.Random(1), [f"{word}{n}" for word in _WORDS for n in range(400)]

    played = [_game(number) for number in range(min(games, _DEALS))]

    def prose(words: int) -> str:
        return " ".join(chance.choices(vocabulary, k=words))

    def store(db: sqlite3.Connection) -> None:
        for number in range(games):
            moment = (_FIRST_DAY + timedelta(hours=5 * number)).isoformat(timespec="microseconds")
            session = played[number % _DEALS]
            session.id, session.started = f"game{number}", moment
            session.seats[0].name = f"{chance.choice(_NAMES)} {chance.randrange(20)}"
            insert(db, "games", game_row(session) | {"saves": 1, "updated": moment})
            drill, day = f"set{number // 100}", moment[:10]
            if number % 2:
                db.execute("INSERT INTO notes VALUES (?, ?, ?)", (session.id, number % 3, prose(20)))
            if not number % 100:
                insert(db, "drill_sets", {"id": drill, "drill": "discarding", "started": moment})
                words = {"title": prose(4), "body": prose(400)}
                page = {"id": f"page{number}", "made": moment, "day": day, **words}
                insert(db, "journal", page)
            answer = (f"answer{number}", drill, moment, 1 + number % 3, prose(12), json.dumps({"version": 1}))
            db.execute("INSERT INTO attempts VALUES (?, ?, ?, 1, ?, 0.5, ?, ?)", answer)

    with closing(StrictDatabase(folder, warn)) as database:
        database.write(store)


def measure_transfer(form: Format, games: int, progress: Progress) -> dict[str, object]:
    """Processor time for each game, in a log of this size and in one a tenth of it. JSON is imported too."""
    _transfer(form, min(games, 10), lambda share: None)  # loads the kernels and the fonts
    small = _transfer(form, max(1, games // 10), lambda share: progress(share / 11))
    large = _transfer(form, games, lambda share: progress((1 + 10 * share) / 11))
    return {f"{name}_small_ms": ms for name, ms in small.items()} | {
        f"{name}_ms": ms for name, ms in large.items()
    }


def _transfer(form: Format, games: int, progress: Progress) -> dict[str, float]:
    def write(folder: Path, told: Progress = lambda share: None) -> Path:
        with opened_log(folder, warn) as log:
            export(log, log.entries, folder / "out", form, Settings(folder, warn), progress=told)
        return folder / "out"

    with tempfile.TemporaryDirectory(prefix="pegwise-") as scratch:
        home, elsewhere = Path(scratch, "home"), Path(scratch, "elsewhere")
        fill(home, games)
        began = time.process_time()
        out = write(home) if form is Format.JSON else write(home, progress)
        times = {f"export_{form}": time.process_time() - began}
        if form is Format.JSON:
            began = time.process_time()
            archive = read_archive(out)
            with opened_log(elsewhere, warn) as log:
                import_entries(log, archive, archive.entries, progress)
            times["import"] = time.process_time() - began
            if write(elsewhere).read_bytes() != out.read_bytes():
                raise CheckError("an imported log did not export as the same file")
    return {name: 1000 * seconds / games for name, seconds in times.items()}


def _game(number: int) -> Session:
    from engine.players.choose import choose

    player = partial(choose, level=Level.EXPERIENCED)
    record: Record = play_game(Rules(), f"LOG{number}", [player, player])[1]
    session = Session(record, [Seat(), Seat(levels={1: Level.EXPERIENCED})])
    session.result_seen = True
    return session

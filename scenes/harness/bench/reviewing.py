"""Times the review of a game, and the reading behind the statistics, in CPU time."""

import sqlite3
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from engine.arena import deal_code
from engine.players.choose import choose
from engine.players.levels import Level
from engine.review.steps import finish
from engine.selfplay import play_game
from engine.variants import Rules
from game.features.review.career import careers
from game.features.review.report import report_steps
from game.features.review.summing_up import game_stats_steps
from game.session.session import Seat, Session
from game.store.database import Database
from game.store.game_stats import GameStatsStore
from game.store.games import GameStore, game_row
from game.store.schema import insert
from game.store.tally import tally, tally_by

_GAMES = 5
_STORED_GAMES = 10_000


def measure_reviewing() -> dict[str, object]:
    players = [partial(choose, level=Level.EXPERIENCED)] * 2
    reviews, steps, by_game = [], [], []
    for number in range(_GAMES):
        _, record = play_game(Rules(), deal_code(0, number), players)
        session = Session(record, [Seat(), Seat(levels={1: Level.EXPERIENCED})])
        times = [time.process_time(), *(time.process_time() for _ in report_steps(session))]
        reviews.append(times[-1] - times[0])
        steps += [after - before for before, after in pairwise(times)]
        finish(game_stats_steps(session))
        by_game.append(time.process_time() - times[-1])
    return {
        "review_s": median(reviews),
        "review_step_worst_ms": 1000 * max(steps),
        "digest_s": median(by_game),
        "statistics_ms": 1000 * _time_statistics(session),
    }


def _time_statistics(session: Session) -> float:
    """On copies of one game."""
    row, stats = game_row(session) | {"saves": 1}, finish(game_stats_steps(session))
    names = [f"{number:032}" for number in range(_STORED_GAMES)]

    def store_games(db: sqlite3.Connection) -> None:
        for name in names:
            insert(db, "games", row | {"id": name, "updated": name})

    with tempfile.TemporaryDirectory(prefix="pegwise-") as folder:
        database = Database(Path(folder), lambda title, text: None)
        database.write(store_games)
        for name in names:
            GameStatsStore(database).put(name, stats)
        database.close()
        began = time.process_time()
        results = GameStore(database).results()
        tally(results)
        tally_by(results, lambda result: result.level)
        tally_by(results, lambda result: result.variant)
        (career,) = careers(GameStatsStore(database).load().values())
        seconds = time.process_time() - began
        database.close()
    assert career.games == len(results) == _STORED_GAMES
    return seconds

"""Games played with real cards. One that is still being pegged is `live`, and not yet in the log."""

import json
from collections import Counter
from contextlib import suppress

from engine.errors import CribbageError
from game.base.text import name_key
from game.session.finished import score_data
from game.session.real_game import RealGame
from game.store.database import Database


class RealGameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, game: RealGame) -> bool:
        """Adds or replaces it. Returns whether it reached the disk; if not, it is tried again later."""
        row = real_game_row(game.check())
        columns, marks = ", ".join(row), ", ".join("?" * len(row))
        statement = f"INSERT OR REPLACE INTO real_games ({columns}) VALUES ({marks})"
        return self._database.execute(statement, *row.values(), sets=game.id)

    def load(self, key: str) -> RealGame:
        for data, *columns in self._database.read(
            "SELECT data, id, day, made FROM real_games WHERE id = ?", key
        ):
            try:
                return RealGame.from_data(json.loads(data), *columns)
            except (json.JSONDecodeError, RecursionError) as error:
                raise CribbageError("the game is damaged") from error
        raise CribbageError("the game is no longer in the log")

    def live(self) -> RealGame | None:
        """The game that was left on the board."""
        return next(iter(self._readable(live=True)), None)

    def finished(self) -> list[RealGame]:
        """The latest first."""
        return self._readable(live=False)

    def names(self) -> list[str]:
        """Everyone who has played, the most frequent first, as last spelt."""
        spelt, games = dict[str, str](), Counter[str]()
        for sides, times in self._database.read(
            "SELECT sides, count(*) FROM real_games WHERE json_valid(sides)"
            " GROUP BY sides ORDER BY max(made) DESC"
        ):
            for name in json.loads(sides):
                spelt.setdefault(name_key(name), name)
                games[name_key(name)] += times
        return [spelt[key] for key, _ in games.most_common()]

    def abandon(self, game: RealGame) -> None:
        self._database.execute("DELETE FROM real_games WHERE id = ? AND live", game.id, sets=game.id)

    def _readable(self, live: bool) -> list[RealGame]:
        games = []
        for data, *columns in self._database.read(
            "SELECT data, id, day, made FROM real_games WHERE live = ? ORDER BY day DESC, made DESC", live
        ):
            with suppress(ValueError, RecursionError):  # opening it in the log says why
                games.append(RealGame.from_data(json.loads(data), *columns))
        return games


def real_game_row(game: RealGame) -> dict[str, object]:
    live = game.winner is None
    return {
        "id": game.id,
        "made": game.made,
        "day": game.day,
        "live": live,
        "variant": game.rules.variant.name,
        "sides": json.dumps(game.names, ensure_ascii=False),
        "score": json.dumps({} if live else score_data(game.ending)),
        "data": json.dumps(game.to_data()),
    }

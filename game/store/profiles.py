"""The friends who have played at this screen. Letter case makes no difference to a name."""

import json
from functools import partial
from typing import Any

from game.base.text import name_key
from game.session.session import timestamp
from game.settings.profile import Profile
from game.settings.setting import Preferences
from game.store.database import Database

FORMAT_VERSION = 1


class ProfileStore:
    def __init__(self, database: Database, shared: Preferences) -> None:
        self._database, self._shared = database, shared
        self._open: dict[str, Profile] = {}

    def names(self) -> list[str]:
        """The latest to play first."""
        return [str(name) for (name,) in self._database.read("SELECT name FROM profiles ORDER BY used DESC")]

    def of(self, name: str) -> Profile:
        key = name_key(name)
        if key not in self._open:
            self._open[key] = Profile(self._shared, self._read(name), partial(self.keep, name))
        return self._open[key]

    def keep(self, name: str) -> None:
        data = json.dumps({"version": FORMAT_VERSION, "values": self.of(name).stored})
        # A row from a newer release keeps its data.
        statement = (
            "INSERT INTO profiles VALUES (?1, ?2, ?3, ?4) ON CONFLICT (key) DO UPDATE SET name = ?2,"
            " used = ?3,"
            " data = iif(json_valid(data), iif(json_extract(data, '$.version') > ?5, data, ?4), ?4)"
        )
        self._database.execute(statement, name_key(name), name, timestamp(), data, FORMAT_VERSION)

    def forget_open(self) -> None:
        """Once their rows have been deleted."""
        self._open.clear()

    def _read(self, name: str) -> dict[str, Any]:
        for (data,) in self._database.read("SELECT data FROM profiles WHERE key = ?", name_key(name)):
            try:
                return {**json.loads(data)["values"]}
            except (ValueError, TypeError, KeyError, RecursionError):
                self._database.warn(
                    "A profile cannot be read", f"{name} starts with the default level and coaching."
                )
        return {}

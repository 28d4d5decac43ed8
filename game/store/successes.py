"""What has been answered rightly in a drill, over all of its sets."""

import json
from contextlib import suppress
from typing import Any

from game.store.attempts import FORMAT_VERSION
from game.store.database import Database


def successes(database: Database, drill: str) -> list[dict[str, Any]]:
    """The data of each best answer that this release can read, oldest first."""
    rows = database.read(
        "SELECT data FROM attempts JOIN drill_sets ON drill_sets.id = set_id"
        " WHERE drill = ? AND rank = 1 ORDER BY attempts.rowid",
        drill,
    )
    found = []
    for (text,) in rows:
        with suppress(ValueError, TypeError, KeyError):
            if (data := json.loads(text))["version"] <= FORMAT_VERSION:
                found.append(data)
    return found

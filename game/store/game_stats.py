"""A few sums for each finished game. They are a cache: one that is damaged or outdated reads as missing."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from engine.review.findings import Topic
from engine.review.point_sources import Source
from game.store.database import Vault

# Raise this when the layout changes, or anything that a grade depends on, such as Master's tables.
FORMAT_VERSION = 1
LAYOUT = np.dtype(
    [
        ("hands", "<f8"),
        ("luck", "<f8"),  # `luck_gap`, over all the hands
        ("counts", "<f8", (len(Source), 3)),  # how many, their points, and the squares of those
        ("choices", "<f8", (len(Topic), 3)),  # how many real ones, and the points and the chance lost
    ]
)
_GRADABLE = "won IS NOT NULL AND status IN ('ending', 'finished')"  # a person's, with its moves


class Digest(NamedTuple):
    variant: str
    sums: bytes  # one record in `LAYOUT`

    @property
    def checksum(self) -> int:
        return zlib.crc32(self.variant.encode() + self.sums)


class DigestStore:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def load(self) -> dict[str, Digest | None]:
        """By game id, for every game that has one or can have one, the earliest first."""
        rows = self._vault.read(
            "SELECT id, version, CAST(digests.variant AS BLOB), CAST(sums AS BLOB), checksum"
            f" FROM games LEFT JOIN digests ON game_id = id WHERE {_GRADABLE}"
            " OR (status = 'result' AND game_id IS NOT NULL) ORDER BY updated"
        )
        return {game_id: _checked(*stored) for game_id, *stored in rows}

    def lacking(self, since: str) -> list[str]:
        """The games that have ended since a time and have no digest, the earliest first."""
        ended = self._vault.read(
            f"SELECT id FROM games WHERE {_GRADABLE} AND updated >= ? ORDER BY updated", since
        )
        return [it for (it,) in ended if not self._vault.read("SELECT 1 FROM digests WHERE game_id = ?", it)]

    def seat_in(self, game_id: str) -> int | None:
        """Whose digest it is. None is the owner's."""
        return None

    def game_data(self, game_id: str) -> str | None:
        return next(
            (data for (data,) in self._vault.read("SELECT data FROM games WHERE id = ?", game_id)), None
        )

    def put(self, game_id: str, digest: Digest) -> None:
        self._vault.write(
            lambda db: db.execute(
                "INSERT OR REPLACE INTO digests SELECT id, ?, ?, ?, ? FROM games WHERE id = ?",
                (FORMAT_VERSION, digest.variant, digest.sums, digest.checksum, game_id),
            )
        )


class FriendsDigests(DigestStore):
    """The table has room for one digest of a game, the first seat's, so a second seat's is never stored."""

    def __init__(self, vault: Vault, seats: Mapping[str, int]) -> None:
        """`seats` has the friend's seat, by game id."""
        super().__init__(vault)
        self._seats = seats

    def load(self) -> dict[str, Digest | None]:
        stored, query = super().load(), f"SELECT id FROM games WHERE {_GRADABLE} AND friend NOT NULL"
        gradable = {game_id for (game_id,) in self._vault.read(query)}
        return {
            game_id: None if seat else stored[game_id]
            for game_id, seat in self._seats.items()
            if game_id in (gradable if seat else stored)
        }

    def seat_in(self, game_id: str) -> int | None:
        return self._seats[game_id]

    def put(self, game_id: str, digest: Digest) -> None:
        if not self._seats[game_id]:
            super().put(game_id, digest)


def _checked(version: object, variant: bytes, sums: bytes, checksum: object) -> Digest | None:
    if version != FORMAT_VERSION or len(sums) != LAYOUT.itemsize:
        return None
    digest = Digest(variant.decode(errors="replace"), sums)
    return digest if digest.checksum == checksum else None

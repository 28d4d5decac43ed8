"""A night's three leaderboards: the standings, the challenge and the race. Screens and files share them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.base.text import name_key, ordinal, signed
from game.features.kiosk.night import Night


@dataclass
class ClubStanding:
    name: str
    played: int = 0
    game_points: int = 0
    wins: int = 0
    plus: int = 0  # the margins of the wins
    minus: int = 0

    @property
    def spread(self) -> int:
        return self.plus - self.minus

    @property
    def merit(self) -> tuple[int, ...]:
        return self.game_points, self.wins, self.spread, self.plus

    @property
    def card(self) -> str:
        """As clubs write it: `13/6 +74`."""
        return f"{self.game_points}/{self.wins} {signed(self.spread, 0)}"


class LeaderboardRow(NamedTuple):
    rank: int
    name: str
    figures: tuple[str, ...]  # the first is the one that a narrow table shows


class Leaderboard(NamedTuple):
    title: str
    rule: str
    invitation: str  # shown while it is empty
    headings: tuple[str, ...]
    rows: list[LeaderboardRow]

    def row_of(self, name: str) -> LeaderboardRow | None:
        return next((row for row in self.rows if name_key(row.name) == name_key(name)), None)

    def place_of(self, name: str) -> str:
        """As in "2nd of 9"; empty for someone who is not on it."""
        row = self.row_of(name)
        return f"{ordinal(row.rank)} of {len(self.rows)}" if row else ""


def standings(night: Night) -> dict[str, ClubStanding]:
    """By name, for everyone who has played a game on a real board."""
    found: dict[str, ClubStanding] = {}
    for result in night.results:
        won = result.outcome
        winner, loser = (found.setdefault(name, ClubStanding(name)) for name in (result.winner, result.loser))
        winner.played, loser.played = winner.played + 1, loser.played + 1
        winner.wins += 1
        winner.game_points += won.game_points
        winner.plus += won.spread
        loser.minus += won.spread
    return found


def standings_leaderboard(night: Night) -> Leaderboard:
    return Leaderboard(
        "Standings",
        "A win is 2 game points and a skunk 3. The order is by game points, wins, net spread, then plus"
        " points: 13/6 +74 is 13 game points from 6 wins, 74 holes up.",
        "Finished a game on a real board? Record it here.",
        ("Card", "Played", "Plus", "Minus"),
        _ranked(
            (it.merit, it.name, (it.card, str(it.played), str(it.plus), str(it.minus)))
            for it in standings(night).values()
        ),
    )


def challenge_leaderboard(night: Night) -> Leaderboard:
    # Rounded first, so that two who are shown as level are ranked as level.
    given = [(round(sum(it.costs), 2), it.costs, it.name) for it in night.players if it.costs is not None]
    return Leaderboard(
        "Challenge",
        "Everyone plays the same deals once. The figure is the points given away on average against the best"
        " choice from the same seat, so less is better, and a lucky cut counts for nothing.",
        "Nobody has finished tonight’s deals yet. Be the first.",
        ("Given away", "Flawless hands"),
        _ranked(
            ((-total,), name, (f"{total:.2f}", str(sum(round(cost, 2) == 0 for cost in costs))))
            for total, costs, name in given
        ),
    )


def race_leaderboard(night: Night) -> Leaderboard:
    return Leaderboard(
        "Counting race",
        "Hands counted right in a minute, from each player’s best run. Fewer wrong answers break a tie.",
        "How many hands can you count in a minute?",
        ("Right", "Wrong"),
        _ranked((it.race.merit, it.name, tuple(map(str, it.race))) for it in night.players if it.race),
    )


def leaderboards(night: Night) -> list[Leaderboard]:
    return [standings_leaderboard(night), challenge_leaderboard(night), race_leaderboard(night)]


def _ranked(entries: Iterable[tuple[tuple[float, ...], str, tuple[str, ...]]]) -> list[LeaderboardRow]:
    """The highest merit first. Equals share a rank, and stand in the order of their names."""
    given = list(entries)
    rows = [
        LeaderboardRow(1 + sum(it[0] > merit for it in given), name, figures)
        for merit, name, figures in given
    ]
    return sorted(rows, key=lambda row: (row.rank, name_key(row.name)))

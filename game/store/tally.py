"""Wins, streaks and skunks over finished games."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.outcome import Skunk
from game.store.games import GameResult


@dataclass(frozen=True)
class Tally:
    played: int
    won: int
    assisted: int
    streak: int  # the current one: wins if positive, losses if negative
    best_streak: int
    skunks: tuple[int, int]  # given and taken
    double_skunks: tuple[int, int]  # a triple counts here


def tally(results: Sequence[GameResult]) -> Tally:
    runs = [
        len(list(run)) * (1 if won else -1) for won, run in groupby(bool(result.won) for result in results)
    ]

    def given_and_taken(*tiers: Skunk) -> tuple[int, int]:
        wins = [bool(result.won) for result in results if result.skunk in tiers]
        return wins.count(True), wins.count(False)

    return Tally(
        played=len(results),
        won=sum(result.won for result in results),
        assisted=sum(result.assisted for result in results),
        streak=runs[-1] if runs else 0,
        best_streak=max([0, *runs]),
        skunks=given_and_taken(Skunk.SINGLE),
        double_skunks=given_and_taken(Skunk.DOUBLE, Skunk.TRIPLE),
    )


def tally_by(
    results: Sequence[GameResult], key: Callable[[GameResult], str | None]
) -> dict[str | None, Tally]:
    groups = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return {name: tally(group) for name, group in groups.items()}

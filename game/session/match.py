"""A best-of-N match. Each game carries the results of those before it, so it can be resumed alone."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from engine.errors import CribbageError
from engine.outcome import Skunk, outcome
from engine.state import State
from engine.variants import Variant
from game.settings.seating import FirstDeal


class MatchGame(NamedTuple):
    winner: int  # a side
    skunk: Skunk
    game_points: int
    scores: tuple[int, ...]

    @staticmethod
    def of(state: State) -> "MatchGame":
        assert state.winner is not None
        result = outcome(state, state.winner)
        return MatchGame(state.winner, result.skunk, result.game_points, state.scores)


class MatchStanding(NamedTuple):
    """One side's totals in a match. The fields are in the order that ranks the sides."""

    game_points: int
    wins: int
    holes: int  # minus those by which it fell short, over all its games
    skunks: int


@dataclass(frozen=True)
class Match:
    id: str
    length: int
    first_deal: FirstDeal = FirstDeal.CUT
    played: tuple[MatchGame, ...] = ()

    @property
    def over(self) -> bool:
        """Every game is played, since a skunk in the last can still turn the points."""
        return len(self.played) >= self.length

    def with_game(self, state: State) -> "Match":
        """As it stands with this game, if that has been won."""
        return self if state.winner is None else replace(self, played=(*self.played, MatchGame.of(state)))

    def standings(self, variant: Variant) -> list[MatchStanding]:
        def standing(side: int, target: int) -> MatchStanding:
            won = [game for game in self.played if game.winner == side]
            spread = sum(game.scores[side] - target for game in self.played)
            skunks = sum(game.skunk > 0 for game in won)
            return MatchStanding(sum(game.game_points for game in won), len(won), spread, skunks)

        return [standing(side, target) for side, target in enumerate(variant.targets)]

    def leader(self, variant: Variant) -> int | None:
        """None if sides are level in game points, wins and spread."""
        merits = [standing[:3] for standing in self.standings(variant)]
        return merits.index(max(merits)) if merits.count(max(merits)) == 1 else None

    def next_dealer(self, ended: State) -> int | None:
        """For the game after this one; None for a cut."""
        assert ended.dealer is not None
        variant = ended.rules.variant
        # In turn from the left of the game's first dealer, so that partners and tied losers take turns.
        order = variant.left_of((ended.dealer - ended.hand_number + 1) % variant.seats)
        if self.first_deal is FirstDeal.LOSER:
            return max(order, key=ended.needs)
        return order[0] if self.first_deal is FirstDeal.ALTERNATE else None

    def to_data(self) -> dict[str, Any]:
        played = [game._asdict() for game in self.played]
        return {"id": self.id, "length": self.length, "first_deal": self.first_deal, "earlier": played}

    @staticmethod
    def from_data(data: Any, variant: Variant) -> "Match":
        played = tuple(
            MatchGame(
                int(it["winner"]), Skunk(it["skunk"]), int(it["game_points"]), tuple(map(int, it["scores"]))
            )
            for it in data["earlier"]
        )
        match = Match(str(data["id"]), int(data["length"]), FirstDeal(data["first_deal"]), played)
        sides = range(len(variant.targets))
        if match.over or any(game.winner not in sides or len(game.scores) != len(sides) for game in played):
            raise CribbageError("the match does not fit the game")
        return match

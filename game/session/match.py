"""A best-of-N match. Each game carries the results of those before it, so it can be resumed alone."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from engine.errors import CribbageError
from engine.outcome import Skunk, outcome
from engine.state import State
from engine.variants import Variant
from game.settings.seating import FirstDeal


class Leg(NamedTuple):
    winner: int  # a side
    skunk: Skunk
    game_points: int
    scores: tuple[int, ...]

    @staticmethod
    def of(state: State) -> "Leg":
        assert state.winner is not None
        result = outcome(state, state.winner)
        return Leg(state.winner, result.skunk, result.game_points, state.scores)


class Standing(NamedTuple):
    """In the order that ranks the sides."""

    game_points: int
    wins: int
    holes: int  # minus those by which it fell short, over all its games
    skunks: int


@dataclass(frozen=True)
class Series:
    id: str
    length: int
    first_deal: FirstDeal = FirstDeal.CUT
    legs: tuple[Leg, ...] = ()

    @property
    def over(self) -> bool:
        """Every game is played, since a skunk in the last can still turn the points."""
        return len(self.legs) >= self.length

    def with_game(self, state: State) -> "Series":
        """As it stands with this game, if that has been won."""
        return self if state.winner is None else replace(self, legs=(*self.legs, Leg.of(state)))

    def standings(self, variant: Variant) -> list[Standing]:
        def standing(side: int, target: int) -> Standing:
            won = [leg for leg in self.legs if leg.winner == side]
            return Standing(
                sum(leg.game_points for leg in won),
                len(won),
                sum(leg.scores[side] - target for leg in self.legs),
                sum(leg.skunk > 0 for leg in won),
            )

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
        legs = [leg._asdict() for leg in self.legs]
        return {"id": self.id, "length": self.length, "first_deal": self.first_deal, "earlier": legs}

    @staticmethod
    def from_data(data: Any, variant: Variant) -> "Series":
        legs = tuple(
            Leg(
                int(leg["winner"]),
                Skunk(leg["skunk"]),
                int(leg["game_points"]),
                tuple(map(int, leg["scores"])),
            )
            for leg in data["earlier"]
        )
        series, sides = (
            Series(str(data["id"]), int(data["length"]), FirstDeal(data["first_deal"]), legs),
            range(len(variant.targets)),
        )
        if series.over or any(leg.winner not in sides or len(leg.scores) != len(sides) for leg in legs):
            raise CribbageError("the match does not fit the game")
        return series

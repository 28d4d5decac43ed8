"""A remark of the coach's, with whether it is exact, an estimate or a rule of thumb; and a graded choice."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import RANK_NAMES
from engine.players.levels import Level

SHOWS = 0.005  # the least that shows at two decimals


class Basis(StrEnum):
    EXACT = "Exact"
    ESTIMATE = "Estimate"
    RULE = "Rule of thumb"


@dataclass(frozen=True)
class Note:
    topic: str
    basis: Basis
    gist: str  # the call and the number: all that an expert reads
    text: str = ""
    primer: str = ""  # the fundamentals, for a beginner
    credit: str = ""  # whose idea it is
    warning: bool = False

    def body(self, level: Level) -> str:
        if level is Level.EXPERT:
            return ""
        return f"{self.text} {self.primer}".strip() if level is Level.BEGINNER else self.text


@dataclass(frozen=True)
class Verdict:
    """A choice, graded."""

    rank: int
    best: bool
    points_lost: float
    chance_lost: float  # of winning, by Master's measure
    headline: str
    notes: tuple[Note, ...]

    @property
    def costly(self) -> bool:
        """Worth coming back to."""
        return self.chance_lost >= 0.03 or (
            not self.best and self.points_lost >= 0.75 and self.chance_lost > 0
        )

    @property
    def grade(self) -> int:
        """For a streak: 1 for any best choice, else its rank."""
        return 1 if self.best else self.rank


def a_rank(rank: int) -> str:
    """As in "an eight"."""
    name = RANK_NAMES[rank - 1]
    return f"{'an' if name[0] in 'ae' else 'a'} {name}"


def of_winning(chance: float) -> str:
    """A loss or a gain, as in "11.5% in chance to win"."""
    return f"{f'{chance:.1%}' if chance >= 0.0005 else 'under 0.1%'} in chance to win"

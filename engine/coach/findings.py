"""What the coach finds about one decision, as plain data. Importing this does not import numba."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.cards import Card, Cards, labels
from engine.coach.keeps import KeepDetail
from engine.coach.leads import Lead
from engine.coach.par import Street
from engine.coach.reads import CardRead, PairRead
from engine.coach.traps import Trap
from engine.crib_model import CribModel
from engine.errors import CribbageError
from engine.view import View

if TYPE_CHECKING:
    from engine.analysis.discard import ThrowOption
    from engine.coach.potential import Potential
    from engine.players.master import PlayAdvice, PlayChoice, ThrowChoice


@dataclass(frozen=True)
class ThrowRow:
    option: "ThrowOption"  # its `toss` is all that is given up; `master` tells the thrown from the burned
    detail: KeepDetail
    crib_flush: float  # the chance of one
    master: "ThrowChoice"

    @property
    def starter(self) -> Card | None:
        """The leftover that the Crib Player turns. None is a cut."""
        return self.master.starter


@dataclass(frozen=True)
class ThrowStudy:
    view: View
    model: CribModel
    rows: tuple[ThrowRow, ...]  # by hand ± crib, best first

    def row(self, toss: Cards, starter: Card | None = None) -> ThrowRow:
        for row in self.rows_for(toss):
            if row.starter == starter:
                return row
        turning = f" and turning the {starter.label}" if starter else ""
        raise CribbageError(f"giving up {labels(toss) or 'nothing'}{turning} is not one of the choices")

    def rows_for(self, toss: Cards) -> list[ThrowRow]:
        """One row; or for the Crib Player three, the best starter first."""
        return [row for row in self.rows if set(row.option.toss) == set(toss)]

    @property
    def picks_up(self) -> bool:
        """Whether this is the Crib Player's choice."""
        return self.view.rules.variant.pickup and self.view.owns_crib

    @property
    def exact(self) -> bool:
        """A throw to the pool rests on a guess at what the Crib Player will do."""
        return self.picks_up or not self.view.rules.variant.pickup

    @property
    def masters(self) -> ThrowRow:
        return min(self.rows, key=lambda row: row.master.rank)


@dataclass(frozen=True)
class PeggingPlan:
    """How to peg a hand before its first card: its leads, traps and potential."""

    view: View
    traps: tuple[Trap, ...]
    leads: tuple[Lead, ...]  # best first; none for the dealer
    potential: "Potential"


@dataclass(frozen=True)
class PlayStudy:
    view: View
    street: Street | None  # None when the board is left out of it, or with more than two seats
    reads: tuple[CardRead, ...]
    ticked: Cards
    pair: PairRead | None
    plan: PeggingPlan | None  # before our first card, with two seats
    advice: "PlayAdvice"

    def choice(self, card: Card) -> "PlayChoice":
        return next(option for option in self.advice.options if option.card == card)

    def read(self, card: Card) -> CardRead:
        return next(read for read in self.reads if read.card == card)

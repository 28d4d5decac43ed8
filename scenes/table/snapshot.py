"""What the table shows at one moment: a position, the call, the lit cards and the log so far."""

from dataclasses import dataclass

from engine.cards import Card, Cards, total_value
from engine.state import LaidCard, Showing, State


@dataclass(frozen=True)
class LogLine:
    seat: int | None
    card: Card | None
    text: str
    points: int = 0
    showing: Showing | None = None  # a hand or crib, once its count has been read out


@dataclass(frozen=True)
class TableSnapshot:
    state: State
    call: str = ""  # what the caller is saying
    verdict: str = ""  # on a claim
    miscounted: bool = False
    lit: Cards = ()
    raised: Card | None = None
    award: tuple[int, int] | None = None  # a seat, and the points that it is pegging
    cheer: bool = False
    dealt_so_far: int | None = None  # None once the deal is done
    held: bool = False  # the count that has just ended is still face up
    lines_read: int = 0
    log: tuple[LogLine, ...] = ()

    @property
    def count_number(self) -> int:
        """The count that lies on the cloth."""
        return self.state.count_number - self.held

    @property
    def current(self) -> list[LaidCard]:
        return [laid for laid in self.state.laid if laid.count_number == self.count_number]

    @property
    def finished(self) -> list[LaidCard]:
        return [laid for laid in self.state.laid if laid.count_number < self.count_number]

    @property
    def count(self) -> int:
        return total_value(laid.card for laid in self.current)

    @property
    def showing(self) -> Showing | None:
        return self.state.shown[-1] if self.state.shown else None

"""What the rules report, in the order in which it happens."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card
from engine.scoring import Count
from engine.state import Showing


class ScoreReason(StrEnum):
    HEELS = "heels"
    PLAY = "play"
    GO = "go"
    LAST_CARD = "last-card"
    HAND = "hand"
    CRIB = "crib"
    MUGGINS = "muggins"
    NINETEEN = "nineteen"


@dataclass(frozen=True, slots=True)
class CutMade:
    dealer: int | None  # None after a tie


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: int


@dataclass(frozen=True, slots=True)
class Thrown:
    seat: int


@dataclass(frozen=True, slots=True)
class PickedUp:
    """The dealer has taken the pool as a hand."""

    seat: int


@dataclass(frozen=True, slots=True)
class StarterTurned:
    card: Card
    picked: bool = False  # from the dealer's leftovers, not cut


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card
    count: int


@dataclass(frozen=True, slots=True)
class PlayCounted:
    """The worth of the card just played, and what its player claimed if asked."""

    seat: int
    count: Count
    claim: int | None


@dataclass(frozen=True, slots=True)
class SaidGo:
    seat: int


@dataclass(frozen=True, slots=True)
class CountEnded:
    pass


@dataclass(frozen=True, slots=True)
class Shown:
    showing: Showing


@dataclass(frozen=True, slots=True)
class ShowCounted:
    showing: Showing


@dataclass(frozen=True, slots=True)
class Scored:
    """Points as announced. The peg itself stops at the target."""

    seat: int
    reason: ScoreReason
    points: int


@dataclass(frozen=True, slots=True)
class Won:
    side: int


Event = (
    CutMade | Dealt | Thrown | PickedUp | StarterTurned | Played | PlayCounted | SaidGo | CountEnded
    | Shown | ShowCounted | Scored | Won
)  # fmt: skip

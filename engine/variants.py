"""Variants and house rules, as data. Seats are numbered clockwise: seat n + 1 is on seat n's left."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from engine.errors import CribbageError

KEPT = 4  # the size of a hand after the throw


@dataclass(frozen=True)
class Share:
    """What one seat is dealt, and how many of those cards go to the crib or out of the game."""

    dealt: int
    thrown: int
    burned: int = 0

    @property
    def given_up(self) -> int:
        return self.thrown + self.burned


@dataclass(frozen=True)
class Variant:
    name: str
    sides: tuple[int, ...]  # by seat
    targets: tuple[int, ...]  # by side
    dealer: Share
    others: Share
    seeded: int = 0  # cards dealt straight into the crib
    fixed_dealer: int | None = None
    skunk_lines: tuple[int, ...] = (91, 61, 31)  # the first safe hole for each tier
    pickup: bool = False  # the throws become the dealer's hand, and no crib is scored

    @cached_property
    def seats(self) -> int:
        return len(self.sides)

    @property
    def cards_per_deal(self) -> int:
        """How far into the deck a deal goes, the starter included."""
        return self.dealer.dealt + (self.seats - 1) * self.others.dealt + self.seeded + 1

    @property
    def has_captain(self) -> bool:
        return self.fixed_dealer is not None

    def share(self, seat: int, dealer: int) -> Share:
        return self.dealer if seat == dealer else self.others

    def left_of(self, seat: int) -> tuple[int, ...]:
        """Every seat in turn, from the one on this seat's left round to this seat itself."""
        first = (seat + 1) % self.seats
        return (*range(first, self.seats), *range(first))

    def partner_of(self, seat: int) -> int | None:
        others = self.left_of(seat)[:-1]
        return next((other for other in others if self.sides[other] == self.sides[seat]), None)

    def opponents_of(self, seat: int) -> tuple[int, ...]:
        """The seats of the other sides, from this seat's left."""
        return tuple(other for other in self.left_of(seat) if self.sides[other] != self.sides[seat])

    def opponent_of(self, seat: int) -> int:
        """The nearest seat to the left that is on another side."""
        return self.opponents_of(seat)[0]


_SIX = Share(6, 2)
_FIVE = Share(5, 1)
STANDARD = Variant("standard", (0, 1), (121, 121), _SIX, _SIX)
SHORT = Variant("short", (0, 1), (61, 61), _SIX, _SIX, skunk_lines=())
VARIANTS = {
    variant.name: variant
    for variant in (
        STANDARD,
        SHORT,
        Variant("three", (0, 1, 2), (121,) * 3, _FIVE, _FIVE, seeded=1),
        Variant("trash-pile", (0, 1, 2), (121,) * 3, _SIX, Share(6, 1, burned=1)),
        Variant("deep-deal", (0, 1, 2), (121,) * 3, _SIX, _FIVE),
        Variant("crib-pickup", (0, 1, 2), (121,) * 3, Share(0, 0, burned=2), Share(7, 3), pickup=True),
        Variant("captains", (0, 1, 1), (61, 121), _SIX, _FIVE, fixed_dealer=0, skunk_lines=(31,)),
        Variant("partners", (0, 1, 0, 1), (121, 121), _FIVE, _FIVE),
        Variant("four", (0, 1, 2, 3), (121,) * 4, _FIVE, _FIVE),
    )
}


class Muggins(StrEnum):
    """Where missed points go to the opponent."""

    OFF = "off"
    HAND = "hand"
    PEGGING = "pegging"
    BOTH = "both"

    @property
    def in_show(self) -> bool:
        return self in (Muggins.HAND, Muggins.BOTH)

    @property
    def in_play(self) -> bool:
        return self in (Muggins.PEGGING, Muggins.BOTH)


class MatchScoring(StrEnum):
    FREE_PLAY = "free-play"
    ACC = "acc"


@dataclass(frozen=True)
class Rules:
    """Everything that is fixed when a game starts."""

    variant: Variant = STANDARD
    cap_heels: bool = True
    count_own_hands: bool = False
    muggins: Muggins = Muggins.OFF
    claimants: tuple[int, ...] = ()  # the seats that the two rules above bind; computers never miscount
    nineteen_penalty: bool = False
    skunks: bool = True
    double_skunks: bool = True
    match_scoring: MatchScoring = MatchScoring.FREE_PLAY
    for_game_points: bool = False  # as in a match: Master then risks a loss to give or escape a skunk
    captains_skunk: bool = True

    def __post_init__(self) -> None:
        if not set(self.claimants) <= set(range(self.variant.seats)):
            raise CribbageError(f"{self.variant.name} has only {self.variant.seats} seats")

    def claims_show(self, seat: int) -> bool:
        return seat in self.claimants and (self.count_own_hands or self.muggins.in_show)

    def claims_play(self, seat: int) -> bool:
        return seat in self.claimants and self.muggins.in_play

    @property
    def skunk_lines(self) -> tuple[int, ...]:
        if not self.skunks or (self.variant.has_captain and not self.captains_skunk):
            return ()
        return self.variant.skunk_lines if self.double_skunks else self.variant.skunk_lines[:1]

"""A finished game hand by hand: what each seat kept, played and showed."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from engine import events
from engine.actions import Play, Throw
from engine.cards import Card, Cards
from engine.events import Reason
from engine.scoring import Count, Item, Kind
from engine.state import Showing, State
from engine.summary import PEGGING
from engine.view import View, view_of
from game.session.calls import play_names
from game.session.session import Session


class Thrown(NamedTuple):
    view: View  # as the seat saw it
    action: Throw
    seconds: float | None


@dataclass
class Played:
    seat: int
    card: Card
    series: int
    count: int
    seconds: float | None
    made: Count = field(default_factory=Count)
    claim: int | None = None
    points: int = 0  # as pegged, with a go or last card
    closing: Reason | None = None  # that go or last card

    @property
    def reason(self) -> str:
        """As in "Fifteen, last card"."""
        claimed = "" if self.claim in (None, self.made.total) else f"claimed {self.claim}"
        parts = (play_names(self.made), claimed, (self.closing or "").replace("-", " "))
        return ", ".join(filter(None, parts)).capitalize()


@dataclass
class Hand:
    before: tuple[int, ...]  # scores, by side
    state: State  # as it ended
    throws: dict[int, Thrown] = field(default_factory=dict)
    plays: list[Played] = field(default_factory=list)
    points: Counter[tuple[int, Reason]] = field(default_factory=Counter)  # as announced, by seat

    @property
    def number(self) -> int:
        return self.state.hand_number

    @property
    def dealer(self) -> int:
        assert self.state.dealer is not None
        return self.state.dealer

    @property
    def places(self) -> list[tuple[int, bool]]:
        """Each seat, and whether it stands for the crib, in counting order."""
        variant = self.state.rules.variant
        return [(seat, False) for seat in variant.left_of(self.dealer)] + [(self.dealer, True)] * (
            not variant.pickup
        )

    def cards(self, seat: int, is_crib: bool) -> Cards:
        return tuple(sorted(self.state.crib if is_crib else self.state.kept(seat)))

    def showing(self, seat: int, is_crib: bool) -> Showing | None:
        """None if the game ended first."""
        return next((it for it in self.state.shown if (it.seat, it.is_crib) == (seat, is_crib)), None)

    def scored(self, seat: int, *reasons: Reason) -> int:
        return sum(self.points[seat, reason] for reason in reasons)

    def pegged(self, seat: int) -> int:
        return self.scored(seat, *PEGGING)


def hands_of(session: Session) -> list[Hand]:
    hands: list[Hand] = []
    for index, action in enumerate(session.record.actions):
        (before, _), (after, steps) = session.history[index : index + 2]
        if after.hand_number > before.hand_number:
            hands.append(Hand(before.scores, after))
        if not hands:
            continue
        hand, seconds = hands[-1], session.clocks.decisions.get(index)
        hand.state = after
        if isinstance(action, Throw):
            hand.throws[action.seat] = Thrown(view_of(before, action.seat), action, seconds)
        elif isinstance(action, Play):
            count = before.count + action.card.value
            hand.plays.append(Played(action.seat, action.card, before.series, count, seconds))
        for event, _ in steps:
            _follow(hand, event)
    return hands


def _follow(hand: Hand, event: events.Event) -> None:
    match event:
        case events.PlayCounted(_, count, claim):
            hand.plays[-1].made, hand.plays[-1].claim = count, claim
        case events.Scored(seat, reason, points):
            hand.points[seat, reason] += points
            if reason in (Reason.PLAY, Reason.GO, Reason.LAST_CARD):
                hand.plays[-1].points += points
                hand.plays[-1].closing = None if reason is Reason.PLAY else reason


def points_by_kind(items: tuple[Item, ...]) -> dict[Kind, int]:
    return {kind: sum(item.points for item in items if item.kind is kind) for kind in Kind}

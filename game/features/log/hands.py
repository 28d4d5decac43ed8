"""A finished game hand by hand: what each seat kept, played and showed."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from engine import events
from engine.actions import Play, Throw
from engine.cards import Card, Cards
from engine.events import ScoreReason
from engine.scoring import Count, Item, ScoreKind
from engine.state import Showing, State
from engine.summary import PEGGING
from engine.view import View, view_of
from game.session.calls import play_names
from game.session.session import Session


class LoggedThrow(NamedTuple):
    view: View  # as the seat saw it
    action: Throw
    seconds: float | None


@dataclass
class LoggedPlay:
    seat: int
    card: Card
    count_number: int
    count: int
    seconds: float | None
    made: Count = field(default_factory=Count)
    claim: int | None = None
    points: int = 0  # as pegged, with a go or last card
    closing: ScoreReason | None = None  # that go or last card

    @property
    def reason(self) -> str:
        """As in "Fifteen, last card"."""
        claimed = "" if self.claim in (None, self.made.total) else f"claimed {self.claim}"
        parts = (play_names(self.made), claimed, (self.closing or "").replace("-", " "))
        return ", ".join(filter(None, parts)).capitalize()


@dataclass
class LoggedHand:
    before: tuple[int, ...]  # scores, by side
    state: State  # as it ended
    throws: dict[int, LoggedThrow] = field(default_factory=dict)
    plays: list[LoggedPlay] = field(default_factory=list)
    points: Counter[tuple[int, ScoreReason]] = field(default_factory=Counter)  # as announced, by seat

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
        hands = [(seat, False) for seat in variant.left_of(self.dealer)]
        return hands if variant.pickup else [*hands, (self.dealer, True)]

    def cards(self, seat: int, is_crib: bool) -> Cards:
        return tuple(sorted(self.state.crib if is_crib else self.state.kept(seat)))

    def showing(self, seat: int, is_crib: bool) -> Showing | None:
        """None if the game ended first."""
        return next((it for it in self.state.shown if (it.seat, it.is_crib) == (seat, is_crib)), None)

    def scored(self, seat: int, *reasons: ScoreReason) -> int:
        return sum(self.points[seat, reason] for reason in reasons)

    def pegged(self, seat: int) -> int:
        return self.scored(seat, *PEGGING)


def hands_of(session: Session) -> list[LoggedHand]:
    hands: list[LoggedHand] = []
    for index, action in enumerate(session.record.actions):
        (before, _), (after, steps) = session.history[index : index + 2]
        if after.hand_number > before.hand_number:
            hands.append(LoggedHand(before.scores, after))
        if not hands:
            continue
        hand, seconds = hands[-1], session.clocks.decisions.get(index)
        hand.state = after
        if isinstance(action, Throw):
            hand.throws[action.seat] = LoggedThrow(view_of(before, action.seat), action, seconds)
        elif isinstance(action, Play):
            count = before.count + action.card.value
            hand.plays.append(LoggedPlay(action.seat, action.card, before.count_number, count, seconds))
        for event, _ in steps:
            _follow(hand, event)
    return hands


def _follow(hand: LoggedHand, event: events.Event) -> None:
    match event:
        case events.PlayCounted(_, count, claim):
            hand.plays[-1].made, hand.plays[-1].claim = count, claim
        case events.Scored(seat, reason, points):
            hand.points[seat, reason] += points
            if reason in (ScoreReason.PLAY, ScoreReason.GO, ScoreReason.LAST_CARD):
                hand.plays[-1].points += points
                hand.plays[-1].closing = None if reason is ScoreReason.PLAY else reason


def points_by_kind(items: tuple[Item, ...]) -> dict[ScoreKind, int]:
    return {kind: sum(item.points for item in items if item.kind is kind) for kind in ScoreKind}

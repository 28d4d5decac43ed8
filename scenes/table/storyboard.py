"""Turns each event of the rules into beats: snapshots of the table, each with its length and sound."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from engine import events
from engine.events import ScoreReason
from engine.rules import Step
from engine.scoring import ScoreKind
from engine.state import Showing, State
from game.session import calls
from game.session.cast import Character
from game.shell.audio import Sound
from game.ui.boards.pegs import travel_seconds
from scenes.table.snapshot import LogLine, TableSnapshot

_BIG_HAND = 16


class Beat(NamedTuple):
    snapshot: TableSnapshot
    seconds: float  # at normal speed
    sound: Sound | None = None


def showing_title(showing: Showing, cast: Sequence[Character]) -> str:
    return f"{cast[showing.seat].owns} {'crib' if showing.is_crib else 'hand'}"


class Storyboard:
    """Each beat changes the snapshot before it, starting from `snapshot`."""

    def __init__(
        self,
        snapshot: TableSnapshot,
        cast: Sequence[Character],
        sides: Sequence[Character],
        numbered: bool = True,
    ) -> None:
        self.snapshot, self._cast, self._sides, self._numbered = snapshot, cast, sides, numbered

    def tell(self, step: Step) -> Iterator[Beat]:
        event, state = step
        if isinstance(event, events.Scored):
            yield from self._score(event, step)
            return
        self._change(state=state, award=None, cheer=False)
        match event:
            case events.Played() | events.PlayCounted() | events.SaidGo() | events.CountEnded():
                yield from self._tell_play(event)
            case events.Shown(showing):
                self._change(held=False, lit=(), raised=None, verdict="", miscounted=False, lines_read=0)
                yield self._beat(0.7, Sound.CARD, call=showing_title(showing, self._cast))
            case events.ShowCounted(showing):
                yield from self._read_out(showing)
            case events.Won(side):
                winner, seats = self._sides[side], zip(self._cast, state.rules.variant.sides, strict=True)
                beaten = any(who.is_reader and own != side for who, own in seats)
                yield self._beat(
                    0.6, Sound.LAMENT if beaten else Sound.FANFARE, call=f"{winner.does('win')}!"
                )
            case _:
                yield from self._tell_deal(event, state)

    def _tell_deal(self, event: events.Event, state: State) -> Iterator[Beat]:
        """From the cut for deal to the starter."""
        match event:
            case events.CutMade(dealer):
                yield self._beat(0.5, Sound.CARD, call="", lit=())
                if dealer is None:
                    yield self._beat(0.3, call="A tie. Cut again")
                else:
                    call = f"Low card deals. {self._cast[dealer].does('deal')} first"
                    yield self._beat(1.2, call=call, lit=(state.cuts[-1][dealer],))
            case events.Dealt(dealer):
                who = self._cast[dealer]
                call = f"{who.owns} pickup" if state.rules.variant.pickup else who.does("deal")
                numbered = f"Hand {state.hand_number}. {call}" if self._numbered else call
                self.snapshot = TableSnapshot(state, call=numbered)
                yield self._beat(0.4, Sound.TRUMPET, dealt_so_far=0)
                for number in range(sum(map(len, state.dealt))):
                    yield self._beat(0.06, Sound.CARD, dealt_so_far=number + 1)
                yield self._beat(0.22)
                yield self._beat(0.3, dealt_so_far=None)
            case events.Thrown():
                yield self._beat(0.35, Sound.CARD)
            case events.PickedUp(seat):
                yield self._beat(0.7, Sound.CARD, call=f"{self._cast[seat].does('pick')} up the pool")
            case events.StarterTurned(card, picked):
                self._log(None, card, "Starter, picked" if picked else "Starter")
                how = f"{self._cast[state.dealer or 0].does('turn')} up" if picked else "The starter is"
                yield self._beat(1.0 if picked else 0.6, Sound.CARD, call=f"{how} the {card.label}")

    def _tell_play(self, event: events.Event) -> Iterator[Beat]:
        match event:
            case events.Played(seat, card, count):
                self._log(seat, card, str(count))
                self._change(held=False, lit=(), raised=None, verdict="", miscounted=False)
                yield self._beat(0.36, Sound.CARD, call=calls.in_words(count).capitalize())
            case events.PlayCounted(seat, count, claim):
                self._judge(seat, claim, count.total)
                if count.items:
                    self._amend_log(text=calls.play_names(count))
                lit = tuple(card for item in count.items for card in item.cards)
                call = calls.play_call(count) if count.items else "Nothing there"
                yield self._beat(0.45, Sound.CHIME if lit else None, call=call, lit=lit)
            case events.SaidGo(seat):
                self._log(seat, None, "Go")
                yield self._beat(0.75, Sound.GO, call=f"{self._cast[seat].does('say')} go", lit=())
            case events.CountEnded():
                yield self._beat(0.3, held=True)

    def _read_out(self, showing: Showing) -> Iterator[Beat]:
        assert showing.count
        if showing.claim is not None:
            yield self._beat(0.4)  # the cards come up from the hand
        for number, line in enumerate(calls.count_lines(showing.count), 1):
            nobs = line.item.cards[0] if line.item.kind is ScoreKind.NOBS else None
            seconds, lit = 1.2 if nobs else 0.85, line.item.cards
            yield self._beat(seconds, Sound.CHIME, call=line.spoken, lit=lit, raised=nobs, lines_read=number)
        self._judge(showing.seat, showing.claim, showing.count.total)
        self._log(showing.seat, None, "Crib" if showing.is_crib else "Hand", 0, showing)
        big = showing.count.total >= _BIG_HAND
        seconds, sound = (1.0, Sound.FANFARE) if big else (0.3, None)
        yield self._beat(seconds, sound, call=calls.total_call(showing), lit=(), raised=None, cheer=big)

    def _score(self, scored: events.Scored, step: Step) -> Iterator[Beat]:
        seat, points, who = scored.seat, scored.points, self._cast[scored.seat]
        self._change(award=None, cheer=False)
        match scored.reason:
            case ScoreReason.HEELS:
                starter = step.state.starter
                capped = (
                    f"His heels, capped at {calls.in_words(points)}" if points else "His heels cannot win it"
                )
                self._log(seat, None, "His heels")
                call = "Two for his heels!" if points == 2 else capped
                yield self._beat(1.1, Sound.TRUMPET, call=call, lit=(starter,), raised=starter)
            case ScoreReason.GO | ScoreReason.LAST_CARD:
                name = "the go" if scored.reason is ScoreReason.GO else "last card"
                self._log(seat, None, name.capitalize())
                yield self._beat(0.35, Sound.CHIME, call=f"One for {name}", lit=(step.state.laid[-1].card,))
            case ScoreReason.MUGGINS:
                self._log(seat, None, "Muggins")
                taken = f"{who.does('take')} {points}"
                yield self._beat(
                    0.8, Sound.GO, call=f"Muggins! {taken}", verdict=f"{self.snapshot.verdict} {taken}."
                )
            case ScoreReason.NINETEEN:
                self._log(seat, None, "19-hand penalty")
                call = f"Back {calls.in_words(-points)}" if points else "No holes to lose"
                yield self._beat(0.8, Sound.LAMENT, call=call)
        self._amend_log(points=points)
        yield self._beat(
            travel_seconds(points) + 0.25, state=step.state, award=(seat, points) if points else None
        )
        if scored.reason is ScoreReason.HEELS:
            self._change(lit=(), raised=None)

    def _judge(self, seat: int, claim: int | None, worth: int) -> None:
        self._change(
            verdict=calls.correction(self._cast[seat], claim, worth), miscounted=claim not in (None, worth)
        )

    def _log(self, *line: Any) -> None:
        self._change(log=(*self.snapshot.log, LogLine(*line)))

    def _amend_log(self, **changes: Any) -> None:
        *earlier, last = self.snapshot.log
        self._change(log=(*earlier, replace(last, **changes)))

    def _change(self, **changes: Any) -> None:
        self.snapshot = replace(self.snapshot, **changes)

    def _beat(self, seconds: float, sound: Sound | None = None, **changes: Any) -> Beat:
        self._change(**changes)
        return Beat(self.snapshot, seconds, sound)

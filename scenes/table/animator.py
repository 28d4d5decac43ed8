"""Plays the storyboard's beats one after another. The game itself is already at the last of them."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.rules import Step
from engine.state import State
from game.session.cast import cast_of, sides_of
from game.session.session import Session
from game.settings.training import Activity
from game.shell.audio import Sound
from scenes.table.snapshot import TableSnapshot
from scenes.table.storyboard import Beat, Storyboard


class Animator:
    def __init__(self, session: Session, play_sound: Callable[[Sound], object]) -> None:
        self._session, self._play_sound = session, play_sound
        self._beats: deque[Beat] = deque()
        self._left = 0.0
        self.age = 0.0  # of the current snapshot, in seconds at normal speed
        self.snapshot = TableSnapshot(session.state)
        self.snap()

    @property
    def busy(self) -> bool:
        return bool(self._beats) or self._left > 0

    def snap(self) -> None:
        """Show the game as it stands, as after a resume or an undo."""
        session = self._session
        self._beats.clear()
        self._left = 0.0
        self.snapshot = self._write(TableSnapshot(session.state), session.steps_of_hand(), session.state)[
            -1
        ].snapshot

    def tell(self, steps: Sequence[Step], then: State) -> None:
        self._beats += self._write(self._beats[-1].snapshot if self._beats else self.snapshot, steps, then)
        self.advance(0)

    def release_hold(self) -> None:
        """Let the finished count gather into its piles."""
        self._beats.append(Beat(replace(self.snapshot, held=False, lit=()), 0.3))
        self.advance(0)

    def advance(self, seconds: float) -> None:
        self._left -= seconds
        self.age += seconds
        sound = None
        while self._beats and self._left <= 0:
            self.snapshot, length, next_sound = self._beats.popleft()
            self._left, self.age, sound = self._left + length, 0.0, next_sound or sound
        self._left = max(0.0, self._left)
        if sound:
            self._play_sound(sound)

    def finish(self) -> None:
        self.advance(math.inf)

    def _write(self, before: TableSnapshot, steps: Sequence[Step], then: State) -> list[Beat]:
        numbered = self._session.activity is Activity.GAME  # each hand of a drill is a first hand
        script = Storyboard(before, cast_of(self._session), sides_of(self._session), numbered)
        beats = [beat for step in steps for beat in script.tell(step)]
        return [*beats, Beat(replace(script.snapshot, state=then, award=None, cheer=False), 0)]

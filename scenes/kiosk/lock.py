"""Turns an app into a kiosk: clears the screen when it is left idle, and lets only the director out."""

import os
from collections import deque
from collections.abc import Callable

import pygame

from game.base import diagnostics
from game.features.kiosk.challenge_marker import ChallengeMarker
from game.features.kiosk.night import Night, Nights
from game.features.kiosk.pin import Pin
from game.settings import catalogue
from game.settings import kiosk as kiosk_settings
from game.shell.app import App
from game.ui.inputs import Hover, Input, Key
from scenes.kiosk.attract import WaitingScreen
from scenes.kiosk.director_desk import DirectorDesk
from scenes.kiosk.idle import WARNING_SECONDS, IdleWarning
from scenes.kiosk.pin import AskPin, ChoosePin

_MOST_NOTICES = 5
_QUICK_FAILURE_SECONDS, _FAILURES_TO_STILL = 30, 3


class Kiosk:
    def __init__(self, app: App) -> None:
        self.app, self.notices = app, deque[tuple[str, str]](maxlen=_MOST_NOTICES)
        self.pin, self.nights = Pin(app.data_folder, lambda: app.now), Nights(app.database)
        self.marker = ChallengeMarker(app.worker, self.night)
        self._touched = app.now
        self.stale = False  # stands until the director has been asked, whatever guests record meanwhile
        self._queried: tuple[str, int] | None = None
        self._failures = deque[float](maxlen=_FAILURES_TO_STILL)
        app.warden, app.floating, app.intermission = self, None, None
        self._start_afresh()

    @property
    def night(self) -> Night:
        return self.nights.tonight

    @property
    def club(self) -> str:
        return self.app.settings[kiosk_settings.CLUB].strip() or "Club night"

    @property
    def idle_left(self) -> float:
        return self._touched + self.app.settings[kiosk_settings.IDLE] - self.app.now

    def open_director(self, then: Callable[[], object] = lambda: None) -> None:
        def unlocked() -> None:
            self.app.stack.go_home(then=DirectorDesk(self))
            then()

        self.app.stack.top.cover(AskPin(self, unlocked))

    def update(self) -> None:
        app, top = self.app, self.app.stack.top
        waiting = isinstance(top, WaitingScreen)
        self.marker.update()
        app.audio.switch(app.settings[catalogue.SOUND] and not waiting)  # or it would sound all night
        if waiting and (seen := (self.night.id, len(self.night.results))) != self._queried:
            self._query_if_stale(seen)
        if waiting or not self.pin.is_set:
            self._touched = app.now
        elif self.idle_left <= 0:
            app.stack.go_home()
        elif self.idle_left <= WARNING_SECONDS and not isinstance(top, IdleWarning):
            app.stack.push(IdleWarning(self))

    def take(self, raw: pygame.Event, event: Input | None) -> bool:
        # A mouse that is only nudged does not count, since a table shakes.
        if raw.type == pygame.TEXTINPUT or not (event is None or isinstance(event, Hover)):
            self._touched = self.app.now
        if raw.type == pygame.WINDOWMINIMIZED:
            self.app.display.window.restore()
        return isinstance(event, Key) and event.name == "f11"

    def lets_out(self) -> bool:
        scenes = self.app.stack.scenes
        if not self.pin.is_set or any(isinstance(scene, DirectorDesk) for scene in scenes):
            return True
        if not any(isinstance(scene, AskPin) for scene in scenes):
            self.open_director(then=self.app.quit)
        return False

    def recover(self, error: Exception) -> None:
        app = self.app
        self.notices.append(("Something went wrong", diagnostics.report(error, app.data_folder)))
        self._failures.append(app.now)
        self._start_afresh()
        app.toast("Sorry, something went wrong. Choose your name to carry on.")

    def _query_if_stale(self, seen: tuple[str, int]) -> None:
        if self.night.is_stale:
            self.nights.redate()
            self._queried, self.stale = seen, self.night.is_stale
            self.app.stack.top.refresh()

    def _start_afresh(self) -> None:
        # If errors keep coming, the game that plays itself is the likeliest cause.
        failures, now = self._failures, self.app.now
        failing = len(failures) == _FAILURES_TO_STILL and now - failures[0] < _QUICK_FAILURE_SECONDS
        self.app.stack.scenes = []
        self.app.stack.push(WaitingScreen(self, playing=not failing))
        if not self.pin.is_set:
            self.app.stack.push(ChoosePin(self))


def lock_the_window(app: App) -> None:
    """As far as a program can. docs/kiosk.md lists what is left to the operating system."""
    os.environ.update(SDL_ALLOW_ALT_TAB_WHILE_GRABBED="0", SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS="0")
    app.display.toggle_fullscreen()
    window = app.display.window
    window.always_on_top = window.grab_keyboard = window.grab_mouse = True

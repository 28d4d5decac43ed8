"""Stands between the event queue and the game, and decides when the cover is up.

A first Escape may leave a screen or drop typed text, which cannot be taken back. So it is held, with the
game's time stopped, until it is known to be alone. Meanwhile the screen that it leads to is drawn where
that is known, so that the player is not seen to wait.
"""

import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from game.settings.intermission import COVER, FULL_SCREEN, PANIC_KEY, CoverName
from game.shell.disguise import Cover, Disguise
from game.shell.panic_keys import KeyStroke, KeyWatch
from game.shell.stack import SceneStack

if TYPE_CHECKING:
    from game.shell.app import App

DOUBLE_ESCAPE_SECONDS = 0.4
_DELIBERATE = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, pygame.QUIT)
_BUTTONS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_UNSAVED = "Some changes could not be saved. Close the window again to quit without them."


class Intermission:
    def __init__(
        self, app: "App", make_cover: Callable[[CoverName], Cover], foresee: Callable[[], SceneStack | None]
    ) -> None:
        self._app, self._make_cover, self._foresee = app, make_cover, foresee
        self.foreseen: SceneStack | None = None  # drawn in place of the real stack while an Escape is held
        self._disguise: Disguise | None = None
        self._keys = KeyWatch()
        self._held: list[pygame.Event] = []  # an Escape, and what has come since
        self._since_escape = math.inf
        self._pair_is_open = False
        self._game_has_button = self._corner_pressed = False

    @property
    def cover(self) -> Cover | None:
        return self._disguise.cover if self._disguise else None

    @property
    def stops_time(self) -> bool:
        return bool(self._disguise or self._held)

    @property
    def waiting(self) -> bool:
        """Whether something is due within a moment, so that the loop must not sleep."""
        return self._since_escape < math.inf or bool(self._disguise and self._disguise.leaving)

    def begin(self, *, window_only: bool = False) -> None:
        app = self._app
        self._held, self.foreseen, self._corner_pressed = [], None, False
        app.audio.hush()
        fill_screen = app.settings[FULL_SCREEN] and not window_only
        self._disguise = Disguise(app.display, self._make_cover(app.settings[COVER]), fill_screen=fill_screen)

    def draw(self) -> bool:
        """Returns whether there is a cover, and so nothing else to draw."""
        if self._disguise:
            self._disguise.draw()
        return self._disguise is not None

    def sift(self, seconds: float, events: list[pygame.Event]) -> Iterator[pygame.Event]:
        """A frame's events for the game. Each is to be dealt with before the next is asked for."""
        self._since_escape += seconds
        if self._disguise:
            self._disguise.pass_time(seconds)
        for event in events:
            yield from self._take(event)
            yield from self._uncover_if_ready()
        # Only now, since a slow frame must not split a pair that was pressed in time.
        if self._since_escape > DOUBLE_ESCAPE_SECONDS:
            self._pair_is_open, self._since_escape = False, math.inf
            yield from self._release()
        yield from self._uncover_if_ready()
        if self._disguise and self._disguise.stale:
            self._app.redraw()

    def _take(self, event: pygame.Event) -> Iterator[pygame.Event]:
        app = self._app
        typing = not self._disguise and app.display.taking_text
        stroke = self._keys.read(event, app.settings[PANIC_KEY], typing=typing)
        if stroke is KeyStroke.PANIC_RELEASED:
            app.display.forget_accent()
        if stroke in (KeyStroke.ECHO, KeyStroke.PANIC_RELEASED):
            return
        if stroke is KeyStroke.ESCAPE:
            self._escape(event)
            return
        if event.type in _DELIBERATE:
            self._pair_is_open, self._since_escape = False, math.inf
        if stroke is KeyStroke.PANIC:
            self._turn(window_only=False)
        elif self._disguise:
            self._take_covered(self._disguise, event)
        elif self._held and event.type not in _DELIBERATE:
            self._held.append(event)
        else:
            yield from self._release()
            if event.type in _BUTTONS and event.button == pygame.BUTTON_LEFT:
                self._game_has_button = event.type == pygame.MOUSEBUTTONDOWN
            yield event

    def _escape(self, event: pygame.Event) -> None:
        if self._pair_is_open:
            self._pair_is_open = False
            self._turn(window_only=True)
        elif self._since_escape == math.inf:  # or it is more of the same burst, which must not undo the pair
            self._pair_is_open = True
            if not self._disguise:
                self._held, self.foreseen = [event], self._foresee()
                self._app.redraw()
        self._since_escape = 0.0

    def _turn(self, *, window_only: bool) -> None:
        if self._disguise:
            self._disguise.turn()
        else:
            self.begin(window_only=window_only)

    def _release(self) -> Iterator[pygame.Event]:
        if self._held:
            held, self._held, self.foreseen = self._held, [], None
            self._app.redraw()
            yield from held

    def _take_covered(self, disguise: Disguise, event: pygame.Event) -> None:
        app, cover = self._app, disguise.cover
        if event.type == pygame.QUIT:
            app.quit()  # any question that it asks stays beneath the cover
            cover.notice = _UNSAVED if app.running else ""
            app.redraw()
        elif event.type == pygame.WINDOWEXPOSED or (event.type == pygame.KEYDOWN and cover.type()):
            app.redraw()
        elif event.type in _BUTTONS and event.button == pygame.BUTTON_LEFT and not disguise.leaving:
            on_corner = cover.is_way_back(Vector2(event.pos) * app.display.density)
            if event.type == pygame.MOUSEBUTTONUP and on_corner and self._corner_pressed:
                # Noted, so that the rest of a double click does not land on the game.
                app.pointer.is_stray_second_click(
                    Vector2(event.pos) * app.display.units_per_point, "cover", app.now
                )
                disguise.turn()
            self._corner_pressed = on_corner and event.type == pygame.MOUSEBUTTONDOWN

    def _uncover_if_ready(self) -> Iterator[pygame.Event]:
        app = self._app
        if self._disguise and app.display.follow_resize():
            app.redraw()
        if self._disguise and self._disguise.gone:
            self._disguise = None
            app.display.label()
            app.stack.top.refresh()  # the worker may have finished meanwhile
            if self._game_has_button:  # let go of it clear of any widget, or a drag would go on by itself
                self._game_has_button = False
                yield pygame.Event(pygame.MOUSEBUTTONUP, pos=(-1, -1), button=pygame.BUTTON_LEFT)

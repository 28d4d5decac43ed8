"""The frame loop, and the services that scenes share."""

import sys
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

import pygame

from game.base import diagnostics
from game.base.desktop import Desktop
from game.base.worker import Worker
from game.features.guide.source import guide
from game.features.review.stats_updater import StatsUpdater
from game.settings import accessibility, catalogue
from game.settings.storage import Settings
from game.shell import milestones
from game.shell.audio import Audio
from game.shell.dialog import Dialog
from game.shell.display import Display
from game.shell.floating import FloatingWindow
from game.shell.intermission import Intermission
from game.shell.key_sheet import KeySheet
from game.shell.scene import Scene
from game.shell.stack import SceneStack
from game.shell.supervisor import Warden
from game.shell.term_input import Explain, TermInput
from game.shell.window_memory import WindowMemory
from game.store.database import Database
from game.store.game_stats import GameStatsStore
from game.store.games import GameStore
from game.store.mistakes import MistakeStore
from game.store.profiles import ProfileStore
from game.ui import theme
from game.ui.draw import contrast
from game.ui.draw.canvas import Canvas
from game.ui.draw.cards import DeckStyle
from game.ui.inputs import Key, read_input
from game.ui.widgets.controls import Pointer

FRAME_SECONDS = 1 / 60
_IDLE_WAIT_MS = 250
_LONGEST_STEP = 0.3  # after a stall or a suspend, carry on from where things were
_TOAST_SECONDS = 3.0
_FAILURES_TO_GIVE_UP = 3
_WAKE = pygame.event.custom_type()


class App:
    def __init__(
        self, data_folder: Path, size: tuple[int, int] | None = None, *, explain: Explain, dev: bool = False
    ) -> None:
        self.data_folder, self.dev = data_folder, dev
        self.desktop = Desktop(data_folder / "files")
        self.display = Display(size)
        self.stack = SceneStack()
        self.floating: FloatingWindow | None = None  # over every scene; F3 opens it
        self.intermission: Intermission | None = None  # like the next, only if it is offered
        self.window_memory: WindowMemory | None = None
        self.warden: Warden | None = None  # only at a kiosk
        self.pointer = Pointer()
        self._term_input = TermInput(self, explain)
        self.audio = Audio()
        self.worker = Worker(_wake_loop)
        self.now = 0.0
        self.running = True
        self.frames_drawn = 0
        self._alerts: deque[tuple[str, str]] = deque()
        self.settings = Settings(data_folder, self.alert)
        self.database = Database(data_folder, self.alert)
        self.games, self.mistakes = GameStore(self.database, self.settings), MistakeStore(self.database)
        self.profiles = ProfileStore(self.database, self.settings)
        self.stats_updater = StatsUpdater(GameStatsStore(self.database), self.worker)
        self._top_seen: Scene | None = None
        self._dev_frames: deque[float] | None = deque(maxlen=120) if dev else None
        self._toast, self._toast_until = "", 0.0
        self._dirty = True
        self._settings_seen = -1
        self._failures = 0
        self._warming = False
        sys.setswitchinterval(0.001)  # hands the GIL back quickly while the worker runs plain Python

    @property
    def canvas(self) -> Canvas:
        return self.display.canvas

    @property
    def deck_style(self) -> DeckStyle:
        four = self.settings[catalogue.FOUR_COLOURS]
        colours: tuple[str, ...] = theme.FOUR_COLOUR_SUITS if four else theme.TWO_COLOUR_SUITS
        stark = self.settings[accessibility.HIGH_CONTRAST]
        colours = contrast.suits(colours) if stark else colours
        return DeckStyle(
            colours, self.settings[catalogue.CLASSIC], self.settings[accessibility.LARGE_INDEX], stark
        )

    @property
    def _paused(self) -> bool:
        return bool(self.intermission and self.intermission.stops_time)

    def redraw(self) -> None:
        self._dirty = True

    def alert(self, title: str, text: str) -> None:
        """Queue a message that the player must dismiss."""
        (self.warden.notices if self.warden else self._alerts).append((title, text))

    def toast(self, text: str) -> None:
        """Show a line that goes away by itself."""
        self._toast, self._toast_until = text, self.now + _TOAST_SECONDS
        self.redraw()

    def show_keys(self) -> None:
        """Open the key sheet for whatever has the keyboard, or close it."""
        top, floating = self.stack.top, self.floating
        if isinstance(top, KeySheet):
            top.close()
        else:
            top.cover(KeySheet(self, floating if floating and floating.has_keys else top))

    def quit(self) -> None:
        """Ask first if that would lose a game. A second request is taken as the answer."""
        if self.warden and not self.warden.lets_out():
            return
        top, title = self.stack.top, "Quit without saving?"
        if (self.games.catch_up() and self.database.catch_up()) or (
            isinstance(top, Dialog) and top.title == title
        ):
            self.running = False
        else:
            text = "Your latest moves or notes could not be written to the disk, and will be lost."
            self.stack.push(Dialog(self, title, text, ("Quit", lambda: setattr(self, "running", False))))

    def run(self) -> None:
        last = time.perf_counter()
        while self.running:
            last = self.run_frame(last)

    def run_frame(self, last: float) -> float:
        """Wait until a frame is due or something happens, then step. Returns when the frame began."""
        events = []
        waiting = self.intermission and self.intermission.waiting
        if self._dirty or waiting or (not self._paused and self.stack.top.animating):
            time.sleep(max(0.0, last + FRAME_SECONDS - time.perf_counter()))
        else:
            events.append(pygame.event.wait(_IDLE_WAIT_MS))
        began = time.perf_counter()
        try:
            self.step(began - last, events)
            self._failures = 0
        except Exception as error:
            self._recover(error)
        if self._dev_frames is not None:
            self._dev_frames.append(time.perf_counter() - began)
        return began

    def step(
        self, seconds: float, early_events: list[pygame.Event] | None = None, *, draw: bool = True
    ) -> None:
        """One frame: let time pass, take input, and draw if anything changed."""
        events = (early_events or []) + pygame.event.get()
        self.display.follow_place(seconds, events)
        if self.window_memory:
            self.window_memory.keep()
        if not self._paused:
            self.now += seconds
            self._follow_changes()
            if self.warden:
                self.warden.update()
            if self.stack.top.animating:
                self.redraw()
            self.stack.top.update(min(seconds, _LONGEST_STEP))
        for event in self.intermission.sift(seconds, events) if self.intermission else events:
            self._dispatch(event)
        if not self._paused:
            self._follow_changes()
            self._tend_digests()
            self._tend_field(seconds)
        elif self.display.follow_resize():
            self.redraw()
        if self._dirty and draw:
            self.draw()
        if not self._warming:  # only now, so that the first frame does not share the GIL with these
            self._warming = True
            self.worker.submit(guide)
            self.worker.warm_up()
            if self.dev:
                milestones.announce(self.worker)

    def draw(self) -> None:
        if not (self.intermission and self.intermission.draw()):
            self._draw_game(self.canvas)
        self.display.window.flip()
        self._dirty = False
        self.frames_drawn += 1

    def close(self) -> None:
        self.worker.stop()
        self.games.close()
        self.audio.switch(False)
        self.display.window.destroy()

    def _draw_game(self, canvas: Canvas) -> None:
        canvas.suit_colours = self.deck_style.suit_colours
        canvas.look.high_contrast = self.settings[accessibility.HIGH_CONTRAST]
        canvas.look.still = self.settings[accessibility.REDUCED_MOTION]
        ((self.intermission and self.intermission.foreseen) or self.stack).draw(canvas)
        if self.floating and self.floating.shown:
            self.floating.draw(canvas)
        if self._toast:
            canvas.pill(self._toast, theme.STRONG, (canvas.area.centerx, 26), theme.BRASS_PALE)
        if self._dev_frames:
            times = f"frame {1000 * self._dev_frames[-1]:.1f} ms, worst {1000 * max(self._dev_frames):.1f} ms"
            canvas.pill(
                times, theme.SMALL.inked(theme.CREAM), (8, canvas.area.bottom - 16), theme.BAR, "left"
            )

    def _dispatch(self, raw: pygame.Event) -> None:
        event = read_input(raw, self.display.units_per_point)
        if self.warden and self.warden.take(raw, event):
            return
        if raw.type == pygame.QUIT:
            self.quit()
        elif raw.type in (_WAKE, pygame.WINDOWEXPOSED):
            self.stack.top.refresh()
        elif event == Key("f11"):
            self.display.toggle_fullscreen()
        elif event == Key("f1"):
            self.show_keys()
        elif (self.floating and self.floating.take(raw, event)) or self._term_input.take(event):
            self.redraw()
        elif not self.stack.top.offer_to_field(raw, event) and event is not None:
            self.stack.top.handle(event)

    def _follow_changes(self) -> None:
        if self.display.follow_resize():
            self.redraw()
        if self._settings_seen != self.settings.revision:
            if not self.audio.switch(self.settings[catalogue.SOUND]):
                self.settings[catalogue.SOUND] = False
                self.toast("No audio device was found, so sound stays off")
            self._settings_seen = self.settings.revision
            for scene in self.stack.scenes:
                scene.refresh()
        if self._toast and self.now > self._toast_until:
            self.toast("")
        if self._alerts and not isinstance(self.stack.top, Dialog):
            self.stack.push(Dialog(self, *self._alerts.popleft()))

    def _tend_field(self, seconds: float) -> None:
        field = self.stack.top.editing
        self.display.take_text(field is not None)
        if field:
            field.update(seconds)
            self.redraw()

    def _tend_digests(self) -> None:
        if self._top_seen is not self.stack.top:  # as it is after every game
            self._top_seen = self.stack.top
            self.stats_updater.look_for_new_games()
        if self.stats_updater.update():
            self.stack.top.refresh()

    def _recover(self, error: Exception) -> None:
        """Log the error and carry on from the menu. If even that keeps failing, the caller reports it."""
        if self.warden:
            self.warden.recover(error)
            return
        self._failures += 1
        if self._failures >= _FAILURES_TO_GIVE_UP:
            raise error
        cause = diagnostics.report(error, self.data_folder)
        self.alert("Something went wrong", f"Any game in progress can be continued from the menu.\n\n{cause}")
        self.stack.go_home()


def _wake_loop() -> None:
    with suppress(pygame.error):  # the window may have closed
        pygame.event.post(pygame.Event(_WAKE))

from functools import cache

import pygame
import pytest

from engine.coach import study
from engine.players import master
from engine.players.levels import Level
from game.session.session import Seat, Session
from game.shell.app import App
from game.ui.draw.canvas import Canvas
from scenes.harness.robot import Robot
from scenes.main.assembly import equip_for_player

_REMEMBERED = [
    (module, name, cache(getattr(module, name)))
    for module, names in ((master, ("advise_throw", "advise_play")), (study, ("study_throw", "study_play")))
    for name in names
]


@pytest.fixture(autouse=True)
def _fonts():
    """For a test that draws without a window, whichever comes first."""
    pygame.font.init()


@pytest.fixture(autouse=True)
def _study_each_position_once(monkeypatch):
    """Advice depends on the view alone, and these tests meet the same deals again and again."""
    for remembered in _REMEMBERED:
        monkeypatch.setattr(*remembered)


class Tester(Robot):
    """A robot that can also sit down at a given position, and read the screen."""

    def sit(self, record, level=Level.EXPERIENCED):
        self.app.routes.table(Session(record, [Seat(), Seat(levels={1: level})]))
        self.step()
        return self.table

    def settle(self):
        """Until the person must decide, or a countdown or the result is showing."""
        turns = self.table.turns
        self.step()
        self.until(lambda: turns.decision or turns.pause or self.app.stack.top is not self.table)

    def play(self, *cards):
        for card in cards:
            self.until(lambda: self.table.turns.decision)
            self.press(card)
        self.settle()

    def keys(self, names):
        for name in names.split():
            self.key(name)

    def double_click(self, name):
        self.app.now += 1
        at = self.find(name).rect.center
        self.click_at(at)
        self.step(0.05)
        self.step(0.1)
        self.click_at(at)

    def drawn_text(self):
        """(text, where) for every line drawn in one frame."""
        drawn, draw_text = [], Canvas.text

        def record(canvas, text, style, at, *rest, **named):
            drawn.append((text, at))
            return draw_text(canvas, text, style, at, *rest, **named)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Canvas, "text", record)
            self.app.draw()
        return drawn

    def words(self):
        return " ".join(text for text, _ in self.drawn_text())

    def pixels(self):
        self.app.draw()
        return self.app.canvas.surface.get_buffer().raw


@pytest.fixture
def launch(tmp_path):
    """Starts the game at its menu. Launching again is like a kill: the earlier copy is never closed."""
    apps = []

    def start(size=(1280, 720), folder=tmp_path / "data", **manner):
        apps.append(app := App(folder, size))
        equip_for_player(app)
        tester = Tester(app, **manner)
        tester.step()
        tester.step()
        return tester

    yield start
    for app in apps:
        app.close()


@pytest.fixture
def me(launch):
    return launch()

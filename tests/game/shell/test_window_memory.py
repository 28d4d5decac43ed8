"""The window's place and size, from one run to the next."""

import json

import pygame
import pytest
from pygame import Rect

from game.shell.window_memory import WindowMemory, within_reach
from tests.helpers import SAVED

SAMPLE = SAVED / "window-1" / "window.json"
MAIN, LEFT = Rect(0, 0, 1920, 1080), Rect(-2560, -200, 2560, 1440)


@pytest.fixture
def stored(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "window.json"


@pytest.fixture
def reopen(launch):
    def start():
        me = launch((960, 600))
        me.app.frame_jobs.append(WindowMemory(me.app.display, me.app.stores.folder))
        me.wait(0.6)
        return me, me.app.display.window

    return start


def test_the_place_is_kept_through_full_screen_and_maximising(reopen):
    me, window = reopen()
    window.size, window.position = (1000, 620), (12, 70)
    me.wait(0.6)
    me.key("f11")
    me.wait(0.6)
    me.key("f11")
    window.size = (1024, 740)
    me.step()  # the size may come a frame before its reason
    pygame.event.post(pygame.Event(pygame.WINDOWMAXIMIZED))
    me.wait(0.6)
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))  # as after being minimised
    me.wait(0.6)
    assert json.loads((me.app.stores.folder / "window.json").read_text())["maximised"]
    assert reopen()[0].app.display.windowed == Rect(12, 70, 1000, 620)


def test_the_first_format_opens(reopen, stored):
    stored.write_bytes(SAMPLE.read_bytes())
    window = reopen()[1]
    assert (window.position, window.size) == ((30, 60), (980, 640))


@pytest.mark.parametrize(
    "content",
    ["", "[]", '{"version": 1, "x": 1e99, "y": 0, "width": "wide", "height": 0}', '{"version": 2}'],
)
def test_a_damaged_file_is_replaced_and_a_newer_one_left_alone(reopen, stored, content):
    stored.write_text(content)
    me, window = reopen()
    assert window.size == (960, 600)
    window.size = (1000, 620)
    me.wait(0.6)
    assert json.loads(stored.read_text())["version"] == (2 if "2" in content else 1)


def test_an_app_that_was_not_offered_it_keeps_nothing(me, tmp_path):
    me.app.display.window.size = (1000, 620)
    me.wait(0.6)
    assert not (tmp_path / "data" / "window.json").exists()


@pytest.mark.parametrize(
    ("rect", "screens", "expected"),
    [
        (Rect(-2000, -100, 1200, 700), [MAIN, LEFT], Rect(-2000, -100, 1200, 700)),
        (Rect(-600, 100, 2400, 700), [MAIN, LEFT], Rect(-600, 100, 2400, 700)),
        (Rect(-2000, -100, 1200, 700), [MAIN], Rect(360, 190, 1200, 700)),
        (Rect(100, -50, 1200, 700), [MAIN, LEFT], Rect(360, 190, 1200, 700)),
        (Rect(1900, 100, 1200, 700), [MAIN], Rect(360, 190, 1200, 700)),
        (Rect(100, 1050, 1200, 700), [MAIN], Rect(360, 190, 1200, 700)),
        (Rect(40, 40, 3000, 1800), [MAIN], Rect(0, 32, 1920, 1016)),
    ],
)
def test_a_window_is_moved_only_if_it_is_out_of_reach(rect, screens, expected):
    assert within_reach(rect, screens) == expected

"""Measures the log's screen: opening, searching and scrolling a long log."""

import gc
import time
from collections.abc import Callable
from functools import partial

import numpy as np

from game.base.errors import CheckError
from scenes.harness.bench.long_log import fill
from scenes.harness.robot import Robot, scratch_app
from scenes.log.scene import LogScene

_VISITS = 5
_SCROLL_FRAMES = 300
_SEARCHES = ("ПАРА", "cafe endgame", "zoe 7", "100% “none”")


def measure_log_screen(games: int) -> dict[str, object]:
    """The frame thread's processor time, from posting an input to the end of the frame that answers it."""
    with scratch_app((1920, 1080)) as app:
        robot = Robot(app, by_keyboard=True)
        robot.draws = True
        robot.step()
        fill(app.stores.folder, games)
        gc.collect()  # what filling it left behind
        opens, searches, frames = list[float](), list[float](), list[float]()
        for visit in range(_VISITS):
            opens.append(_timed(partial(robot.press, "Log")))
            log = robot.sees(LogScene)
            if len(log.shown) < games:
                raise CheckError(f"the log lists {len(log.shown)} entries of at least {games}")
            for frame in range(_SCROLL_FRAMES // _VISITS):
                # Every row of a new page has text that has not been drawn before.
                frames.append(_timed(partial(robot.key, "pagedown" if frame % 20 < 19 else "pageup")))
            robot.press("Find")
            searches.append(_timed(partial(robot.type, _SEARCHES[visit % len(_SEARCHES)])))
            app.stack.go_home()
            robot.step()
    return {
        "log_games": games,
        "log_open_ms": max(opens),
        "log_search_ms": max(searches),
        "log_scroll_median_ms": float(np.median(frames)),
        "log_scroll_p99_ms": float(np.percentile(frames, 99)),
    }


def _timed(action: Callable[[], object]) -> float:
    began = time.thread_time()
    action()
    return 1000 * (time.thread_time() - began)

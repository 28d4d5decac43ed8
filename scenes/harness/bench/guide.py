"""Measures the Guide: reading its text, opening it, scrolling through all of it, and searching."""

import time
from collections.abc import Callable

import numpy as np
import pygame
from numpy.typing import NDArray

from game.features.guide.source import read_afresh
from game.shell.app import FRAME_SECONDS, App
from scenes.guide.scene import GuideScene

_FRAMES_A_NOTCH = 3
_SEARCH = "the starter"
_Times = NDArray[np.float64]  # by the wall clock, and by the thread's own, which other programs do not move


def measure_guide(app: App) -> dict[str, object]:
    """Each block is set and drawn for the first time as it comes into sight, at 20 wheel notches a second."""

    def frame(*events: pygame.Event) -> _Times:
        return _milliseconds(lambda: app.step(FRAME_SECONDS, list(events)))

    reading = _milliseconds(read_afresh)
    opening = _milliseconds(lambda: app.stack.push(GuideScene(app))) + frame()
    scene, frames = app.stack.top, []
    assert isinstance(scene, GuideScene)
    while scene.page.scroll.share < 0.9999:
        frames.append(frame(pygame.Event(pygame.MOUSEWHEEL, y=-1)))
        frames += [frame() for _ in range(_FRAMES_A_NOTCH - 1) if scene.animating]
    frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_f))
    letters = [frame(pygame.Event(pygame.TEXTINPUT, text=letter)) for letter in _SEARCH]
    app.stack.pop()
    times = {
        "read": reading,
        "open": opening,
        "search": np.max(letters, axis=0),
        "frame_median": np.median(frames, axis=0),
        "frame_p99": np.percentile(frames, 99, axis=0),
        "frame_worst": np.max(frames, axis=0),
    }
    return {"guide_frames": len(frames)} | {
        f"guide_{name}{clock}_ms": float(taken)
        for name, both in times.items()
        for clock, taken in zip(("", "_cpu"), both, strict=True)
    }


def _milliseconds(work: Callable[[], object]) -> _Times:
    began = time.perf_counter(), time.thread_time()
    work()
    taken: _Times = np.array([time.perf_counter(), time.thread_time()]) - began
    return 1000 * taken

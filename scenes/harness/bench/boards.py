"""Measures every board at its size on the table: building it, and painting what moves."""

import statistics
import time
from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.variants import VARIANTS, Rules
from game.settings import boards
from game.shell.app import FRAME_SECONDS, App
from game.ui.boards.designs.catalogue import DESIGNS
from game.ui.boards.placed import BoardSide
from game.ui.boards.view import BoardView

_BUILDS = 5
_FRAMES = 60
_BADGE = ("Best of 5", "You 2 (1 skunk)", "Otto 1", "Marge 0", "Pip 1")


def measure_boards(app: App) -> dict[str, object]:
    """For the slowest board: its best build, and its median frame with every side marching."""
    builds, paints = [], []
    app.settings[boards.PAR_HOLES] = True
    for design in DESIGNS:
        app.settings[boards.CATEGORY] = design.category
        if design.category in boards.STYLE:
            app.settings[boards.STYLE[design.category]] = design.key
        rules, start = Rules(next(filter(design.fits, VARIANTS.values()))), [10] * design.tracks
        sides = [BoardSide("Name", colour) for colour in boards.peg_colours(app.settings)[: design.tracks]]
        view, times = BoardView(app.settings, rules, sides, start, start), []
        for extra in range(_BUILDS):  # a new size each time, so that no cache has the picture
            width, height = (1240, design.strip_height) if design.strip_height else (320, 644)
            view.place(FRect(20, 64, width + extra, height + extra))
            times.append(_milliseconds(partial(view.paint_still, app.canvas)))
        builds.append(min(times))
        view.aim([29] * design.tracks, start)
        times = []
        for _ in range(_FRAMES):
            view.advance(FRAME_SECONDS)
            times.append(_milliseconds(partial(view.paint, app.canvas, dealer=0, flash=0.5, badge=_BADGE)))
        paints.append(statistics.median(times))
    return {"board_build_ms": max(builds), "board_paint_ms": max(paints)}


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)

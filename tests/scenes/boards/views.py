"""Boards to draw, and what drawing them changes."""

import numpy as np
import pygame
from pygame import FRect, Surface

from engine.variants import VARIANTS, Rules
from game.settings import boards
from game.ui.boards.placed import BoardSide
from game.ui.boards.view import BoardView
from game.ui.draw.canvas import Canvas


def view_of(settings, variant="standard", scores=(40, 95, 70, 20), room=(20, 60, 1240, 640)):
    rules = Rules(VARIANTS[variant])
    scores = scores[: len(rules.variant.targets)]
    sides = [BoardSide("Ann", colour) for colour in boards.peg_colours(settings)[: len(scores)]]
    view = BoardView(settings, rules, sides, scores, [score - 4 for score in scores])
    view.place(FRect(room))
    return view


def drawn(paint):
    canvas = Canvas(Surface((1280, 720)))
    paint(canvas)
    return pygame.surfarray.array3d(canvas.surface)


def changed_area(before, after):
    x, y = np.nonzero((before != after).any(axis=2))
    return FRect(x.min(), y.min(), np.ptp(x), np.ptp(y))

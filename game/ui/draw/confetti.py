"""A burst of paper for a win or a big hand."""

import math
import random

from pygame import FRect, Vector2

from game.ui import theme
from game.ui.draw.canvas import Canvas

SECONDS = 2.2
_COLOURS = (theme.BRASS, theme.CARD, theme.MINT, *theme.SIDES[:2])


def paint_confetti(canvas: Canvas, origin: Vector2, age: float, pieces: int, force: float) -> None:
    """Where each piece is depends on `age` alone, so there is nothing to keep between frames."""
    if canvas.still or not 0 <= age < SECONDS:
        return
    chance = random.Random(29)
    for _ in range(pieces):
        speed = Vector2(0, -force * chance.uniform(0.3, 1)).rotate(chance.uniform(-85, 85))
        at = origin + speed * (1 - math.exp(-2.6 * age)) + Vector2(0, 110 * age**2)
        size = chance.uniform(6, 11) * min(1.0, (SECONDS - age) * 2)
        tumble = abs(math.sin(age * chance.uniform(5, 11) + chance.random() * 3))
        piece = FRect(at.x, at.y, size, size * (0.2 + 0.8 * tumble))
        colour = chance.choice(_COLOURS)
        if canvas.area.contains(piece):
            canvas.fill(piece, colour)

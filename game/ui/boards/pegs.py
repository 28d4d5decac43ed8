"""The pegs, and how they travel."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import Color, Surface, Vector2
from pygame.typing import Point

from game.ui.draw import shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.contrast import luminance

# A ball, a spike, a block and a crown, so that colour is not all that tells the sides apart.
_HEADS = (
    ("M10 1.5a7.5 7.5 0 1 0 0.01 0Z", (8.2, 7)),
    ("M10 0.8L19 17H1Z", (8.2, 11)),
    ("M2.5 2.5H17.5V16.5H2.5Z", (7, 7)),
    ("M1 2L6.3 8L10 1L13.7 8L19 2L16.5 16.5H3.5Z", (7.4, 12)),
)


def travel_seconds(holes: int) -> float:
    return min(1.3, 0.2 + 0.09 * abs(holes))


@lru_cache(16)
def ground_for(colour: str) -> str:
    """A side's colour for a lane, a bar or a rim. A very dark one is lightened, to set off its peg."""
    if not _is_dark(colour):
        return colour
    hue, saturation, _, _ = Color(colour).hsla
    return Color.from_hsla(hue, min(100, saturation * 1.7), 70, 100).hex[:7]


def _is_dark(colour: str) -> bool:
    return luminance(Color(colour)) < 0.06


def paint_peg(canvas: Canvas, side: int, colour: str, foot: Point, height: float) -> None:
    canvas.picture(_peg(side, colour, canvas.px(height)), Vector2(foot) - (0, height * 0.45))


class Pegs:
    """Where each side's pegs are, and where they are going."""

    def __init__(self, scores: Sequence[int], back_pegs: Sequence[int]) -> None:
        self.positions = [float(score) for score in scores]
        self.scores, self._back_pegs = list(scores), list(back_pegs)
        self._paces = [1.0] * len(scores)

    @property
    def moving(self) -> bool:
        return self.positions != self.scores

    def back_peg(self, side: int) -> int:
        return min(self._back_pegs[side], self.scores[side] - 1)

    def aim(self, scores: Sequence[int], back_pegs: Sequence[int]) -> None:
        for side, score in enumerate(scores):
            if score != self.scores[side]:
                holes = abs(score - self.positions[side])
                self._paces[side] = max(1.0, holes / travel_seconds(round(holes)))
        self.scores, self._back_pegs = list(scores), list(back_pegs)

    def advance(self, seconds: float) -> None:
        for side, score in enumerate(self.scores):
            left, reach = score - self.positions[side], self._paces[side] * seconds
            self.positions[side] = (
                score if abs(left) <= reach else self.positions[side] + math.copysign(reach, left)
            )


@lru_cache(48)
def _peg(side: int, colour: str, height: int) -> Surface:
    head, (shine_x, shine_y) = _HEADS[side]
    shank, halo = "M5.5 15H14.5L12.2 38H7.8Z", 1 if _is_dark(colour) else 0.5
    outlined = f'fill="{colour}" stroke="#1b1208" stroke-width="1.4" stroke-linejoin="round"'
    body = (
        '<ellipse cx="12" cy="37.5" rx="7" ry="2.4" fill-opacity="0.35"/>'
        # A pale halo keeps a dark peg in sight on dark wood or cloth.
        f'<path d="{shank}{head}" stroke="#fff" stroke-opacity="{halo}" stroke-width="3.2"'
        ' stroke-linejoin="round"/>'
        f'<path d="{shank}" {outlined}/>'
        '<path d="M8 19L9.2 35" stroke="#fff" stroke-opacity="0.45" stroke-width="1.4"/>'
        f'<path d="{head}" {outlined}/>'
        f'<circle cx="{shine_x}" cy="{shine_y}" r="2.1" fill="#fff" fill-opacity="0.8"/>'
    )
    size = round(height * 0.55), round(height * 1.05)
    return shapes.svg(f'<g transform="translate(1 1)">{body}</g>', (22, 42), size)

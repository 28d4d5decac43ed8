"""The race as a straight bar for each side, to go with a board whose track winds."""

from collections.abc import Sequence

from pygame import FRect

from engine.variants import Rules
from game.ui import theme
from game.ui.boards.pegs import ground_for, paint_peg
from game.ui.boards.placed import BoardSide
from game.ui.draw.canvas import Canvas

_HEAD = 26
_ROW = 31
_PADDING = 16
_TO_GO = 66
_SMALL = theme.STRONG.sized(14).inked(theme.MIST)


def race_height(sides: int) -> float:
    return _HEAD + sides * _ROW + 4


def paint_race(
    canvas: Canvas, rect: FRect, sides: Sequence[BoardSide], positions: Sequence[float], rules: Rules
) -> None:
    """Each bar runs to its own side's target."""
    canvas.box(rect, theme.WELL, 14)
    canvas.text("THE RACE", theme.EYEBROW.inked(theme.MIST), (rect.x + _PADDING, rect.y + 16))
    targets, length = rules.variant.targets, rect.w - 2 * _PADDING - _TO_GO
    for side, ((_, colour), position, target) in enumerate(zip(sides, positions, targets, strict=True)):
        bar = FRect(rect.x + _PADDING, rect.y + _HEAD + side * _ROW + 10, length, 13)
        canvas.meter(bar, position / target, ground_for(colour), "#ffffff26")
        for line in rules.skunk_lines:
            canvas.fill(
                FRect(bar.x + length * (line - 0.5) / target - 1, bar.y - 2, 2, bar.h + 4), theme.CREAM
            )
        paint_peg(canvas, side, colour, (bar.x + length * position / target, bar.bottom + 3), 27)
        left = target - round(position)
        words = f"{left} to go" if left > 0 else "Out!"
        canvas.text(words, _SMALL.inked(theme.CREAM), (rect.right - 12, bar.centery), "right")
    if rules.skunk_lines and len(set(targets)) == 1:
        x = rect.x + _PADDING + length * (rules.skunk_lines[0] - 0.5) / targets[0]
        canvas.text("skunk", _SMALL, (x, rect.y + 18), "centre")

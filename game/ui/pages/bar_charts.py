"""Bars that run across, and columns that rise and fall."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.base.text import signed
from game.ui import theme
from game.ui.draw.canvas import Canvas

_LABEL, _FIGURE = theme.STRONG.sized(16), theme.STRONG.sized(15)
_THICKEST, _FIGURE_GAP, _FIGURE_ROOM = 28, 8, 40


class Bar(NamedTuple):
    end: float
    figure: str  # printed at its right
    colour: str = theme.GREEN
    start: float = 0.0  # a bar that floats makes a waterfall


class BarRow(NamedTuple):
    label: str
    bars: Sequence[Bar]
    detail: str = ""  # a second, smaller line under the label


@dataclass(frozen=True)
class BarChart:
    rows: Sequence[BarRow]
    label_width: float = 200
    row_height: float = 52  # less, if the rows would not fit
    rules: Sequence[tuple[float, str]] = ((0.0, ""),)  # upright lines, each labelled above the chart
    # For charts that must share a scale: a value that it takes in, and the least room kept for figures.
    reach: float = 0.0
    figure_width: float = 0.0

    def height(self, canvas: Canvas, width: float) -> float:
        return self.row_height * len(self.rows)

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        bars = [bar for row in self.rows for bar in row.bars]
        if not bars:
            return
        values = [self.reach, *(value for value, _ in self.rules)]
        values += [value for bar in bars for value in (bar.start, bar.end)]
        widest = max(self.figure_width, *(canvas.text_width(bar.figure, _FIGURE) for bar in bars))
        room = rect.w - self.label_width - _FIGURE_GAP - widest
        low, span = min(values), (max(values) - min(values)) or 1.0
        step = min(self.row_height, rect.h / len(self.rows))

        def x_of(value: float) -> float:
            return rect.x + self.label_width + room * (value - low) / span

        for value, label in self.rules:
            canvas.text(label, theme.SMALL.sized(14), (x_of(value), rect.y - 9), "centre")
            canvas.fill(FRect(x_of(value), rect.y, 1, step * len(self.rows)), theme.RULE)
        for number, row in enumerate(self.rows):
            middle, width = rect.y + (number + 0.5) * step, self.label_width - 10
            canvas.text(row.label, _LABEL, (rect.x, middle - 9 * bool(row.detail)), width=width)
            canvas.text(row.detail, theme.SMALL.sized(14), (rect.x, middle + 10), width=width)
            thick = min(_THICKEST, (step - 10) / max(1, len(row.bars)))
            for place, bar in enumerate(row.bars):
                y = middle + (place - (len(row.bars) - 1) / 2) * thick
                left, right = sorted((x_of(bar.start), x_of(bar.end)))
                canvas.box(FRect(left, y - thick / 2 + 1.5, max(2, right - left), thick - 3), bar.colour, 4)
                canvas.text(bar.figure, _FIGURE, (right + _FIGURE_GAP, y))


@dataclass(frozen=True)
class ColumnChart:
    """Up from a level line for a gain, and down for a loss."""

    values: Sequence[float]
    slots: int  # how many there is room for
    colours: tuple[str, str] = (theme.GREEN, theme.RED)

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        step, reach = rect.w / self.slots, max([1.0, *map(abs, self.values)])
        canvas.fill(FRect(rect.x, rect.centery, rect.w, 1), theme.RULE)
        for number, value in enumerate(self.values):
            height = max(3.0, rect.h / 2 * abs(value) / reach)
            top = rect.centery - height if value > 0 else rect.centery + 1
            column = FRect(rect.x + (number + 0.15) * step, top, 0.7 * step, height)
            canvas.box(column, self.colours[value <= 0], 3)
            if step >= _FIGURE_ROOM:  # across the line, where no column can be
                at = column.centerx, rect.centery + (13 if value > 0 else -13)
                canvas.text(signed(value, 0), _FIGURE, at, "centre")

"""Bars that run across, and columns that rise and fall."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.pages.blocks import ROW, Reflowing

_LABEL = theme.STRONG.sized(16)
_FIGURE = theme.STRONG.sized(15)
_NOTE = theme.SMALL.sized(14)
_THICKEST = 28
_FIGURE_GAP = 8
_LINE = 20  # the height of a figure or label on a column
_NARROW = 21  # a column with less room than this gets smaller type


class Bar(NamedTuple):
    end: float
    figure: str
    colour: str = theme.GREEN
    start: float = 0.0  # a bar that floats makes a waterfall


class BarRow(NamedTuple):
    label: str
    bars: Sequence[Bar]
    detail: str = ""  # a second, smaller line under the label


@dataclass(frozen=True)
class BarChart:
    rows: Sequence[BarRow]
    label_width: float = 0  # by default, what the labels need
    row_height: float = 52  # less, if the rows would not fit
    rules: Sequence[tuple[float, str]] = ((0.0, ""),)  # upright lines, each labelled above the chart
    # For charts that must share a scale: a value that it takes in, and the least room kept for figures.
    reach: float = 0.0
    figure_width: float = 0.0
    track: bool = False  # whether each bar lies in a groove of full length

    def height(self, canvas: Canvas, width: float) -> float:
        return self.row_height * len(self.rows)

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        bars = [bar for row in self.rows for bar in row.bars]
        if not bars:
            return
        values = [0.0, self.reach, *(value for value, _ in self.rules)]
        values += [value for bar in bars for value in (bar.start, bar.end)]
        widest = max(self.figure_width, *(canvas.text_width(bar.figure, _FIGURE) for bar in bars))
        indent = self.label_width or 10 + max(canvas.text_width(row.label, _LABEL) for row in self.rows)
        room = rect.w - indent - _FIGURE_GAP - widest
        low, span = min(values), (max(values) - min(values)) or 1.0
        step = min(self.row_height, rect.h / len(self.rows))

        def x_of(value: float) -> float:
            return rect.x + indent + room * (value - low) / span

        for value, label in self.rules:
            canvas.text(label, _NOTE, (x_of(value), rect.y - 9), "centre")
            canvas.fill(FRect(x_of(value), rect.y, 1, step * len(self.rows)), theme.RULE)
        for number, row in enumerate(self.rows):
            middle, width = rect.y + (number + 0.5) * step, indent - 10
            canvas.text(row.label, _LABEL, (rect.x, middle - 9 if row.detail else middle), width=width)
            if row.detail:
                canvas.text(row.detail, _NOTE, (rect.x, middle + 10), width=width)
            thick = min(_THICKEST, (step - 10) / max(1, len(row.bars)))
            for place, bar in enumerate(row.bars):
                y = middle + (place - (len(row.bars) - 1) / 2) * thick
                left, right = sorted((x_of(bar.start), x_of(bar.end)))
                shape = FRect(left, y - thick / 2 + 1.5, max(2, right - left), thick - 3)
                if self.track:
                    canvas.box(FRect(shape.topleft, (room, shape.h)), theme.PAPER_SHADE, 4)
                    canvas.text(bar.figure, _FIGURE, (rect.right, y), "right")
                else:
                    canvas.text(bar.figure, _FIGURE, (right + _FIGURE_GAP, y))
                canvas.box(shape, bar.colour, 4)


class ChanceChart(BarChart, Reflowing):
    """Chances, each with a label; the first is the best."""

    def __init__(self, chances: Sequence[tuple[str, float]]) -> None:
        rows = [
            BarRow(label, [Bar(chance, f"{chance:.1%}", theme.PLAIN_BAR if place else theme.GREEN)])
            for place, (label, chance) in enumerate(chances)
        ]
        super().__init__(rows, row_height=ROW, rules=(), reach=1.0, track=True)


@dataclass(frozen=True)
class ColumnChart:
    """Columns that rise from a level line, or fall from it, each under its figure."""

    columns: Sequence[Bar]
    labels: Sequence[str] = ()  # along the foot
    tall: float = 112
    widest: float = math.inf  # of the room that one column takes
    least_for_figures: float = 0  # of that room

    def height(self, canvas: Canvas, width: float) -> float:
        return self.tall

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        step = min(self.widest, rect.w / len(self.columns))
        style = _FIGURE if step >= _NARROW else _FIGURE.sized(12)
        ends = [column.end for column in self.columns]
        high, low = max(1.0, *ends), min(0.0, *ends)
        foot = rect.bottom - _LINE if self.labels else rect.bottom
        unit = (foot - rect.y - _LINE) / (high - low)
        level = foot + low * unit
        canvas.fill(FRect(rect.x, level, step * len(ends), 1), theme.RULE)
        for number, column in enumerate(self.columns):
            x, length = rect.x + (number + 0.5) * step, max(3.0, abs(column.end) * unit)
            top = level - length if column.end > 0 else level + 1
            if column.end:
                canvas.box(FRect(x - 0.36 * step, top, 0.72 * step, length), column.colour, 3)
            if step >= self.least_for_figures:
                canvas.text(column.figure, style, (x, top - _LINE / 2), "centre")
            if self.labels and (column.end or step >= _NARROW):
                canvas.text(self.labels[number], theme.BODY.sized(style.size), (x, rect.bottom - 8), "centre")


def histogram(ways: Mapping[int, int], tall: float) -> ColumnChart:
    """How many ways there are to each whole number."""
    totals = range(min(ways), max(ways) + 1)
    columns = [Bar(ways.get(total, 0), str(ways.get(total) or "")) for total in totals]
    return ColumnChart(columns, [str(total) for total in totals], tall, widest=56)

"""Breaks text of mixed styles into lines."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import NamedTuple

from game.features.guide.blocks import Span, Text
from game.ui import theme
from game.ui.draw import lettering
from game.ui.draw.canvas import Canvas
from game.ui.draw.line_breaks import line_spans
from game.ui.theme import Style, Typeface


class Piece(NamedTuple):
    text: str
    width: float
    span: int
    start: int


def wrapped(canvas: Canvas, text: Text, base: Style, width: float) -> list[list[Piece]]:
    """Each line, as a piece for each span that it holds. A word may cross spans."""
    whole, size = "".join(span.text for span in text), canvas.px(base.size)
    edges = [0, *accumulate(len(span.text) for span in text)]
    faces = [style_of(span, base).face for span in text]

    def pieces(start: int, end: int) -> list[Piece]:
        found = []
        for number in range(bisect_right(edges, start) - 1, bisect_left(edges, end)):
            low, high = max(start, edges[number]), min(end, edges[number + 1])
            if words := whole[low:high]:
                found.append(
                    Piece(words, lettering.measure(words, faces[number], size) / canvas.scale, number, low)
                )
        return found

    spans = line_spans(whole, lambda start, end: sum(piece.width for piece in pieces(start, end)), width)
    return [pieces(start, end) for start, end in spans]


def style_of(span: Span, base: Style) -> Style:
    unstressed = Typeface.ITALIC if span.italic else base.face
    face = Typeface.BOLD if span.bold or span.code or span.link else unstressed
    return Style(face, base.size, theme.GREEN if span.link else base.colour)

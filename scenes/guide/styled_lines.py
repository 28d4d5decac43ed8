"""Breaks text of mixed styles into lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.features.guide.blocks import Span, Text
from game.ui import theme
from game.ui.draw import lettering
from game.ui.draw.canvas import Canvas
from game.ui.theme import Style, Typeface

_WORDS = re.compile(r"[^ ]+| ")


class Piece(NamedTuple):
    text: str
    width: float
    span: int
    start: int


def wrapped(canvas: Canvas, text: Text, base: Style, width: float) -> Iterator[list[Piece]]:
    """Lines break at spaces, and inside a word only if it is wider than a line. A word may cross spans."""
    line: list[Piece] = []
    used, last_space = 0.0, -1
    for piece in _pieces(canvas, text, base, width):
        if piece.text == " ":
            last_space = len(line)
        else:
            while line and used + piece.width > width:
                cut = last_space + 1 or len(line)
                yield _joined(line[:cut])
                line, last_space = line[cut:], -1
                used = sum(it.width for it in line)
        line.append(piece)
        used += piece.width
    yield _joined(line)


def _pieces(canvas: Canvas, text: Text, base: Style, width: float) -> Iterator[Piece]:
    at, size = 0, canvas.px(base.size)
    for number, span in enumerate(text):
        face = style_of(span, base).face
        for word in _WORDS.findall(span.text):
            wide = lettering.measure(word, face, size) / canvas.scale
            if wide <= width:
                yield Piece(word, wide, number, at)
            else:
                for place, letter in enumerate(word, at):
                    yield Piece(letter, lettering.measure(letter, face, size) / canvas.scale, number, place)
            at += len(word)


def _joined(line: list[Piece]) -> list[Piece]:
    """One piece for each span, without the space at which the line broke."""
    joined: list[Piece] = []
    for piece in line[:-1] if line and line[-1].text == " " else line:
        if joined and joined[-1].span == piece.span:
            last = joined.pop()
            piece = Piece(last.text + piece.text, last.width + piece.width, last.span, last.start)
        joined.append(piece)
    return joined


def style_of(span: Span, base: Style) -> Style:
    face = (
        Typeface.BOLD
        if span.bold or span.code or span.link
        else Typeface.ITALIC
        if span.italic
        else base.face
    )
    return Style(face, base.size, theme.GREEN if span.link else base.colour)

"""Renders and measures text at pixel sizes. The fonts have no suit signs, so those are drawn inline."""

import re
from functools import lru_cache

import pygame
from pygame import Surface

from engine.cards import SUIT_SIGNS
from game.base.text import clean
from game.ui.draw import shapes
from game.ui.draw.line_breaks import line_spans
from game.ui.font_files import font_path
from game.ui.theme import Typeface

CAP_HEIGHT = 0.66  # of both families, in ems
_SUIT_SIZE = 0.72
_SUIT_ADVANCE = 0.78
_SPACE = 0.23
_CARD_LABEL = re.compile(f"((?:10|[2-9AJQK])?[{SUIT_SIGNS}])")


@lru_cache(64)
def font(face: Typeface, size: int) -> pygame.font.Font:
    return pygame.font.Font(font_path(face), max(1, size))


@lru_cache(4096)
def measure(text: str, face: Typeface, size: int, tracking: float = 0.0) -> int:
    return sum(advance for _, advance, _ in _pieces(text, face, size, tracking))


@lru_cache(512)
def render(
    text: str,
    face: Typeface,
    size: int,
    colour: str,
    tracking: float = 0.0,
    suit_colours: tuple[str, ...] = (),
) -> Surface:
    """One line. With `suit_colours`, each card label such as `10♥` takes its suit's colour."""
    letters = font(face, size)
    pieces = _pieces(text, face, size, tracking)
    line = Surface((sum(advance for _, advance, _ in pieces) + 2, letters.get_height()), pygame.SRCALPHA)
    x = 0
    for piece, advance, suit in pieces:
        ink = suit_colours[suit] if suit_colours and suit is not None else colour
        if suit is not None and piece == SUIT_SIGNS[suit]:
            sign = shapes.suit(suit, round(size * _SUIT_SIZE), ink)
            middle = x + advance / 2, letters.get_ascent() - size * CAP_HEIGHT / 2
            line.blit(sign, sign.get_rect(center=(round(middle[0]), round(middle[1]))))
        elif advance and piece != " ":
            line.blit(letters.render(piece, True, ink), (x, 0))
        x += advance
    return line


@lru_cache(256)
def wrap(text: str, face: Typeface, size: int, width: int, tracking: float = 0.0) -> tuple[str, ...]:
    spans = line_spans(text, lambda start, end: measure(text[start:end], face, size, tracking), width)
    return tuple(text[start:end] for start, end in spans)


@lru_cache(256)
def fit(text: str, face: Typeface, size: int, tracking: float, width: int) -> tuple[str, int]:
    """The text and size that fit a width: up to a fifth smaller, and then cut short."""
    smallest = round(size * 0.8)
    while size > smallest and measure(text, face, size, tracking) > width:
        size -= 1
    while len(text) > 1 and measure(text, face, size, tracking) > width:
        text = text.removesuffix("…")[:-1] + "…"
    return text, size


@lru_cache(4096)
def _word_width(word: str, face: Typeface, size: int) -> int:
    return font(face, size).size(word)[0]


def _pieces(text: str, face: Typeface, size: int, tracking: float) -> list[tuple[str, int, int | None]]:
    """Runs of (text, width, the suit of the card label that it belongs to)."""
    pieces: list[tuple[str, int, int | None]] = []
    for run in filter(None, _CARD_LABEL.split(clean(text))):
        suit = SUIT_SIGNS.index(run[-1]) if run[-1] in SUIT_SIGNS else None
        plain = run if suit is None else run[:-1]
        # Word by word: at small sizes the font's own space, kerned and hinted, can all but vanish.
        for piece in plain if tracking else filter(None, re.split("( )", plain)):
            width = round(size * _SPACE) if piece == " " else _word_width(piece, face, size)
            pieces.append((piece, width + round(tracking * size), suit))
        if suit is not None:
            pieces.append((run[-1], round(size * _SUIT_ADVANCE), suit))
    return pieces

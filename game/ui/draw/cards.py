"""Draws playing cards at pixel sizes."""

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface

from engine.cards import JACK, Card
from game.ui import theme
from game.ui.draw import art, contrast, lettering, shapes

ASPECT = 1.4
_BLURS_WHEN_TURNED = 135  # pixels; narrower cards are turned at twice the size
_CORNER = 0.075  # this and the rest are shares of the card's width
_INDEX_X = 0.15
_INDEX_SIZE = 0.29
_INDEX_WIDTH = 0.235
_INDEX_HEIGHT = 0.235
_MARGIN = 0.12

_L = 0.365
_C = 0.5
_R = 0.635
_CORNERS = [(x, y) for x in (_L, _R) for y in (0.22, 0.78)]
_SIX = [*_CORNERS, (_L, 0.5), (_R, 0.5)]
_EIGHT = [(x, y) for x in (_L, _R) for y in (0.19, 0.397, 0.603, 0.81)]
_PIPS = {
    2: [(_C, 0.22), (_C, 0.78)],
    3: [(_C, 0.22), (_C, 0.5), (_C, 0.78)],
    4: _CORNERS,
    5: [*_CORNERS, (_C, 0.5)],
    6: _SIX,
    7: [*_SIX, (_C, 0.36)],
    8: [*_SIX, (_C, 0.36), (_C, 0.64)],
    9: [*_EIGHT, (_C, 0.5)],
    10: [*_EIGHT, (_C, 0.293), (_C, 0.707)],
}


@dataclass(frozen=True)
class DeckStyle:
    suit_colours: tuple[str, ...] = theme.TWO_COLOUR_SUITS
    plain_courts: bool = False
    large_index: bool = False
    high_contrast: bool = False

    @property
    def index_width(self) -> float:
        """How much of a card's left side must show, as a share of its width."""
        return 0.5 if self.large_index else 0.31


@lru_cache(96)
def card_image(
    card: Card | None, width: int, style: DeckStyle, angle: float = 0, lit: bool = False, dim: bool = False
) -> Surface:
    """A card on its shadow, with clear room all round. `None` is the back."""
    if angle and width < _BLURS_WHEN_TURNED:
        large = pygame.transform.rotozoom(card_image(card, 2 * width, style, 0, lit, dim), angle, 1)
        return pygame.transform.smoothscale(large, (large.width // 2, large.height // 2))
    if angle:
        return pygame.transform.rotozoom(card_image(card, width, style, 0, lit, dim), angle, 1)
    height, corner, margin = round(width * ASPECT), round(width * _CORNER), round(width * _MARGIN)
    image = Surface((width + 2 * margin, height + 2 * margin), pygame.SRCALPHA)
    blur = max(2, round(width * 0.06))
    image.blit(shapes.shadow((width, height), corner, blur, 120), (margin - blur, margin - blur + blur // 2))
    if lit:
        ring = max(2, round(width * (0.06 if style.high_contrast else 0.04)))
        halo = shapes.rounded((width + 2 * ring, height + 2 * ring), corner + ring, theme.BRASS)
        image.blit(halo, (margin - ring, margin - ring))
    face = _back(width, style) if card is None else _face(card, width, style)
    if dim:
        face = face.copy()
        shade = (200, 200, 200) if style.high_contrast else (168, 178, 170)
        face.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
    image.blit(face, (margin, margin))
    return image


def _blank(width: int, style: DeckStyle) -> Surface:
    size, corner = (width, round(width * ASPECT)), round(width * _CORNER)
    if style.high_contrast:
        return shapes.rounded(size, corner, "#ffffff", contrast.CARD_EDGE, max(2, width // 50)).copy()
    return shapes.rounded(size, corner, theme.CARD, "#b9b2a0", 1).copy()


def _back(width: int, style: DeckStyle) -> Surface:
    back = _blank(width, style)
    back.blit(art.drawing("back", back.size), (0, 0))
    return back


@lru_cache(64)
def _face(card: Card, width: int, style: DeckStyle) -> Surface:
    face = _blank(width, style)
    colour = style.suit_colours[card.suit]

    def stamp(image: Surface, x: float, y: float, turned: bool = False) -> None:
        image = pygame.transform.flip(image, turned, turned)
        face.blit(image, (round(x * width - image.width / 2), round(y * face.height - image.height / 2)))

    def pip(size: float) -> Surface:
        return shapes.suit(card.suit, round(size * width), colour)

    def rank(size: float, wide: float, tall: float) -> Surface:
        # A ten is too wide for the corner, and the tails of the jack and queen hang too low.
        letters = _letters(card.index, round(width * size), colour)
        room = min(letters.width, round(width * wide)), min(letters.height, round(width * tall))
        return pygame.transform.smoothscale(letters, room)

    if style.large_index:
        # The suit is both under the rank and beside it: a fan shows a card's left, and a row its top.
        large = rank(0.66, 0.42, 0.55)
        stamp(large, 0.27, 0.068 + large.height / face.height / 2)
        stamp(pip(0.39), 0.27, 0.61)
        stamp(pip(0.33), 0.745, 0.225)
        # In a frame, so that a part of it is not taken for another card's rank.
        frame = round(width * 0.44)
        if card.rank >= JACK and not style.plain_courts:
            stamp(_court_head(card, width, frame, colour), 0.725, 0.8)
        else:
            stamp(rank(0.3, 0.27, 0.25), 0.725, 0.8)
        stamp(shapes.rounded((frame, frame), frame, None, colour, max(1, width // 70)), 0.725, 0.8)
        return face
    if card.rank >= JACK and style.plain_courts:
        stamp(_letters(card.index, round(width * 0.56), colour), 0.5, 0.39)
        stamp(pip(0.32), 0.5, 0.68)
    elif card.rank >= JACK:
        face.blit(art.drawing(f"courts/{card}", face.size, colour), (0, 0))
    elif card.rank in _PIPS:
        for x, y in _PIPS[card.rank]:
            stamp(pip(0.165 if card.rank > 8 else 0.19 if card.rank > 3 else 0.24), x, y, turned=y > 0.5)
    else:
        stamp(pip(0.46), 0.5, 0.5)

    index = rank(_INDEX_SIZE, _INDEX_WIDTH, _INDEX_HEIGHT)
    for image, y in ((index, 0.048 + index.height / face.height / 2), (pip(0.165), 0.295)):
        stamp(image, _INDEX_X, y)
        stamp(image, 1 - _INDEX_X, 1 - y, turned=True)
    return face


def _court_head(card: Card, width: int, size: int, colour: str) -> Surface:
    """A disc cut from a court's drawing."""
    head = shapes.rounded((size, size), size, theme.CARD).copy()
    court = art.drawing(f"courts/{card}", (width, round(width * ASPECT)), colour)
    head.blit(court, (round(size / 2 - width * 0.5), round(size / 2 - width * 0.31)))
    head.blit(shapes.rounded((size, size), size, "#ffffff"), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return head


def _letters(text: str, size: int, colour: str) -> Surface:
    line = lettering.render(text, theme.Typeface.SERIF, size, colour)
    return line.subsurface(line.get_bounding_rect())

"""A card or a portrait as a picture file, for printing. It needs no window."""

import io

import pygame

from engine.cards import Card
from game.ui import theme
from game.ui.draw import art
from game.ui.draw.cards import ASPECT, DeckStyle, card_image


def card_png(card: Card, width: int, style: DeckStyle) -> io.BytesIO:
    """The face alone, without its shadow."""
    pygame.font.init()
    image = card_image(card, width, style)
    face = pygame.Rect(0, 0, width, round(width * ASPECT))
    face.center = image.get_rect().center
    flat = pygame.Surface(face.size)
    flat.fill(theme.CARD)
    flat.blit(image, (0, 0), face)
    return _png(flat)


def portrait_png(portrait: str, size: int) -> io.BytesIO:
    return _png(art.drawing(f"portraits/{portrait}", (size, size)))


def _png(image: pygame.Surface) -> io.BytesIO:
    file = io.BytesIO()
    pygame.image.save(image, file, "png")
    file.seek(0)
    return file

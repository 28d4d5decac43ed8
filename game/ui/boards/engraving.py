"""Words on the wood: numbers that follow a track, and a plan's own titles."""

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.ui.boards.board import HoleLabel
from game.ui.boards.designs import geometry
from game.ui.boards.designs.plan import Inscription
from game.ui.draw import lettering
from game.ui.theme import Style, Typeface

_FACE = Typeface.BOLD
_MEASURING_SIZE = 100
_TURNED_SIZE = 36  # turned letters are drawn about this many pixels tall, then reduced, to stay crisp


def engrave_words(surface: Surface, words: Inscription, ink: str, scale: float) -> None:
    face, size = words.style.face, round(words.style.size * scale)
    line = lettering.render(words.text, face, size, ink, words.style.tracking)
    x, y = Vector2(words.centre) * scale
    top = y + size * lettering.CAP_HEIGHT / 2 - lettering.font(face, size).get_ascent()
    surface.blit(line, (round(x - (line.width - 2) / 2), round(top)))


def letter_places(label: HoleLabel) -> list[tuple[Vector2, Vector2]]:
    """The middle of each letter, and the way that it reads. Words are never upside down."""
    widths = np.array([lettering.measure(letter, _FACE, _MEASURING_SIZE) for letter in label.text])
    offsets = (np.cumsum(widths) - widths / 2 - widths.sum() / 2) * label.size / _MEASURING_SIZE
    points, along, _ = label.rail
    behind, ahead = geometry.points_at(points, np.array([along - 2, along + 2]))
    way = 1 if ahead[0] > behind[0] - 0.01 else -1
    middles, backs, fronts = (
        geometry.points_at(points, along + way * (offsets + nudge)).tolist() for nudge in (0, -2, 2)
    )
    return [
        (Vector2(middle), (Vector2(front) - back).normalize())
        for middle, back, front in zip(middles, backs, fronts, strict=True)
    ]


def engrave_label(surface: Surface, label: HoleLabel, ink: str, scale: float) -> None:
    places = letter_places(label)
    if all(abs(way.y) < 0.01 for _, way in places):
        middle = places[0][0].lerp(places[-1][0], 0.5)
        engrave_words(surface, Inscription(label.text, Style(_FACE, label.size), middle), ink, scale)
        return
    zoom = max(1, min(4, round(_TURNED_SIZE / (label.size * scale))))
    size = round(label.size * scale * zoom)
    reach = round(label.size * scale) + 1
    spots = [Rect(middle * scale, (0, 0)).inflate(2 * reach, 2 * reach) for middle, _ in places]
    area = spots[0].unionall(spots)
    sheet = Surface((area.w * zoom, area.h * zoom), pygame.SRCALPHA)
    sheet.fill(ink + "00")
    font = lettering.font(_FACE, size)
    drop = font.get_height() / 2 - font.get_ascent() + size * lettering.CAP_HEIGHT / 2
    for letter, (middle, way) in zip(label.text, places, strict=True):
        if letter != " ":
            glyph = pygame.transform.rotozoom(font.render(letter, True, ink), -way.as_polar()[1], 1)
            centre = (middle * scale - area.topleft) * zoom + way.rotate(90) * drop
            sheet.blit(glyph, glyph.get_rect(center=(round(centre.x), round(centre.y))))
    surface.blit(pygame.transform.smoothscale(sheet, area.size), area)

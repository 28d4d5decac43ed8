"""The course spells 29, above the hand that scores it."""

import numpy as np
from pygame import FRect, Vector2

from game.ui import theme
from game.ui.boards.designs import geometry, svg
from game.ui.boards.designs.ornament import GOLD, veneer
from game.ui.boards.designs.plan import RIGHT, BoardPlan, Course, Inscription, Room, Stretch
from game.ui.draw.canvas import centred

# Three fives and a jack, and the five of the jack's suit cut.
_PERFECT_HAND = (("5", 0), ("5", 1), ("5", 3), ("J", 2), ("5", 2))
_THE_COUNT = ("Eight fifteens are sixteen,", "six pairs are twelve,", "and one for his nobs")
_ITALIC = theme.Style(theme.Typeface.ITALIC, 18, theme.CREAM)


def twenty_nine(room: Room, tracks: int) -> BoardPlan:
    """The hand and the badge go under the figures in a column, and beside them in a wide room."""
    two = geometry.filleted(((36, 136), (36, 36), (136, 36), (136, 170), (36, 280), (36, 330)), 50)
    two = np.vstack((two, geometry.filleted(((36, 332), (36, 384), (140, 384)), 19)))
    nine = np.vstack(
        (
            geometry.line((188, 312)),
            geometry.arc((236, 336), 48, 180, 0),
            geometry.arc((235, 85), 49, 0, -180),
            geometry.arc((235, 186), 49, 180, 77),
        )
    )
    wide = room.width > room.height
    whole = FRect(0, 0, 610, 420) if wide else FRect(0, 0, 320, 644)
    panel = FRect(322, 16, 272, 388) if wide else FRect(14, 424, 292, 206)
    badge = centred((panel.centerx, panel.centery + (126 if wide else 50)), 220, 88)
    figures = svg.path_of(two) + svg.path_of(nine)
    cards, words = _hand(Vector2(panel.centerx, panel.top + (68 if wide else 59)))
    for row, phrase in enumerate(_THE_COUNT if wide else ()):
        words.append(Inscription(phrase, _ITALIC, (panel.centerx, panel.top + 152 + 32 * row)))
    return BoardPlan(
        whole.w,
        whole.h,
        (geometry.rounded_box(whole, 24),),
        (Course((Stretch(two, RIGHT), Stretch(nine, RIGHT)), (0, 1), 12.5, 36, 18),),
        badge=badge,
        peg_height=25,
        number_size=11,
        border=3.5,
        ornament=svg.placed(svg.stroke(figures, "#000000", 33, 0.25), (0.8, 1.6))
        + svg.stroke(figures, "$dark", 31)
        + svg.stroke(figures, GOLD, 27)
        + veneer(panel)
        + cards,
        words=(
            *words,
            Inscription(
                "Twenty-nine", theme.HEADING.sized(32).inked(GOLD), (badge.centerx, badge.centery - 14)
            ),
            Inscription("the perfect hand", _ITALIC, (badge.centerx, badge.centery + 18)),
        ),
    )


def _hand(centre: Vector2) -> tuple[str, list[Inscription]]:
    cards, ranks = "", []
    for place, (rank, suit) in enumerate(_PERFECT_HAND):
        card = centred(centre + Vector2(47 * place - 99 + (10 if place == 4 else 0), 0), 43, 64)
        ink = theme.TWO_COLOUR_SUITS[suit]
        cards += svg.fill(svg.box(card.move(1, 2), 5), "#000000", 0.35) + svg.fill(
            svg.box(card, 5), theme.CARD
        )
        cards += svg.suit(suit, (card.centerx + 4, card.centery + 13), 23, ink)
        ranks.append(Inscription(rank, theme.HEADING.inked(ink), (card.x + 12, card.y + 14)))
    return cards, ranks

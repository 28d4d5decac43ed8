"""Small cards on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect
from pygame.typing import Point

from engine.cards import Card
from engine.view import View
from game.ui import theme
from game.ui.draw.canvas import Canvas, centred
from game.ui.draw.cards import ASPECT

_GAP = 3
_BETWEEN_GROUPS = 26
_CAPTION = 24
_EDGE = "#a39c88"

Group = tuple[str, Sequence[Card | None]]  # a caption and its cards; None is an empty place


def paint_cards(
    canvas: Canvas, cards: Sequence[Card | None], left: Point, width: float, ringed: Card | None = None
) -> None:
    """In a row, from the middle of its left edge. Each is only a rank and a suit, to be read at any size."""
    for place, card in enumerate(cards):
        rect = centred((left[0] + width / 2 + place * (width + _GAP), left[1]), width, width * ASPECT)
        if card is None:
            canvas.box(rect, theme.PAPER_SHADE, width / 9, theme.RULE)
            continue
        edge, thickness = (theme.INK, 3) if card == ringed else (_EDGE, 1)
        canvas.box(rect, theme.CARD, width / 9, edge, thickness)
        style = theme.HEADING.sized(width * 0.6).inked(canvas.suit_colours[card.suit])
        canvas.text(card.index, style, (rect.centerx, rect.y + rect.h * 0.29), "centre")
        canvas.text(card.label[-1], style, (rect.centerx, rect.y + rect.h * 0.72), "centre")


def row_width(cards: int, width: float) -> float:
    return cards * (width + _GAP) - _GAP


@dataclass(frozen=True)
class CardGroups:
    """Groups of cards side by side, each under its caption. The cards shrink if they must."""

    groups: Sequence[Group]
    card: float = 44

    def height(self, canvas: Canvas, width: float) -> float:
        return _CAPTION + self.card * ASPECT + 2

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        groups, card, x = [group for group in self.groups if group[1]], self.card, rect.x

        def spans() -> list[float]:
            return [
                _BETWEEN_GROUPS
                + max(row_width(len(cards), card), canvas.text_width(caption.upper(), theme.EYEBROW))
                for caption, cards in groups
            ]

        while card > 16 and sum(spans()) - _BETWEEN_GROUPS > rect.w:
            card -= 2
        for (caption, cards), span in zip(groups, spans(), strict=True):
            canvas.text(caption.upper(), theme.EYEBROW, (x, rect.y + 9))
            paint_cards(canvas, cards, (x, rect.y + _CAPTION + card * ASPECT / 2), card)
            x += span


def in_sight(view: View) -> CardGroups:
    """All that a seat has seen in the play, but for its own hand."""
    earlier = [laid.card for laid in view.laid if laid.count_number < view.count_number]
    groups: list[Group] = [
        (f"Count {view.count}", view.pile or [None]),
        ("Played earlier", earlier),
        ("Starter", [view.starter]),
        ("You threw", (*view.thrown, *view.burned)),
    ]
    return CardGroups(groups)

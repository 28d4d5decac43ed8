"""A key for one card of the deck, on paper."""

from dataclasses import dataclass

from engine.cards import Card
from game.ui import theme
from game.ui.draw import shapes
from game.ui.draw.canvas import Canvas, centred
from game.ui.widgets.widget import Widget, WidgetState


@dataclass
class CardKey(Widget):
    card: Card
    here: bool  # picked for the place that is being filled
    elsewhere: bool = False

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        ink, rect = canvas.suit_colours[self.card.suit], self.rect
        if self.here:
            ink = "#ffffff"
            canvas.box(rect, theme.GREEN, 7)
        elif not self.enabled:
            ink = theme.MUTED
            canvas.box(rect, theme.PAPER_SHADE, 7)
        elif self.elsewhere:
            ink = theme.MUTED
            canvas.box(rect, theme.RULE if status.hovered else theme.PAPER_SHADE, 7)
            canvas.box(centred((rect.centerx, rect.bottom - 7), 22, 2), ink, 1)
        else:
            canvas.box(rect, theme.BRASS_PALE if status.hovered else theme.CARD, 7, theme.RULE)
        style, pip = theme.HEADING.sized(20).inked(ink), 15
        left = rect.centerx - (canvas.text_width(self.card.index, style) + pip + 2) / 2
        left += canvas.text(self.card.index, style, (left, rect.centery))
        canvas.picture(shapes.suit(self.card.suit, canvas.px(pip), ink), (left + 2 + pip / 2, rect.centery))
        if status.focused:
            canvas.box(rect.inflate(4, 4), None, 9, theme.INK, 2.5)

"""Cards on a strip of cloth, the lines of a count, and a row that can be chosen."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pygame import FRect

from engine.cards import Card, Cards, labels
from game.features.reference.scoring_examples import ScoreLine
from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.cards import ASPECT, DeckStyle
from game.ui.draw.sprites import Pose, paint_pose
from game.ui.pages.blocks import ROW, TEXT
from game.ui.widgets.widget import Widget, WidgetState

CAPTION = theme.STRONG.sized(15).inked(theme.CREAM)
STRONG = theme.STRONG.sized(16)
_LIFT = 12
_LARGEST_CARD = 136


@dataclass(frozen=True)
class CardStrip:
    """Cards with a caption under each. Those that score are raised as well as lit."""

    cards: Cards
    captions: Sequence[str]
    style: DeckStyle
    lit: Collection[Card] = ()
    fits: int = 5  # how many cards the cloth has room for side by side

    def height(self, canvas: Canvas, width: float) -> float:
        return self._card_width(width) * ASPECT + _LIFT + 32 + (20 if any(self.captions) else 0)

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.GREEN, 10)
        width = self._card_width(rect.w)
        step = min(width + 12, (rect.w - 32 - width) / max(1, len(self.cards) - 1))
        for place, (card, caption) in enumerate(zip(self.cards, self.captions, strict=True)):
            x, lit = rect.centerx + (place - (len(self.cards) - 1) / 2) * step, card in self.lit
            y = rect.y + 16 + width * ASPECT / 2 + _LIFT * (not lit if self.lit else 0.5)
            paint_pose(canvas, Pose(x, y, width, face=card, lit=lit), self.style)
            covered = max(0, width - step) if place < len(self.cards) - 1 else 0
            canvas.text(caption, CAPTION, (x - covered / 2, rect.bottom - 16), "centre")

    def _card_width(self, width: float) -> float:
        return min(_LARGEST_CARD, (width - 20) / self.fits - 12)


@dataclass(frozen=True)
class CountBlock:
    """A count, line by line, and its total."""

    lines: Sequence[ScoreLine]

    def height(self, canvas: Canvas, width: float) -> float:
        return ROW * (len(self.lines) + 1) + 4

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        for place, line in enumerate(self.lines):
            y, style = rect.y + (place + 0.5) * ROW, STRONG if line.counted else TEXT.inked(theme.MUTED)
            canvas.text(line.name, style, (rect.x, y))
            canvas.text(labels(line.cards), TEXT, (rect.x + 150, y), width=rect.w - 180)
            canvas.text(str(line.points), style, (rect.right, y), "right")
        y = rect.bottom - ROW / 2
        canvas.fill(FRect(rect.x, y - ROW / 2 - 2, rect.w, 1), theme.RULE)
        left_out = sum(line.points for line in self.lines if not line.counted)
        canvas.text(
            f"In all, with {left_out} more for fifteens" if left_out else "In all", STRONG, (rect.x, y)
        )
        canvas.text(str(sum(line.points for line in self.lines)), STRONG, (rect.right, y), "right")


@dataclass
class ListRow(Widget):
    """A name, and figures that end `pitch` apart."""

    label: str
    figures: Sequence[str]
    chosen: bool
    pitch: float = 30

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        rect = self.rect
        if self.chosen:
            canvas.box(rect, theme.BRASS_PALE, 8, theme.BRASS_INK)
        else:
            canvas.box(rect, theme.RULE if status.hovered else theme.PAPER_SHADE, 8)
        room = rect.w - 28 - self.pitch * len(self.figures)
        canvas.text(self.label, STRONG if self.chosen else TEXT, (rect.x + 14, rect.centery), width=room)
        for place, text in enumerate(reversed(self.figures)):
            at = rect.right - 14 - place * self.pitch, rect.centery
            canvas.text(text, theme.HEADING.sized(20), at, "right")
        if status.focused:
            canvas.box(rect.inflate(5, 5), None, 10, theme.INK, 2.5)


def points_words(points: int) -> str:
    return f"{points} point{'s' if points != 1 else ''}"

"""The par ladder: each side's par hole, deal by deal."""

from dataclasses import dataclass

from pygame import FRect

from game.features.reference.pace import DEALS, PaceStanding, deals, par_at
from game.ui import theme
from game.ui.draw.canvas import Canvas, centred

_ROW = 27
_LABELS = 80
_FIGURE = theme.STRONG.sized(15)


@dataclass(frozen=True)
class ParLadder:
    standing: PaceStanding

    def height(self, canvas: Canvas, width: float) -> float:
        return 3 * _ROW + 2

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        step, first = (rect.w - _LABELS) / len(DEALS), self.standing.i_dealt_first
        head, *rows = (rect.y + (row + 0.5) * _ROW for row in range(3))
        canvas.text("DEAL", theme.EYEBROW, (rect.x, head))
        for label, y in zip(("You", "Opponent"), rows, strict=True):
            canvas.text(label, _FIGURE, (rect.x, y))
        for deal in DEALS:
            x, now = rect.x + _LABELS + (deal - 0.5) * step, deal == self.standing.deal
            if now:
                canvas.box(centred((x, rect.centery), step, rect.h + 2), theme.BRASS_PALE, 7, theme.INK)
            canvas.text(str(deal), _FIGURE if now else theme.SMALL, (x, head), "centre")
            for dealt_first, y in zip((first, not first), rows, strict=True):
                dealing = deals(dealt_first, deal)
                if dealing:
                    canvas.box(centred((x, y), min(step - 7, 44), _ROW - 5), theme.GREEN, 5)
                par = str(par_at(dealt_first, deal)).replace("-", "−")
                canvas.text(par, _FIGURE.inked("#ffffff") if dealing else _FIGURE, (x, y), "centre")

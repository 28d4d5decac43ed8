"""Every card of a hand's play in a row, with the count and the points. A graded card can be pressed."""

from dataclasses import dataclass

from game.features.coach.recap import RecapTurn
from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.streak import paint_dot
from game.ui.widgets.widget import Widget, WidgetState, paint_focus
from scenes.coach.pictures import paint_cards

HEIGHT = 112
_CARD = 42


@dataclass
class TurnTile(Widget):
    turn: RecapTurn
    who: str
    grade: int | None  # None for a card that the coach did not study
    chosen: bool

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        rect, turn = self.rect, self.turn
        if self.enabled:
            fill = theme.RULE if status.hovered else theme.PAPER_SHADE
            canvas.box(rect, fill, 9, theme.INK if self.chosen else None, 2)
        x, small = rect.x + 7, theme.SMALL.sized(14)
        canvas.text(self.who, small, (x, rect.y + 14), width=rect.w - 26)
        if self.enabled:
            style = theme.STRONG.sized(13).inked(theme.MUTED)
            canvas.text(self.keys[0], style, (rect.right - 8, rect.y + 14), "right")
        paint_cards(canvas, [turn.card], (x, rect.y + 56), _CARD)
        beside = x + _CARD + 7
        canvas.text(f"to {turn.count}", theme.STRONG.sized(16), (beside, rect.y + 40))
        if self.grade:
            paint_dot(canvas, self.grade, (beside + 11, rect.y + 70))
        if turn.scores:
            green = theme.STRONG.sized(14).inked(theme.GREEN)
            words = f"+{turn.points} {', '.join(score.name for score in turn.scores).lower()}"
            fits = canvas.text_width(words, green) <= rect.w - 10
            canvas.text(words if fits else f"+{turn.points}", green, (x, rect.bottom - 13))
        if status.focused:
            paint_focus(canvas, rect, theme.INK)

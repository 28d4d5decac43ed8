"""The lower half of two pages: the position at a step, and what is to be said of it."""

from collections.abc import Sequence

from pygame import FRect

from engine.cards import labels
from engine.players.levels import Level
from engine.review.findings import Cause
from game.base.text import signed
from game.features.review import words
from game.session.calls import count_lines
from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.pages.blocks import Block, FigureTable, Words
from game.ui.pages.reader import Reader
from game.ui.pages.tab_page import TabPage
from game.ui.widgets.widget import Widget
from scenes.coach.note_block import NoteBlock
from scenes.review.position import paint_position
from scenes.review.state import ReviewState

_GAP = 12
_PANEL_WIDTH = 500
_WIDEST_TABLE = 1.2  # the zoom at which a line of a count still fits the panel


class SteppingPage(TabPage):
    def __init__(self, review_state: ReviewState) -> None:
        self.review_state, self._reader, self._read = review_state, Reader("why"), review_state.step
        self.top = self._panel = self._table = FRect()

    def arrange(self, canvas: Canvas, rect: FRect) -> Sequence[Widget]:
        self.top = FRect(rect.topleft, (rect.w, rect.h * 0.49))
        lower = FRect(rect.x, self.top.bottom + _GAP, rect.w, rect.h - self.top.h - _GAP)
        self._panel = FRect(lower.right - _PANEL_WIDTH, lower.y, _PANEL_WIDTH, lower.h)
        self._table = FRect(lower.topleft, (lower.w - _PANEL_WIDTH - _GAP, lower.h))
        if self._read != self.review_state.step:
            self._read, self._reader.page = self.review_state.step, 0
        body = FRect(self._panel.x + 22, self._panel.y + 68, self._panel.w - 44, self._panel.h - 80)
        return self._reader.arrange(canvas, self._account(), body, self.review_state.zoom, _WIDEST_TABLE)

    def paint(self, canvas: Canvas) -> None:
        review_state, panel = self.review_state, self._panel
        canvas.paper(self.top)
        paint_position(canvas, self._table, review_state)
        canvas.paper(panel)
        hand, left = review_state.moment.state.hand_number, panel.x + 22
        canvas.text(f"HAND {hand}" if hand else "THE START", theme.EYEBROW, (left, panel.y + 22))
        canvas.text(
            words.caption(review_state.moment, review_state.cast),
            theme.HEADING.sized(22),
            (left, panel.y + 48),
            width=panel.w - 44,
        )
        if (chance := review_state.chance(review_state.step)) is not None:
            before = review_state.chance(max(0, review_state.step - 1)) or 0.0
            moved = f" ({words.swing(chance - before)})" if abs(chance - before) > 0.005 else ""
            standing = (
                f"{review_state.sides[review_state.side].owns} chance, all cards face up: {chance:.0%}{moved}"
            )
            canvas.text(standing, theme.SMALL, (panel.right - 22, panel.y + 22), "right", panel.w - 160)
        self._reader.paint(canvas)

    def _account(self) -> list[Block]:
        moment = self.review_state.moment
        grade = moment.grade
        if moment.cause is Cause.SHOW:
            return self._count()
        if moment.cause is Cause.START:
            return [Words("Step along the game to see every card, and what Master makes of each choice.")]
        if grade is None:
            return [Words("The dealer chose it.") if moment.state.picked else self._luck()]
        colour = theme.RED if grade.mistake else theme.GREEN if grade.real and grade.sound else theme.INK
        blocks: list[Block] = [Words(words.judgement(grade), theme.STRONG.sized(16).inked(colour))]
        who, reasons = self.review_state.cast[grade.seat], self.review_state.reasons()
        if reasons and not who.is_reader:
            blocks.append(Words(f"The coach, speaking to {who.name}:", theme.SMALL))
        return blocks + [NoteBlock(note, Level.EXPERIENCED) for note in reasons]

    def _luck(self) -> Block:
        moment = self.review_state.moment
        dealt = moment.cause is Cause.DEAL
        luck = self.review_state.review.luck[moment.state.hand_number - 1]
        rows = [
            (who.name, signed(it.deal if dealt else it.cut))
            for who, it in zip(self.review_state.cast, luck, strict=True)
        ]
        return FigureTable(rows, (f"Luck of the {'deal' if dealt else 'cut'}", "Points"))

    def _count(self) -> list[Block]:
        count = self.review_state.moment.state.shown[-1].count
        if count is None:
            return []
        rows = [(line.name, labels(line.item.cards), str(line.item.points)) for line in count_lines(count)]
        return [FigureTable([row], step=40) for row in rows] or [Words("Nothing scores.")]

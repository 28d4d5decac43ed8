"""One player's record in real games, against each opponent."""

from collections.abc import Sequence

from pygame import FRect

from game.base.text import signed
from game.features.log.dates import day_words
from game.session.real_game import Rivalry, rivalries
from game.shell.app import App
from game.shell.list_sheet import ListSheet
from game.store.real_games import RealGameStore
from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.widgets.row_scroll import RowScroll
from game.ui.widgets.widget import TARGET, Stepper, Widget

_ROW = 46
_ROWS = 9
_COLUMNS = {"WON": 300, "LOST": 360, "MEAN SPREAD": 660, "LAST PLAYED": 800}  # by their right edges


class Opponents(ListSheet):
    def __init__(self, app: App, store: RealGameStore) -> None:
        super().__init__(app, "Opponents")
        self._games, self._names, self._row_scroll = store.finished(), store.names(), RowScroll(_ROW)
        self._rows: list[tuple[int, FRect]] = []
        self._choose(0)

    def arrange(self, canvas: Canvas) -> Sequence[Widget]:
        self.place(canvas, 920, 31 + _ROW * min(_ROWS, max(3, len(self._names) - 1)))
        body = self.body
        self._rows = self._row_scroll.arrange(
            FRect(body.x, body.y + 30, body.w, body.h - 30), len(self.records)
        )
        place = FRect(body.right - 300, self.rect.y + 24, 300, TARGET)
        chooser = [Stepper("player", place, self._names, self._player, self._choose)] if self._games else []
        return [*chooser, *self._row_scroll.bar(), self.footer_button("Done", self.close, ("esc", "enter"))]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body = self.body
        if not self._games:
            text = "No real game is in the log yet.\nPeg one on the scorekeeper, or enter its result."
            canvas.block(text, theme.BODY.inked(theme.MUTED), body, "centre")
            return
        canvas.text("The record of", theme.SMALL, (body.right - 312, self.rect.y + 44), "right")
        canvas.text("AGAINST", theme.EYEBROW, (body.x, body.y + 14))
        for heading, right in _COLUMNS.items():
            canvas.text(heading, theme.EYEBROW, (body.x + right, body.y + 14), "right")
        for index, rect in self._rows:
            _paint_record(canvas, rect, self.records[index])
        note = "Real games only. With three or four sides, the one nearer home beats the other."
        canvas.text(note, theme.SMALL, (body.x, self.rect.bottom - 46))

    def _choose(self, player: int) -> None:
        self._player = player
        self.records = rivalries(self._games, self._names[player]) if self._names else []


def _paint_record(canvas: Canvas, rect: FRect, record: Rivalry) -> None:
    y, share = rect.centery, record.won / record.games
    canvas.fill(FRect(rect.x, rect.y, rect.w, 1), theme.RULE)
    canvas.text(record.opponent, theme.HEADING.sized(19), (rect.x, y), width=240)
    cells = (str(record.won), str(record.lost), signed(record.spread), day_words(record.last))
    for cell, right, style in zip(cells, _COLUMNS.values(), (*[theme.STRONG] * 3, theme.SMALL), strict=True):
        canvas.text(cell, style, (rect.x + right, y), "right")
    canvas.meter(FRect(rect.x + 386, y - 6, 130, 12), share, theme.GREEN, theme.PAPER_SHADE)
    canvas.text(f"{share:.0%}", theme.SMALL, (rect.x + 558, y), "right")

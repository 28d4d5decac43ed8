"""What the log's screens share: a page on the cloth, a list that scrolls, and asking before a deletion."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from pygame import FRect

from game.base.text import counted
from game.features.log.dates import day_words
from game.features.log.entries import EntryKind, LogEntry, with_match_games
from game.features.log.log import Log
from game.settings import sizes
from game.shell import toolbar
from game.shell.app import App
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.ui.draw.backdrop import Backdrop
from game.ui.draw.canvas import Canvas
from game.ui.draw.cloth import paint_cloth
from game.ui.inputs import Input, Key
from game.ui.widgets.row_scroll import RowScroll
from game.ui.widgets.text_area import TextArea

PADDING = 18
GAP = 14
_WIDTH = 1244
_EDGE = 16
_WHEEL = {"wheelup": -3, "wheeldown": 3}
OpenEntry = Callable[[LogEntry], object]


class LogScreen(Scene):
    """The base of the log's screens. Subclasses call `lay_sheets` in `arrange`."""

    largest_zoom = math.inf  # that the width of the list allows

    def __init__(self, app: App, log: Log, title: str, row_height: float) -> None:
        super().__init__(app)
        self.log, self.title, self.row_scroll = log, title, RowScroll(row_height)
        self.row_height = row_height  # at the usual Text size
        self._sheets: list[FRect] = []
        self._backdrop = Backdrop()

    @property
    def zoom(self) -> float:
        """Of the list's rows, which are never smaller than can be pressed."""
        return max(1.0, min(self.largest_zoom, sizes.zoom(self.app.settings, sizes.Element.TEXT)))

    def lay_sheets(self, canvas: Canvas, *widths: float) -> list[FRect]:
        """Sheets of paper side by side, where a width of 0 takes what is left. Returns the inside of each."""
        self.row_scroll.row_height = self.row_height * self.zoom
        widths = tuple(width or _WIDTH - sum(widths) - GAP * (len(widths) - 1) for width in widths)
        x, top = canvas.area.centerx - (sum(widths) + GAP * (len(widths) - 1)) / 2, toolbar.HEIGHT + _EDGE
        self._sheets = []
        for width in widths:
            self._sheets.append(FRect(x, top, width, canvas.area.h - top - _EDGE))
            x += width + GAP
        return [sheet.inflate(-2 * PADDING, -2 * PADDING) for sheet in self._sheets]

    def intercept(self, event: Input) -> bool:
        under = self.controls.under(self.app.pointer.at)
        if isinstance(event, Key) and event.name in _WHEEL and isinstance(under, TextArea):
            under.scroll(_WHEEL[event.name])
            return True
        return self.row_scroll.take(event, self.controls)

    def paint(self, canvas: Canvas) -> None:
        def still() -> None:
            paint_cloth(canvas)
            toolbar.paint_toolbar(canvas, self.title, 240)
            for sheet in self._sheets:
                canvas.paper(sheet)

        self._backdrop.paint(canvas, self.title, still)

    def back(self) -> None:
        """Esc leaves a field first, so that the keys on the buttons work again."""
        if self.editing:
            self.controls.focus = None
        else:
            self.app.stack.pop()

    def ask_to_delete(self, entries: Sequence[LogEntry], then: Callable[[], object]) -> None:
        doomed = with_match_games(entries, self.log.entries)

        def delete() -> None:
            self.app.stores.games.spare_matches({entry.id for entry in doomed})
            if self.log.delete(doomed):
                self.log.read()
                self.app.toast(f"Deleted {counted(len(doomed), 'entry', 'entries')}")
                then()

        if len(doomed) == 1:
            title, text = "Delete this entry?", f"{doomed[0].line().title}, of {day_words(doomed[0].day)}."
        else:
            counts = Counter(entry.category.label for entry in doomed)
            title = f"Delete {len(doomed):,} entries?"
            text = "\n".join(f"{k}: {n:,}" for k, n in counts.items())
        has_games = any(it.kind is EntryKind.GAME for it in doomed)
        games = " Deleted games also leave your statistics." if has_games else ""
        text += f"\n\nThis cannot be undone.{games}"
        self.app.stack.push(Dialog(self.app, title, text, ("Delete", delete)))

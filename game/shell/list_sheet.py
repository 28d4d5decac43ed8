"""A sheet that holds a scrolling list."""

from game.shell.dialog import Sheet
from game.ui.inputs import Input
from game.ui.widgets.row_scroll import RowScroll


class ListSheet(Sheet):
    _row_scroll: RowScroll

    def handle(self, event: Input) -> None:
        self.ensure_arranged()
        if self._row_scroll.take(event, self.controls):
            self.refresh()
        else:
            super().handle(event)

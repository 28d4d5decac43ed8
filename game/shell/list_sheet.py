"""A sheet that holds a scrolling list."""

from game.shell.dialog import Sheet
from game.ui.inputs import Input
from game.ui.widgets.row_scroll import RowScroll


class ListSheet(Sheet):
    _row_scroll: RowScroll

    def intercept(self, event: Input) -> bool:
        return self._row_scroll.take(event, self.controls)

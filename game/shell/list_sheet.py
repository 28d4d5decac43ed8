"""A sheet that holds a scrolling list."""

from game.shell.dialog import Sheet
from game.ui.inputs import Input
from game.ui.widgets.row_scroll import Scroller


class ListSheet(Sheet):
    _scroller: Scroller

    def handle(self, event: Input) -> None:
        self.ensure_arranged()
        if self._scroller.take(event, self.controls):
            self.refresh()
        else:
            super().handle(event)

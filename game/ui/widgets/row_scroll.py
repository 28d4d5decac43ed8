"""A long list of which only the rows in sight exist. It moves by whole rows."""

from pygame import FRect

from game.ui.inputs import Input, Key
from game.ui.widgets.controls import Controls
from game.ui.widgets.scroll_input import ScrollInput
from game.ui.widgets.widget import TARGET, Widget


class RowScroll:
    """A list's scroll position. Name a row's widgets `(what, slot)`, so the focus stays put as rows pass."""

    def __init__(self, row_height: float) -> None:
        self.top = self.count = self.rows = 0
        self.row_height, self.rect = row_height, FRect()
        self._scroll_input = ScrollInput(self)
        self._slack = 0.0  # the part of a row that has been dragged but not yet shown

    def arrange(self, rect: FRect, count: int) -> list[tuple[int, FRect]]:
        """The index and place of each row in sight."""
        self.fit(count, rect.h)
        width = rect.w - TARGET if count > self.rows else rect.w
        self.rect = FRect(rect.topleft, (width, self.rows * self.row_height))
        self._scroll_input.place_beside(self.rect)
        self._scroll_input.line, self._scroll_input.page = self.row_height, self.rect.h
        self.move_to(self.top)
        first, slots = FRect(rect.topleft, (self.rect.w, self.row_height - 1)), range(min(self.rows, count))
        return [(self.top + slot, first.move(0, slot * self.row_height)) for slot in slots]

    def bar(self) -> list[Widget]:
        """None if every row is in sight."""
        return self._scroll_input.bar_widget()

    def fit(self, count: int, height: float) -> None:
        self.count, self.rows = count, int(height // self.row_height)

    def show(self, row: int) -> None:
        """Move no further than brings it into sight."""
        self.move_to(max(row - self.rows + 1, min(self.top, row)))

    def move_to(self, top: int) -> None:
        self.top = max(0, min(top, self.count - self.rows))

    def take(self, event: Input, controls: Controls) -> bool:
        """Returns whether the input scrolled, and is no concern of the widgets."""
        focus = controls.focused.name if controls.focused else None
        if isinstance(event, Key) and isinstance(focus, tuple):
            at_the_edge = (event.name, focus[1]) in (("up", 0), ("down", self.rows - 1))
            return self._scroll_input.take_key(event.name, arrows=at_the_edge)
        return self._scroll_input.take(event, controls)

    # As something `Scrollable`. It has no clock, so it neither glides nor coasts.

    @property
    def seen(self) -> float:
        return self.rows / self.count if self._hidden else 1.0

    @property
    def share(self) -> float:
        return self.top / self._hidden if self._hidden else 0.0

    def jump_to_share(self, share: float) -> None:
        self.move_to(round(share * self._hidden))

    def move(self, distance: float) -> None:
        exact = self.top + self._slack + distance / self.row_height
        self.move_to(round(exact))
        self._slack = max(0, min(exact, self._hidden)) - self.top

    def glide(self, distance: float) -> None:
        self._slack = 0.0
        self.move(distance)

    def coast(self, speed: float) -> None:
        pass

    @property
    def _hidden(self) -> int:
        return max(0, self.count - self.rows)

"""The controls that narrow entries by category and date, for the list and for an import."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from engine.errors import CribbageError
from game.features.log.dates import read_span
from game.features.log.entries import EntryCategory, EntryFilter
from game.features.scenario.seating import sentence
from game.ui.draw.canvas import Canvas
from game.ui.widgets.text_field import TextField
from game.ui.widgets.tick_box import TickBox
from game.ui.widgets.widget import TARGET, Widget

_DATE_LIMIT = 24
_GAP = 8


class LogFilters:
    def __init__(self) -> None:
        self.categories = set(EntryCategory)
        self.fields = [TextField(name, "", _DATE_LIMIT, f"{name} date") for name in ("From", "To")]
        self.problem = ""

    def filter(self) -> EntryFilter:
        """A date that cannot be read is left out, and named in `problem`."""
        ends, self.problem = [EntryFilter.since, EntryFilter.until], ""
        for end, field in enumerate(self.fields):
            try:
                if field.text.strip():
                    ends[end] = read_span(field.text)[end].isoformat()
            except CribbageError as error:
                self.problem = sentence(str(error))
        if ends[0] > ends[1]:
            self.problem = "The first date is after the second."
        return EntryFilter(frozenset(self.categories), *ends)

    def date_fields(self, canvas: Canvas, row: FRect) -> list[Widget]:
        width = (row.w - _GAP) / 2
        return [
            field.place(canvas, FRect(row.x + end * (width + _GAP), row.y, width, row.h))
            for end, field in enumerate(self.fields)
        ]

    def tick_boxes(
        self, first: FRect, counts: Mapping[EntryCategory, str], listed: Sequence[EntryCategory]
    ) -> list[Widget]:
        boxes: list[Widget] = []
        for place, it in enumerate(listed):
            rect = first.move(0, place * (TARGET + 0.1))
            toggle = partial(self.categories.symmetric_difference_update, {it})
            boxes.append(TickBox(it.label, rect, toggle, it in self.categories, it.label, counts[it]))
        return boxes

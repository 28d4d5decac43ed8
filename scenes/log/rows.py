"""The rows of the log's lists."""

from dataclasses import dataclass, field

from pygame import FRect

from game.features.log.dates import day_words, local_time
from game.features.log.entries import EntryKind, LogEntry
from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.streak import paint_dot
from game.ui.pages.line_chart import LineChart
from game.ui.widgets.widget import Widget, WidgetState, paint_focus

ROW = 54
_LEAST_CHART = 45
_TAG = theme.STRONG.sized(13)
_TAGS = {
    "Won": (theme.MINT_INK, theme.MINT),
    "Lost": ("#7c1d14", "#f8d9cf"),
    "Note": (theme.BRASS_INK, theme.BRASS_PALE),
}


def _paint_ground(canvas: Canvas, rect: FRect, status: WidgetState, chosen: bool = False) -> None:
    canvas.fill(FRect(rect.x, rect.bottom, rect.w, 1), theme.RULE)
    if chosen or status.hovered:
        canvas.box(rect.inflate(0, -4), theme.MINT if chosen else theme.PAPER_SHADE, 8)
    if status.focused:
        paint_focus(canvas, rect.inflate(-8, -10), theme.INK)


def _paint_tags(canvas: Canvas, rect: FRect, tags: list[str]) -> float:
    """From the right. Returns the x at which they begin."""
    x = rect.right - 10
    for tag in tags:
        ink, fill = _TAGS[tag]
        x = canvas.pill(tag, _TAG.inked(ink), (x, rect.centery), fill, "right").x - 6
    return x


@dataclass
class _Row(Widget):
    zoom: float = field(default=1.0, kw_only=True)


@dataclass
class EntryRow(_Row):
    entry: LogEntry
    noted: bool = False
    race: LineChart | None = None  # drawn below the line, if the row is tall enough

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        _paint_ground(canvas, self.rect, status)
        top = FRect(self.rect.topleft, (self.rect.w, ROW * self.zoom - 1))
        if self.race and self.rect.h - top.h > _LEAST_CHART:
            self.race.paint(canvas, FRect(top.x, top.bottom, top.w - 10, self.rect.h - top.h))
        canvas, rect = canvas.zoomed_with(top, self.zoom)
        entry, line = self.entry, self.entry.line()
        time = (
            "" if entry.kind in (EntryKind.REAL, EntryKind.JOURNAL) else local_time(entry.moment.rstrip("~"))
        )
        y = rect.centery - 10 if time else rect.centery
        canvas.text(day_words(entry.day), theme.BODY.sized(15), (rect.x + 8, y))
        canvas.text(time, theme.SMALL.sized(14), (rect.x + 8, rect.centery + 11))
        tags = [] if line.won is None else ["Won" if line.won else "Lost"]
        x = rect.x + 112
        room = _paint_tags(canvas, rect, tags + (["Note"] if self.noted else [])) - x
        canvas.text(line.title, theme.STRONG, (x, rect.centery - 10), width=room)
        detail = line.detail
        if entry.kind is EntryKind.JOURNAL:  # an excerpt, so it ends at a word and is never squeezed
            first, *rest = canvas.lines(detail, theme.SMALL, room - 16)
            detail = f"{first}…" if rest else first
        canvas.text(detail, theme.SMALL, (x, rect.centery + 11), width=room)


@dataclass
class PartRow(_Row):
    """A row for one part of an entry: a hand, a move or an answer."""

    label: str
    aside: str = ""
    chosen: bool = False
    noted: bool = False
    rank: int = 0

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        _paint_ground(canvas, self.rect, status, self.chosen)
        canvas, rect = canvas.zoomed_with(self.rect, self.zoom)
        x = rect.x + 10
        if self.rank:
            paint_dot(canvas, min(self.rank, 99), (x + 11, rect.centery))
            x += 32
        aside = canvas.text(
            self.aside, theme.BODY.sized(15), (rect.right - 10, rect.centery), "right", rect.w / 2
        )
        beside = rect.move(-aside - 6, 0) if aside else rect
        room = _paint_tags(canvas, beside, ["Note"] if self.noted else []) - x
        style = (theme.STRONG if self.chosen else theme.BODY).sized(16)
        if self.rank:  # an answer is a sentence, and may take two lines
            canvas.block(self.label[:200], style, FRect(x, rect.y, room, rect.h), terms=False)
        else:
            canvas.text(self.label[:200], style, (x, rect.centery), width=room)

"""Text, figures and charts as blocks on paper, and a reader that shows them a page at a time."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from pygame import FRect, Vector2

from engine.players.levels import Level
from game.features.coach.notes import Basis, Note
from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.widgets.widget import TARGET, Button, Tone, Widget

ROW = 24
TEXT = theme.BODY.sized(16)
_GIST, _TAG = theme.STRONG.sized(16), theme.STRONG.sized(12)
_TAG_COLOURS = {
    Basis.EXACT: (theme.MINT_INK, theme.MINT),
    Basis.ESTIMATE: ("#173f73", "#d6e6f8"),
    Basis.RULE: (theme.BRASS_INK, theme.BRASS_PALE),
}
_GAP, _ROOM_FOR_A_LABEL, _WARNING = 8, 21, 22


class Block(Protocol):
    def height(self, canvas: Canvas, width: float) -> float: ...

    def paint(self, canvas: Canvas, rect: FRect) -> None: ...


@dataclass(frozen=True)
class Words:
    text: str
    style: theme.Style = TEXT
    terms: bool = True  # not for what a user wrote

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.paragraph_height(self.text, self.style, width)

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        canvas.paragraph(self.text, self.style, rect.topleft, rect.w, terms=self.terms)


def eyebrow(text: str) -> Words:
    return Words(text.upper(), theme.EYEBROW)


def headline(text: str) -> Words:
    return Words(text, theme.HEADING.sized(22))


@dataclass(frozen=True)
class NoteBlock:
    """A note of the coach's, worded for a level and tagged with its footing."""

    note: Note
    level: Level

    def height(self, canvas: Canvas, width: float) -> float:
        body = self._body()
        gist = canvas.paragraph_height(self.note.gist, _GIST, self._gist_width(canvas, width))
        return gist + (canvas.paragraph_height(body, TEXT, width) if body else 0)

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        note = self.note
        ink, fill = _TAG_COLOURS[note.basis]
        canvas.pill(note.basis, _TAG.inked(ink), (rect.right, rect.y + 10), fill, "right")
        style, indent = _GIST.inked(theme.RED) if note.warning else _GIST, _WARNING * note.warning
        if note.warning:
            mark = FRect(rect.x, rect.y + 2, 17, 17)
            canvas.box(mark, theme.RED, 9)
            canvas.text("!", theme.HEADING.sized(14).inked("#ffffff"), mark.center, "centre")
        below = canvas.paragraph(
            note.gist, style, (rect.x + indent, rect.y), self._gist_width(canvas, rect.w)
        )
        if body := self._body():
            canvas.paragraph(body, TEXT, (rect.x, below), rect.w)

    def _gist_width(self, canvas: Canvas, width: float) -> float:
        return width - canvas.text_width(self.note.basis, _TAG) - 22 - _WARNING * self.note.warning

    def _body(self) -> str:
        body, credit = self.note.body(self.level), self.note.credit
        return f"{body} ({credit})" if body and credit else body


@dataclass(frozen=True)
class FigureTable:
    """A small table. The first column is text; the rest are right-aligned, `step` apart."""

    rows: Sequence[Sequence[str]]
    headings: Sequence[str] = ()
    step: float = 84
    strong: int | None = None  # the row to stress

    def height(self, canvas: Canvas, width: float) -> float:
        return ROW * (len(self.rows) + bool(self.headings))

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        lines = [([heading.upper() for heading in self.headings], theme.EYEBROW)] * bool(self.headings)
        lines += [(list(row), _GIST if n == self.strong else TEXT) for n, row in enumerate(self.rows)]
        for number, ((label, *cells), style) in enumerate(lines):
            y, room = rect.y + (number + 0.5) * ROW, rect.w
            for place, cell in enumerate(reversed(cells)):
                room = (
                    rect.w
                    - place * self.step
                    - canvas.text(cell, style, (rect.right - place * self.step, y), "right")
                )
            canvas.text(label, style, (rect.x, y), width=room - 8)


@dataclass(frozen=True)
class Bars:
    """Chances, each with a label; the first is the best."""

    chances: Sequence[tuple[str, float]]

    def height(self, canvas: Canvas, width: float) -> float:
        return ROW * len(self.chances)

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        indent = 10 + max(canvas.text_width(label, theme.STRONG) for label, _ in self.chances)
        for index, (label, chance) in enumerate(self.chances):
            y = rect.y + (index + 0.5) * ROW
            canvas.text(label, theme.STRONG, (rect.x, y))
            track = FRect(rect.x + indent, y - 5.5, rect.w - indent - 62, 11)
            canvas.meter(track, chance, "#968f7a" if index else theme.GREEN, theme.PAPER_SHADE)
            canvas.text(f"{chance:.1%}", TEXT if index else theme.STRONG, (rect.right, y), "right")


@dataclass(frozen=True)
class Histogram:
    """How many ways there are to each whole number."""

    ways: Mapping[int, int]
    tall: float = 112

    def height(self, canvas: Canvas, width: float) -> float:
        return self.tall

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        totals = range(min(self.ways), max(self.ways) + 1)
        step, floor = min(56, rect.w / len(totals)), rect.bottom - 22
        label = theme.STRONG.sized(15 if step >= _ROOM_FOR_A_LABEL else 12)
        for index, total in enumerate(totals):
            x, ways = rect.x + (index + 0.5) * step, self.ways.get(total, 0)
            if ways or step >= _ROOM_FOR_A_LABEL:
                canvas.text(str(total), label, (x, rect.bottom - 9), "centre")
            if ways:
                height = max(3, (rect.h - 42) * ways / max(self.ways.values()))
                canvas.box(FRect(x - step * 0.36, floor - height, step * 0.72, height), theme.GREEN, 3)
                canvas.text(str(ways), theme.SMALL.sized(label.size - 1), (x, floor - height - 10), "centre")


@dataclass(frozen=True)
class BlockStack:
    """Blocks that stay together."""

    blocks: Sequence[Block]

    def height(self, canvas: Canvas, width: float) -> float:
        return sum(block.height(canvas, width) + _GAP for block in self.blocks) - _GAP

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        paint_blocks(canvas, self.blocks, rect)


@dataclass(frozen=True)
class Beside:
    left: Block
    right: Block
    share: float  # of the width, for the left

    def height(self, canvas: Canvas, width: float) -> float:
        return max(block.height(canvas, rect.w) for block, rect in self._halves(FRect(0, 0, width, 0)))

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        for block, half in self._halves(rect):
            block.paint(canvas, half)

    def _halves(self, rect: FRect) -> list[tuple[Block, FRect]]:
        split = rect.w * self.share
        right = FRect(rect.x + split + 20, rect.y, rect.w - split - 20, rect.h)
        return [(self.left, FRect(rect.topleft, (split, rect.h))), (self.right, right)]


@dataclass(frozen=True)
class ZoomedBlock:
    block: Block
    zoom: float

    def height(self, canvas: Canvas, width: float) -> float:
        return self.block.height(canvas.zoomed(self.zoom), width / self.zoom) * self.zoom

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        self.block.paint(canvas.zoomed(self.zoom), FRect(*(part / self.zoom for part in rect)))


def zooms(ceiling: float) -> list[float]:
    """The sizes to try in turn: from a ceiling down to the usual size, or the ceiling alone if it is less."""
    return [share / 100 for share in range(round(ceiling * 100), 99, -5)] or [ceiling]


def stacked_height(canvas: Canvas, blocks: Sequence[Block], width: float) -> float:
    return BlockStack(blocks).height(canvas, width) if blocks else 0


def _enlarged(canvas: Canvas, block: Block, room: FRect, ceiling: float, widened: float) -> Block:
    """As large as still fits a page. Only what wraps can grow by more than the page has `widened`."""
    wraps = isinstance(block, Words | NoteBlock | Bars)
    for zoom in zooms(ceiling if wraps else min(ceiling, widened)):
        larger = block if zoom == 1 else ZoomedBlock(block, zoom)
        if zoom <= 1 or larger.height(canvas, room.w) <= room.h - TARGET - 4:
            break
    return larger


def paint_blocks(canvas: Canvas, blocks: Sequence[Block], rect: FRect) -> tuple[int, float]:
    """As many whole blocks as fit. Returns how many, and the y below them."""
    y = rect.y
    for done, block in enumerate(blocks):
        height = block.height(canvas, rect.w)
        if done and y + height > rect.bottom + 1:
            return done, y
        block.paint(canvas, FRect(rect.x, y, rect.w, height))
        y += height + _GAP
    return len(blocks), y


class Reader:
    """Shows its blocks a page at a time, so that no line is ever cut through. A scene keeps one."""

    def __init__(self, name: Hashable = "reader") -> None:
        self._name, self.page = name, 0
        self._pages: list[list[Block]] = [[]]
        self._rect = FRect()

    def arrange(
        self, canvas: Canvas, blocks: Sequence[Block], rect: FRect, zoom: float = 1, widened: float = 1
    ) -> list[Widget]:
        """Returns the buttons that turn the pages, if there is more than one. `zoom` is a ceiling."""
        blocks = [_enlarged(canvas, block, rect, zoom, widened) for block in blocks]
        self._rect, self._pages = rect, _paginate(canvas, blocks, rect.w, rect.h)
        if len(self._pages) > 1:
            self._pages = _paginate(canvas, blocks, rect.w, rect.h - TARGET - 4)
        self.page = min(self.page, len(self._pages) - 1)
        if len(self._pages) == 1:
            return []

        def button(label: str, x: float, by: int, keys: tuple[str, ...]) -> Button:
            return Button(
                (self._name, label),
                FRect(x, rect.bottom - TARGET, 116, TARGET),
                lambda: self._turn(by),
                label,
                Tone.PAPER,
                keys=keys,
                enabled=0 <= self.page + by < len(self._pages),
            )

        return [
            button("Back", rect.x, -1, ("pageup", "wheelup")),
            button("More", rect.right - 116, 1, ("pagedown", "wheeldown")),
        ]

    def paint(self, canvas: Canvas) -> None:
        paint_blocks(canvas, self._pages[self.page], self._rect)
        if len(self._pages) > 1:
            at = Vector2(self._rect.midbottom) - (0, TARGET / 2)
            canvas.text(f"{self.page + 1} of {len(self._pages)}", theme.SMALL, at, "centre")

    def _turn(self, by: int) -> None:
        self.page += by


def _paginate(canvas: Canvas, blocks: Sequence[Block], width: float, height: float) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    for block in blocks:
        page = pages[-1]
        if page and stacked_height(canvas, (*page, block), width) > height:
            # A heading goes over with what it heads.
            last = page[-1].block if isinstance(page[-1], ZoomedBlock) else page[-1]
            heads = len(page) > 1 and isinstance(last, Words) and last.style is not TEXT
            heads = heads and stacked_height(canvas, (page[-1], block), width) <= height
            pages.append([page.pop()] if heads else [])
        pages[-1].append(block)
    return pages

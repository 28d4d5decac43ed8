"""A document as a widget: it scrolls, folds, marks matches, and has links for pointer and keyboard."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.features.guide.document import Document, SearchHit
from game.ui import theme
from game.ui.draw import terms
from game.ui.draw.canvas import Canvas
from game.ui.draw.cards import DeckStyle
from game.ui.inputs import Hover, Input
from game.ui.widgets.page_scroll import LINE, PageScroll
from game.ui.widgets.scroll_input import ScrollInput
from game.ui.widgets.widget import TARGET, Widget, WidgetState
from scenes.guide import block_painting
from scenes.guide.typesetting import Target, TargetKind, TypesetBlock, Typesetter

_INSET = 8
_REACH = 6


class VisibleTarget(NamedTuple):
    """A target that is on the screen, with its boxes where they are drawn."""

    key: tuple[int, int]  # its block, and its number there
    target: Target


class DocumentView(Widget):
    """A scrolling document. It holds state, so a scene makes it once and moves it with `place`."""

    def __init__(self, name: Hashable, document: Document, follow: Callable[[Target], object]) -> None:
        super().__init__(name, FRect(), lambda: None, takes_space=False)
        self.document, self._follow = document, follow
        self.folded: set[int] = set()
        self.scroll = PageScroll(lambda slot: self.laid(self._shown[slot]).height)
        self.scroll_input = ScrollInput(self.scroll)
        self.deck, self.underlines = DeckStyle(), True
        self.lit = ""  # the anchor of a heading or signpost to pick out
        self.current: SearchHit | None = None
        self.cursor: tuple[int, int] | None = None
        self.window = FRect()  # where the text shows
        self._marks: dict[int, list[SearchHit]] = {}
        self._shown = document.unfolded(())
        self._laid: dict[int, TypesetBlock] = {}
        self._setter: Typesetter | None = None
        self._hovered: tuple[int, int] | None = None

    def place(self, canvas: Canvas, rect: FRect, zoom: float, margins: tuple[float, float]) -> "DocumentView":
        """`margins` are left and right; the scroll bar stands in the right one."""
        window = FRect(rect.x + margins[0], rect.y + _INSET, rect.w - sum(margins), rect.h - 2 * _INSET)
        old = self._setter
        if old and (old.canvas, old.zoom, self.window) == (canvas, zoom, window):
            return self
        within = self.scroll.offset / self.laid(self.top).height if old and self._shown else 0.0
        self.rect, self.window = rect, window
        self.scroll_input.area, gutter = rect, min(margins[1], TARGET)
        self.scroll_input.gutter = FRect(rect.right - gutter, window.y, gutter, window.h)
        self.scroll_input.line, self.scroll_input.page = LINE * zoom, window.h - LINE * zoom
        self._setter, self._laid = Typesetter(canvas, window.w, zoom), {}
        self._refill()
        self.scroll.jump(self.scroll.slot, within and within * self.laid(self.top).height)
        return self

    def show(self, document: Document) -> None:
        """Another document, at about the same place."""
        self.document, self._laid, self._shown = document, {}, document.unfolded(())
        self._refill()
        self.scroll.jump(self.scroll.slot, self.scroll.offset)

    @property
    def top(self) -> int:
        """The first block in sight."""
        return self._shown[self.scroll.slot]

    def laid(self, index: int) -> TypesetBlock:
        assert self._setter
        if index not in self._laid:
            self._laid[index] = self._setter.lay(self.document.blocks[index])
        return self._laid[index]

    def in_sight(self) -> Iterator[tuple[int, Vector2]]:
        """Each block, and where its corner is drawn."""
        assert self._setter
        canvas = self._setter.canvas
        for slot, top in self.scroll.in_sight():
            corner = canvas.px(self.window.x), canvas.px(self.window.y + top + 0.001)
            yield self._shown[slot], Vector2(corner) / canvas.scale

    def targets(self) -> list[VisibleTarget]:
        return [
            VisibleTarget((index, number), target._replace(boxes=boxes))
            for index, corner in self.in_sight()
            for number, target in enumerate(self.laid(index).targets)
            for boxes in [[box.move(corner) for box in target.boxes]]
            if all(self.window.top < box.centery < self.window.bottom for box in boxes)
        ]

    def fold(self, headings: set[int]) -> None:
        """These, and no others. The top of the page stays, or else gives way to the heading that hides it."""
        top, offset = self.top, self.scroll.offset
        self.folded, self._shown = headings, self.document.unfolded(headings)
        hiding = [it for it in self.document.trail(top) if it in headings and it != top]
        self._refill()
        self.scroll.jump(bisect_left(self._shown, (*hiding, top)[0]), 0.0 if hiding else offset)

    def go_to(self, index: int, offset: float = 0.0) -> None:
        """Unfolds whatever hides it."""
        if self.folded & (trail := set(self.document.trail(index))):
            self.fold(self.folded - trail)
        self.scroll.jump(bisect_left(self._shown, index), offset)

    def bring_into_sight(self, index: int, box: FRect | None = None) -> None:
        """Moves only if it must. `box` is a part of the block."""
        box = box or FRect(0, 0, 1, self.laid(index).height)
        corner = dict(self.in_sight()).get(index)
        if (
            corner is None
            or box.top + corner.y < self.window.top
            or box.bottom + corner.y > self.window.bottom
        ):
            self.go_to(index, box.top - self.window.h / 3)

    def mark(self, matches: Sequence[SearchHit]) -> None:
        self._marks, self.current = {}, None
        for match in matches:
            self._marks.setdefault(match.block, []).append(match)

    def show_match(self, match: SearchHit) -> None:
        assert self._setter
        self.current = match
        boxes = block_painting.match_boxes(self._setter.canvas, self.laid(match.block), match)
        self.bring_into_sight(match.block, boxes[0] if boxes else None)

    def take(self, event: Input, now: float) -> bool:
        """Follows the pointer. Returns whether anything must be drawn again."""
        moved, before = self.scroll_input.take_pointer(event, now), self._hovered
        if isinstance(event, Hover):
            under = None if moved else self._under(event.at)
            self._hovered = under.key if under else None
        return moved or self._hovered != before

    def press(self, at: Vector2 | None) -> None:
        if at is None:
            chosen = next((it for it in self.targets() if it.key == self.cursor), None)
        else:
            chosen = None if self.scroll_input.dragged else self._under(at)
        if chosen and chosen.target.does is TargetKind.FOLD:
            self.fold(self.folded ^ {chosen.key[0]})
        elif chosen:
            self._hovered = None
            self._follow(chosen.target)

    def step(self, direction: int) -> bool:
        """Moves the cursor to the next link or heading. If it is out of sight, it starts afresh."""
        sighted = [it.key for it in self.targets() if it.target.does is not TargetKind.TERM]
        if self.cursor not in sighted and sighted:
            self.cursor = sighted[0 if direction > 0 else -1]
            return True
        start = self.cursor if self.cursor in sighted and self.cursor else (self.top, -1)
        slot = bisect_left(self._shown, start[0])
        for index in self._shown[slot:] if direction > 0 else self._shown[slot::-1]:
            for number, target in list(enumerate(self.laid(index).targets))[::direction]:
                onward = (index, number) > start if direction > 0 else (index, number) < start
                if onward and target.does is not TargetKind.TERM:
                    self.cursor = index, number
                    self.bring_into_sight(index, target.boxes[0].unionall(target.boxes))
                    return True
        return True

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        with canvas.clipped(FRect(self.rect.x, self.window.y, self.rect.w, self.window.h)):
            for index, corner in self.in_sight():
                laid = self.laid(index)
                block_painting.paint_grounds(canvas, laid, corner, self.deck)
                for number, target in enumerate(laid.targets):
                    self._paint_target(canvas, (index, number), target, corner, status)
                block_painting.paint_marks(canvas, laid, corner, self._marks.get(index, ()), self.current)
                block_painting.paint_words(canvas, laid, corner, self.window)
        self.scroll_input.bar.paint(canvas, self.scroll_input.on_thumb is not None or status.focused)
        if status.focused:
            canvas.box(self.rect.inflate(-6, -6), None, 11, theme.INK, 1.5)

    def _paint_target(
        self, canvas: Canvas, key: tuple[int, int], target: Target, corner: Vector2, status: WidgetState
    ) -> None:
        hovered, zoom = status.hovered and key == self._hovered, self._zoom
        for box in (box.move(corner) for box in target.boxes):
            whole_line = box.w >= self.window.w - 0.01
            if whole_line and (hovered or target.anchor == self.lit):
                fill = theme.BRASS_PALE if target.anchor == self.lit else theme.RULE + "70"
                canvas.box(box.inflate(12 * zoom if target.does is TargetKind.FOLD else 0, 0), fill, 7 * zoom)
            if target.does is TargetKind.FOLD:
                block_painting.paint_fold_sign(canvas, box, zoom, folded=key[0] in self.folded)
            elif not whole_line and (target.does is TargetKind.LINK or self.underlines):
                terms.underline(canvas, box, solid=hovered or target.does is TargetKind.LINK)
            if status.focused and key == self.cursor:
                canvas.box(box.inflate(10 * zoom, -2 if whole_line else 8 * zoom), None, 6, theme.INK, 2)

    @property
    def _zoom(self) -> float:
        return self._setter.zoom if self._setter else 1.0

    def _under(self, at: Vector2 | None) -> VisibleTarget | None:
        if at is None or not self.window.collidepoint(at):
            return None
        near = [
            (abs(box.centery - at.y), it.key, it)
            for it in self.targets()
            for box in it.target.boxes
            if box.inflate(_REACH, 2 * _REACH * self._zoom).collidepoint(at)
            and (self.underlines or it.target.does is not TargetKind.TERM)
        ]
        return min(near, key=lambda found: found[:2])[2] if near else None

    def _refill(self) -> None:
        if self._setter:
            guess, blocks = self._setter.guess_height, self.document.blocks
            self.scroll.fill([guess(blocks[index]) for index in self._shown], self.window.h)

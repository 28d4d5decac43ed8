"""For a Text size above the usual: a page's parts one after another, in place of side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.ui.draw.canvas import Canvas
from game.ui.pages.blocks import Block
from game.ui.pages.reader import Reader
from game.ui.pages.tab_page import TabPage
from game.ui.widgets.widget import Widget


@dataclass(frozen=True)
class DrawnBlock:
    """A block of a set height, for whatever can draw itself in a box."""

    tall: float
    draw: Callable[[Canvas, FRect], object]

    def height(self, canvas: Canvas, width: float) -> float:
        return self.tall

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        self.draw(canvas, rect)


@dataclass
class LargePage(TabPage):
    blocks: Sequence[Block]
    reader: Reader  # the scene's, so that it keeps its place
    zoom: float
    headroom: float = 0

    def arrange(self, canvas: Canvas, rect: FRect) -> Sequence[Widget]:
        self.rect, body = rect, rect.inflate(-48, -40)
        body = FRect(body.x, body.y + self.headroom, body.w, body.h - self.headroom)
        return self.reader.arrange(canvas, self.blocks, body, self.zoom, self.zoom)

    def paint(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        self.reader.paint(canvas)

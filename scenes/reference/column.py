"""Lays blocks and widgets down a page, in the page's own units."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace

from pygame import FRect

from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.pages.blocks import Block, Words
from game.ui.widgets.widget import Widget

GAP = 8
_GUTTER = 36
_ROOM_FOR_TWO = 1060
_LEAST_MAP = 640


@dataclass
class Column:
    canvas: Canvas
    x: float
    y: float
    width: float
    target: float  # the least size of a widget: more, the smaller the page is drawn
    sight: float  # how much of the page's height shows at once
    air: float = 0.0  # from 0 to 1: a large page spends its room on spacing, since the type does not grow
    blocks: list[tuple[Block, FRect]] = field(default_factory=list)
    widgets: list[Widget] = field(default_factory=list)
    opened: dict[Hashable, FRect] = field(default_factory=dict)  # by widget: it, and what it has unfolded

    @property
    def wide(self) -> bool:
        return self.width >= _ROOM_FOR_TWO

    @property
    def _gap(self) -> float:
        return GAP * (1 + 1.5 * self.air)

    def take(self, height: float) -> FRect:
        rect = FRect(self.x, self.y, self.width, height)
        self.y += height + self._gap
        return rect

    def take_map(self, shape: float) -> FRect:
        """As wide as can be seen whole, but never too small to read. `shape` is its height over its width."""
        width = min(self.width, max(_LEAST_MAP, (0.85 - 0.07 * self.air) * self.sight / shape))
        return FRect(self.take(width * shape).topleft, (width, width * shape))

    def add(self, *blocks: Block) -> None:
        self.blocks += [(block, self.take(block.height(self.canvas, self.width))) for block in blocks]

    def space(self) -> None:
        self.y += self._gap

    def row(self, count: int, height: float = 0, gap: float = GAP) -> list[FRect]:
        """Equal places for widgets, side by side."""
        gap *= 1 + self.air
        line = self.take(max(height, self.target * (1 + 0.3 * self.air)))
        self.y += gap - self._gap
        step = (line.w + gap) / count
        return [FRect(line.x + place * step, line.y, step - gap, line.h) for place in range(count)]

    def beside(self, left: "Part", right: "Part", share: float = 0.5) -> None:
        """Two columns, or on a narrow page one after the other."""
        if not self.wide:
            left(self)
            self.space()
            right(self)
            return
        gutter = _GUTTER * (1 + self.air)
        split = (self.width - gutter) * share
        first = replace(self, width=split)
        second = replace(self, x=self.x + split + gutter, width=self.width - split - gutter)
        left(first)
        right(second)
        self.y = max(first.y, second.y)

    def around(self, lead: "Part", picture: "Part", detail: "Part", share: float) -> None:
        """The picture beside the words, or on a narrow page between the answer and the detail."""
        if self.wide:
            self.beside(lambda left: (lead(left), detail(left)), picture, share * (1 - 0.08 * self.air))
        else:
            for part in (lead, picture, detail):
                part(self)


Part = Callable[[Column], object]


def answer(text: str) -> Words:
    """What a page leads with."""
    return Words(text, theme.HEADING.sized(27))


def figure(text: str) -> Words:
    return Words(text, theme.STRONG.sized(19).inked(theme.GREEN))


def small_print(text: str) -> Words:
    return Words(text, theme.SMALL.sized(14))


WORKING = small_print("Working it out…")

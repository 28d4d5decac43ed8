"""Shows a page that is laid out in units of its own: zoomed, scrolled, and cut off at its window."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.ui.draw.canvas import Align, Canvas
from game.ui.theme import Style
from game.ui.widgets.heat_map import HeatMap
from game.ui.widgets.widget import Widget, WidgetState


class Lens(Canvas):
    """A canvas in the page's units, so that any block or widget can be zoomed without knowing it."""

    def __init__(self, screen: Canvas, window: FRect, zoom: float) -> None:
        super().__init__(screen.surface)
        self.screen, self.window, self.zoom = screen, window, zoom
        self.scale = screen.scale * zoom
        self.origin = Vector2(window.topleft)
        self.scrolls = False

    def outward(self, rect: FRect) -> FRect:
        return FRect(self._on_screen(rect.topleft), Vector2(rect.size) * self.zoom)

    def inward(self, at: Vector2) -> Vector2:
        return (at - self.origin) / self.zoom

    @contextmanager
    def clipped(self) -> Iterator[None]:
        before, self.suit_colours = self.surface.get_clip(), self.screen.suit_colours
        self.terms = self.screen.terms
        self.surface.set_clip(self.screen.px_rect(self.window))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def px(self, length: float) -> int:
        return self.screen.px(length * self.zoom)

    def px_rect(self, rect: FRect) -> Rect:
        return self.screen.px_rect(self.outward(rect))

    def picture(self, image: Surface, centre: Point, alpha: float = 1.0) -> None:
        self.screen.picture(image, self._on_screen(centre), alpha)

    def text(
        self, text: str, style: Style, at: Point, align: Align = "left", width: float | None = None
    ) -> float:
        place, zoomed = self._on_screen(at), style.sized(style.size * self.zoom)
        if not self.window.top - zoomed.size / 2 < place.y < self.window.bottom + zoomed.size / 2:
            return self.text_width(text, style)
        room = None if width is None else width * self.zoom
        return self.screen.text(text, zoomed, place, align, room) / self.zoom

    def _on_screen(self, at: Point) -> Vector2:
        return self.origin + Vector2(at) * self.zoom


class ZoomedWidget(Widget):
    """One of the page's widgets, where it is on the screen."""

    def __init__(self, inner: Widget, lens: Lens, rect: FRect) -> None:
        super().__init__(
            inner.name, rect, inner.action, keys=inner.keys, enabled=inner.enabled,
            takes_enter=inner.takes_enter, takes_space=inner.takes_space,
        )  # fmt: skip
        self.inner, self.lens = inner, lens

    def press(self, at: Vector2 | None) -> None:
        self.inner.press(None if at is None else self.lens.inward(at))

    def drag(self, at: Vector2) -> bool:
        # A map can fill the window, and then a finger on it must be free to scroll.
        if self.lens.scrolls and isinstance(self.inner, HeatMap):
            return False
        return self.inner.drag(self.lens.inward(at))

    def step(self, direction: int) -> bool:
        return self.inner.step(direction)

    def paint(self, canvas: Canvas, widget_state: WidgetState) -> None:
        with self.lens.clipped():
            self.inner.paint(self.lens, widget_state)

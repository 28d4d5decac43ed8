"""Shows a page that is laid out in units of its own: zoomed, scrolled, and cut off at its window."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ui.draw.canvas import Canvas
from game.ui.widgets.heat_map import HeatMap
from game.ui.widgets.widget import Widget, WidgetState


@dataclass
class Viewport:
    """Where a page that is laid out in units of its own is seen: zoomed, scrolled and cut off."""

    window: FRect
    zoom: float
    scrolled: float = 0.0  # in the screen's units
    scrolls: bool = False

    def outward(self, rect: FRect) -> FRect:
        return FRect(self._origin + Vector2(rect.topleft) * self.zoom, Vector2(rect.size) * self.zoom)

    def inward(self, at: Vector2) -> Vector2:
        return (at - self._origin) / self.zoom

    def canvas(self, screen: Canvas) -> Canvas:
        """In the page's units."""
        return screen.zoomed(self.zoom, self._origin)

    @property
    def _origin(self) -> Vector2:
        return Vector2(self.window.x, self.window.y - self.scrolled)


class ZoomedWidget(Widget):
    """One of the page's widgets, where it is on the screen."""

    def __init__(self, inner: Widget, viewport: Viewport, rect: FRect) -> None:
        super().__init__(inner.name, rect, inner.action, keys=inner.keys, enabled=inner.enabled)
        self.takes_enter, self.takes_space = inner.takes_enter, inner.takes_space
        self.inner, self.viewport = inner, viewport

    def press(self, at: Vector2 | None) -> None:
        self.inner.press(None if at is None else self.viewport.inward(at))

    def drag(self, at: Vector2) -> bool:
        # A map can fill the window, and then a finger on it must be free to scroll.
        if self.viewport.scrolls and isinstance(self.inner, HeatMap):
            return False
        return self.inner.drag(self.viewport.inward(at))

    def step(self, direction: int) -> bool:
        return self.inner.step(direction)

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        with canvas.clipped(self.viewport.window):
            self.inner.paint(self.viewport.canvas(canvas), status)

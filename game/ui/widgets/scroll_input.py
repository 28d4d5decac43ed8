"""How the wheel, the keys, a finger and the bar move anything that scrolls, be it a list or a page."""

from collections import deque
from dataclasses import dataclass
from typing import Protocol

from pygame import FRect, Vector2

from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.inputs import Hover, Input, Key, Press, Release
from game.ui.widgets.controls import Controls
from game.ui.widgets.scroll_bar import ScrollBar
from game.ui.widgets.widget import TARGET, Widget, WidgetState, paint_focus

_BAR = "scroll bar"
_SLIP = 10
_FLICK_SECONDS = 0.12
_FASTEST = 5000
_WHEEL_LINES = 2


class Scrollable(Protocol):
    """What `ScrollInput` moves. Distances are in the screen's units, and positive ones go down."""

    @property
    def seen(self) -> float: ...

    @property
    def share(self) -> float: ...

    def jump_to_share(self, share: float) -> None: ...

    def move(self, distance: float) -> None: ...

    def glide(self, distance: float) -> None: ...

    def coast(self, speed: float) -> None: ...


class ScrollInput:
    """Turns input into scrolling. At each layout its owner sets its place, `line` and `page`."""

    def __init__(self, scrolled: Scrollable) -> None:
        self._scrolled = scrolled
        self.area = self.gutter = FRect()  # what a finger can drag, and where the bar stands
        self.line = self.page = 0.0
        self.dragged = False  # whether the last press was for scrolling, and so presses nothing
        self.on_thumb: float | None = None  # how far below its middle the thumb is held
        self._trail: deque[tuple[float, float]] = deque(maxlen=12)  # when and where the area was held

    @property
    def bar(self) -> ScrollBar:
        return ScrollBar(self.gutter, self._scrolled.seen, self._scrolled.share)

    def place_beside(self, area: FRect) -> None:
        """With the bar to its right."""
        self.area, self.gutter = area, FRect(area.right + 0.1, area.y, TARGET, area.h)

    def bar_widget(self) -> list[Widget]:
        """A stop for Tab, at which the arrows scroll. None if all is in sight."""
        if self.bar.seen >= 1:
            return []
        return [_BarWidget(_BAR, self.gutter, lambda: None, self, takes_enter=False)]

    def take(self, event: Input, controls: Controls, now: float = 0.0) -> bool:
        """For a screen with `bar_widget`. Returns whether the input is no concern of its widgets."""
        if isinstance(event, Key):
            on_bar = controls.focused is not None and controls.focused.name == _BAR
            return self.take_key(event.name, arrows=on_bar)
        if not controls.find(_BAR):  # all is in sight, or something else has its place
            self._let_go()
            return False
        moved = self.take_pointer(event, now)
        if isinstance(event, Release) and self.dragged:
            controls.handle(Release(Vector2(-1, -1)), now)  # lets go of a widget without pressing it
            self.dragged, moved = False, True
        return moved

    def take_key(self, name: str, *, arrows: bool = False) -> bool:
        """Returns whether it scrolled. One that can go no further that way is left for other uses."""
        wheel, line, scrolled = _WHEEL_LINES * self.line, self.line if arrows else 0, self._scrolled
        forward = {"wheeldown": wheel, "pagedown": self.page, "down": line, "end": 1}
        back = {"wheelup": wheel, "pageup": self.page, "up": line, "home": 1}
        distance = forward.get(name, 0) - back.get(name, 0)
        if not distance or scrolled.seen >= 1 or scrolled.share == (distance > 0):
            return False
        if name in ("home", "end"):
            scrolled.jump_to_share(name == "end")
        else:
            scrolled.glide(distance)
        return True

    def take_pointer(self, event: Input, now: float) -> bool:
        """Returns whether it scrolled."""
        match event:
            case Press(at):
                return self._grip(at, now)
            case Hover(at, finger) if (to := finger if at is None else at) is not None:
                return self._pull(to.y, now)
            case Release():
                recent = [(then, y) for then, y in self._trail if now - then < _FLICK_SECONDS]
                if self.dragged and recent and now > recent[0][0]:
                    speed = (recent[0][1] - recent[-1][1]) / (now - recent[0][0])
                    self._scrolled.coast(max(-_FASTEST, min(_FASTEST, speed)))
                self._let_go(self.dragged)
        return False

    def _let_go(self, dragged: bool = False) -> None:
        self.dragged, self.on_thumb = dragged, None
        self._trail.clear()

    def _grip(self, at: Vector2, now: float) -> bool:
        self._let_go()
        if self._scrolled.seen >= 1:
            return False
        if self.gutter.collidepoint(at):
            thumb = self.bar.thumb
            self.dragged = True
            self.on_thumb = at.y - thumb.centery if thumb.top <= at.y <= thumb.bottom else 0.0
            return self._pull(at.y, now)
        if self.area.collidepoint(at):
            self._scrolled.glide(0)
            self._trail.append((now, at.y))
        return False

    def _pull(self, y: float, now: float) -> bool:
        if self.on_thumb is not None:
            self._scrolled.jump_to_share(self.bar.share_at(y, self.on_thumb))
            return True
        if not self._trail or not (self.dragged or abs(y - self._trail[-1][1]) > _SLIP):
            return False
        self.dragged = True
        self._scrolled.move(self._trail[-1][1] - y)
        self._trail.append((now, y))
        return True


@dataclass
class _BarWidget(Widget):
    scroll_input: ScrollInput

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        self.scroll_input.bar.paint(canvas, status.hovered or self.scroll_input.on_thumb is not None)
        if status.focused:
            paint_focus(canvas, self.rect.inflate(16 - self.rect.w, -8), theme.INK)

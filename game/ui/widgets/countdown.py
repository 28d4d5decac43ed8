"""A pause and its countdown. Space or a tap holds it."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.widgets.widget import Button, Tone, WidgetState


@dataclass
class Pause:
    """A wait that gives the player time to read. It can be held, and may be endless."""

    seconds: float
    spent: float = 0.0
    held: bool = False

    @property
    def timed(self) -> bool:
        return self.seconds < math.inf

    @property
    def running(self) -> bool:
        return self.timed and not self.held

    def tick(self, seconds: float) -> bool:
        """Returns whether the time is up."""
        if self.running:
            self.spent += seconds
        return self.spent >= self.seconds

    def toggle_hold(self) -> None:
        self.held = not self.held


class Countdown(Button):
    def __init__(self, rect: FRect, pause: Pause) -> None:
        super().__init__("countdown", rect, pause.toggle_hold, tone=Tone.DARK, size=16, keys=("space",))
        self._pause = pause

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        pause = self._pause
        left = pause.seconds - pause.spent
        self.label = "Held. Release" if pause.held else f"Hold · {math.ceil(left)} s"
        super().paint(canvas, status)
        bar = FRect(self.rect.x + 12, self.rect.bottom - 7, self.rect.w - 24, 3)
        canvas.meter(bar, left / pause.seconds, theme.MIST if pause.held else theme.BRASS, theme.OUTLINE)

"""The bar across the top of a screen."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.settings.intermission import PANIC_KEY
from game.shell.app import App
from game.shell.intermission import Intermission
from game.ui import theme
from game.ui.draw.canvas import DESIGN_WIDTH, Canvas
from game.ui.widgets.widget import TARGET, Button, Callback, Tone, Widget

HEIGHT = 52
TITLE_X = 128
_EDGE = 12
_GAP = 8


class Tool(NamedTuple):
    label: str
    key: str
    action: Callback
    enabled: bool = True
    name: str = ""  # of its button, if that is not the label

    def button(self, rect: FRect, tone: Tone = Tone.CLOTH) -> Button:
        name = self.name or self.label
        return Button(name, rect, self.action, self.label, tone, keys=(self.key,), enabled=self.enabled)


def intermission_tool(app: App) -> list[Tool]:
    """One, or none in an app that has no Intermission."""
    intermission = app.find_filter(Intermission)
    if intermission is None:
        return []
    return [Tool("Intermission", app.settings[PANIC_KEY], intermission.begin)]


def toolbar_buttons(canvas: Canvas, back: Tool, tools: Sequence[Tool] = ()) -> list[Button]:
    """`back` at the left and the rest at the right."""

    def button(tool: Tool) -> Button:
        rect = FRect(_EDGE, (HEIGHT - TARGET) / 2, Button.width_for(canvas, tool.label, tool.key), TARGET)
        return tool.button(rect)

    buttons = [button(tool) for tool in tools]
    right = canvas.area.right - _EDGE
    for placed in reversed(buttons):
        placed.rect.right = right
        right = placed.rect.left - _GAP
    return [button(back), *buttons]


def free_until(widgets: Sequence[Widget]) -> float:
    """Where the room between the title and a screen's tools ends."""
    tools = (it.rect.x for it in widgets if it.rect.bottom <= HEIGHT and it.rect.x > TITLE_X)
    return min(tools, default=DESIGN_WIDTH) - 10


def paint_toolbar(canvas: Canvas, title: str, width: float = 420) -> float:
    """Returns where the title ends."""
    canvas.fill(FRect(0, 0, canvas.area.w + 1, HEIGHT), theme.BAR)
    style = theme.HEADING.sized(20).inked(theme.CREAM)
    return TITLE_X + canvas.text(title, style, (TITLE_X, HEIGHT / 2), width=width)

"""Picking a name that is known, or typing one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.base import limits
from game.base.text import name_key, search_key
from game.shell.toolbar import Tool
from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.grid import grid
from game.ui.widgets.widget import Button, Tone, Widget
from scenes.kiosk.keyboards import Keyboard, KeyCap
from scenes.kiosk.kiosk import Kiosk
from scenes.kiosk.kiosk_scene import FINGER, GAP, KioskScene

_ACROSS = 6
_DOWN = 4
_HINT = theme.BODY.sized(20).inked(theme.MIST)


class NamePicker(KioskScene):
    """Offers known names, which typing narrows. `chosen` is called with this screen still on top."""

    def __init__(
        self,
        kiosk: Kiosk,
        title: str,
        chosen: Callable[[str], object],
        offered: Sequence[str] = (),
        *,
        text: str = "",
        tools: Sequence[Tool] = (),
    ) -> None:
        super().__init__(kiosk, title)
        self._chosen, self._offered, self._tools = chosen, offered, tools
        self.keyboard = Keyboard(limits.NAME, text)
        self._first, self._narrowed_by = 0, text
        self._field = self._tiles = FRect()

    def tools(self) -> Sequence[Tool]:
        return self._tools

    @property
    def _matches(self) -> list[str]:
        typed = search_key(self.keyboard.text)
        return [name for name in self._offered if f" {typed}" in f" {search_key(name)}"]

    def fill(self, canvas: Canvas, page: FRect) -> Sequence[Widget]:
        typed, matches = self.keyboard.text.strip(), self._matches
        if typed != self._narrowed_by:
            self._first, self._narrowed_by = 0, typed
        self._tiles = FRect(page.x, page.y, page.w, 236)
        self._field = FRect(page.x, self._tiles.bottom + 36, page.w - 200 - GAP, FINGER)
        cells = grid(self._tiles, _ACROSS, _DOWN, 8)
        room = len(cells) - (len(matches) > len(cells))
        tiles = [
            Button(("name", name), cell, partial(self._chosen, name), name, Tone.CHOSEN, 21)
            for name, cell in zip(matches[self._first :], cells[:room], strict=False)
        ]
        if room < len(cells):
            following = self._first + room if self._first + room < len(matches) else 0
            turn = partial(setattr, self, "_first", following)
            tiles.append(Button("More names", cells[-1], turn, "More names", size=19))
        known = next((name for name in self._offered if name_key(name) == name_key(typed)), typed)
        corner, choose = FRect(page.right - 200, self._field.y, 200, FINGER), partial(self._chosen, known)
        done = KeyCap("Next", corner, choose, "Next", Tone.PRIMARY, 22, keys=("enter",), enabled=bool(typed))
        top = self._field.bottom + GAP
        return [*tiles, *self.keyboard.caps(FRect(page.x, top, page.w, page.bottom - top)), done]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self._matches:
            canvas.box(self._tiles, theme.WELL, 12)
            words = (
                "A new name. Touch Next when it is right." if self._offered else "Type the name, then Next."
            )
            canvas.text(words, _HINT, self._tiles.center, "centre")
        self.keyboard.paint_text(canvas, self._field, "Or type a name" if self._offered else "Name")
        if self.keyboard.hit_limit:
            at = self._field.x, self._field.y - 17
            canvas.text(limits.stops_at("a name", limits.NAME), theme.STRONG.inked(theme.BRASS_PALE), at)

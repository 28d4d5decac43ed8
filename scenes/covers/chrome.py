"""The menus, toolbars and bars that the light-coloured covers have in common."""

from collections.abc import Sequence

from pygame import FRect

from scenes.covers.office_pen import Ink, Pen
from scenes.covers.program import STATUS_HEIGHT

WHITE = "#ffffff"
PANEL = "#f4f5f7"
RULE = "#d0d5db"
GRID = "#e4e7eb"
TEXT = Ink()
FAINT = Ink("#667079", 12)
GOOD = "#1d7a46"
BAD = "#c0392f"
SCROLL_BAR = 13
_BAND = 34
_MENU = 28
_TOOLS = 40


def frame(pen: Pen, accent: str, document: str, menus: str, tools: Sequence[str], status: str) -> FRect:
    """Returns the room that is left. A tool is `icon`, `icon Label`, `[Choice]`, `'Letters` or `|`."""
    area = pen.area
    pen.fill(area, WHITE)
    band(pen, accent, document)
    pen.fill((0, _BAND, area.w, _MENU + _TOOLS), PANEL)
    x = 16.0
    for index, menu in enumerate(menus.split()):
        end = pen.text(menu, TEXT.bold if index == 1 else TEXT, (x, _BAND + _MENU / 2))
        if index == 1:
            pen.fill((x, _BAND + _MENU - 3, end - x, 2), accent)
        x = end + 22
    _toolbar(pen, FRect(8, _BAND + _MENU + 1, area.w - 16, _TOOLS - 6), tools)
    top = _BAND + _MENU + _TOOLS
    pen.across(0, top - 1, area.w, RULE)
    status_bar(pen, status)
    return FRect(0, top, area.w, area.h - top - STATUS_HEIGHT)


def band(pen: Pen, accent: str, document: str) -> None:
    right, middle = pen.area.right, _BAND / 2
    pen.fill((0, 0, right, _BAND), accent)
    pen.icon("list", (20, middle), WHITE)
    pen.text(document, Ink(WHITE, 14).bold, (42, middle))
    search = FRect(max(400, right / 2 - 170), 5, min(340, right - 640), _BAND - 10)
    pen.box(search, "#ffffff38", 4)
    pen.icon("search", (search.x + 16, middle), WHITE, 14)
    pen.text("Search", Ink("#eef2f6"), (search.x + 32, middle))
    pen.icon("bell", (right - 90, middle), WHITE)
    pen.icon("sliders", (right - 58, middle), WHITE)
    pen.icon("person", (right - 26, middle), WHITE)


def status_bar(pen: Pen, words: str) -> None:
    top = pen.area.bottom - STATUS_HEIGHT
    pen.fill((0, top, pen.area.w, STATUS_HEIGHT), PANEL)
    pen.across(0, top, pen.area.w, RULE)
    pen.text(words, FAINT, (12, top + STATUS_HEIGHT / 2))


def scroll_bar(pen: Pen, beside: FRect, start: float, share: float) -> None:
    track = FRect(beside.right - SCROLL_BAR, beside.y, SCROLL_BAR, beside.h)
    pen.fill(track, PANEL)
    thumb = FRect(track.x + 3, track.y + 4 + start * track.h, 7, (track.h - 8) * min(share, 1 - start))
    pen.box(thumb, "#b9c0c8", 3.5)


def avatar(pen: Pen, name: str, centre: tuple[float, float], size: float = 30) -> None:
    colours = ("#5b7fb5", "#9a6aa8", "#4f9482", "#bd7d4a", "#b5626e", "#6c7a89")
    place = FRect(centre[0] - size / 2, centre[1] - size / 2, size, size)
    pen.box(place, colours[sum(name.encode()) % len(colours)], size / 2)
    pen.text("".join(word[0] for word in name.split()[:2]), Ink(WHITE, size * 0.42).bold, centre, "centre")


def _toolbar(pen: Pen, rect: FRect, tools: Sequence[str]) -> None:
    pen.box(rect, WHITE, 5, GRID)
    x, y = rect.x + 12, rect.centery
    for tool in tools:
        if x + pen.width(tool, TEXT) + 50 > rect.right:
            pen.text("…", TEXT.bold, (rect.right - 22, y - 3))
            return
        if tool == "|":
            pen.down(x, rect.y + 7, rect.h - 14, RULE)
            x += 12
        elif tool[0] == "[":
            choice = FRect(x, y - 11, pen.width(tool, TEXT) + 28, 22)
            pen.box(choice, WHITE, 3, RULE)
            pen.text(tool[1:-1], TEXT, (x + 7, y))
            pen.icon("down", (choice.right - 11, y), FAINT.colour, 12)
            x = choice.right + 9
        elif tool[0] == "'":
            x = pen.text(tool[1:], Ink("#3c444d", 15).bold, (x + 3, y)) + 14
        else:
            name, _, label = tool.partition(" ")
            pen.icon(name, (x + 8, y), "#46505a")
            x = pen.text(label, TEXT, (x + 22, y)) + 16 if label else x + 28

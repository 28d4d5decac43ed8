"""Line icons on a grid of 16, for the covers' toolbars."""

from functools import lru_cache

from pygame import Surface

from game.ui.draw import shapes

_RING = "M8 2a6 6 0 1 0 0 12a6 6 0 1 0 0-12"
_PATHS = {
    "back": "M6 3L2.5 6.5L6 10M2.5 6.5H10a3.5 3.5 0 0 1 0 7H7",
    "bell": "M3 12h10l-1.2-2V6.5a3.8 3.8 0 0 0-7.6 0V10zM6.5 14h3",
    "borders": "M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11",
    "box": "M2 3h12v3H2zM3 6v7.5h10V6M6.5 8.5h3",
    "branch": "M4.5 2v12M11.5 3v2.5c0 3-7 2-7 5.5M3 2h3M10 3h3M3 14h3",
    "calendar": "M2.5 3.5h11v10h-11zM2.5 6.5h11M5.5 2v3M10.5 2v3",
    "centre": "M2 3.5h12M4.5 6.5h7M2 9.5h12M4.5 12.5h7",
    "chart": "M2.5 2v11.5H14M5.5 11V8M8.5 11V4M11.5 11V6",
    "clip": "M11 5v6a3 3 0 0 1-6 0V4a2 2 0 0 1 4 0v6.5a1 1 0 0 1-2 0V5",
    "clock": _RING + "M8 4.5V8l2.5 1.5",
    "close": "M4.5 4.5l7 7M11.5 4.5l-7 7",
    "code": "M5 4.5L1.5 8L5 11.5M11 4.5L14.5 8L11 11.5M9.2 3L6.8 13",
    "copy": "M5.5 5.5h8v9h-8zM3 11.5V2.5h7.5",
    "down": "M4.5 6.5L8 10l3.5-3.5",
    "file": "M3.5 1.5h6l3 3v10h-9zM9.5 1.5v3h3M5.5 8h5M5.5 11h5",
    "filter": "M2 3h12L9.5 8.5v5l-3-1.5V8.5z",
    "flag": "M4 14V2.5h9l-2 3l2 3H4",
    "folder": "M1.5 3.5h4.5l1.5 1.5h7v8h-13z",
    "forward": "M10 3l3.5 3.5L10 10M13.5 6.5H6a3.5 3.5 0 0 0 0 7h3",
    "gantt": "M2 3.5h6M5 6.5h6M7 9.5h4M10 12.5h4",
    "left": "M2 3.5h12M2 6.5h8M2 9.5h12M2 12.5h8",
    "link": "M7 5H4.5a3 3 0 0 0 0 6H7M9 5h2.5a3 3 0 0 1 0 6H9M5.5 8h5",
    "list": "M2 4h1M2 8h1M2 12h1M6 4h8M6 8h8M6 12h8",
    "mail": "M1.5 3.5h13v9h-13zM1.5 4L8 9l6.5-5",
    "next": "M6.5 4.5L10 8l-3.5 3.5",
    "paste": "M5.5 3H3v11.5h10V3h-2.5M5.5 1.5h5v3h-5z",
    "person": "M8 2a2.8 2.8 0 1 0 0 5.6a2.8 2.8 0 1 0 0-5.6M2.5 14c0-6 11-6 11 0",
    "play": "M4.5 2.5L13 8l-8.5 5.5z",
    "plus": "M8 3v10M3 8h10",
    "print": "M4.5 5.5v-3h7v3M4.5 11.5H2v-6h12v6h-2.5M4.5 9.5h7V14h-7z",
    "right": "M2 3.5h12M6 6.5h8M2 9.5h12M6 12.5h8",
    "save": "M2.5 2.5h9l2 2v9h-11zM5 2.5V6h5V2.5M5 13.5v-4h6v4",
    "search": "M7 2.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9M10.3 10.3L14 14",
    "send": "M2 2.5L14.5 8L2 13.5L4 8zM4 8h5",
    "sliders": "M2 4.5h12M2 11.5h12M6 2.5v4M10.5 9.5v4",
    "sort": "M4 2.5v11M1.5 11L4 13.5L6.5 11M8.5 4h6M8.5 7.5h4M8.5 11h2",
    "sum": "M12.5 4.5v-2h-9L8.5 8l-5 5.5h9v-2",
    "table": "M1.5 2.5h13v11h-13zM1.5 6h13M1.5 9.7h13M6 2.5v11",
    "tick": "M3 8.5L6.5 12L13 4.5",
    "trash": "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9.5h6.6l.7-9.5",
}


@lru_cache(128)
def icon(name: str, size: int, colour: str) -> Surface:
    return shapes.svg(_stroked(name, colour, 1.15), (16, 16), (size, size))


def badge(name: str, colour: str) -> Surface:
    """For the title bar and the task bar."""
    tile = f'<rect x="1" y="1" width="22" height="22" rx="4" fill="{colour}"/>'
    sign = f'<g transform="translate(4 4)">{_stroked(name, "#ffffff", 1.5)}</g>'
    return shapes.svg(tile + sign, (24, 24), (64, 64))


def _stroked(name: str, colour: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{_PATHS[name]}" fill="none" stroke="{colour}" stroke-width="{width}" {ends}/>'

"""The high-contrast theme, as a mapping that the canvas applies to every colour that it is given.

Each ink and fill is pushed towards black or white, whichever is nearer, so any scene's pairs reach 7:1.
"""

from functools import cache

from pygame import Color

from game.ui import theme

CLOTH = "#031a10"
CARD_EDGE = "#000000"
RING_ON_PAPER = "#0030c8"
RING_ON_CLOTH = "#ffe600"
_BLACK = "#000000"
_WHITE = "#ffffff"
_LINE = "#4a4a4a"
_CHALK = "#ffffffc0"

# Bounds on luminance. A dark ink on a pale fill makes 0.85 / 0.115, and a pale ink on a dark one 0.85 / 0.11.
_DARK_INK = 0.065
_DARK_FILL = 0.06
_PALE = 0.8
_INKS = {
    theme.INK: _BLACK, theme.MUTED: "#262626", theme.BRASS_INK: "#2e1d00",
    theme.CREAM: _WHITE, theme.MIST: _WHITE,
    theme.DISABLED_ON_PAPER: "#505050", theme.DISABLED_ON_CLOTH: "#b8b8b8",
}  # fmt: skip
_FILLS = {
    theme.PAPER: _WHITE, theme.PAPER_SHADE: "#f0f0f0", theme.BAR: _BLACK, theme.WELL: _BLACK,
    theme.BRASS: "#ffd24a", theme.OUTLINE: "#ffffff50",
}  # fmt: skip
_LINES = {theme.RULE: _LINE, theme.OUTLINE: _CHALK, theme.INK: _BLACK, theme.BRASS: "#ffd24a"}
# The fills of controls, which are too faint to show where the control ends.
_OUTLINES = {
    theme.PAPER_SHADE: _LINE, theme.RULE: _BLACK, theme.BRASS: _BLACK, theme.BRASS_LIGHT: _BLACK,
    theme.WELL: "#ffffff70", **dict.fromkeys((*theme.CLOTH_BUTTON, *theme.DARK_BUTTON), _CHALK),
}  # fmt: skip
_SUITS = {theme.INK: _BLACK, theme.RED: "#b00000"}


def luminance(colour: str | Color) -> float:
    """As WCAG defines it."""
    red, green, blue, _ = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in Color(colour).normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@cache
def ink(colour: str) -> str:
    if colour in _INKS:
        return _INKS[colour]
    return _pushed(colour, _DARK_INK if luminance(colour) < 0.3 else _PALE)


@cache
def fill(colour: str) -> str:
    """Washes and middle tones stay as they are: they mark a side or a bar, and carry no small text."""
    if colour in _FILLS:
        return _FILLS[colour]
    if Color(colour).a < 255 or 0.2 < luminance(colour) < 0.55:
        return colour
    return _pushed(colour, _DARK_FILL if luminance(colour) < 0.3 else _PALE)


def line(colour: str) -> str:
    return _LINES.get(colour, colour)


def outline_for(filled: str) -> str | None:
    return _OUTLINES.get(filled)


@cache
def suits(colours: tuple[str, ...]) -> tuple[str, ...]:
    """For the white of a card, on which red can stay brighter than on tinted paper."""
    return tuple(_SUITS.get(colour) or _pushed(colour, 0.095) for colour in colours)


def _pushed(colour: str, bound: float) -> str:
    """Towards black if the bound is dark, else towards white, and no further than the bound."""
    darker = bound < 0.5
    for step in range(51):
        mixed = Color(colour).lerp(_BLACK if darker else _WHITE, step / 50)
        if (luminance(mixed) <= bound) == darker:
            break
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"

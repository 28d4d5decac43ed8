"""Colours and type styles."""

from enum import StrEnum
from typing import NamedTuple

CLOTH_LIGHT = "#22704f"
CLOTH_DARK = "#0c3526"
BAR = "#08241a"
PAPER = "#f8f3e7"
PAPER_SHADE = "#ece4d0"
RULE = "#d9d0b8"
INK = "#1f2328"
MUTED = "#635e50"
CARD = "#fffdf7"
RED = "#c22f35"
GREEN = "#1c7347"
BRASS = "#e3b658"
BRASS_LIGHT = "#f0ca78"
BRASS_PALE = "#f7e2ae"
BRASS_INK = "#5f3f00"
CREAM = "#f8f3e7"  # text on the cloth
MIST = "#d4e8dc"  # lesser text on it
WELL = "#06201699"  # a dark inset on the cloth
OUTLINE = "#ffffff30"  # a chalk line on it
MINT = "#c4e8cd"
MINT_INK = "#0e4a2b"
CLOTH_BUTTON = "#ffffff1c", "#ffffff33"  # at rest, and hovered
DARK_BUTTON = "#0a2c20", "#164634"
DISABLED_ON_PAPER = "#8d8778"
DISABLED_ON_CLOTH = "#8fae9e"
PLAIN_BAR = "#968f7a"  # in a chart, what is neither good nor bad
SIDES = ("#3d8fe0", "#ef6a4c", "#f2e27a", "#3a2a4d")

TWO_COLOUR_SUITS = (INK, RED, RED, INK)
FOUR_COLOUR_SUITS = ("#17753c", "#1a5fc4", RED, INK)


class Typeface(StrEnum):
    SANS = "SourceSansPro"
    BOLD = "SourceSansProSemibold"
    SERIF = "SourceSerifProBold"
    ITALIC = "SourceSerifProIt"


class Style(NamedTuple):
    face: Typeface
    size: float
    colour: str = INK
    tracking: float = 0.0  # extra space between letters, in ems

    def inked(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour, self.tracking)

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour, self.tracking)


TITLE = Style(Typeface.SERIF, 34)
HEADING = Style(Typeface.SERIF, 24)
BODY = Style(Typeface.SANS, 17)
STRONG = Style(Typeface.BOLD, 17)
SMALL = Style(Typeface.SANS, 15, MUTED)
EYEBROW = Style(Typeface.BOLD, 13, MUTED, tracking=0.1)

"""Colours and type styles."""

from enum import StrEnum
from typing import NamedTuple

CLOTH_LIGHT, CLOTH_DARK, BAR = "#22704f", "#0c3526", "#08241a"
PAPER, PAPER_SHADE, RULE = "#f8f3e7", "#ece4d0", "#d9d0b8"
INK, MUTED = "#1f2328", "#635e50"
CARD, RED, GREEN = "#fffdf7", "#c22f35", "#1c7347"
BRASS, BRASS_LIGHT, BRASS_PALE, BRASS_INK = "#e3b658", "#f0ca78", "#f7e2ae", "#5f3f00"
CREAM, MIST = "#f8f3e7", "#d4e8dc"  # text on the cloth
WELL, OUTLINE = "#06201699", "#ffffff30"  # a dark inset and a chalk line on the cloth
MINT, MINT_INK = "#c4e8cd", "#0e4a2b"
CLOTH_BUTTON, DARK_BUTTON = ("#ffffff1c", "#ffffff33"), ("#0a2c20", "#164634")  # at rest, and hovered
DISABLED_ON_PAPER, DISABLED_ON_CLOTH = "#8d8778", "#8fae9e"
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

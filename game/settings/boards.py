"""Settings for the board, and the colours of pegs and names."""

from enum import StrEnum
from typing import Any, NamedTuple

from game.settings.setting import Preferences, Setting, one_of, switch


class BoardCategory(StrEnum):
    COMPACT = "compact"
    CLASSIC = "classic"
    RACETRACK = "racetrack"
    STATES = "states"
    TWENTY_NINE = "twenty-nine"
    CAPTAINS = "captains"


class Wood(StrEnum):
    MAPLE = "maple"
    BIRCH = "birch"
    OAK = "oak"
    CHERRY = "cherry"
    WALNUT = "walnut"


class Stain(StrEnum):
    NATURAL = "natural"
    HONEY = "honey"
    CLARET = "claret"
    DRIFTWOOD = "driftwood"
    EBONY = "ebony"


class Saying(NamedTuple):
    """The words in a racetrack's infield."""

    lines: tuple[Setting[str], ...]
    size: Setting[int]  # per cent of the largest that fits

    @property
    def settings(self) -> tuple[Setting[Any], ...]:
        return (*self.lines, self.size)


def _saying(board: str, letters: int, *lines: str) -> Saying:
    sizes = {size: f"{size}%" for size in range(50, 101, 5)}
    rows = tuple(
        Setting(f"board.{board}.line{row}", f"Line {row} of the {board} saying", "", line, limit=letters)
        for row, line in enumerate(lines, 1)
    )
    about = "100% is the largest that the infield holds."
    return Saying(rows, Setting(f"board.{board}.size", "Size", about, 90, sizes))


SHOWN = switch("board.shown", "Show the board", "With it off, the table shows only the scores.", True)
_CATEGORIES = {it: it.capitalize() for it in BoardCategory} | {BoardCategory.CAPTAINS: "Captain’s"}
CATEGORY = Setting("board.category", "Category", "Fitted to each game.", BoardCategory.CLASSIC, _CATEGORIES)
_ONE_STYLE: set[BoardCategory] = {BoardCategory.COMPACT, BoardCategory.TWENTY_NINE}
# The key of a design. One that is unknown, or does not fit the game, means the first that does.
STYLE = {
    it: Setting(f"board.{it}.style", "Style", "", "", limit=40)
    for it in BoardCategory
    if it not in _ONE_STYLE
}
WOOD: Setting[Wood] = one_of("board.wood", "Wood", "Each has its own grain.", Wood.MAPLE)
STAIN: Setting[Stain] = one_of("board.stain", "Stain", "Rubbed into the wood.", Stain.NATURAL)
PAR_HOLES = switch("board.par", "Par holes", "Diamonds mark the dealer’s par, and rings the pone’s.")

OVAL_SAYING = _saying("oval", 24, "Fifteen two,", "fifteen four,", "and the rest", "at a gallop")
SQUARE_SAYING = _saying("square", 24, "Fair and square:", "count what you hold,", "peg what you count", "")
ROUND_SAYING = _saying("round", 20, "What goes round", "comes round", "to my crib")

# The first four differ in lightness as well as hue, for colour-blind players.
PEG_PALETTE = {
    "blue": "#3d8fe0", "coral": "#ef6a4c", "yellow": "#f2e27a", "plum": "#3a2a4d",
    "green": "#3fae6a", "pink": "#f29ac4", "red": "#b8232f", "ivory": "#f6f1e4",
}  # fmt: skip
NAME_PALETTE = {
    "cream": "#f8f3e7", "sky": "#cde8ff", "peach": "#ffdcc8", "lemon": "#f7ec9a",
    "lilac": "#ecdfff", "mint": "#bdf2cf", "rose": "#ffdbea",
}  # fmt: skip
PLACES = ("You", "Player 2", "Player 3", "Player 4")  # clockwise


def _colour(kind: str, place: int, default: str, palette: dict[str, str]) -> Setting[str]:
    choices = {name: name.capitalize() for name in palette}
    return Setting(f"{kind}_colour.{place}", f"{PLACES[place]}: {kind} colour", "", default, choices)


PEG_COLOUR = tuple(_colour("peg", place, list(PEG_PALETTE)[place], PEG_PALETTE) for place in range(4))
NAME_COLOUR = tuple(_colour("name", place, "cream", NAME_PALETTE) for place in range(4))

ALL: tuple[Setting[Any], ...] = (
    SHOWN, CATEGORY, *STYLE.values(), WOOD, STAIN, PAR_HOLES, *PEG_COLOUR, *NAME_COLOUR,
    *OVAL_SAYING.settings, *SQUARE_SAYING.settings, *ROUND_SAYING.settings,
)  # fmt: skip


def peg_colour_names(settings: Preferences) -> tuple[str, ...]:
    """By place. A colour that an earlier place has taken gives way to one that nobody wants."""
    wanted = [settings[setting] for setting in PEG_COLOUR]
    spare = (name for name in PEG_PALETTE if name not in wanted)
    return tuple(next(spare) if name in wanted[:place] else name for place, name in enumerate(wanted))


def peg_colours(settings: Preferences) -> tuple[str, ...]:
    return tuple(PEG_PALETTE[name] for name in peg_colour_names(settings))


def name_colours(settings: Preferences) -> tuple[str, ...]:
    return tuple(NAME_PALETTE[settings[setting]] for setting in NAME_COLOUR)


def choose_peg_colour(settings: Preferences, place: int, name: str) -> None:
    """Whoever had that colour gets this place's old one."""
    before = peg_colour_names(settings)
    swap = {name: before[place], before[place]: name}
    for setting, old in zip(PEG_COLOUR, before, strict=True):
        settings[setting] = swap.get(old, old)

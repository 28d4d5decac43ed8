"""A board as data: its outline, the courses that the pegs follow, and its ornament."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from engine.variants import Variant
from game.settings.boards import BoardCategory, Saying
from game.ui.boards.designs.geometry import Points
from game.ui.theme import Style

LEFT = -1
RIGHT = 1
LANE_WIDTH = 0.8  # as a share of the gap between lanes


class Room(NamedTuple):
    width: float
    height: float

    def scale_for(self, width: float, height: float) -> float:
        return min(self.width / width, self.height / height)

    def stretch(self, least_width: float, height: float) -> float:
        """The width at which a board of this height fills the room, within reason."""
        return min(self.width / self.scale_for(least_width, height), 2.2 * least_width)


class Stretch(NamedTuple):
    """A stretch of a course. It holds whole groups of five holes, or none."""

    points: Points
    rail: int = LEFT  # the hand that its numbers are on
    drilled: bool = True


class Course(NamedTuple):
    """The middle line of lanes that run side by side."""

    stretches: tuple[Stretch, ...]
    sides: tuple[int, ...]  # from the right-hand lane to the left
    gap: float  # between the middles of two lanes
    lead: float  # the length kept before hole 1, for the dealer's mark and the start holes
    tail: float  # and after the last, up to the game hole


def half_width(lanes: int, gap: float) -> float:
    return (lanes - 1 + LANE_WIDTH) * gap / 2


class Inscription(NamedTuple):
    text: str
    style: Style  # its colour may be a `$name` of the finish
    centre: Point


class Inlay(NamedTuple):
    """An SVG picture, cut to an outline."""

    outline: Points
    picture: str


@dataclass(frozen=True, eq=False)
class BoardPlan:
    """A board's drawing, in units of its own. Its SVG may use the finish's `$ink`, `$light` and `$dark`."""

    width: float
    height: float
    pieces: tuple[Points, ...]  # the outlines of the wood
    courses: tuple[Course, ...]
    badge: FRect
    peg_height: float
    number_size: float
    ornament: str = ""
    border: float = 0  # ornament beside the lanes, which the numbers must clear
    behind: str = ""  # SVG that shows around the wood
    inlay: Inlay | None = None
    words: tuple[Inscription, ...] = ()
    saying: FRect | None = None
    gutter: FRect | None = None  # for names and scores; a plan that has one is a meter, with bars for holes


@dataclass(frozen=True, eq=False)
class Design:
    key: str  # its name in the settings file, for ever
    name: str
    category: BoardCategory
    tracks: int
    plan: Callable[[Room, int], BoardPlan]  # for a room and a number of tracks
    strip_height: float = 0  # 0 for an upright board
    saying: Saying | None = None

    def fits(self, variant: Variant) -> bool:
        return self.tracks == len(variant.targets) and (
            variant.has_captain or self.category is not BoardCategory.CAPTAINS
        )

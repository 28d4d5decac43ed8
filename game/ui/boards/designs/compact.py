"""A meter: one straight bar for each side, on a slate in a wooden frame."""

from pygame import FRect

from game.ui.boards.designs import geometry, svg
from game.ui.boards.designs.ornament import rosette
from game.ui.boards.designs.plan import BoardPlan, Course, Room, Stretch

_PEG_HEIGHT = 25
_NUMBER_SIZE = 12
_LEAD = 26
_LEAST_WIDTH = 1140


def strip_height(tracks: int) -> int:
    return {2: 92, 3: 110, 4: 134}[tracks]


def meter(room: Room, tracks: int) -> BoardPlan:
    height = strip_height(tracks)
    width = room.stretch(_LEAST_WIDTH, height)
    panel, slate = FRect(6, 6, 112, height - 12), FRect(124, 6, width - 130, height - 12)
    gutter = FRect(slate.x + 12, slate.y, 124, slate.h)
    y = slate.centery + 7
    middle = geometry.line((gutter.right + 16, y), (slate.right - 50, y))
    outline = geometry.rounded_box(FRect(0, 0, width, height), 13)
    course = Course((Stretch(middle),), tuple(reversed(range(tracks))), (slate.h - 22) / tracks, _LEAD, 0)
    ornament = rosette(panel) + svg.fill(svg.box(slate, 8), "#10201b")
    return BoardPlan(
        width,
        height,
        (outline,),
        (course,),
        panel,
        _PEG_HEIGHT,
        _NUMBER_SIZE,
        ornament=ornament,
        gutter=gutter,
    )

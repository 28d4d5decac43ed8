"""Where the holes, skunk lines and labels of a board are, for one variant's targets, in its plan's units."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import Vector2

from engine.coach.par import DEALER_PARS, PONE_PARS
from engine.variants import STANDARD
from game.ui.boards.designs import geometry
from game.ui.boards.designs.plan import BoardPlan, Design, Room
from game.ui.boards.track import Rail, Track

_SKUNK_NAMES = ("skunk", "double skunk", "triple skunk")
_LETTER_WIDTH = 0.48  # roughly, in ems


class SkunkLine(NamedTuple):
    first_safe_hole: int
    sides: tuple[int, ...]
    start: Vector2
    end: Vector2


class ParHole(NamedTuple):
    side: int
    score: int
    dealing: bool


class HoleLabel(NamedTuple):
    text: str
    size: float
    rail: Rail  # the place on it is the middle of the text


class Board:
    def __init__(self, plan: BoardPlan, targets: tuple[int, ...], skunk_lines: tuple[int, ...]) -> None:
        self.plan, self.targets, self._lines = plan, targets, skunk_lines
        self.tracks = [
            Track(course, max(targets[side] for side in course.sides), grouped=plan.gutter is None)
            for course in plan.courses
        ]
        self._track_of = {side: track for track in self.tracks for side in track.course.sides}
        self.skunk_lines = [self._across(track, line) for track in self.tracks for line in skunk_lines]

    def track(self, side: int) -> Track:
        return self._track_of[side]

    def hole(self, side: int, score: float) -> Vector2:
        """Where a peg stands; a fraction lies along the way to the next hole. 0 and −1 are the start."""
        track, score = self.track(side), min(score, self.targets[side])
        # Over the last step, the lanes of a drilled board meet in one game hole.
        apart = 1.0 if self.plan.gutter else min(1.0, track.target - score)
        return track.point(track.station(score), track.offset(side) * apart)

    def hole_radius(self, side: int) -> float:
        track = self.track(side)
        pitch = np.diff(geometry.distances(track.holes(side, track.target))).min()
        return min(3.5, 0.28 * track.course.gap, 0.34 * float(pitch))

    def par_holes(self) -> list[ParHole]:
        """A short race is the last 61 holes of a long one."""
        return [
            ParHole(side, score, dealing)
            for side, target in enumerate(self.targets)
            for dealing, pars in ((True, DEALER_PARS), (False, PONE_PARS))
            for par in pars
            if 0 < (score := par + target - STANDARD.targets[0]) < target
        ]

    def labels(self) -> list[HoleLabel]:
        return [label for track in self.tracks for label in self._labels_of(track)]

    def _labels_of(self, track: Track) -> list[HoleLabel]:
        size = self.plan.number_size
        clearance = size / 2 + 0.5 + self.plan.border
        targets = {self.targets[side] for side in track.course.sides}
        numbers = {n for n in range(10, track.target, 10) if n + 1 not in targets} | targets
        labels = {n: HoleLabel(str(n), size, track.rail(n, clearance)) for n in sorted(numbers)}
        names = []
        for line, name in zip(self._lines, _SKUNK_NAMES, strict=False):
            before, after, next_number = (track.rail(line + n, clearance) for n in (-1, 0, 9))
            start, width = after.along, len(name) * size * _LETTER_WIDTH
            if before.stretch == after.stretch:
                start = max((before.along + after.along + size) / 2, before.along + size * 0.95)
            names.append(HoleLabel(name, size, after._replace(along=start + width / 2)))
            # On a dense board the name takes the next number's place.
            if next_number.stretch == after.stretch and next_number.along < start + width + size * 0.8:
                labels.pop(line + 9, None)
        return [*labels.values(), *names]

    def _across(self, track: Track, line: int) -> SkunkLine:
        station, reach = track.station(line - 0.5), track.half_width + 0.5
        return SkunkLine(line, track.course.sides, track.point(station, reach), track.point(station, -reach))


@lru_cache(8)
def build(design: Design, room: Room, targets: tuple[int, ...], skunk_lines: tuple[int, ...]) -> Board:
    return Board(design.plan(room, design.tracks), targets, skunk_lines)

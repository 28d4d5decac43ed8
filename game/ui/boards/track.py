"""Places the holes along one course, in fives, and finds the place of any score."""

from typing import NamedTuple

import numpy as np
from pygame import Vector2

from game.ui.boards.designs import geometry
from game.ui.boards.designs.geometry import Points
from game.ui.boards.designs.plan import Course, half_width

GROUP = 5
DEALERS_PLACE = -2  # as a score: just short of the start holes, which are −1 and 0
_GROUP_GAP = 0.65  # the extra room between groups, in holes
_LEAD_SHARES = (0.0, 0.4, 0.66)
_STEEP = 0.25  # a heading with less than this across the screen counts as straight up or down


class Rail(NamedTuple):
    """A line beside the lanes for words to follow, and a place on it."""

    points: Points
    along: float
    stretch: int


class Track:
    """The holes of one course. A `station` is an index into its points, and may be fractional."""

    def __init__(self, course: Course, target: int, *, grouped: bool = True) -> None:
        self.course, self.target = course, target
        self.half_width = half_width(len(course.sides), course.gap)
        stretches = [geometry.sampled(stretch.points) for stretch in course.stretches]
        self._middle = np.vstack(stretches)
        self._normals = np.vstack([geometry.normals(stretch) for stretch in stretches])
        self._firsts = np.cumsum([0, *map(len, stretches)])
        self._scores = np.arange(DEALERS_PLACE, target + 1)
        self._stations = self._drill() if grouped else self._graduate()
        self._sideways = np.flatnonzero(np.abs(self._normals[:, 1]) > _STEEP)

    def offset(self, side: int) -> float:
        """How far a side's lane is to the right of the middle."""
        sides = self.course.sides
        return ((len(sides) - 1) / 2 - sides.index(side)) * self.course.gap

    def station(self, score: float) -> float:
        return float(np.interp(score, self._scores, self._stations))

    def leaps_to(self, hole: int) -> bool:
        """Whether there is no lane from the hole before, because their legs do not meet."""
        return self.station(hole) - self.station(hole - 1) <= 1

    def point(self, station: float, offset: float) -> Vector2:
        index = min(int(station), len(self._middle) - 2)
        here, ahead = self._middle[index : index + 2] + self._normals[index : index + 2] * offset
        return Vector2(*(here + (ahead - here) * (station - index)))

    def holes(self, side: int, below: int) -> Points:
        """From the first start hole up to, but not including, a score."""
        return self._lane(self.offset(side), self._stations[1 : below - DEALERS_PLACE])

    def stretches(self, offset: float, start: float, end: float) -> list[Points]:
        """The line between two scores, in pieces where the legs do not meet."""
        first, last = self.station(start), self.station(end)
        stations = np.concatenate(([first], np.arange(np.floor(first) + 1, last), [last]))
        steps = np.diff(geometry.distances(self._lane(0, stations)))
        return np.split(self._lane(offset, stations), np.flatnonzero(steps > 3 * geometry.STEP) + 1)

    def heads_left(self, score: float) -> bool:
        """Where the way is steep, this tells how it next turns."""
        ahead = min(int(np.searchsorted(self._sideways, self.station(score))), len(self._sideways) - 1)
        return bool(self._normals[self._sideways[ahead], 1] < 0)

    def rail(self, score: int, clearance: float) -> Rail:
        station = self.station(score)
        stretch = int(np.searchsorted(self._firsts, station, "right")) - 1
        span = slice(self._firsts[stretch], self._firsts[stretch + 1])
        reach = self.course.stretches[stretch].rail * (self.half_width + clearance)
        points = self._middle[span] + self._normals[span] * reach
        # Run on past both ends, for words at the first and last holes.
        points = np.vstack((points[0] * 21 - points[1] * 20, points, points[-1] * 21 - points[-2] * 20))
        along = np.interp(station - span.start + 1, np.arange(len(points)), geometry.distances(points))
        return Rail(points, float(along), stretch)

    def _lane(self, offset: float, stations: Points) -> Points:
        lane, indices = self._middle + self._normals * offset, np.arange(len(self._middle))
        return np.column_stack([np.interp(stations, indices, lane[:, axis]) for axis in (0, 1)])

    def _graduate(self) -> Points:
        """A meter's scale is even from 0 to the target."""
        ends = 0, self.course.lead / geometry.STEP, len(self._middle) - 1
        stations: Points = np.interp(self._scores, (DEALERS_PLACE, 0, self.target), ends)
        return stations

    def _drill(self) -> Points:
        course, indices = self.course, np.arange(len(self._middle))
        # Measuring along whichever lane is on the inside keeps holes from crowding in a curve.
        edge = self._normals * self.offset(course.sides[0])
        steps = np.minimum(*(np.diff(geometry.distances(self._middle + sign * edge)) for sign in (1, -1)))
        measure = np.concatenate(([0.0], np.cumsum(steps + 1e-9)))
        drilled = [n for n, stretch in enumerate(course.stretches) if stretch.drilled]
        spans = np.array([(measure[self._firsts[n]], measure[self._firsts[n + 1] - 1]) for n in drilled])
        spans[0, 0] += course.lead
        spans[-1, 1] -= course.tail
        lengths = spans[:, 1] - spans[:, 0]
        groups = np.diff(np.rint(np.cumsum([0, *lengths]) / lengths.sum() * ((self.target - 1) // GROUP)))
        places = [np.array(_LEAD_SHARES) * course.lead]
        for (start, end), count in zip(spans, groups, strict=True):
            holes = np.arange(count * GROUP)
            spaced = holes + holes // GROUP * _GROUP_GAP
            places.append(start + (end - start) * spaced / spaced[-1])
        stations: Points = np.interp(np.concatenate([*places, measure[-1:]]), measure, indices).round(4)
        return stations

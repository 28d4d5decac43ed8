"""Lines and curves as arrays of points. Angles are in degrees, clockwise from three o'clock."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from pygame import FRect, Vector2
from pygame.typing import Point

Points = NDArray[np.float64]
STEP = 2.0  # between the points of an evenly sampled curve


def line(*corners: Point) -> Points:
    return np.array([(corner[0], corner[1]) for corner in corners], np.float64)


def arc(centre: Point, radius: float, start: float, end: float) -> Points:
    turns = np.radians(np.linspace(start, end, max(8, round(abs(end - start) / 2))))
    return np.column_stack((centre[0] + radius * np.cos(turns), centre[1] + radius * np.sin(turns)))


def circle(centre: Point, radius: float) -> Points:
    return arc(centre, radius, 0, 360)


def rounded_box(rect: FRect, radius: float) -> Points:
    inner = rect.inflate(-2 * radius, -2 * radius)
    corners = inner.bottomright, inner.bottomleft, inner.topleft, inner.topright
    return np.vstack([arc(corner, radius, 90 * n, 90 * n + 90) for n, corner in enumerate(corners)])


def filleted(corners: Sequence[Point], radius: float) -> Points:
    """A line through the corners, each of them rounded as far as its neighbours leave room."""
    points = [Vector2(corner) for corner in corners]
    parts = [line(points[0])]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        coming, going = corner - before, after - corner
        turn = (coming.angle_to(going) + 180) % 360 - 180
        slope = math.tan(math.radians(abs(turn)) / 2)
        if slope:
            cut = min(radius * slope, coming.length() / 2, going.length() / 2)
            inward = coming.normalize().rotate(math.copysign(90, turn)) * cut / slope
            start = (-inward).as_polar()[1]
            parts.append(arc(corner - coming.normalize() * cut + inward, cut / slope, start, start + turn))
    return np.vstack([*parts, line(points[-1])])


def distances(points: Points) -> Points:
    """How far along the line each point is."""
    return np.concatenate(([0.0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))))


def points_at(points: Points, along: Points) -> Points:
    travelled = distances(points)
    return np.column_stack([np.interp(along, travelled, points[:, axis]) for axis in (0, 1)])


def sampled(points: Points) -> Points:
    length = distances(points)[-1]
    return points_at(points, np.linspace(0, length, max(3, round(length / STEP))))


def normals(points: Points) -> Points:
    """Unit vectors to the right of the way ahead, for an evenly sampled curve."""
    dx, dy = np.gradient(points, axis=0, edge_order=2).T
    across: Points = np.column_stack((-dy, dx)) / np.hypot(dx, dy)[:, None]
    return across

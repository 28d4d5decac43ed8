"""The SVG elements that boards are drawn with."""

import numpy as np
from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui.boards.designs.geometry import Points
from game.ui.draw.shapes import SUIT_PATHS


def path_of(points: Points, *, closed: bool = False) -> str:
    """Points that lie on a straight are left out, since the renderer pays for each."""
    bends = np.abs(np.diff(points, 2, axis=0)).sum(axis=1) > 1e-6
    kept = points[np.concatenate(([True], bends, [True]))] if len(points) > 2 else points
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in kept.tolist()) + ("Z" if closed else "")


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" fill-opacity="{opacity}"/>'


def stroke(path: str, colour: str, width: float, opacity: float = 1, dashes: str = "") -> str:
    ends = f'stroke-dasharray="{dashes}"' if dashes else 'stroke-linecap="round"'
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"'
        f' stroke-linejoin="round" {ends}/>'
    )


def placed(body: str, at: Point, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({at[0]} {at[1]}) rotate({turn}) scale({scale})">{body}</g>'


def disc(centre: Point, radius: float) -> str:
    half = f"a{radius:.2f} {radius:.2f} 0 0 0"
    return f"M{centre[0] - radius:.2f} {centre[1]:.2f}{half} {2 * radius:.2f} 0{half} {-2 * radius:.2f} 0Z"


def diamond(centre: Point, across: float, down: float) -> str:
    return f"M{centre[0] - across} {centre[1]}l{across} {-down}l{across} {down}l{-across} {down}Z"


def segment(start: Point, end: Point) -> str:
    return f"M{start[0]:.2f} {start[1]:.2f}L{end[0]:.2f} {end[1]:.2f}"


def box(rect: FRect, radius: float = 0) -> str:
    across, down, turn = rect.w - 2 * radius, rect.h - 2 * radius, f"a{radius} {radius} 0 0 1"
    return (
        f"M{rect.x + radius} {rect.y}h{across}{turn} {radius} {radius}v{down}{turn} {-radius} {radius}"
        f"h{-across}{turn} {-radius} {-radius}v{-down}{turn} {radius} {-radius}Z"
    )


def suit(index: int, centre: Point, size: float, colour: str) -> str:
    return placed(fill(SUIT_PATHS[index], colour), Vector2(centre) - (size / 2, size / 2), size / 100)


def star(
    centre: Point, points: int, radius: float, waist: float, colours: tuple[str, str], turn: float = 0
) -> str:
    """As in marquetry: each point has a lit half and a shaded one."""
    parts = []
    for colour, hand in zip(colours, (-1, 1), strict=True):
        halves = ""
        for point in range(points):
            up = Vector2(0, -1).rotate(turn + 360 * point / points)
            tip, notch = up * radius, up.rotate(hand * 180 / points) * waist
            halves += f"M0 0L{tip.x:.2f} {tip.y:.2f}L{notch.x:.2f} {notch.y:.2f}Z"
        parts.append(fill(halves, colour))
    return placed("".join(parts), centre)

"""Divides a rectangle into equal cells."""

from pygame import FRect


def grid(rect: FRect, across: int, down: int, gap: float = 12) -> list[FRect]:
    """Row by row."""
    width, height = (rect.w + gap) / across, (rect.h + gap) / down
    first = FRect(rect.topleft, (width - gap, height - gap))
    return [first.move(column * width, row * height) for row in range(down) for column in range(across)]


def columns(rect: FRect, count: int, gap: float = 12) -> list[FRect]:
    return grid(rect, count, 1, gap)

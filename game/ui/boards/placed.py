"""A board at its place on the screen, and the sides that peg on it."""

from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui.boards.board import Board


class BoardSide(NamedTuple):
    name: str
    colour: str


class PlacedBoard(NamedTuple):
    board: Board
    rect: FRect
    scale: float  # screen units to one of the plan's

    def point(self, on_plan: Point) -> Vector2:
        return Vector2(on_plan) * self.scale + self.rect.topleft

    def area(self, on_plan: FRect) -> FRect:
        return FRect(self.point(on_plan.topleft), Vector2(on_plan.size) * self.scale)

    def hole(self, side: int, score: float) -> Vector2:
        return self.point(self.board.hole(side, score))

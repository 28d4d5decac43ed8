"""Finds clear places on a board, for a resting porter and for a peg's score. All is in the plan's units."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.boards.board import Board
from game.ui.boards.designs.plan import BoardPlan
from game.ui.boards.engraving import letter_places
from game.ui.boards.track import DEALERS_PLACE
from game.ui.draw.canvas import centred

# As shares of a front peg's height.
BACK_PEG = 0.72
PORTER = 1.3
ARMS_LENGTH = 0.6
FLAG = 0.9
_DROPS = (0.1, 0.35, 0.6, 0.8, 1.0, 1.15, -0.2, -0.45)  # how far below a peg's foot its porter may stand
_FLAG_PLACES = [Vector2(0, -reach).rotate(turn) for reach in (1.15, 1.6, 2.1) for turn in range(0, 360, 30)]


class FreeSpots(NamedTuple):
    porters: dict[int, FRect]  # by side; one who has no room is off the board until he is needed
    flags: dict[int, Vector2]  # by side, from the middle of its front peg


def faces_left(board: Board, side: int, position: float, score: int) -> bool:
    """A porter marches behind the peg, then waits facing it from ahead, clear of the back peg."""
    return board.track(side).heads_left(position) != (position >= score)


def peg_box(foot: Vector2, height: float) -> FRect:
    return centred(foot - (0, height * 0.45), height * 0.48, height)


def porter_box(foot: Vector2, peg: float, left: bool, drop: float = _DROPS[0]) -> FRect:
    """Beside a peg, and facing it."""
    middle = foot + Vector2(ARMS_LENGTH if left else -ARMS_LENGTH, drop - PORTER / 2) * peg
    return centred(middle, PORTER * peg * 0.52, PORTER * peg)


@lru_cache(8)
def letter_boxes(board: Board) -> list[FRect]:
    return [
        centred(middle, label.size * 0.8, label.size * 0.8)
        for label in board.labels()
        for middle, _ in letter_places(label)
    ]


@lru_cache(16)
def free_spots(board: Board, holes: tuple[tuple[int, int], ...], peg: float, flags: bool) -> FreeSpots:
    """`holes` has each side's front and back peg, and `peg` is a front peg's height."""
    found, wood = FreeSpots({}, {}), FRect(0, 0, board.plan.width, board.plan.height)
    feet = [board.hole(side, front) for side, (front, _) in enumerate(holes)]
    fronts = [peg_box(foot, peg) for foot in feet]
    taken = fronts + [peg_box(board.hole(side, back), peg * BACK_PEG) for side, (_, back) in enumerate(holes)]
    taken += [centred(board.hole(side, DEALERS_PLACE), peg / 2, peg / 2) for side in range(len(holes))]
    letters = letter_boxes(board)
    for side in range(len(holes)) if flags else ():
        boxes = [
            centred(way * peg + fronts[side].center, FLAG * peg * 1.2, FLAG * peg) for way in _FLAG_PLACES
        ]
        near = wood.inflate(peg / 2, peg / 2)
        box = min(
            boxes,
            key=lambda it: (not near.contains(it), it.collidelist(taken) >= 0, it.collidelist(letters) >= 0),
        )
        found.flags[side] = Vector2(box.center) - fronts[side].center
        taken.append(box)
    taken += [
        centred(line.start.lerp(line.end, 0.5), *(abs(part) + 3 for part in line.end - line.start))
        for line in board.skunk_lines
    ]
    for side, (foot, (score, _)) in enumerate(zip(feet, holes, strict=True)):
        # He keeps well away from a rival's peg, or it would seem to be his.
        avoided = letters + taken + [box.inflate(peg, 0) for box in fronts if box is not fronts[side]]
        ahead = faces_left(board, side, score, score)
        for box in (porter_box(foot, peg, left, drop) for drop in _DROPS for left in (ahead, not ahead)):
            if box.collidelist(avoided) < 0 and _on_wood(board.plan, box):
                found.porters[side] = box
                taken.append(box)
                break
    return found


def _on_wood(plan: BoardPlan, box: FRect) -> bool:
    wood, corners = _wood(plan), (box.topleft, box.topright, box.bottomleft, box.bottomright)
    return FRect(wood.get_rect()).contains(box.inflate(2, 2)) and all(wood.get_at(at).r for at in corners)


@lru_cache(4)
def _wood(plan: BoardPlan) -> Surface:
    """White where there is wood."""
    mask = Surface((plan.width, plan.height))
    for piece in plan.pieces:
        pygame.draw.polygon(mask, "#ffffff", piece.tolist())
    return mask

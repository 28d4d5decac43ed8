"""Draws the parts of a board that never move: wood, inlay, lanes, holes and numbers."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui import theme
from game.ui.boards.board import Board
from game.ui.boards.designs import svg
from game.ui.boards.designs.geometry import Points
from game.ui.boards.designs.plan import LANE_WIDTH, BoardPlan, Inlay
from game.ui.boards.engraving import engrave_label, engrave_words
from game.ui.boards.pegs import ground_for
from game.ui.boards.track import GROUP, Track
from game.ui.boards.wood import Finish, grain
from game.ui.draw import shapes

SHADOW_REACH = 16  # in the plan's units, on every side
_BURN = "#3a2009"
_HOLE = "#1c0f05"
_LANE_GROUND = "#eed9b2"
_SHADOW_COARSENESS = 4


class BoardLook(NamedTuple):
    finish: Finish
    colours: tuple[str, ...]  # by side
    par_holes: bool


@lru_cache(3)
def carved(board: Board, look: BoardLook, scale: float) -> Surface:
    """At `scale` pixels to a unit of the plan."""
    plan, finish = board.plan, look.finish
    size = max(1, round(plan.width * scale)), max(1, round(plan.height * scale))

    def drawn(body: str) -> Surface:
        return shapes.svg(finish.tint(body), (plan.width, plan.height), size)

    wood = Surface(size, pygame.SRCALPHA)
    wood.blit(pygame.transform.smoothscale(grain(finish, round(plan.width), round(plan.height)), size))
    if plan.inlay:
        _set_in(wood, plan.inlay, finish, scale)
    lanes = _troughs(board) if plan.gutter else _lanes(board, look.colours)
    pars = par_marks(board) if look.par_holes else ""
    rims = "" if plan.gutter else _game_hole_rims(board)
    marks = pars + rims + skunk_marks(board)
    wood.blit(drawn(plan.ornament + lanes + marks + _edges(plan)))
    if not plan.gutter:
        _drill(wood, board, scale)
    for label in board.labels():
        engrave_label(wood, label, theme.CREAM if plan.gutter else finish.ink, scale)
    for words in plan.words:
        engrave_words(wood, words, finish.tint(words.style.colour), scale)
    _cut(wood, [piece * scale for piece in plan.pieces])
    if not plan.behind:
        return wood
    whole = drawn(plan.behind)
    whole.blit(wood)
    return whole


@lru_cache(3)
def shadow(plan: BoardPlan, scale: float) -> Surface:
    box = plan.width + 2 * SHADOW_REACH, plan.height + 2 * SHADOW_REACH
    body = svg.placed(svg.fill(_outline(plan), "#000000", 0.55), (SHADOW_REACH, SHADOW_REACH + 4))
    small = shapes.svg(body, box, (round(box[0] / _SHADOW_COARSENESS), round(box[1] / _SHADOW_COARSENESS)))
    soft = pygame.transform.box_blur(pygame.transform.box_blur(small, 1), 1)
    return pygame.transform.smoothscale(soft, (round(box[0] * scale), round(box[1] * scale)))


def par_marks(board: Board) -> str:
    radii = [board.hole_radius(side) for side in range(len(board.targets))]
    marks = ""
    for side, score, dealing in board.par_holes():
        at, radius = board.hole(side, score), radii[side]
        marks += svg.diamond(at, radius * 2.3, radius * 2.3) if dealing else svg.disc(at, radius * 1.8)
    return svg.stroke(marks, _BURN, min(radii) * 0.55) + svg.fill(marks, theme.CARD)


def skunk_marks(board: Board) -> str:
    lines = "".join(svg.segment(line.start, line.end) for line in board.skunk_lines)
    width = board.plan.number_size / 6
    if board.plan.gutter:
        return svg.stroke(lines, theme.CREAM, width, dashes="5 4")
    return svg.stroke(lines, _BURN, width * 2) + svg.stroke(lines, theme.CARD, width)


def _outline(plan: BoardPlan) -> str:
    return "".join(svg.path_of(piece, closed=True) for piece in plan.pieces)


def _edges(plan: BoardPlan) -> str:
    """A bevel lit from the top left. What falls outside the wood is cut away."""
    outline = _outline(plan)
    return (
        svg.placed(svg.stroke(outline, "#fff0cf", 2.6, 0.5), (1, 1.4))
        + svg.placed(svg.stroke(outline, "#1d0d04", 3, 0.3), (-1, -1.4))
        + svg.stroke(outline, _BURN, 2)
    )


def _cut(picture: Surface, outlines: list[Points]) -> None:
    """Keep what lies within some outlines, in pixels. SVG clip paths are not drawn."""
    mask = Surface(picture.size)
    for outline in outlines:
        corners = outline - 0.5
        pygame.draw.polygon(mask, "#ffffff", corners.round().tolist())
        pygame.draw.aalines(mask, "#ffffff", True, corners.tolist())
    alpha = pygame.surfarray.pixels_alpha(picture)
    np.minimum(alpha, pygame.surfarray.pixels_red(mask), out=alpha)


def _set_in(wood: Surface, inlay: Inlay, finish: Finish, scale: float) -> None:
    corner = (inlay.outline.min(axis=0) * scale).astype(int)
    width, height = ((inlay.outline.max(axis=0) * scale).astype(int) + 2 - corner).tolist()
    body = svg.placed(finish.tint(inlay.picture), (-corner).tolist(), scale)
    picture = shapes.svg(body, (width, height), (width, height))
    _cut(picture, [inlay.outline * scale - corner])
    wood.blit(picture, corner.tolist())


def _lanes(board: Board, colours: tuple[str, ...]) -> str:
    """Edges and ticks are each one shape, since the renderer scans the whole board for every shape."""
    width = board.plan.courses[0].gap * LANE_WIDTH
    edges = lanes = ticks = ""
    for side, colour in enumerate(colours):
        track, target = board.track(side), board.targets[side]
        last = target if target < track.target else target - 1
        path = "".join(map(svg.path_of, track.stretches(track.offset(side), -1, last)))
        edges += path
        lanes += svg.stroke(path, pygame.Color(_LANE_GROUND).lerp(ground_for(colour), 0.7).hex[:7], width)
        ticks += _group_ticks(track, side, last)
    return svg.stroke(edges, _BURN, width * 1.13, 0.65) + lanes + svg.stroke(ticks, _BURN, 0.8, 0.45)


def _group_ticks(track: Track, side: int, last: int) -> str:
    reach, middle = track.course.gap * LANE_WIDTH / 2, track.offset(side)
    stations = [track.station(hole - 0.5) for hole in range(1, last, GROUP) if not track.leaps_to(hole)]
    return "".join(
        svg.segment(track.point(at, middle - reach), track.point(at, middle + reach)) for at in stations
    )


def _game_hole_rims(board: Board) -> str:
    rims = ""
    for side, target in enumerate(board.targets):
        track, radius, game_hole = board.track(side), board.hole_radius(side), board.hole(side, target)
        rim = radius * 1.75 if target < track.target else min(radius * 2.7, track.half_width + 2)
        rims += svg.fill(svg.disc(game_hole, rim + 1), _BURN)
        rims += svg.fill(svg.disc(game_hole, rim), theme.BRASS_LIGHT)
        rims += svg.star(game_hole, 8, rim, rim * 0.55, (theme.BRASS_PALE, "#b98526"))
    return rims


def _drill(wood: Surface, board: Board, scale: float) -> None:
    """Holes are stamped, since hundreds of SVG circles are slow. Thirds of a pixel keep them even."""
    for side, target in enumerate(board.targets):
        radius = round(board.hole_radius(side) * scale, 1)
        places = np.vstack((board.track(side).holes(side, target), np.array(board.hole(side, target))))
        for x, y in np.rint(places * scale * 3).astype(int).tolist():
            stamp = _hole(radius, x % 3, y % 3)
            wood.blit(stamp, (x // 3 - stamp.width // 2, y // 3 - stamp.height // 2))


@lru_cache(36)
def _hole(radius: float, thirds_across: int, thirds_down: int) -> Surface:
    half = int(radius * 1.3) + 2
    centre = Vector2(half + thirds_across / 3, half + thirds_down / 3)
    glint = svg.fill(svg.disc((centre.x, centre.y + radius * 0.28), radius), "#ffffff", 0.45)
    return shapes.svg(
        glint + svg.fill(svg.disc(centre, radius), _HOLE), (2 * half, 2 * half), (2 * half, 2 * half)
    )


def _troughs(board: Board) -> str:
    """A meter's empty bars, ticked in fives, each with its finish line."""
    parts = []
    for side, target in enumerate(board.targets):
        width = board.track(side).course.gap * 0.5
        down, end = Vector2(0, width / 2), board.hole(side, target)
        fives = [board.hole(side, score) for score in range(GROUP, target, GROUP)]
        parts += [
            svg.stroke(svg.segment(board.hole(side, 0), end), "#ffffff", width, 0.13),
            svg.stroke("".join(svg.segment(at - down, at + down) for at in fives), "#ffffff", 1, 0.25),
            svg.stroke(svg.segment(end - down * 1.7, end + down * 1.7), theme.BRASS_LIGHT, 3),
        ]
    return "".join(parts)

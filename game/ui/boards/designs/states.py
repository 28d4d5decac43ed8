"""Boards cut to the outline of a state, with a picture let into the middle."""

import math
from collections.abc import Sequence

import numpy as np
from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui.boards.designs import geometry, svg
from game.ui.boards.designs.geometry import Points
from game.ui.boards.designs.ornament import GOLD, OLD_GOLD, framed, with_plaque
from game.ui.boards.designs.plan import BoardPlan, Course, Inlay, Room, Stretch

_WIDTH = 320
# Borders, clockwise, in degrees west and north.
_ARIZONA = (
    (114.05, 37), (109.05, 37), (109.05, 31.33), (111.07, 31.33), (114.81, 32.49), (114.72, 32.72),
    (114.53, 32.76), (114.47, 32.9), (114.52, 33.03), (114.68, 33.05), (114.72, 33.4), (114.53, 33.56),
    (114.5, 33.7), (114.53, 33.93), (114.42, 34.1), (114.2, 34.28), (114.38, 34.46), (114.47, 34.71),
    (114.63, 34.87), (114.63, 35), (114.57, 35.15), (114.68, 35.5), (114.66, 35.87), (114.74, 36.02),
    (114.75, 36.09), (114.57, 36.15), (114.37, 36.14), (114.25, 36.02), (114.14, 36.03), (114.05, 36.19),
)  # fmt: skip
_MINNESOTA = (
    (97.23, 49), (95.15, 49), (95.15, 49.38), (94.95, 49.37), (94.82, 49.3), (94.68, 48.88), (94.64, 48.74),
    (94.3, 48.7), (93.83, 48.62), (93.8, 48.54), (93.4, 48.6), (92.95, 48.62), (92.65, 48.5), (92.37, 48.26),
    (92.26, 48.35), (92.05, 48.35), (91.7, 48.18), (91.45, 48.07), (90.87, 48.24), (90.75, 48.09),
    (90.1, 48.1), (89.9, 47.99), (89.49, 48.01), (90.3, 47.72), (90.8, 47.5), (91.45, 47.1), (92.09, 46.78),
    (92.2, 46.66), (92.29, 46.66), (92.29, 46.08), (92.7, 45.9), (92.85, 45.6), (92.65, 45.42),
    (92.76, 45.1), (92.78, 44.75), (92.3, 44.5), (91.9, 44.3), (91.6, 44.03), (91.28, 43.85), (91.22, 43.5),
    (96.45, 43.5), (96.45, 45.3), (96.7, 45.42), (96.85, 45.6), (96.58, 45.85), (96.6, 46.33),
    (96.78, 46.65), (96.85, 47.5), (97.13, 48.1), (97.1, 48.68),
)  # fmt: skip


def arizona(room: Room, tracks: int) -> BoardPlan:
    course = (62, 25), (295, 25), (295, 356), (212, 356), (44, 293), (40, 232), (61, 183), (38, 125), (35, 80)
    window = (
        (160, 44),
        (276, 44),
        (276, 337),
        (215, 337),
        (63, 280),
        (60, 235),
        (82, 183),
        (57, 121),
        (56, 84),
    )
    outline = geometry.filleted((*window, (76, 72), (76, 44), window[0]), 13)
    plan = _state(_ARIZONA, geometry.filleted(course, 27), 10.5, Inlay(outline, _desert()))
    return with_plaque(plan, room, "Arizona", "the Grand Canyon State")


def minnesota(room: Room, tracks: int) -> BoardPlan:
    course = (
        (22, 44), (86, 44), (108, 67), (166, 72), (246, 104), (183, 150), (182, 190), (159, 218),
        (160, 287), (208, 332), (53, 332), (53, 238), (41, 165), (37, 110), (28, 66),
    )  # fmt: skip
    window = (
        (70, 61), (78, 61), (100, 83), (161, 88), (210, 108), (166, 141), (165, 184), (142, 212), (143, 293),
        (164, 315), (70, 315), (70, 236), (58, 163), (46, 61), (70, 61),
    )  # fmt: skip
    plan = _state(
        _MINNESOTA, geometry.filleted(course, 19), 8.8, Inlay(geometry.filleted(window, 8), _lake())
    )
    return with_plaque(plan, room, "Minnesota", "the North Star State", middle=138)


def _state(border: Sequence[Point], course: Points, gap: float, inlay: Inlay) -> BoardPlan:
    west, north = geometry.line(*border).T
    outline = np.column_stack(
        ((west.max() - west) * math.cos(math.radians(north.mean())), north.max() - north)
    )
    outline *= _WIDTH / outline[:, 0].max()
    return BoardPlan(
        _WIDTH,
        float(outline[:, 1].max()),
        (outline,),
        (Course((Stretch(course),), (0, 1), gap, 28, 14),),
        badge=FRect(),
        peg_height=21,
        number_size=10,
        inlay=inlay,
        ornament=framed(inlay.outline),
    )


def _desert() -> str:
    sun = Vector2(152, 222)
    wedges = (
        geometry.line(sun, *(sun + Vector2(260, 0).rotate(turn + n) for n in (0, 10)))
        for turn in range(175, 365, 20)
    )
    rays = "".join(svg.path_of(wedge, closed=True) for wedge in wedges)
    saguaro = "M0 0V-128M0 -48H-15Q-24 -48 -24 -58V-92M0 -66H15Q24 -66 24 -76V-108"
    cactus = svg.stroke(saguaro, "#17351f", 16) + svg.stroke(saguaro, "#3c7a45", 13)
    cactus += svg.stroke(saguaro, "#2a5c34", 7) + svg.stroke(saguaro, "#6aa562", 2.4)
    birds = "M112 110q6 -6 11 1q5 -7 11 -2M140 88q4 -4 8 1q4 -5 8 -2"
    return (
        svg.fill(svg.box(FRect(0, 0, _WIDTH, 380)), "#e58a3a")
        + svg.fill(svg.disc(sun, 138), "#eda146")
        + svg.fill(svg.disc(sun, 88), "#f4bb5a")
        + svg.fill(rays, "#c8462c", 0.42)
        + svg.fill(svg.disc(sun, 40), "#fde9a8")
        + svg.stroke(birds, "#4d2018", 1.8)
        + svg.fill(
            "M40 250V226L74 214L80 188H106L110 206H115L117 192H122L125 218L150 230L182 226"
            "L198 212L202 180H244L250 208L290 222V260Z",
            "#96402f",
        )
        + svg.fill("M40 248Q100 232 160 246T290 240V380H40Z", "#6f2f26")
        + svg.fill("M40 272Q110 254 170 274T290 268V380H40Z", "#c98a4e")
        + svg.fill("M90 310Q190 282 290 302V380H90Z", "#e0ae6c")
        + svg.placed(cactus, (228, 308))
        + svg.placed(cactus, (120, 280), 0.36)
        + svg.fill("M196 320Q228 300 262 318Z", "#e0ae6c")
    )


def _lake() -> str:
    pine = svg.fill("M0 -50L8 -33H4L13 -18H7L17 -3H2V4H-2V-3H-17L-7 -18H-13L-4 -33H-8Z", "#0f2f28")
    pines = (66, 0.95), (84, 0.65), (99, 0.42), (134, 0.5), (150, 0.85)
    stars = (70, 84), (72, 138), (152, 100), (170, 116), (148, 138), (88, 104), (136, 158), (92, 160)
    ripples = "".join(
        svg.segment((112 - reach, y), (112 + reach, y))
        for y, reach in ((222, 13), (230, 8), (238, 11), (246, 5))
    )
    loon = (
        svg.fill("M-25 2Q-18 -11 2 -9Q10 -8 11 -12Q9 -25 19 -24Q24 -23 26 -20L36 -17L24 -15Q19 -13 21 -7"
                 "Q24 -1 21 4H-18Z", "#101418")
        + svg.fill("M13 -6Q20 -9 22 -2L21 4H11Q15 0 13 -6Z", "#f4f1e6")
        + svg.stroke("M12 -12L19 -11M-15 -3H7M-10 -6.5H4M-16 0.6H7", "#f4f1e6", 1.7, 1, "1.5 1.5")
        + svg.fill(svg.disc((20.5, -20), 1.2), "#e0402f")
        + svg.stroke("M-30 5H27M-18 10H16", "#cfe6ef", 1.2, 0.8)
    )  # fmt: skip
    return (
        svg.fill(svg.box(FRect(0, 0, _WIDTH, 220)), "#182c58")
        + svg.fill("M30 172Q90 140 130 168T220 150V220H30Z", "#27507c")
        + svg.fill("M30 190Q80 168 120 186T220 176V220H30Z", "#4f93a0")
        + svg.star((114, 120), 4, 17, 6, ("#cfe6ef", "#7fa6c4"), 45)
        + svg.star((114, 120), 4, 30, 7, (GOLD, OLD_GOLD))
        + svg.fill("".join(svg.disc(at, 1.2) for at in stars), "#f4f1e6")
        + svg.fill(svg.box(FRect(0, 212, _WIDTH, 140)), "#3a7fb0")
        + svg.fill("M30 214V206Q110 214 200 204V215Z", "#0f2f28")
        + "".join(svg.placed(pine, (x, 208), size) for x, size in pines)
        + svg.stroke(ripples, GOLD, 1.6, 0.85)
        + svg.placed(loon, (105, 286), 0.92)
    )

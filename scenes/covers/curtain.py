"""A plain curtain with a clock, like a screen that has been left for a while."""

from datetime import datetime

import numpy as np
import pygame

from scenes.covers.office_pen import Ink, OfficeFont, Pen
from scenes.covers.program import CoverProgram

_CLOTH = np.array([52, 66, 90])
_FOLD = 92


class Curtain(CoverProgram):
    sign, accent = "clock", "#46566f"
    status_ink = Ink("#9aa7bb", 12)

    @property
    def title(self) -> str:
        return "Clock"

    def paint(self, pen: Pen) -> None:
        width, height = pen.surface.size
        turn = np.linspace(0, 2 * np.pi * pen.area.w / _FOLD, width)
        turn += 1.3 * np.sin(turn / 3.7) + 0.7 * np.sin(turn / 1.9)  # no two folds alike
        folds = 1 + 0.13 * np.sin(turn) + 0.04 * np.sin(2 * turn + 1)
        light = np.outer(folds, (1.15, 1.05, 0.85, 0.6))
        strip = pygame.surfarray.make_surface((light[..., None] * _CLOTH).astype(np.uint8))
        pen.surface.blit(pygame.transform.smoothscale(strip, (width, height)))

    def paint_moving(self, pen: Pen, now: datetime) -> None:
        x, y = pen.area.centerx, pen.area.h * 0.4
        end = pen.text(f"{now:%H:%M}", Ink("#f2f5f9", 132, OfficeFont.LIGHT), (x, y), "centre")
        pen.text(f"{now:%S}", Ink("#b9c4d4", 36, OfficeFont.LIGHT), (end + 10, y + 32))
        pen.text(f"{now:%A} {now.day} {now:%B %Y}", Ink("#dbe2ec", 26), (x, y + 92), "centre")

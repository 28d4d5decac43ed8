"""The colours and grain of each wood under each stain."""

from functools import lru_cache
from string import Template
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Color, Surface

from game.settings.boards import Stain, Wood
from game.ui.draw.contrast import luminance


class _Species(NamedTuple):
    colour: str
    rings: float  # to a hundred units across the grain
    figure: float  # how strongly they show
    streaks: float


_SPECIES = {
    Wood.MAPLE: _Species("#d3a062", 6, 0.03, 0.018),
    Wood.BIRCH: _Species("#e9d3a6", 4, 0.022, 0.012),
    Wood.OAK: _Species("#c79f68", 9, 0.055, 0.034),
    Wood.CHERRY: _Species("#93492a", 5, 0.06, 0.026),
    Wood.WALNUT: _Species("#5f4029", 7, 0.11, 0.05),
}
_STAINS = {
    Stain.NATURAL: ("#ffffff", 0.0),
    Stain.HONEY: ("#e39a22", 0.42),
    Stain.CLARET: ("#5c1018", 0.68),
    Stain.DRIFTWOOD: ("#b9bcb6", 0.62),
    Stain.EBONY: ("#15110f", 0.78),
}
_DARK_INK = "#241204"
_LIGHT_INK = "#fff3d9"
_MIDDLE_TONES = (0.12, 0.29)  # luminances against which neither ink stands out


class Finish(NamedTuple):
    wood: Wood
    stain: Stain

    @property
    def colour(self) -> Color:
        colour = Color(_SPECIES[self.wood].colour).lerp(*_STAINS[self.stain])
        darkest, lightest = _MIDDLE_TONES
        towards = "#000000" if luminance(colour) < (darkest + lightest) / 2 else "#fff3d9"
        while darkest < luminance(colour) < lightest:
            colour = colour.lerp(towards, 0.03)
        return colour

    @property
    def ink(self) -> str:
        return _DARK_INK if luminance(self.colour) > _MIDDLE_TONES[0] else _LIGHT_INK

    def tint(self, text: str) -> str:
        """Fill in `$ink`, and the `$light` and `$dark` veneers."""
        light, dark = self.colour.lerp("#fff1d0", 0.75), self.colour.lerp("#1d0d04", 0.74)
        return Template(text).substitute(ink=self.ink, light=light.hex[:7], dark=dark.hex[:7])


@lru_cache(4)
def grain(finish: Finish, width: int, height: int) -> Surface:
    """A plank of that many units, at a low resolution. The grain runs the long way."""
    species, (across, along) = _SPECIES[finish.wood], sorted((width, height))
    x = np.linspace(0, along / 100, along // 5, dtype=np.float32)[:, None]
    y = np.linspace(0, across / 100, round(across * 1.4), dtype=np.float32)[None, :]
    drift = y + 0.07 * np.sin(0.6 * x + 2.2 * y) + 0.025 * np.sin(1.5 * x - 4.6 * y + 1)
    rings = np.sin(6.3 * species.rings * drift + 2.5 * np.sin(9 * drift))
    noise = np.random.default_rng(7).normal(size=2 * across)
    streaks = np.interp(drift, np.linspace(-0.1, across / 100 + 0.1, len(noise)), noise)
    shade = 1.04 - 0.09 * y / y.max() + species.figure * rings * rings * rings + species.streaks * streaks
    pixels = (shade[..., None] * finish.colour[:3]).clip(0, 255).astype(np.uint8)
    return pygame.surfarray.make_surface(pixels if width >= height else pixels.swapaxes(0, 1))

"""That the theme’s inks can be read, in both looks."""

import pygame

from game.ui import theme
from game.ui.draw import contrast
from game.ui.draw.canvas import Canvas
from game.ui.widgets.widget import Tone
from tests.scenes.survey import ratio


def test_text_contrast():
    pairs = [
        *((ink, theme.PAPER) for ink in (theme.INK, theme.MUTED, theme.GREEN, *theme.FOUR_COLOUR_SUITS)),
        (theme.MUTED, theme.PAPER_SHADE), (theme.BRASS_INK, theme.BRASS_PALE), (theme.MINT_INK, theme.MINT),
        (theme.CREAM, theme.CLOTH_LIGHT), (theme.MIST, theme.CLOTH_LIGHT), ("#ffffff", theme.GREEN),
        *((ink, tone.value[0]) for tone in (Tone.PRIMARY, Tone.PAPER, Tone.DARK) for ink in tone.value[2:4]),
    ]  # fmt: skip
    for pair in pairs:
        assert ratio(*pair) >= 4.5, pair


def test_a_countdowns_bar_stays_bright_in_high_contrast():
    canvas = Canvas(pygame.Surface((1280, 720)))
    canvas.look.high_contrast = True
    canvas.meter(pygame.FRect(0, 0, 100, 3), 0.5, theme.BRASS, theme.OUTLINE)
    assert canvas.surface.get_at((25, 1)) == pygame.Color(contrast.fill(theme.BRASS))

"""Large indices and reduced motion. `test_every_screen.py` measures high contrast."""

from itertools import pairwise

import pygame
import pytest

from engine.cards import DECK
from game.settings import accessibility, catalogue, sizes
from game.ui.draw.cards import DeckStyle, card_image
from scenes.table.game_over import GameOver
from tests.helpers import card, played, thrown_record


@pytest.mark.parametrize(("across", "down"), [(0.5, 1.4), (1, 0.55)], ids=["in a fan", "in a row"])
def test_what_shows_of_a_large_index_card_is_its_own_and_twice_as_bold(across, down):
    def showing(one, style):
        return card_image(one, 100, style).subsurface(12, 12, 100 * across, 100 * down)

    def inked(image):
        return pygame.mask.from_threshold(image, "#ffffff", (90, 90, 90, 255)).count()

    large = [showing(one, DeckStyle(("#000000",) * 4, large_index=True)) for one in DECK]
    assert len({pygame.image.tobytes(image, "RGB") for image in large}) == len(DECK)
    area, ace = 100 * across * 100 * down, showing(card("AS"), DeckStyle(("#000000",) * 4))
    assert min(area - inked(image) for image in large) > (area - inked(ace)) * (1 if down > 1 else 2)


@pytest.mark.parametrize("size", [100, 160])
def test_no_index_is_covered_in_the_longest_count(launch, size):
    me = launch((960, 600))
    me.app.settings.update({accessibility.LARGE_INDEX: True, sizes.SIZE[sizes.Element.CARDS]: size})
    plays = "AS 2H AD 2C AC 2D AH"
    table = me.sit(played(thrown_record("2H 2C 2D 3S", "AS AD AC AH", "9C", dealer=0), plays))
    poses = [table.poses[card(name)] for name in plays.split()]
    assert all(b.rect.left - a.rect.left >= 0.499 * a.width for a, b in pairwise(poses))


def watch_a_win(me, reduced):
    """The distinct frames, the telling's length, and the distinct frames of the result."""
    me.app.settings.update({accessibility.REDUCED_MOTION: reduced, catalogue.WARN_NEAR_END: False})
    table = me.sit(played(thrown_record("5H 6D 2D 8H", "QS 5S 8S 7S", dealer=0, scores=(119, 20)), "QS"))
    me.press(card("5H"))
    began, frames, holes = me.app.now, set(), set()
    while not isinstance(me.app.stack.top, GameOver):
        me.step(0.1)
        frames.add(hash(me.pixels()))
        holes.add(table.board.positions[0])
    took = me.app.now - began
    return len(frames), holes, round(took, 1), len({(me.step(0.2), hash(me.pixels())) for _ in range(6)})


def test_reduced_motion_stills_cards_pegs_confetti_and_flashes_but_keeps_the_pace(launch):
    me = launch((960, 600))
    frames, holes, took, result = watch_a_win(me, reduced=False)
    few_frames, few_holes, same_time, still_result = watch_a_win(me, reduced=True)
    assert same_time == took and few_frames < frames
    assert few_holes <= {119, 121} < holes | {119} and still_result == 1 < result

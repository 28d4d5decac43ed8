"""The board as it is drawn."""

import math
from itertools import combinations, product

import pytest
from pygame import Color, FRect

from engine.variants import VARIANTS
from game.settings import boards, catalogue
from game.settings.boards import BoardCategory, Stain, Wood
from game.ui import theme
from game.ui.boards.designs.catalogue import DESIGNS
from game.ui.boards.pegs import paint_peg, travel_seconds
from game.ui.boards.placed import BoardSide
from game.ui.boards.track import DEALERS_PLACE
from game.ui.boards.wood import Finish
from game.ui.draw.contrast import luminance
from tests.scenes.boards.views import changed_area, drawn, view_of


def contrast(first, second):
    dark, light = sorted(luminance(Color(colour)) for colour in (first, second))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("design", DESIGNS, ids=lambda design: design.key)
def test_every_board_shows_par_the_dealer_a_skunk_and_a_badge(me, design):
    settings = me.app.settings
    settings[boards.CATEGORY] = design.category
    if design.category in boards.STYLE:
        settings[boards.STYLE[design.category]] = design.key
    room = (20, 60, 1240, design.strip_height) if design.strip_height else (20, 60, 320, 644)
    view = view_of(
        settings, next(v.name for v in VARIANTS.values() if design.fits(v)), (20, 95, 70, 99), room
    )
    assert view.design is design and FRect(room).inflate(0.1, 0.1).contains(view.rect)
    assert view.upright == (view.strip_height == 0)
    still, placed = drawn(view.paint_still), view.placed
    settings[boards.PAR_HOLES] = True
    with_par = drawn(view.paint_still)
    for side, score, _ in placed.board.par_holes():
        x, y = map(round, placed.hole(side, score))
        assert (still != with_par)[x - 6 : x + 6, y - 6 : y + 6].any()
    plain = drawn(view.paint)
    marked = changed_area(plain, drawn(lambda canvas: view.paint(canvas, dealer=1)))
    assert placed.hole(1, DEALERS_PLACE).distance_to(marked.center) < 3
    badge = changed_area(plain, drawn(lambda canvas: view.paint(canvas, badge=["W" * 40] * 5)))
    assert placed.area(placed.board.plan.badge).inflate(3, 3).contains(badge)
    assert (drawn(lambda canvas: view.paint(canvas, flash=1)) != plain).any()
    for odd_room in (FRect(50, 50, 3, 600), FRect(50, 50, 900, 20)):
        view.place(odd_room)
        drawn(lambda canvas: (view.paint_still(canvas), view.paint(canvas, dealer=0, flash=1, badge=["Tie"])))
        assert odd_room.inflate(0.1, 0.1).contains(view.rect)


def test_only_the_lines_that_a_side_is_behind_flash(me):
    view = view_of(me.app.settings, scores=(121, 75))
    glow = changed_area(drawn(view.paint), drawn(lambda canvas: view.paint(canvas, flash=0.5)))
    lit = [
        line.first_safe_hole
        for line in view.placed.board.skunk_lines
        if glow.collidepoint(view.placed.point(line.start))
    ]
    assert lit == [91]


def test_the_still_key_changes_with_the_still_picture(me):
    settings = me.app.settings
    view = view_of(settings, "three")
    for setting, value in (
        (boards.WOOD, Wood.WALNUT), (boards.STAIN, Stain.HONEY), (boards.PAR_HOLES, True),
        (boards.CATEGORY, BoardCategory.RACETRACK), (boards.STYLE[BoardCategory.RACETRACK], "round"),
        (boards.ROUND_SAYING.lines[0], "Hello"), (boards.ROUND_SAYING.size, 50), (None, "#ffffff"),
        (boards.SHOWN, False),
    ):  # fmt: skip
        key, picture = view.still_key, drawn(view.paint_still)
        if setting:
            settings[setting] = value
        else:
            view.sides = [BoardSide("Ann", value), *view.sides[1:]]
        assert hash(view.still_key) != hash(key) and (drawn(view.paint_still) != picture).any(), setting


def test_a_board_that_is_off_takes_no_room_but_its_pegs_keep_count(me):
    me.app.settings[boards.SHOWN], me.app.settings[boards.CATEGORY] = False, BoardCategory.STATES
    view = view_of(me.app.settings)
    assert (view.upright, view.strip_height, view.rect.size) == (False, 0, (0, 0))
    assert not drawn(view.paint_still).any() and not drawn(lambda canvas: view.paint(canvas, dealer=0)).any()
    view.aim((52, 95), (40, 91))
    view.advance(travel_seconds(12) / 2)
    assert view.moving and view.positions == pytest.approx([46, 95])
    view.advance(math.inf)
    assert not view.moving and view.positions == [52, 95]


def test_classic_sends_the_porters_away(me):
    view = view_of(me.app.settings)
    with_porters = drawn(view.paint).any(axis=2).sum()
    me.app.settings[catalogue.CLASSIC] = True
    assert 0 < drawn(view.paint).any(axis=2).sum() < with_porters / 2


def test_each_side_has_a_peg_of_its_own_shape(me):
    pegs = [
        drawn(lambda c, side=side: paint_peg(c, side, "#ffffff", (50, 90), 80)) > 200 for side in range(4)
    ]
    assert all((first != second).any(axis=2).sum() > 100 for first, second in combinations(pegs, 2))


def test_numbers_and_names_can_be_read_in_every_colour():
    for finish in map(Finish._make, product(Wood, Stain)):
        assert contrast(finish.ink, finish.colour) >= 4.5, finish
    for colour in boards.NAME_PALETTE.values():
        assert min(contrast(colour, cloth) for cloth in (theme.CLOTH_DARK, theme.CLOTH_LIGHT)) >= 4.5, colour


def test_peg_colours_stay_distinct_whatever_is_stored(me):
    for setting, name in zip(boards.PEG_COLOUR, ("coral", "coral", "blue", "blue"), strict=True):
        me.app.settings[setting] = name
    assert boards.peg_colour_names(me.app.settings) == ("coral", "yellow", "blue", "plum")


def test_a_style_from_a_later_release_gives_way_to_the_first(me):
    me.app.settings[boards.CATEGORY], me.app.settings[boards.STYLE[BoardCategory.STATES]] = (
        BoardCategory.STATES,
        "ohio",
    )
    assert view_of(me.app.settings).design.key == "arizona"

"""The board as it is drawn, the picker and the full-screen board."""

import math
from itertools import combinations, product

import numpy as np
import pygame
import pytest
from pygame import Color, FRect, Surface

from engine.variants import VARIANTS, Rules
from game.settings import boards, catalogue
from game.settings.boards import BoardCategory, Stain, Wood
from game.ui import theme
from game.ui.boards.designs.catalogue import DESIGNS
from game.ui.boards.pegs import paint_peg, travel_seconds
from game.ui.boards.placed import BoardSide
from game.ui.boards.track import DEALERS_PLACE
from game.ui.boards.view import BoardView
from game.ui.boards.wood import Finish
from game.ui.draw.canvas import Canvas
from game.ui.draw.contrast import luminance
from scenes.boards.full_screen import BoardScene
from scenes.boards.picker import BoardPicker
from scenes.harness.stages.board import STAGES
from scenes.harness.stages.steps import choose
from scenes.settings.scene import SettingsSheet

CATEGORY = boards.CATEGORY.key


def view_of(settings, variant="standard", scores=(40, 95, 70, 20), room=(20, 60, 1240, 640)):
    rules = Rules(VARIANTS[variant])
    scores = scores[: len(rules.variant.targets)]
    sides = [BoardSide("Ann", colour) for colour in boards.peg_colours(settings)[: len(scores)]]
    view = BoardView(settings, rules, sides, scores, [score - 4 for score in scores])
    view.place(FRect(room))
    return view


def drawn(paint):
    canvas = Canvas(Surface((1280, 720)))
    paint(canvas)
    return pygame.surfarray.array3d(canvas.surface)


def changed_area(before, after):
    x, y = np.nonzero((before != after).any(axis=2))
    return FRect(x.min(), y.min(), np.ptp(x), np.ptp(y))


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


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_board_is_picked_from_settings_and_kept(launch, by_touch):
    me = launch(by_touch=by_touch)
    STAGES["boards"](me)
    picker = me.sees(BoardPicker)
    assert picker.board.design.key == "two-track" and not me.find("style")
    for name, label in ((CATEGORY, "States"), ("style", "Minnesota"), (boards.WOOD.key, "Walnut")):
        before = me.pixels()
        choose(me, name, label)
        assert me.pixels() != before
    me.press("Done")
    me.sees(SettingsSheet)
    settings = launch().app.settings
    assert (view_of(settings, "partners").design.key, settings[boards.WOOD]) == ("minnesota", Wood.WALNUT)


def test_a_board_is_picked_by_keyboard_alone(me):
    for key in ("o", "b", "tab", "tab", "right", "right", "tab", "tab", "right"):
        me.key(key)
    assert me.sees(BoardPicker).board.design.key == "s-curve"


def test_the_picker_says_when_classic_stands_in(me):
    STAGES["boards"](me)
    choose(me, CATEGORY, "Racetrack")
    assert "Racetrack has no board for two sides, so this game uses Classic." in me.words()
    assert me.sees(BoardPicker).board.design.key == "two-track"
    me.press("See it")
    assert me.sees(BoardPicker).board.design.key == "oval" and "uses Classic" not in me.words()


def test_captains_boards_are_offered_only_for_captains(me):
    STAGES["boards"](me)
    assert "Captain’s" not in me.find(CATEGORY).labels
    for name, label in (("preview", "Captain’s"), (CATEGORY, "Captain’s"), ("style", "Compass")):
        choose(me, name, label)
    assert [view_of(me.app.settings, name).design.key for name in ("captains", "standard")] == [
        "compass",
        "two-track",
    ]


def test_a_saying_is_edited_limited_and_reset_for_its_own_board(me):
    STAGES["boards-saying"](me)
    settings, typed = me.app.settings, "<b>$ink & {0} " + "x" * 20
    me.press("line 2")
    me.type(typed)
    assert settings[boards.OVAL_SAYING.lines[1]] == typed[:24]
    assert {typed[:24], "A line on this board stops at 24 characters."} <= {
        text for text, _ in me.drawn_text()
    }
    for name, label in (("page", "Board"), ("style", "Round"), ("page", "Saying")):
        choose(me, name, label)
    assert me.find("line 2").text == "comes round"
    me.press("line 1")
    me.type("Mine")
    me.click_at(me.find("size").groove.midleft)
    assert [settings[s] for s in boards.ROUND_SAYING.settings] == ["Mine", "comes round", "to my crib", 50]
    me.press("Reset")
    assert all(settings[s] == s.default for s in boards.ROUND_SAYING.settings)
    assert (me.find("line 1").text, settings[boards.OVAL_SAYING.lines[1]]) == ("What goes round", typed[:24])


@pytest.mark.parametrize("line", ["", "W" * 20])
def test_any_saying_stays_in_its_infield(me, line):
    settings = me.app.settings
    settings[boards.CATEGORY], settings[boards.STYLE[BoardCategory.RACETRACK]] = (
        BoardCategory.RACETRACK,
        "round",
    )
    view = view_of(settings, "three", room=(20, 60, 320, 644))
    before, settings[boards.ROUND_SAYING.size] = drawn(view.paint_still), 100
    for setting in boards.ROUND_SAYING.lines:
        settings[setting] = line
    infield = view.placed.area(view.placed.board.plan.saying)
    assert infield.inflate(4, 4).contains(changed_area(before, drawn(view.paint_still)))


@pytest.mark.parametrize("touch", [False, True])
def test_the_slider_follows_a_drag_and_the_arrows(me, touch):
    STAGES["boards-saying"](me)
    me.wait(1)
    groove, sizes = me.find("size").groove, []
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=groove.midright, button=1, touch=touch))
    for place in (groove.center, (0, 0)):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=place, touch=touch))
        me.step()
        sizes.append(me.app.settings[boards.OVAL_SAYING.size])
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1, touch=touch))
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=groove.midright, touch=touch))
    for key in ("right", "right", "right"):  # the first shows the focus
        me.key(key)
    assert sizes == [75, 50] and me.app.settings[boards.OVAL_SAYING.size] == 60


def test_taking_anothers_peg_colour_swaps_the_two(me):
    STAGES["boards-colours"](me)
    choose(me, boards.PEG_COLOUR[0].key, "plum")
    choose(me, boards.NAME_COLOUR[1].key, "sky")
    assert boards.peg_colour_names(me.app.settings) == ("plum", "coral", "yellow", "blue")
    assert boards.name_colours(me.app.settings)[1] == boards.NAME_PALETTE["sky"]
    assert me.sees(BoardPicker).board.sides[0].colour == boards.PEG_PALETTE["plum"]


def test_the_preview_pegs_to_the_end_and_starts_again(me):
    STAGES["boards"](me)
    leads = []
    for _ in range(8):
        me.key("p")
        me.wait(1.5)
        leads.append(max(me.sees(BoardPicker).board.positions))
    assert leads[leads.index(121) + 1] == 0


def test_the_full_screen_board_shows_the_game_and_follows_the_picker(me):
    me.app.settings[boards.SHOWN] = False
    STAGES["board"](me)
    scene = me.sees(BoardScene)
    assert {"87", "34 to go", "Otto", "You 2 (1 skunk)"} <= {text for text, _ in me.drawn_text()}
    assert scene.board.rect.w > 1100 and scene.board.rect.h > 400
    me.press("Choose a board")
    for name, label in ((CATEGORY, "Twenty-nine"), ("page", "Colours"), (boards.PEG_COLOUR[1].key, "green")):
        choose(me, name, label)
    me.press("Done")
    assert scene.board.design.key == "twenty-nine"
    assert scene.board.sides[1] == BoardSide("Otto", boards.PEG_PALETTE["green"])

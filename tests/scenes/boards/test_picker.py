"""The board picker and the full-screen board."""

import pygame
import pytest

from game.settings import boards
from game.settings.boards import BoardCategory, Wood
from game.ui.boards.placed import BoardSide
from scenes.boards.full_screen import BoardScene
from scenes.boards.picker import BoardPicker
from scenes.harness.stages.board import STAGES
from scenes.harness.stages.steps import choose
from scenes.settings.scene import SettingsSheet
from tests.scenes.boards.views import changed_area, drawn, view_of

CATEGORY = boards.CATEGORY.key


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

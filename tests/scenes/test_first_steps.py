"""What a newcomer, or someone who needs large text and has no mouse, meets first."""

import pygame
import pytest

from engine.players.levels import Level
from engine.state import Phase
from game.session.new_games import game_against_computer
from game.settings import catalogue, sizes, training
from game.ui import theme
from game.ui.draw import contrast
from game.ui.draw.canvas import Canvas
from scenes.harness.stages.catalogue import STAGES

TEXT = sizes.SIZE[sizes.Element.TEXT]


def press_keys(me, names):
    for name in names.split():
        me.key(name)


def test_a_face_on_the_menu_starts_a_game_against_its_owner(me):
    me.press("Pip")
    assert me.table.session.level(1) is Level.BEGINNER


def test_one_row_sets_every_size_and_is_unlit_while_they_differ(me):
    press_keys(me, "tab o down right right right")  # Settings opens with the focus on its sections
    assert {me.app.settings[setting] for setting in sizes.SIZE.values()} == {160}
    me.app.settings[TEXT] = 105
    me.app.stack.top.refresh()
    assert me.find("Text and cards").chosen == -1
    me.key("right")
    assert {me.app.settings[setting] for setting in sizes.SIZE.values()} == {100}


def test_home_and_end_move_a_slider_and_paging_keeps_the_focus_in_sight(me):
    press_keys(me, "o tab down down right down end")
    assert me.app.settings[TEXT] == 160
    me.key("home")
    assert me.app.settings[TEXT] == 70
    me.key("pagedown")
    scene = me.app.stack.top
    assert not me.find(TEXT.key) and scene.controls.focused is scene.controls.widgets[1]


def test_the_options_for_games_share_one_page(me):
    STAGES["options"](me)
    game = training.Activity.GAME
    assert all(me.find(it.key) for it in (training.OWN_LEVEL[game], *training.AID_OVERRIDE[game].values()))


def test_the_text_size_reaches_menus_slides_and_terms(me, monkeypatch):
    drawn, draw = {}, Canvas.text

    def record(canvas, text, style, *rest, **named):
        drawn[text] = style.size
        return draw(canvas, text, style, *rest, **named)

    def size_of(words, share):
        me.app.settings[TEXT] = share
        me.app.stack.top.refresh()
        drawn.clear()
        me.app.draw()
        return next(size for text, size in drawn.items() if text.startswith(words))

    monkeypatch.setattr(Canvas, "text", record)
    for keys, words in (
        ("", "Drills"), ("h", "Keep the four"), ("f4", "An extra hand"),
        ("esc esc n enter esc", "Replay this"),
    ):  # fmt: skip
        press_keys(me, keys)
        assert size_of(words, 130) == pytest.approx(size_of(words, 100) * 1.3)


def test_only_a_beginner_is_spared_the_figures_between_two_close_throws(me):
    settings = me.app.settings
    settings[catalogue.SPEED] = catalogue.Speed.INSTANT
    settings[training.AID_DEFAULT[training.Aid.GUIDANCE]] = training.ON
    me.app.routes.table(game_against_computer(settings, "KMXNJPCN7N"))
    me.play_until(lambda: me.table.turns.decision is Phase.THROW)
    for level, spared in ((Level.BEGINNER, True), (Level.AVERAGE, False)):
        settings[training.OWN_LEVEL[training.Activity.GAME]] = level
        me.table.refresh()
        me.step()
        words = me.words()
        assert "Master throws" in words
        assert ("Either throw is good" in words, "of games" in words) == (spared, not spared)


def test_the_arrows_turn_slides_and_stop_at_the_ends(me):
    press_keys(me, "h left right right left")
    slides = me.app.stack.top
    assert slides.index == 1
    press_keys(me, "right " * len(slides.slides))
    assert me.app.stack.top is slides and slides.index == len(slides.slides) - 1


def test_a_countdowns_bar_stays_bright_in_high_contrast():
    canvas = Canvas(pygame.Surface((1280, 720)))
    canvas.look.high_contrast = True
    canvas.meter(pygame.FRect(0, 0, 100, 3), 0.5, theme.BRASS, theme.OUTLINE)
    assert canvas.surface.get_at((25, 1)) == pygame.Color(contrast.fill(theme.BRASS))

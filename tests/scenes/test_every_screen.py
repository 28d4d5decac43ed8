"""The screens around the table, and what all screens have in common."""

from itertools import combinations

import pygame
import pytest

from engine.players.levels import Level
from engine.variants import SHORT, MatchScoring, Muggins
from game.settings import accessibility, catalogue, sizes
from game.shell.key_sheet import KeySheet
from game.shell.scene import Scene
from game.ui import theme
from game.ui.widgets.hand_card import HandCard
from game.ui.widgets.widget import TARGET, Tone
from scenes.harness.stages import cover
from scenes.harness.stages.catalogue import STAGES
from scenes.harness.stages.table import start_game
from scenes.menu.main_menu import MainMenu
from scenes.menu.new_game import NewGameScene
from scenes.menu.splash import Splash
from scenes.settings.sections import SECTIONS
from scenes.settings.sizing_window import SizingWindow
from scenes.shared.emblems import EMBLEMS
from scenes.shared.shelf import Shelf, ShelfItem
from scenes.statistics.scene import Statistics
from tests.helpers import card, thrown_record
from tests.scenes.escaping import check_escape_twice
from tests.scenes.survey import faint_lines, layout_faults, ratio, unmarked_focus

LARGEST = dict.fromkeys(sizes.SIZE.values(), 160) | {sizes.MANUAL_SCALE: True, sizes.SCALE: 200}
USUAL = {setting: setting.default for setting in LARGEST}


@pytest.mark.parametrize("name", [name for name in STAGES if name not in cover.STAGES])
def test_every_screen_fits_can_be_read_and_can_be_reached_by_tab(me, name):
    app = me.app
    app.settings.update({catalogue.SPEED: catalogue.Speed.INSTANT, catalogue.CARD_HOLD: 0})
    STAGES[name](me)
    scene, faults = app.stack.top, []
    floating = app.find_filter(SizingWindow)
    if floating and floating.shown and not scene.see_through:
        scene = floating
    for size, chosen in (
        ((1280, 720), USUAL), ((2560, 1080), USUAL), ((1000, 1300), LARGEST), ((3840, 2160), LARGEST),
        ((960, 600), LARGEST),
    ):  # fmt: skip
        app.display.window.size = size
        if any(app.settings[setting] != value for setting, value in chosen.items()):
            app.settings.update(chosen)
        me.step()
        found = layout_faults(app, scene)
        widgets = scene.controls.widgets
        found += [f"{w.name} leaves the window" for w in widgets if not app.canvas.area.contains(w.rect)]
        found += [f"{w.name} is too small" for w in widgets if min(w.rect.size) < TARGET - 0.01]
        for first, second in combinations([w for w in widgets if not isinstance(w, HandCard)], 2):
            found += [f"{first.name} crosses {second.name}"] * first.rect.colliderect(second.rect)
        faults += [f"{size}: {fault}" for fault in found]
    app.settings.update(dict.fromkeys(accessibility.ALL, True))
    me.step()
    faults += faint_lines(app, scene, 7) + unmarked_focus(app, scene)
    assert not faults, "\n".join(faults)
    if not app.supervisor.has_guests:  # a kiosk has no cover
        check_escape_twice(me)  # here, since reaching a stage is what takes the time

    me.key("f3" if scene is floating else "x")  # the second hurries whatever is moving
    offered, reached = {w.name for w in scene.controls.widgets if w.enabled}, set()
    for _ in range(len(offered) + 20):  # a list may scroll more into sight
        if offered - reached:
            me.key("tab")
            reached.add(scene.controls.focused.name)
    assert reached >= offered
    if not isinstance(scene, KeySheet):
        me.key("f1")
        assert not layout_faults(app, me.sees(KeySheet))


def test_the_survey_sees_each_kind_of_fault(me):
    class Botched(Scene):
        def paint(self, canvas):
            canvas.paper(pygame.FRect(0, 0, 400, 400))
            for words, at in (("off", (1270, 9)), ("spills", (390, 9)), ("one", (9, 50)), ("two", (12, 52))):
                canvas.text(words, theme.BODY, at)
            canvas.zoomed(2).text("hidden", theme.BODY, (5, 50))
            canvas.box(pygame.FRect(0, 90, 50, 20), theme.RED)
            canvas.text("much too long", theme.BODY, (9, 150), width=30)
            canvas.text("pale", theme.BODY.inked(theme.BRASS), (9, 200))

    me.app.stack.push(scene := Botched(me.app))
    assert layout_faults(me.app, scene) == [
        "'off' leaves the window", "'spills' leaves its paper", "'much too long' is cut short",
        "'hidden' is under a box", "'one' crosses 'two'",
    ]  # fmt: skip
    assert "'pale' is at 1.7:1" in faint_lines(me.app, scene, 7)


def test_a_ninth_tile_still_fits_its_shelf(me):
    me.app.stack.push(
        shelf := Shelf(
            me.app, "Drills", [ShelfItem(f"No. {n}", "Words.", next(iter(EMBLEMS)), print) for n in range(9)]
        )
    )
    assert not layout_faults(me.app, shelf)
    assert all(me.app.canvas.area.contains(widget.rect) for widget in shelf.controls.widgets)


def test_text_contrast():
    pairs = [
        *((ink, theme.PAPER) for ink in (theme.INK, theme.MUTED, theme.GREEN, *theme.FOUR_COLOUR_SUITS)),
        (theme.MUTED, theme.PAPER_SHADE), (theme.BRASS_INK, theme.BRASS_PALE), (theme.MINT_INK, theme.MINT),
        (theme.CREAM, theme.CLOTH_LIGHT), (theme.MIST, theme.CLOTH_LIGHT), ("#ffffff", theme.GREEN),
        *((ink, tone.value[0]) for tone in (Tone.PRIMARY, Tone.PAPER, Tone.DARK) for ink in tone.value[2:4]),
    ]  # fmt: skip
    for pair in pairs:
        assert ratio(*pair) >= 4.5, pair


def test_the_splash_shows_progress_until_the_engine_is_ready(me, monkeypatch):
    monkeypatch.setattr(type(me.app.worker), "ready", False)
    me.app.worker.progress = 0.4
    me.app.stack.push(Splash(me.app))
    me.wait(5)
    assert "Preparing the engine for this computer: 40%" in me.words()
    monkeypatch.undo()
    me.step()
    me.sees(MainMenu)


def test_new_game_options_by_keyboard_alone(me):
    for key in ("enter", "tab", "down", "left", "down"):
        me.key(key)
    me.type("Zoë")
    for key in ("down", "right", "down", "down", "space", "down", "right"):
        me.key(key)
    me.key("enter")
    session = me.table.session
    rules = session.record.rules
    assert (rules.variant, rules.count_own_hands, rules.muggins) == (SHORT, True, Muggins.HAND)
    assert (session.level(1), session.seats[0].name) == (Level.AVERAGE, "Zoë")


def test_a_level_set_in_settings_reaches_the_next_hand(me):
    start_game(me)
    me.play_until(lambda: me.table.session.state.hand_number == 1)
    for name in ("Menu", "Table settings"):
        me.press(name)
    me.click_at(me.find("page").segments()[list(SECTIONS).index("Players")].center)
    me.click_at(me.find("level").segments()[-1].center)
    (saved,) = me.app.stores.games.unfinished(1)
    assert (saved.level(1), saved.next_level(1)) == (Level.EXPERIENCED, Level.MASTER)


def test_house_rules_reach_the_next_game_only(me):
    start_game(me)
    for name in ("Menu", "Table settings"):
        me.press(name)
    me.click_at(me.find("page").segments()[list(SECTIONS).index(catalogue.HOUSE_RULES)].center)
    for key in ("cap_heels", "nineteen_penalty", "double_skunks", "skunks", "match_scoring"):
        row = me.find(key)
        me.click_at(row.segments()[1 - row.chosen].center)
    assert me.table.session.record.rules.cap_heels
    for name in ("Done", "New game", "Play"):
        me.press(name)
    rules = me.table.session.record.rules
    assert (rules.cap_heels, rules.nineteen_penalty, rules.skunks, rules.double_skunks) == (
        False,
        True,
        False,
        False,
    )
    assert rules.match_scoring is MatchScoring.ACC


@pytest.mark.parametrize("typed", ["<img src='x'><b>", "pygame-gui.OK", "Дима ♠ %s {0}", "a\u200bb\tc"])
def test_a_name_stays_text(me, typed):
    me.press("New game")
    me.press("name")
    me.type(typed)
    me.app.draw()
    me.key("enter")
    assert typed.replace("\u200b", "").replace("\t", " ") in me.words()


def test_a_long_name_stops_and_says_so(me):
    me.press("New game")
    me.press("name")
    me.type("W" * 50)
    assert "A name stops at 40 characters." in me.words()
    me.key("enter")
    assert me.table.session.seats[0].name == "W" * 40


def test_a_bad_deal_code_is_named_and_a_pasted_one_is_used(me):
    me.press("New game")
    me.press("code")
    me.type("ab!")
    me.key("enter")
    me.sees(NewGameScene)
    assert "not '!'" in me.words()
    pygame.scrap.put_text(" k7q2-m9xd\n")
    me.key("a", pygame.KMOD_LCTRL)
    me.key("v", pygame.KMOD_LCTRL)
    me.key("enter")
    assert me.table.session.record.deal_code == "K7Q2M9XD"


def test_shortcuts_work_on_a_cyrillic_keyboard(me):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord("т"), scancode=pygame.KSCAN_N, mod=0))
    me.step()
    me.sees(NewGameScene)


def test_statistics_count_skunks_given_and_taken(me):
    for scores, dealer in (((118, 70), 1), ((40, 118), 0), ((118, 100), 1), ((118, 100), 1)):
        table = me.sit(thrown_record("KH KD 9H 9D", "QS QD 8S 8D", dealer=dealer, scores=scores))
        me.play_until(lambda table=table: table.session.state.winner is not None)
    me.app.stack.go_home()
    me.press("Statistics")
    overall = me.sees(Statistics).overall
    assert (overall.played, overall.won, overall.streak) == (4, 3, 2)
    assert (overall.skunks, overall.double_skunks) == ((1, 0), (0, 1))
    assert "3 of 4" in me.words()


def test_unfinished_games_wait_until_discarded(me):
    for lead in ("KH", "TH"):
        me.sit(thrown_record("KH TH 9H 4H", "QS 9S 8S 7S"))
        me.press(card(lead))
    me.app.stack.go_home()
    me.press("Unfinished games")
    me.press("discard")
    me.key("enter")
    assert len(me.app.stores.games.unfinished(9)) == 2
    me.press("discard")
    me.press("Delete")
    me.key("1")
    assert me.table.session.state.pile[0] == card("KH") and len(me.app.stores.games.unfinished(9)) == 1


def test_tab_moves_on_from_a_field_that_was_clicked(me):
    for name in ("New game", "name"):
        me.press(name)
    me.type("Sam")
    for _ in ("Play to", "Best of", "Count it yourself", "Muggins", "Deal code"):
        me.key("tab")
    me.type("abc")
    me.key("enter")
    assert (me.table.session.seats[0].name, me.table.session.record.deal_code) == ("Sam", "ABC")

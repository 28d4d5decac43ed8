"""Journeys through the Scenario screen, and on to the table."""

from dataclasses import replace

import pygame
import pytest

from engine.scenario.position import DEALER, PONE
from engine.scenario.text import read_position
from engine.state import Phase
from engine.view import view_of
from game.features.scenario.zones import CUT, PILE
from game.settings import catalogue
from game.shell.dialog import Dialog
from game.store.scenarios import ScenarioStore
from scenes.drills.hub import DrillHub
from scenes.harness.stages.drill import open_drill
from scenes.scenario.builder import ScenarioBuilder
from scenes.scenario.show import ShowScene
from scenes.scenario.text_sheet import TextSheet
from scenes.table.play_review import PlayReview
from scenes.table.scene import TableScene
from tests.helpers import card, cards, thrown_record
from tests.scenes.survey import layout_faults

HANDS = "D: 2D 7H 9C KS P: 4C 5H 8S JD"
WHOLE = f"{HANDS} C: 3H 3S AC TD CUT: QD"
STARTS = {
    "throw": ("D: 5H 5D JS QC 2H 8D P: 4C 6D 7S 8H 9C KD", Phase.THROW),
    "second throw": ("D: 5H 5D JS QC P: 4C 6D 7S 8H 9C KD", Phase.THROW),
    "lead": (f"{HANDS} PHASE: play", Phase.PLAY),
    "pile": ("D: 2D 9C KS PC: 8S 7H 4C", Phase.PLAY),
    "show": (WHOLE, Phase.SHOW),
}


def enter(me, text):
    open_drill(me, "Scenario")
    me.press("Text")
    me.type(text)
    me.press("Use")
    return me.sees(ScenarioBuilder)


def choose(me, row, label):
    me.app.now += 1
    choice = me.find(("choice", row))
    me.click_at(choice.segments()[choice.labels.index(label)].center)


def save(me, name):
    me.press("Save")
    me.type(name)
    me.key("enter")


def finish(me):
    me.play_until(lambda: isinstance(me.app.stack.top, PlayReview))


@pytest.mark.parametrize("by_touch", [False, True])
def test_building_by_tapping(launch, by_touch):
    me = launch(by_touch=by_touch)
    open_drill(me, "Scenario")
    assert not me.find("Start")
    for name in (*cards("2D 7H 9C KS QD"), "Pone", *cards("4C 5H 8S JD AS"), "Take back", CUT, card("QD")):
        me.press(name)
    me.press(PILE)
    me.press(card("7H"))
    assert "out of turn" in me.words() and not me.find("Start")
    for name in (*cards("7H 8S"), ("score", PONE)):
        me.press(name)
    me.type("54")
    assert me.sees(ScenarioBuilder).position == read_position(f"{HANDS} CUT: QD PC: 8S PP: 54")
    assert "Dealer to play at 8" in me.words()
    me.press("Start")
    assert (me.table.session.state.scores, me.table.session.state.pile) == ((0, 54), cards("8S"))


def test_building_by_keyboard_alone(launch):
    me = launch(by_keyboard=True)
    open_drill(me, "Scenario")
    for key in "5h5d5sjczzz5c":
        me.key(key)
    me.key("tab")
    me.key("tab")
    me.type("1x")
    assert "must be a whole number" in me.words()
    me.key("backspace")
    me.key("esc")  # leaves the field, not the screen
    me.key("enter")
    assert [(it.count.total, it.after) for it in me.sees(ShowScene).counts] == [(29, 30)]
    assert "not counted" in me.words()


@pytest.mark.parametrize("people", [(DEALER,), (PONE,), (DEALER, PONE), ()])
@pytest.mark.parametrize("start", STARTS)
def test_each_start_is_played_out_with_each_seating_and_replayed(me, start, people):
    text, phase = STARTS[start]
    enter(me, f"{text} DP: 59 PP: 54")
    for seat, row in enumerate(("Dealer", "Pone")):
        choose(me, row, "You" if seat in people else "Computer")
    me.press("Start")
    opening, dealer = me.table.turns.opening, int(people == (PONE,))
    state = me.table.session.history[len(opening.actions)][0]
    assert (state.phase, state.dealer, state.scores[dealer], state.scores[1 - dealer]) == (
        phase,
        dealer,
        59,
        54,
    )
    assert me.table.session.people == tuple(range(len(people)))
    finish(me)
    assert len(me.table.session.state.shown) == 3
    assert "counted" in me.words() and ("pegged" in me.words()) == (phase is not Phase.SHOW)
    assert phase is not Phase.SHOW or "crib: 2 Pair 3♥ 3♠ for 2." in me.words()
    me.press("Replay")
    assert me.table.session.history[len(opening.actions)][0] == state
    assert not me.table.session.can_undo
    finish(me)
    me.press("Done")
    me.sees(ScenarioBuilder)
    assert not me.app.stores.games.unfinished(1)


@pytest.mark.parametrize(
    ("text", "verdict", "shown"),
    [(f"{WHOLE} PC: 8S DP: 119 PP: 120", "You win the game, 121 to 120", 0),
     (f"{WHOLE} DP: 120 PP: 119", "Otto wins the game, 121 to 120", 1)],
)  # fmt: skip
def test_a_win_ends_the_hand(me, text, verdict, shown):
    enter(me, text)
    me.press("Start")
    finish(me)
    assert verdict in me.words() and len(me.table.session.state.shown) == shown


@pytest.mark.parametrize("guidance", ["On", "Off"])
def test_guidance_names_the_card_only_when_on(me, guidance):
    enter(me, f"{WHOLE} PC: 8S DP: 119")
    choose(me, "Guidance", guidance)
    me.press("Start")
    me.wait(2)
    assert ("Play the 7♥" in me.words()) == (guidance == "On")


def test_captains_with_the_captain_picked(me):
    builder = enter(me, "S1: 2C 3D 4H 9S S2: 4S 5C 6D 6H S3: 7C 8D 8H KS C: AC 2D 9H KD CUT: 5S S2P: 40")
    me.click_at(me.find(("choice", "Game")).rect.move(4, 0).midleft)
    choose(me, "Captain", "Seat 2")
    me.press("Start")
    counts = [(it.seat, it.before, it.after) for it in me.sees(ShowScene).counts]
    assert counts == [(2, 0, 8), (0, 8, 14), (1, 40, 61)]
    assert "Seat 2 wins the game" in me.words() and "Not counted" in me.words()
    me.press("Back")
    choose(me, "Seats", "2")
    me.press("Cancel")
    assert builder.position.seats == 3


@pytest.mark.parametrize(
    "text",
    [
        "S1: 2C 3D 4H 9S AS S2: 4S 5C 6D 6H KH VARIANT: partners S1P: 50 S2P: 60 DEAL: 4",
        "S2: 4S 5C 6D 6H S3: CAP: 3 S1P: 60 PHASE: play",
    ],
)
def test_a_larger_table_is_played_out_from_the_seat_chosen(me, text):
    me.app.settings.update({catalogue.SPEED: catalogue.Speed.INSTANT, catalogue.CARD_HOLD: 0})
    position = enter(me, text).position
    choose(me, "Your seat", "2")
    me.press("Start")
    session = me.table.session
    state = session.history[len(me.table.turns.opening.actions)][0]
    assert state.hands[session.person] == position.hands[1] and me.table.turns.near == session.person
    assert state.needs(session.person) == 61 and state.rules.variant == position.variant
    finish(me)
    assert len(session.state.shown) == position.seats + 1
    review = me.sees(PlayReview)
    for tab in review.tabs():
        review.open_tab(tab.name)
        review.refresh()
        assert not layout_faults(me.app, review), tab.name


def test_a_game_is_taken_midway_without_its_hidden_cards(me):
    table = me.sit(thrown_record("KH TH 9H 4H", "QS 9S 8S 7S"))
    me.play(card("4H"))
    view = view_of(table.session.state, 0)
    for key in ("esc", "c"):
        me.key(key)
    assert not set(me.sees(ScenarioBuilder).position.cards) & set(view.unseen) and len(view.laid) == 2
    me.press("Start")
    again = me.sees(TableScene).session
    assert again is not table.session and replace(view_of(again.state, 0), rules=view.rules) == view
    assert table.session.assisted


def test_copy_and_paste(me):
    builder = enter(me, f"{WHOLE} PC: 8S DP: 7")
    position = builder.position
    for name in ("Copy", "New", "Give it up"):
        me.press(name)
    assert not builder.position.cards
    pygame.scrap.put_text("From Ann\r\n" + "\n" * 2000 + pygame.scrap.get_text())
    me.key("v", pygame.KMOD_CTRL)
    assert builder.position == position
    pygame.scrap.put_text("D: 5H 5D\nP: 5H")
    me.press("Text")
    me.press("Paste")
    assert "5H appears twice" in me.words() and builder.position == position
    assert me.sees(TextSheet).fields[0].text == "D: 5H 5D P: 5H"


def test_saving_replacing_loading_and_deleting(launch):
    me, name = launch(), "<b>Ann’s'); DROP TABLE scenarios; -- and more"
    builder = enter(me, WHOLE)
    choose(me, "Pone", "You")
    save(me, name)
    name, store = name[:40].strip(), ScenarioStore(me.app.stores.database)
    me.press(card("2D"))
    for press in ("Save", "Save", "Cancel", "Cancel"):
        me.press(press)
    assert store.load(name).position == read_position(WHOLE)
    for press in ("Save", "Save", "Replace", "Back"):
        me.press(press)
    me.sees(DrillHub)

    again = launch()
    open_drill(again, "Scenario")
    again.press("Load")
    assert name in again.words()
    again.press(("open", name))
    loaded = again.sees(ScenarioBuilder)
    assert (loaded.position, loaded.people) == (builder.position, (DEALER, PONE))
    for press in ("Load", ("delete", name), "Cancel"):
        again.press(press)
    assert store.names() == [name]
    again.press(("delete", name))
    again.press("Delete")
    assert store.names() == [] and "No scenario" in again.words()


def test_unsaved_work_is_not_dropped_without_asking(me):
    enter(me, WHOLE)
    me.key("esc")
    me.sees(Dialog)
    me.key("esc")
    assert me.sees(ScenarioBuilder).position == read_position(WHOLE)


@pytest.mark.parametrize(("data", "reason"), [('{"version": 2}', "newer Pegwise"), ("[", "unreadable")])
def test_a_scenario_that_cannot_be_read_is_explained_and_kept(me, data, reason):
    me.app.stores.database.execute("INSERT INTO scenarios VALUES ('Odd', '', ?)", data)
    open_drill(me, "Scenario")
    me.press("Load")
    me.press(("open", "Odd"))
    assert reason in me.words() and ScenarioStore(me.app.stores.database).names() == ["Odd"]

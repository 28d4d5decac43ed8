"""Kills, bad disks and errors, as the player meets them."""

import errno
import time

import pygame
import pytest

from engine.players import choose
from engine.variants import Muggins
from game.settings import catalogue, training
from game.settings.training import Aid
from game.shell.dialog import Dialog
from game.store.database import Database
from game.store.games import GameStore
from scenes.harness.stages.table import start_game
from scenes.menu.main_menu import MainMenu
from scenes.table.game_over import GameOver
from scenes.table.scene import TableScene
from tests.helpers import card, thrown_record

OPENING = thrown_record("KH TH 9H 4H", "QS 9S 8S 7S")


def test_after_every_action_the_disk_holds_the_game(me):
    me.app.settings[catalogue.MUGGINS] = Muggins.BOTH
    me.app.settings[catalogue.SPEED] = catalogue.Speed.INSTANT
    start_game(me)
    session, other, checked = me.table.session, GameStore(Database(me.app.stores.folder, pytest.fail)), set()

    def step_and_check(seconds=0, step=me.step):
        step(seconds)
        if session.record.actions and len(session.record.actions) not in checked:
            checked.add(len(session.record.actions))
            assert other.unfinished(1)[0].state == session.state

    me.step = step_and_check
    me.play_until(lambda: session.state.hand_number == 3)
    other.close()
    assert checked == set(range(1, len(session.record.actions) + 1))


def test_a_resumed_table_looks_just_as_it_did(launch):
    first = launch(by_touch=True)
    first.app.settings[training.AID_DEFAULT[Aid.PEGGING]] = (
        training.OFF
    )  # remarks on past cards are not saved
    start_game(first)
    first.play_until(lambda: len(first.table.session.state.laid) > 5 and first.table.turns.decision)
    first.wait(12)
    before = first.pixels()
    again = launch(by_touch=True)
    again.press("Continue")
    again.wait(12)
    assert again.pixels() == before


def test_with_no_audio_device_sound_stays_off_and_says_why(me, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    me.sit(OPENING)
    me.key("m")
    assert "No audio device" in me.words() and "Sound off" in me.words()
    me.play(card("KH"))
    assert len(me.table.session.state.laid) == 2


def test_with_nowhere_to_save_the_player_is_told_once_and_plays_on(launch, tmp_path):
    (tmp_path / "blocked").write_text("a file")
    me = launch(folder=tmp_path / "blocked" / "data")
    me.sit(OPENING)
    me.press(card("KH"))
    assert me.sees(Dialog).title == "Games cannot be saved"
    me.key("enter")
    me.play(card("4H"))
    left_at = me.sees(TableScene).session.state
    for name in ("Menu", "Main menu", "Continue"):
        me.press(name)
    assert me.table.session.state == left_at


def test_a_damaged_save_is_reported_at_the_menu(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "pegwise.db").write_text("not a database" * 99)
    me = launch()
    assert "damaged" in me.sees(Dialog).title and "pegwise.db.damaged" in me.words().replace(" ", "")


@pytest.mark.parametrize("where", ["worker", "frame"])
def test_an_unexpected_error_is_logged_and_told_and_the_game_survives(me, monkeypatch, where):
    def fail(*_):
        raise ZeroDivisionError("the wheels came off")

    me.sit(OPENING)
    monkeypatch.setattr(*((choose, "choose") if where == "worker" else (TableScene, "paint")), fail)
    me.press(card("KH"))
    while not isinstance(me.app.stack.top, Dialog):
        assert me.app.now < 60
        me.app.run_frame(time.perf_counter() - 0.2)
    monkeypatch.undo()
    assert "the wheels came off" in me.words()
    assert "Traceback" in (me.app.stores.folder / "diagnostics.log").read_text()
    me.key("enter")
    me.sees(MainMenu)
    me.press("Continue")
    me.settle()
    assert len(me.table.session.state.laid) == 2


def test_a_kill_during_the_winning_count_still_shows_the_ending(launch):
    first = launch()
    table = first.sit(thrown_record("KH KD 9H 9D", "QS QD 8S 8D", scores=(116, 100)))
    first.play_until(lambda: table.session.state.winner is not None)
    assert first.find("Undo"), "greying it now would give the ending away"
    again = launch()
    again.press("Continue")
    again.until(lambda: isinstance(again.app.stack.top, GameOver))
    assert not again.app.stores.games.unfinished(1) and len(again.app.stores.games.results()) == 1


def test_a_second_spell_of_failed_saves_is_reported_and_quitting_asks(me, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    me.sit(OPENING)
    for _ in range(2):
        with monkeypatch.context() as patch:
            patch.setattr(Database, "_use", fail)
            me.play_until(lambda: isinstance(me.app.stack.top, Dialog))
            assert "the disk is full" in me.words()
            me.key("enter")
            assert "Not saved" in me.words()
            pygame.event.post(pygame.Event(pygame.QUIT))
            me.step()
            assert me.app.running and me.sees(Dialog).title == "Quit without saving?"
            me.key("esc")
        me.play_until(lambda: not me.app.stores.games.unsaved)

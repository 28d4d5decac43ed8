"""A match that waits between games, while the log is saved to, deleted from and cleared."""

import pytest

from game.features.log.entries import EntryKind
from game.features.log.log import Log
from game.settings import catalogue, log, seating
from game.store import clearing
from scenes.harness.stages.table import start_game
from scenes.settings.clearing import ClearSheet
from scenes.table.game_over import GameOver


def finish(me):
    me.play_until(lambda: isinstance(me.app.stack.top, GameOver))
    return me.table.session


def first_game(me, auto_save=True, best_of=3):
    me.app.settings.update(
        {
            catalogue.SPEED: catalogue.Speed.INSTANT, catalogue.TARGET: 61, seating.BEST_OF: best_of,
            log.AUTO_SAVE: auto_save,
        }
    )  # fmt: skip
    start_game(me)
    return finish(me)


def logged(me):
    return [entry.id for entry in Log(me.app.stores.database).read().entries if entry.kind is EntryKind.GAME]


@pytest.mark.parametrize("by_hand", [True, False], ids=["saved by hand", "setting turned off later"])
def test_a_game_in_the_log_stays_there_when_its_match_is_taken_up_again(launch, by_hand):
    me = launch()
    game = first_game(me, auto_save=not by_hand)
    if by_hand:
        me.press("Save to log")
    me.app.settings[log.AUTO_SAVE] = False
    me = launch()
    me.press("Continue")
    finish(me)
    offered = me.find("Save to log")
    me.press("Next game")
    assert logged(me) == [game.id] and not offered
    assert Log(me.app.stores.database).game(game.id).record == game.record


def test_a_game_that_missed_the_log_can_be_saved_after_the_setting_is_turned_on(me):
    game = first_game(me, auto_save=False, best_of=1)
    me.press("See the table")
    me.app.settings[log.AUTO_SAVE] = True
    me.press("Result")
    assert not logged(me)
    me.press("Save to log")
    assert logged(me) == [game.id] and "Saved to the log" in me.words()


def test_a_game_keeps_the_time_at_which_it_ended(me):
    game = first_game(me)
    _, _, ended = Log(me.app.stores.database).stored_game(game.id)
    me.press("Next game")
    assert Log(me.app.stores.database).stored_game(game.id)[2] == ended


def delete_in_the_log(me):
    for name in ("Log", "Select these", "Delete", "Delete", "Back"):
        me.press(name)


def clear(me, *kinds):
    me.app.stack.push(ClearSheet(me.app))
    for name in (*kinds, "Clear selected", "Delete"):
        me.press(name)


@pytest.mark.parametrize("empty_the_log", [delete_in_the_log, lambda me: clear(me, clearing.DataKind.LOG)])
def test_a_match_outlives_its_last_game_in_the_log(me, empty_the_log):
    game = first_game(me)
    me.press("Main menu")
    empty_the_log(me)
    assert not logged(me) and not me.app.stores.games.results()
    me.press("Continue")
    assert me.table.session.match == game.match_now and "Game 2 of 3" in me.words()


def test_clearing_games_in_progress_too_ends_the_match(me):
    first_game(me)
    clear(me, clearing.DataKind.LOG, clearing.DataKind.IN_PROGRESS)
    assert not logged(me) and not me.find("Continue")

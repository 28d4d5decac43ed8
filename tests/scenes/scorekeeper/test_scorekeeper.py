"""Games with real cards, pegged live or entered afterwards."""

from scenes.scorekeeper.opponents import Opponents
from scenes.scorekeeper.scene import Scorekeeper
from scenes.scorekeeper.sheets import ResultSheet
from tests.scenes.log.journeys import retype, stored


def test_a_real_game_is_pegged_through_a_kill_to_the_log(me, launch):
    me.key("k")
    me.key("enter")
    assert "Every side needs a name." in me.words()
    me.type("Дима")
    for key in (
        "enter",
        "p",
        "4",
        "b",
        "0",
        "m",
        "1",
        "9",
        "enter",
        "backspace",
        "2",
        "enter",
        "a",
        "7",
        "u",
    ):
        me.key(key)
    assert me.sees(Scorekeeper).game.scores == (4, 22)
    me = launch(by_touch=True)
    assert stored(me).entries == []
    me.press("Scorekeeper")
    keeper = me.sees(Scorekeeper)
    assert (keeper.game.scores, keeper.game.dealer) == ((4, 22), 0)
    for name in ("Undo", "New game", "Cancel", *["1+17"] * 7):
        me.press(name)
    assert "Game to Дима!" in me.words() and stored(me).entries[0].line().title == "You 4, Дима 121"
    me.press("Undo")
    assert stored(me).entries == []
    for name in ("1+9", "Play again", "Opponents"):
        me.press(name)
    assert keeper.game.scores == (0, 0) and me.sees(Opponents).records[0][:5] == ("Дима", 0, 1, 1, -117)


def test_a_result_is_entered_and_corrected(me):
    for name in ("Log", "Real game"):
        me.press(name)
    me.type("W" * 41)
    assert "A name stops at 40 characters." in me.words()
    for name, text in ((("name", 1), "Zoë"), (("score", 0), "120"), (("score", 1), "88")):
        retype(me, name, text)
    me.key("enter")
    assert me.sees(ResultSheet).problem == "The winner must reach 121."
    me.click_at(me.find(("slider", 0)).groove.midright)
    for name in ("Save", "row", "Edit"):
        me.press(name)
    retype(me, ("score", 1), "99")
    me.key("enter")
    assert [game.scores for game in stored(me).real_games.finished()] == [(121, 88)]
    me.key("y")
    (game,) = stored(me).real_games.finished()
    assert game.scores == (121, 99) and "You, by 22" in me.words()

"""That no hidden card changes a choice or the screen."""

import pytest

from engine.actions import Cut, Deal
from engine.cards import labels
from engine.players.levels import Level
from engine.review.luck import luck_of
from game.base.text import signed
from game.settings import catalogue
from scenes.harness.stages.table import start_game
from scenes.table.game_over import GameOver
from tests.helpers import card, played, thrown_record
from tests.scenes.table.moments import at_show


def test_one_code_deals_the_same_cards_at_every_level(launch, tmp_path):
    def first_deals(level):
        me = launch(folder=tmp_path / level)
        me.app.settings[catalogue.LEVEL] = level
        me.app.settings[catalogue.SPEED] = catalogue.Speed.INSTANT
        start_game(me, "fair-play")
        me.play_until(lambda: me.table.session.state.hand_number == 2)
        return tuple(action for action in me.table.session.record.actions if isinstance(action, Cut | Deal))

    assert len({first_deals(level) for level in Level}) == 1


@pytest.mark.parametrize("level", Level)
def test_my_hidden_cards_never_change_its_choice(me, level):
    def reply(hand):
        table = me.sit(thrown_record(hand, "7S 8S 3D KC", crib="QH QD JS 9C"), level)
        me.play(card("7H"))
        return table.session.state.laid[1].card

    assert reply("7H 7D 7C 9H") == reply("7H AD 4C KH")


def test_its_hidden_cards_never_change_the_screen(me):
    def screen(hand, crib):
        me.sit(played(thrown_record("7H 7D 4C 9H", hand, crib=f"QH QD {crib}"), "7H 3D"))
        return me.pixels()

    assert screen("3D AS 2S KC", "5H 5D") == screen("3D JD TS 9C", "6H KD")


def test_after_the_game_all_its_cards_and_both_sides_luck_are_shown(me):
    table = me.sit(at_show("2C 2D 6S 6H", "QH", scores=(118, 100)))
    me.until(lambda: isinstance(me.app.stack.top, GameOver))
    me.press("Review")
    me.step()
    me.press("Every hand")
    words, state = me.words(), table.session.state
    assert labels(sorted(state.kept(1))) in words and labels(sorted(state.thrown[1])) in words
    me.press("Luck and skill")
    for seat, name in enumerate(("You", "Otto")):
        luck = luck_of(state, seat)
        assert f"{signed(luck.cut)} {signed(luck.deal)} {name}" in me.words()

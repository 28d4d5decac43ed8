"""Three and four seats, at the real table."""

import pytest

from engine.actions import Throw
from engine.outcome import outcome
from engine.players import choose as players
from engine.players.levels import Level
from engine.state import Phase
from engine.variants import VARIANTS
from game.session.cast import cast_of, sides_of
from game.settings import catalogue, seating, training
from game.settings.training import ON, Aid
from scenes.harness.stages.table import choose_game, start_game
from scenes.table.game_over import GameOver

MULTIPLAYER = [name for name, variant in VARIANTS.items() if variant.seats > 2]


@pytest.fixture
def quick(launch):
    def start(name, chosen=(), **manner):
        me = launch(**manner)
        choose_game(me, name)
        for setting, value in ((catalogue.SPEED, catalogue.Speed.INSTANT), *chosen):
            me.app.settings[setting] = value
        start_game(me)
        return me

    return start


@pytest.mark.parametrize("name", MULTIPLAYER)
def test_a_coached_game_hides_other_hands_resumes_and_is_stored(quick, launch, name):
    me = quick(name, [(training.AID_DEFAULT[aid], ON) for aid in Aid] + [(catalogue.COUNT_YOURSELF, True)])

    def check_and_stop():
        table, state = me.table, me.table.snapshot.state
        if table.turns.decision in (Phase.THROW, Phase.PLAY) and table.advice.current:
            seat = table.session.person
            known = {*state.dealt[seat], state.starter, *(laid.card for laid in state.laid), None}
            assert {pose.face for pose in table.poses.values()} <= known
            me.press("Coach")
            assert any(words.endswith("%") for words, _ in me.drawn_text()) and "to win" in me.words()
            me.key("esc")
        return state.hand_number == 3 and table.turns.decision is Phase.PLAY

    me.play_until(check_and_stop)
    left = me.table.session
    me = launch(by_keyboard=True)
    me.press("Continue")
    assert (me.table.session.state, cast_of(me.table.session)) == (left.state, cast_of(left))
    me.play_until(lambda: isinstance(me.app.stack.top, GameOver))
    (result,) = me.app.stores.games.results()
    assert (result.variant, result.spread) == (name, outcome(me.table.session.state, 0).spread)


def test_three_computers_of_one_level_have_three_faces(quick):
    cast = cast_of(quick("four").table.session)
    assert len({who.name for who in cast}) == len({who.portrait for who in cast}) == 4


@pytest.mark.parametrize("captain", [0, 1, 2])
def test_any_player_can_be_captain_and_only_two_computers_confer(quick, monkeypatch, captain):
    conferred, choose = set(), players.choose

    def spy(view, level, partner=None):
        conferred.add(partner is not None)
        return choose(view, level, partner)

    monkeypatch.setattr(players, "choose", spy)
    me = quick("captains", [(seating.CAPTAIN, captain), (seating.LEVELS[2], Level.BEGINNER)])
    me.play_until(lambda: me.table.turns.decision is Phase.PLAY)
    session, regions = me.table.session, me.table.regions
    assert cast_of(session)[session.state.dealer].name == ("You", "Otto", "Pip")[captain]
    assert max(range(3), key=lambda seat: regions.seat_areas[seat].plate.y) == session.person
    assert (True in conferred) == (captain == 0)


def test_teams_are_chosen_and_named_on_the_new_game_screen(me):
    me.press("New game")
    me.click_at(me.find("table").segments()[-1].center)
    me.press("player4.level")
    me.click_at(me.find("partner").segments()[-1].center)
    for field, text in (("player2.name", "Bo"), ("team2.name", "<b>Rooks")):
        me.press(field)
        me.type(text)
    me.press("Play")
    session = me.table.session
    assert [who.name for who in cast_of(session)] == ["You", "Bo", "Imani", "Juno"]
    assert [who.name for who in sides_of(session)] == ["You and Imani", "<b>Rooks"]
    assert len({side.colour for side in me.table.board.sides}) == 2


def test_one_seats_level_changes_from_the_next_hand(quick):
    me = quick("three")
    me.play_until(lambda: me.table.turns.decision is Phase.THROW)
    me.press("Menu")
    me.press("player3.level")
    session = me.table.session
    assert [session.level(2), session.next_level(2), session.next_level(1)] == [
        Level.EXPERIENCED, Level.EXPERT, Level.EXPERIENCED,
    ]  # fmt: skip


def test_the_burn_is_named_before_the_throw_and_shown_after_it(quick):
    me = quick("trash-pile")
    me.play_until(lambda: me.table.turns.decision is Phase.THROW and me.table.session.state.dealer != 0)
    for card in me.table.session.state.hands[0][:2]:
        me.press(card)
    said = me.words()
    me.press("Lay away")
    me.settle()
    state = me.table.session.state
    (burned,), (thrown,) = state.burned[0], state.thrown[0]
    assert f"The {burned.label} is burned" in said
    assert (me.table.poses[burned].face, me.table.poses[thrown].face) == (burned, None)


@pytest.mark.parametrize("turns", [False, True])
def test_the_crib_player_chooses_the_starter_and_can_undo(quick, turns):
    me = quick("crib-pickup")
    me.play_until(lambda: me.table.turns.decision is Phase.THROW and me.table.session.state.dealer == 0)
    before = me.table.session.state
    assert set(before.hands[0]) == {*before.thrown[1], *before.thrown[2]}
    assert me.find("Cut") is None
    left = tuple(sorted(before.hands[0][:2]))
    for card in left:
        me.press(card)
    index = len(me.table.session.record.actions)
    me.press(f"Turn {left[1]}" if turns else "Cut")
    assert me.table.session.record.actions[index] == Throw(0, (), left, left[1] if turns else None)
    assert me.table.session.state.starter == (left[1] if turns else before.stock[0])
    me.settle()
    me.press("Undo")
    assert me.table.session.state == before

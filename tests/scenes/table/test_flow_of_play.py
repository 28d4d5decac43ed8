"""Whose turn it is and when the game ends, in cases that cribbage programs often get wrong."""

import pygame
import pytest

from engine import events
from engine.actions import Cut
from engine.record import Record
from engine.state import Phase
from engine.variants import Rules
from game.settings import catalogue
from scenes.table.game_over import GameOver
from tests.helpers import card, cards, events_of, played, shown, state_of, thrown_record
from tests.scenes.table.moments import MUGGINS, at_show, calls_heard, until_claim


def test_the_dealer_leads_after_the_pone_takes_the_go(me):
    table = me.sit(played(thrown_record("KH TH 9H 8H", "QS 9S 8S 7S"), "KH QS"))
    me.play(card("TH"))
    assert table.session.state.scores == (1, 0)
    me.until(lambda: table.turns.decision)
    assert table.session.state.laid[3].seat == 1


def test_one_go_is_called_and_pays_exactly_one(me):
    table = me.sit(played(thrown_record("6S KH 8H QH", "KC 3D AD QS"), "6S KC"))
    me.press(card("8H"))
    heard = calls_heard(me, lambda: table.turns.pause)
    assert [laid.card for laid in table.session.state.laid[3:]] == list(cards("3D AD"))
    assert (heard.count("You say go"), table.session.state.scores) == (1, (0, 1))


def test_no_go_from_an_empty_hand_and_last_card_comes_before_the_show(me):
    record = played(thrown_record("KH TC 8D TD", "AS 4S 3S 2S", "7C", dealer=0), "4S KH 3S TC AS 2S")
    table = me.sit(record)
    goes, before = len(events_of(record, events.SaidGo)), state_of(record).scores[0]
    me.play(card("8D"))
    assert table.turns.decision is Phase.PLAY
    me.play(card("TD"))
    assert (table.snapshot.count, table.board.positions[0], table.session.state.shown) == (18, before + 1, ())
    assert len(events_of(table.session.record, events.SaidGo)) == goes


def between_hands():
    return shown(at_show("2C 4D 6S 8H", "QH"), 3)


def test_the_deal_alternates_after_quitting_between_hands(launch):
    first = launch()
    first.sit(between_hands()).turns.save()
    again = launch()
    again.press("Continue")
    again.until(lambda: again.table.turns.decision)
    assert (again.table.session.state.hand_number, again.table.session.state.dealer) == (2, 0)


@pytest.mark.parametrize("speed", [catalogue.Speed.NORMAL, catalogue.Speed.INSTANT])
def test_the_deal_alternates_after_a_double_click(me, speed):
    me.app.settings[catalogue.SPEED] = speed
    table = me.sit(between_hands())
    me.double_click("Continue")
    me.until(lambda: table.turns.decision)
    assert (table.session.state.hand_number, table.session.state.dealer) == (2, 0)


def test_the_pone_counts_out_and_nothing_else_is_pegged(me):
    table = me.sit(at_show("2C 2D 6S 6H", "QH", scores=(118, 120)))
    me.until(lambda: isinstance(me.app.stack.top, GameOver))
    assert (table.session.state.scores, len(table.session.state.shown)) == ((121, 120), 1)


def test_muggins_points_end_the_game(me):
    table = me.sit(at_show("2C 2D 6S 6H", "QH", scores=(100, 119), rules=MUGGINS))
    until_claim(me)
    me.claim(0)
    me.until(lambda: isinstance(me.app.stack.top, GameOver))
    assert (table.session.state.scores, len(table.session.state.shown)) == ((100, 121), 1)


def test_a_win_on_heels_is_shown_and_logged_once(launch):
    me = launch()
    rules = Rules(cap_heels=False)
    me.sit(
        thrown_record("2C 4D 6S 8H", "KD KC QD 9C", "JH", dealer=0, scores=(119, 100), rules=rules, throws=1)
    )
    me.take_turn()
    assert "Two for his heels!" in calls_heard(me, lambda: isinstance(me.app.stack.top, GameOver))
    for name in ("See the table", "Result"):
        me.press(name)
        me.step()
    assert "You win!" in me.words()
    assert [result.won for result in launch().app.stores.games.results()] == [True]


@pytest.mark.parametrize(
    ("loser", "words"),
    [(91, "By 30"), (90, "A skunk, by 31"), (61, "A skunk, by 60"), (60, "A double skunk, by 61")],
)
def test_skunk_boundaries(me, loser, words):
    me.sit(at_show("2C 2D 6S 6H", "QH", scores=(118, loser)))
    me.until(lambda: isinstance(me.app.stack.top, GameOver))
    assert words in me.words()
    board = me.app.canvas.px_rect(me.table.board.rect)
    frames = set()
    for _ in range(3):
        me.wait(0.2)
        me.app.stack.scenes[-2].draw(me.app.canvas)
        frames.add(pygame.image.tobytes(me.app.canvas.surface.subsurface(board), "RGB"))
    assert (len(frames) > 1) == (loser < 91), "a skunk line flashes only if the loser is behind it"


def test_a_tied_cut_is_made_again(me):
    table = me.sit(Record(Rules(), "TEST", actions=(Cut(cards("7H 7S")),)))
    assert "A tie. Cut again" in me.words()
    me.press("deck")
    assert isinstance(table.session.record.actions[1], Cut)
    table = me.sit(Record(Rules(), "TEST", actions=(Cut(cards("JH QS")),)))
    me.until(lambda: table.turns.decision)
    assert (table.turns.decision, table.session.state.dealer) == (Phase.THROW, 0)

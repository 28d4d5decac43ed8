"""What the table counts and calls, in cases that cribbage programs often get wrong."""

import pytest

from tests.helpers import card, cards, played, thrown_record
from tests.scenes.table.moments import at_show, calls_heard


def until_counted(me):
    return calls_heard(me, lambda: me.table.turns.pause and me.table.snapshot.showing)


@pytest.mark.parametrize(
    ("hand", "starter", "total"),
    [("2C 4D 6S 8H", "JH", 0), ("2H 4H 6H 8S", "QH", 0), ("5D 5H 6C 7S", "4S", 14)],
)
def test_hands_that_others_miscount(me, hand, starter, total):
    table = me.sit(at_show(hand, starter))
    before = table.session.state.scores[0]
    until_counted(me)
    assert table.session.state.scores[0] - before == total == table.board.positions[0] - before


def test_a_pair_needs_the_last_two_cards(me):
    me.sit(played(thrown_record("6D 6C AH AD", "5S KS KD KC", "2C"), "6D 5S"))
    me.play(card("6C"))
    assert me.table.session.state.scores[0] == 0


def test_fifteen_and_a_run_are_both_announced(me):
    me.sit(played(thrown_record("4H 5S AH AD", "6D KS KD KC"), "4H 6D"))
    me.press(card("5S"))
    assert "Fifteen and a run of three for five" in calls_heard(me, lambda: me.table.board.positions[0] == 5)


def test_thirty_one_is_shown_before_the_pile_clears_and_takes_no_go(me):
    table = me.sit(played(thrown_record("QD 6S 9H 9D", "JH 5C 8S 8D", dealer=0), "JH QD 5C"))
    me.play(card("6S"))
    assert table.session.state.scores == (2, 0)
    assert all(table.poses[c].face for c in cards("JH QD 5C 6S"))
    assert "Thirty-one for two" in me.words() and "COUNT 31" in me.words()
    me.wait(3.5)
    assert not any(table.poses[c].face for c in cards("JH QD 5C 6S"))


def test_the_starter_stands_apart_and_empty_lines_are_not_read(me):
    table = me.sit(at_show("2C 2D 6S 8H", "QH"))
    assert until_counted(me)[-3:] == ["Your hand", "A pair for two", "Two in all"]
    xs = [table.poses[c].x for c in cards("2C 2D 6S 8H QH")]
    assert xs[4] - xs[3] > xs[1] - xs[0] + 12
    assert [at[0] for text, at in me.drawn_text() if text == "STARTER"] == [xs[4]]

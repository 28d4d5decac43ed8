"""The axes of a chart."""

from game.ui.pages.line_chart import round_ticks


def test_ticks_are_round_and_reach_the_top():
    assert (round_ticks(37), round_ticks(40), round_ticks(0)) == ([0, 10, 20, 30, 40],) * 2 + ([0, 1],)

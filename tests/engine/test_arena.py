from functools import partial
from itertools import count

import pytest

from engine.arena import ArenaGame, decision_times, play_duplicate, summarise
from engine.players.choose import choose
from engine.players.levels import Level
from engine.variants import VARIANTS, Rules

EXPERIENCED = partial(choose, level=Level.EXPERIENCED)
WON, LOST = ArenaGame(True, 10), ArenaGame(False, -4)


@pytest.mark.parametrize(("variant", "sides"), [("short", 2), ("three", 3), ("captains", 2)])
def test_equal_players_win_one_game_of_each_duplicate(variant, sides):
    games = list(play_duplicate(Rules(VARIANTS[variant]), "EQUAL", EXPERIENCED, EXPERIENCED))
    assert (len(games), sum(game.won for game in games)) == (sides, 1)


def test_the_interval_respects_the_pairing():
    split, swept = summarise([[WON, LOST]] * 200), summarise([[WON, WON], [LOST, LOST]] * 100)
    assert (
        (split.games, split.win_rate, split.spread)
        == (swept.games, swept.win_rate, swept.spread)
        == (400, 0.5, 3)
    )
    assert swept.ci95 == pytest.approx(1.96 * 0.5 / 199**0.5)
    assert 0 < split.ci95 < 0.01


def test_one_duplicate_claims_nothing():
    assert summarise([[WON, WON]]).ci95 == 1


def test_decision_times_leave_out_forced_cards():
    views = []

    def player(view):
        views.append(view)
        return EXPERIENCED(view)

    times = decision_times(player, count().__next__, games=1)
    assert times == [1] * sum(
        not view.starter or len({c.rank for c in view.legal_cards}) > 1 for view in views
    )
    assert len(times) < len(views)

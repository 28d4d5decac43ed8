"""Who wins a match, and who deals next."""

from engine.outcome import Skunk
from engine.variants import STANDARD
from game.session.match import Match, MatchGame


def test_game_points_then_wins_then_spread_decide_a_match():
    def leader(*played):
        return Match("m", 9, played=played).leader(STANDARD)

    close, wide = MatchGame(0, Skunk.NONE, 1, (121, 120)), MatchGame(1, Skunk.NONE, 1, (100, 121))
    assert leader(close, close, MatchGame(1, Skunk.DOUBLE, 4, (60, 121))) == 1
    assert leader(close, close, MatchGame(1, Skunk.SINGLE, 2, (90, 121))) == 0
    assert leader(close, wide) == 1
    assert leader(close, wide._replace(scores=(120, 121))) is None

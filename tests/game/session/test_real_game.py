"""Games with real cards."""

from dataclasses import replace

import pytest

from engine.errors import CribbageError
from engine.variants import VARIANTS, MatchScoring, Rules
from game.features.log.facts import result_facts
from game.session.real_game import RealGame, rivalries


def test_a_real_game_is_pegged_undone_and_judged_by_its_own_rules():
    game = RealGame(Rules(match_scoring=MatchScoring.ACC), ("Ada", "Bo"))
    for side, points in ((1, 0), (0, 29), (1, 4), (0, 29), (0, 29), (0, 29)):
        game = game.pegged(side, points)
    assert (game.scores, game.back_pegs, game.dealer, game.winner) == ((116, 4), (87, 0), 1, None)
    won = game.pegged(0, 16)
    assert (won.scores, won.undone()) == ((121, 4), game)
    assert dict(result_facts(won.ending, won.names)) == {
        "Winner": "Ada, by 117, a triple skunk", "Worth": "3 game points",
    }  # fmt: skip
    with pytest.raises(CribbageError, match="after the game was won"):
        won.pegged(1, 1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"entered": (121, 121)}, "only one side"),
        ({"entered": (120, 90)}, "must reach 121"),
        ({"entered": (121, -1)}, "from 0 to 121"),
        ({"names": ("Zoë", " ZOË")}, "same name"),
        ({"names": ("Zoë", " ")}, "needs a name"),
    ],
)
def test_an_impossible_result_is_refused(change, cause):
    with pytest.raises(CribbageError, match=cause):
        replace(RealGame(Rules(), ("A", "B")), **change).check()


def test_the_record_against_each_opponent():
    def result(variant="standard", **scores):
        return RealGame(Rules(VARIANTS[variant]), tuple(scores), entered=tuple(scores.values()))

    games = [
        result(Ada=121, Дима=100), result(ДИМА=121, ada=110), result(Bo=121, Cy=3),
        result("three", Ada=100, Bo=121, Дима=95), result("captains", Bo=51, Ada=121),
    ]  # fmt: skip
    assert [record[:5] for record in rivalries(games, "ADA")] == [
        ("Дима", 2, 1, 3, 5.0),
        ("Bo", 1, 1, 2, -5.5),
    ]

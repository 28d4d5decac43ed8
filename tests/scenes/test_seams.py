"""Where one feature meets another: variants in the log and statistics, names, keys and motion."""

import pytest

from game.features.log.log import Log
from game.session.match import Match
from game.settings import accessibility, log
from game.shell.key_sheet import KeySheet
from game.ui.pages.line_chart import LineChart
from scenes.guide.scene import GuideScene
from scenes.harness.stages.catalogue import STAGES
from scenes.log.game import GameScene
from scenes.table.game_over import GameOver
from tests.log_helpers import finished


def test_the_logs_race_measures_a_captain_and_the_pair_by_their_own_targets(me, monkeypatch):
    game, charts = finished("captains"), []
    me.app.stores.games.save(game)
    book = Log(me.app.stores.database).read()
    me.app.stack.push(GameScene(me.app, book, book.entries[0], print))
    monkeypatch.setattr(LineChart, "paint", lambda chart, *rest: charts.append(chart))
    me.app.draw()
    captain, pair = game.state.scores
    assert [line.points[-1][1] for line in charts[0].lines] == [captain / 61, pair / 121]


def statistics_page(me, number):
    me.press("Statistics")
    me.until(lambda: not me.stats_updater.left)
    me.key(str(number))
    return me.words()


def test_crib_pickups_errors_speak_of_the_pool(me):
    me.app.stores.games.save(finished("crib-pickup"))
    words = statistics_page(me, 3)
    assert "Throws to the pool" in words and "crib" not in words


def test_statistics_name_the_setting_that_left_them_no_cards(me):
    me.app.settings[log.FULL_PLAY] = False
    me.app.stores.games.save(finished())
    assert "cards were not kept" in statistics_page(me, 2)


def terms(me):
    me.app.draw()
    return [spot.term.title.lower() for spot in me.app.stack.top.terms.spots]


def test_a_winners_name_is_not_a_glossary_term(me):
    game = finished(names=("Muggins", "Muggins II"))
    game.match = Match("match", 1)  # whose result names the winner in running text
    me.app.routes.table(game)
    me.until(lambda: isinstance(me.app.stack.top, GameOver))
    assert terms(me) == ["game points"]


@pytest.mark.parametrize("still", [False, True])
def test_the_guide_glides_unless_motion_is_reduced(me, still):
    me.app.settings[accessibility.REDUCED_MOTION] = still
    me.app.routes.guide()
    scroll = me.sees(GuideScene).page.scroll
    me.key("pagedown")
    me.step(0.016)
    assert (scroll.slot, scroll.offset) > (0, 0) and scroll.moving is not still


def open_choices(me):
    me.app.routes.review(finished())
    me.until(lambda: "Reviewing" not in me.words())
    me.key("2")


@pytest.mark.parametrize(
    ("stage", "key", "purpose"),
    [
        (lambda me: me.app.routes.guide(), "F", "Search"),
        (STAGES["log"], "Space", "Tick that entry"),
        (STAGES["log-game"], "Up, Down", "Walk the hands"),
        (open_choices, "Up, Down", "Walk the choices"),
        (STAGES["scorekeeper"], "B", "Digits peg for Tomás"),
        (STAGES["scorekeeper-totals"], "Digits, Del", "Type a total"),
        (lambda me: (me.press("Reference"), me.press("Theory")), "Shift+arrows", "Ten holes on the map"),
    ],
)
def test_the_key_sheet_has_the_keys_that_no_button_prints(me, stage, key, purpose):
    stage(me)
    me.key("f1")
    assert dict(me.sees(KeySheet).keys)[key] == purpose

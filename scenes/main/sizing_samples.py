"""Screens to look at while sizing. Opening one saves nothing."""

from collections.abc import Callable

from engine.scenario.position import DEALER
from engine.scenario.setup import set_up
from engine.scenario.text import read_position
from game.features.scenario.seating import scenario_session
from game.shell.app import App
from game.shell.scene import Scene
from scenes.drills.discarding import DiscardDrill
from scenes.guide.scene import GuideScene
from scenes.reference.tables import TablesScene
from scenes.settings.scene import SettingsSheet
from scenes.table.practice import Practice
from scenes.table.scene import TableScene

_POSITION = "D: 2D 7H 9C KS  P: 4C 5H 8S JD  C: 3H 3S AC 10D  CUT: QD  PC: 8S 7H 4C  DP: 59 PP: 54"


def _table(app: App) -> Scene:
    session = scenario_session(app.settings, set_up(read_position(_POSITION)), [DEALER], "SAMPLE")
    table = TableScene(app, session, Practice("A sample table"))
    table.player_input.wants_hint = True
    return table


SAMPLES: dict[str, Callable[[App], Scene]] = {
    "Table": _table,
    "A drill": DiscardDrill,
    "The Guide": GuideScene,
    "Tables": TablesScene,
    "Settings": lambda app: SettingsSheet(app, "Sizes"),
}

"""Stages for Intermission's covers, each chosen in Settings and raised over a game."""

from game.base.errors import CheckError
from game.settings.intermission import COVER, CoverName
from scenes.harness.robot import Robot
from scenes.harness.stages.settings import open_section
from scenes.harness.stages.steps import Stage
from scenes.harness.stages.table import start_game


def _covered_by(name: CoverName) -> Stage:
    def stage(robot: Robot) -> None:
        open_section(robot, "Intermission")
        for _ in range(list(CoverName).index(name)):
            robot.press(COVER.key)
        robot.press("Done")
        start_game(robot)
        robot.escape_twice()  # which leaves the window at the size that was asked for
        if robot.app.settings[COVER] is not name or not robot.covered:
            raise CheckError(f"the {name} cover did not come up")

    return stage


STAGES: dict[str, Stage] = {f"cover-{name}": _covered_by(name) for name in CoverName}

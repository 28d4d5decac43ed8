"""Stages for Theory and Tables."""

from scenes.harness.robot import Robot
from scenes.harness.stages.steps import Stage, in_turn
from scenes.reference.tables import TablesScene
from scenes.reference.theory import TheoryScene


def _theory(robot: Robot) -> None:
    robot.app.stack.push(TheoryScene(robot.app))
    robot.step()
    for name in ("deal",) * 5:
        robot.press(name)
    for side, score in (("mine", "62"), ("theirs", "61")):
        robot.press(side)
        for digit in score:
            robot.key(digit)


def _open_tables(robot: Robot) -> None:
    robot.app.stack.push(TablesScene(robot.app))
    robot.step()


STAGES: dict[str, Stage] = {
    "theory": _theory,
    "tables": in_turn(_open_tables, "Run of four"),
    "tables-hands": in_turn(_open_tables, "Hands", "section"),
    "tables-lookup": in_turn(_open_tables, "Lookup", "Flush of four"),
    "tables-crib": in_turn(_open_tables, "Crib"),
    "tables-agreement": in_turn(_open_tables, "Agreement"),
    "tables-kept": in_turn(_open_tables, "Ranks kept"),
}

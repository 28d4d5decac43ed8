"""Stages for the Guide, its glossary, and a term's popover."""

from scenes.guide.scene import GuideScene
from scenes.harness.robot import Robot
from scenes.harness.stages import drill
from scenes.harness.stages.steps import Stage


def _guide(anchor: str, search: str = "") -> Stage:
    def stage(robot: Robot) -> None:
        robot.app.stack.push(GuideScene(robot.app, anchor))
        robot.step()
        if search:
            robot.press("Search")
            robot.type(search)
            robot.key("enter")

    return stage


def _popover(robot: Robot) -> None:
    drill.STAGES["drill-discard"](robot)
    robot.app.draw()  # terms are found as they are drawn
    robot.key("f4")


STAGES = {
    "guide": _guide("show"),
    "guide-search": _guide("strategy", "pair royal"),
    "guide-cast": _guide("cast"),
    "guide-replies": _guide("dealer-replies"),
    "glossary": _guide("glossary"),
    "glossary-popover": _popover,
}

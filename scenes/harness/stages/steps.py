"""What stages are made of."""

from collections.abc import Callable, Hashable

from game.ui.widgets.widget import Choice
from scenes.harness.robot import Robot

Stage = Callable[[Robot], object]


def in_turn(*steps: Stage | Hashable) -> Stage:
    """Each step is a stage to go through, or the name of a widget to press."""

    def stage(robot: Robot) -> None:
        for step in steps:
            if callable(step):
                step(robot)
            else:
                robot.press(step)

    return stage


def waiting(seconds: float) -> Stage:
    return lambda robot: robot.wait(seconds)


def choose(robot: Robot, name: Hashable, label: str) -> None:
    """Point at one of a row's options, unhurriedly."""
    row = robot.find(name)
    assert isinstance(row, Choice)
    robot.wait(0.5)
    robot.click_at(row.segments()[list(row.labels).index(label)].center)

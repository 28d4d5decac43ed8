"""Stages for the board picker and the full-screen board."""

from functools import partial

from engine.variants import Rules
from game.settings import boards
from game.ui.boards.placed import BoardSide
from scenes.boards.full_screen import BoardScene
from scenes.harness.robot import Robot
from scenes.harness.stages.steps import Stage, choose, in_turn


def _picker(*choices: tuple[str, str]) -> Stage:
    return in_turn("Settings", "Board", *(partial(choose, name=name, label=label) for name, label in choices))


def _full_screen(robot: Robot) -> None:
    sides = list(map(BoardSide, ("You", "Otto"), boards.peg_colours(robot.app.settings)))
    badge = "Best of 5", "You 2 (1 skunk)", "Otto 1"
    robot.app.stack.push(BoardScene(robot.app, Rules(), sides, (87, 72), (75, 70), 1, badge))
    robot.step()


STAGES = {
    "boards": _picker(),
    "boards-colours": _picker(("preview", "4 sides"), ("page", "Colours")),
    "boards-saying": _picker(("preview", "3 sides"), (boards.CATEGORY.key, "Racetrack"), ("page", "Saying")),
    "board": _full_screen,
}

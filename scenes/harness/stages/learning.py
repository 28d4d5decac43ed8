"""Moments of a newcomer's first minutes."""

from engine.state import Phase
from scenes.harness.robot import Robot
from scenes.harness.stages.steps import Stage, in_turn, waiting
from scenes.learn.guided_hand import GuidedHandDone
from scenes.menu.splash import Splash


def _splash(robot: Robot) -> None:
    robot.app.stack.push(Splash(robot.app))
    robot.wait(0.6)


def _guided_hand(robot: Robot) -> None:
    robot.press("How to play")
    robot.press("Guided hand")
    robot.play_until(lambda: robot.table.turns.decision is Phase.PLAY)
    robot.wait(1)


def _guided_hand_end(robot: Robot) -> None:
    _guided_hand(robot)
    robot.play_until(lambda: isinstance(robot.app.stack.top, GuidedHandDone))


STAGES: dict[str, Stage] = {
    "splash": _splash,
    "welcome": in_turn("Reference", "Welcome", waiting(8.5)),
    "welcome-board": in_turn("Reference", "Welcome", waiting(19.5)),
    "how-to-play": in_turn("How to play", *["Next"] * 3, waiting(4)),
    "guided-hand": _guided_hand,
    "guided-hand-end": _guided_hand_end,
    "reference": in_turn("Reference"),
    "about": in_turn("Reference", "About"),
}

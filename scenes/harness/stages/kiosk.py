"""A club night, reached by touch."""

import random
from collections.abc import Hashable
from dataclasses import replace

from engine.notation import read_cards
from game.features.kiosk.entries import ClubResult, RaceRun
from game.features.kiosk.race import SECONDS
from game.settings import kiosk as kiosk_settings
from scenes.harness.robot import Robot
from scenes.harness.stages.steps import Stage, in_turn, waiting
from scenes.kiosk.challenge import ChallengeLobby
from scenes.kiosk.kiosk import Kiosk
from scenes.kiosk.names import NamePicker
from scenes.kiosk.race import RaceLobby, RaceTrack
from scenes.main.assembly import equip_as_kiosk

PIN = "2468"
CLUB = (
    "Ada",
    "Tomás",
    "Grace",
    "Wendell",
    "Priya",
    "Old Bill",
    "Noor",
    "Kit",
    "Marguerite",
    "Sven",
    "Дима",
    "Jo",
)


def enter_pin(robot: Robot, digits: str = PIN) -> None:
    for name in (*digits, "OK"):
        robot.press(name)


def open_kiosk(robot: Robot) -> Kiosk:
    """As on first use."""
    kiosk = equip_as_kiosk(robot.app)
    enter_pin(robot)
    enter_pin(robot)
    robot.app.toast("")
    return kiosk


def give_name(robot: Robot, name: str) -> None:
    """Pick it if it is on offer, and otherwise type it."""
    picker = robot.sees(NamePicker)
    for letter in name.lower():
        if robot.find(("name", name)):
            break
        key = "Space" if letter == " " else letter
        for layer in ("ÀÉÖ", "АБВ", "123", "ABC"):
            if not robot.find(key) and robot.find(layer):
                robot.press(layer)
        robot.press(key)
    robot.press(("name", name) if robot.find(("name", name)) else "Next")
    assert robot.app.stack.top is not picker


def walk_up(robot: Robot, name: str) -> None:
    robot.press("Play")
    give_name(robot, name)


def fill_in_result(robot: Robot, opponent: str, won: bool, losing_score: int) -> None:
    robot.press("Record a game")
    give_name(robot, opponent)
    for name in (("winner", 0 if won else 1), *str(losing_score)):
        robot.press(name)


def take_challenge(robot: Robot) -> None:
    robot.press("Tonight’s challenge")
    robot.press("Start" if robot.find("Start") else robot.app.stack.top.controls.widgets[0].name)
    if not robot.find("Tonight’s challenge"):
        robot.play_until(lambda: isinstance(robot.app.stack.top, ChallengeLobby))
        robot.until(lambda: robot.find("Done"), "the challenge to be marked")


def run_race(robot: Robot, pace: float, misses: int = 0, seconds: float = SECONDS) -> None:
    """An answer every `pace` seconds, of which the first few are wrong."""
    robot.press("Counting race")
    robot.press("Start")
    race = robot.sees(RaceTrack).race
    while race.left > SECONDS - seconds + pace:
        robot.wait(pace)
        if not race.penalty:
            total = race.hand.count.total
            robot.press(f"total {total if race.run.wrong >= misses else 0 if total else 2}")
    if seconds == SECONDS:
        robot.until(lambda: isinstance(robot.app.stack.top, RaceLobby), "the race to end")


def busy_night(robot: Robot) -> Kiosk:
    """Five rounds into a club of twelve."""
    kiosk, chance = open_kiosk(robot), random.Random(9)
    night = kiosk.night
    robot.app.settings[kiosk_settings.CLUB] = "Harbour Street Peggers"
    for _ in range(5):
        seated = chance.sample(CLUB, len(CLUB))
        for winner, loser in zip(seated[::2], seated[1::2], strict=True):
            night.record(ClubResult(winner, loser, 120 - round(chance.expovariate(1 / 17)) % 60))
    for name in CLUB[1:7]:
        costs = tuple(chance.choice((0, 0, chance.random() * 2)) for _ in range(6))
        race = RaceRun(chance.randint(5, 13), chance.randint(0, 3))
        night.keep(replace(night.player(name), costs=costs, race=race))
    robot.app.stack.go_home()
    return kiosk


def _then(*steps: Stage | Hashable) -> Stage:
    return in_turn(busy_night, *steps, waiting(0.6))


def _ada(robot: Robot) -> None:
    walk_up(robot, "Ada")


def _first_use(robot: Robot) -> None:
    equip_as_kiosk(robot.app)
    for digit in PIN[:3]:
        robot.press(digit)


STAGES: dict[str, Stage] = {
    "kiosk": in_turn(busy_night, waiting(8 * 4 + 2)),
    "kiosk-first-use": _first_use,
    "kiosk-standings": _then(_ada, "Standings"),
    "kiosk-name": _then("Play"),
    "kiosk-hub": _then(_ada),
    "kiosk-record": _then(_ada, lambda robot: fill_in_result(robot, "Kit", True, 88)),
    "kiosk-game": _then(_ada, "Play a game"),
    "kiosk-challenge": _then(_ada, take_challenge),
    "kiosk-race": _then(_ada, lambda robot: run_race(robot, 3, seconds=20)),
    "kiosk-race-result": _then(_ada, lambda robot: run_race(robot, 5, misses=2)),
    "kiosk-checker": _then("Count checker", *read_cards("4D 5C 6H 6S 5H").cards),
    "kiosk-director": _then("Director", enter_pin),
    "kiosk-players": _then("Director", enter_pin, "Players"),
    "kiosk-settings": _then("Director", enter_pin, "Settings"),
}

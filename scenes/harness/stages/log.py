"""The log and the scorekeeper, with a few weeks of play in them."""

from collections.abc import Hashable
from dataclasses import replace
from datetime import date, timedelta

import pygame

from engine.cards import labels
from engine.notation import read_cards
from engine.players.levels import Level
from engine.positions import view_to_data
from engine.state import Phase
from engine.variants import Rules
from engine.view import View
from game.session.match import Match
from game.session.real_game import RealGame
from game.session.session import Session, new_id
from game.settings import catalogue
from game.shell.app import App
from game.store.attempts import Attempt, PracticeSet
from game.store.journal import WHOLE, Journal, JournalEntry
from game.store.real_games import RealGameStore
from game.ui.widgets.widget import Choice
from scenes.harness.robot import Robot
from scenes.harness.stages.past_games import played_game
from scenes.harness.stages.steps import Stage, in_turn, waiting
from scenes.log.rows import EntryRow
from scenes.scorekeeper.sheets import SidesSheet

_CLUB = (("Tomás", 121, 104), ("Дима", 88, 121), ("Tomás", 121, 117), ("Grace", 109, 121), ("Tomás", 96, 121))
_PEGS = ((0, 2), (1, 3), (1, 12), (0, 8), (0, 4), (1, 1), (0, 16), (1, 6), (1, 9), (0, 3), (0, 14), (1, 7))


def played(variant: str, code: str, level: Level = Level.EXPERIENCED, match: Match | None = None) -> Session:
    """A finished game, in which the engine has stood in for Ada."""
    session = played_game(code, variant, other=level)
    session.seats[0].name = "Ada"
    session.match, session.result_seen = match, True
    return session


def _answer_drill(app: App) -> None:
    drill = PracticeSet(app.stores.database, "discarding")
    hand = read_cards("2H 5H 5D 8D JS QC").cards
    asked = {"position": view_to_data(View(Rules(), 0, Phase.THROW, 0, (0, 0), hand, (6, 6)))}
    for rank, cost, toss, outcome in ((1, 0.0, "2H 8D", "best"), (2, 3.41, "JS QC", "3.41 behind 2♥ 8♦")):
        summary = f"{labels(hand)} as dealer: threw {labels(read_cards(toss).cards)}, {outcome}"
        drill.add(Attempt(rank, summary, cost, data=asked | {"toss": toss.split(), "model": "random"}))


def fill_log(app: App) -> None:
    app.settings[catalogue.NAME] = "Ada"
    app.worker.wait_until_idle()
    real, journal, day = RealGameStore(app.stores.database), Journal(app.stores.database), date.today()
    for weeks, (opponent, *scores) in enumerate(_CLUB, 1):
        result = RealGame(Rules(), ("Ada", opponent), entered=tuple(scores))
        real.save(replace(result, day=(day - timedelta(weeks=weeks)).isoformat()))
    _answer_drill(app)
    match: Match | None = Match(new_id(), 3)
    for number in range(3):
        game = played("standard", f"MATCH{number}", Level.EXPERT, match)
        app.stores.games.save(game)
        match = game.match_now
    app.stores.games.save(played("partners", "FOUR"))
    app.stores.games.save(game := played("standard", "GALLERY"))
    journal.set_note(game.id, WHOLE, "Played on when I should have played off.")
    journal.set_note(game.id, 3, "Think again about this throw.")
    body = (
        "Leading from a pair has paid three times this week.\n\nAt the club, try the 4♣ before any ten-card."
    )
    journal.save(JournalEntry("Leads worth remembering", body, game.id))


def open_row(robot: Robot, words: str) -> None:
    """The first row in sight whose line holds these words."""
    robot.app.stack.top.ensure_arranged()
    rows = (it for it in robot.app.stack.top.controls.widgets if isinstance(it, EntryRow))
    robot.press(next(row.name for row in rows if words in " ".join(row.entry.line()[:2])))


def _log(row: str = "", *presses: Hashable) -> Stage:
    def stage(robot: Robot) -> None:
        fill_log(robot.app)
        robot.press("Log")
        if row:
            open_row(robot, row)
        for name in presses:
            robot.press(name)
            robot.wait(0.2)

    return stage


_EXPORT = "Export", "Save as…", "Save", "Done"
_DELETE_SOME = "Two-player games", "Matches", "Select these", "Delete", "Delete"


def _scorekeeper(table: int, *presses: str) -> Stage:
    def stage(robot: Robot) -> None:
        robot.press("Scorekeeper")
        choice = robot.find("table")
        assert isinstance(choice, Choice)
        robot.click_at(choice.segments()[table].center)
        sides = len(robot.sees(SidesSheet).targets)
        for side, name in enumerate(("Ada", "Tomás", "Grace", "Дима")[:sides]):
            robot.press(("name", side))
            robot.key("a", pygame.KMOD_LCTRL)
            robot.type(name)
        for name in ("Start", "Pass the crib"):
            robot.press(name)
        for turn, (side, points) in enumerate(_PEGS * (sides // 2)):
            side = (side + 2 * (turn // len(_PEGS))) % sides
            for name in [f"{side}+{points}"] if points < 12 else [f"{side} more", f"total {points}"]:
                robot.press(name)
        robot.wait(1.5)
        for name in presses:
            robot.press(name)
        robot.wait(2)

    return stage


STAGES: dict[str, Stage] = {
    "log": _log("", ("tick", 1), ("tick", 3)),
    "log-game": _log("Otto"),
    "log-hand": _log("Otto", ("row", 3)),
    "log-hand-four": _log("Partners", ("row", 2)),
    "log-match": _log("Best of"),
    "log-drill": _log("Discarding"),
    "log-answer": in_turn(lambda robot: _answer_drill(robot.app), "Log", "row", ("row", 2), waiting(0.2)),
    "log-real-game": _log("Tomás"),
    "log-journal": _log("Leads"),
    "log-journal-link": _log("Leads", "Link"),
    "log-export": _log("", "Select these", "Print"),
    "log-save-as": _log("", *_EXPORT, "Export", "Save as…"),
    "log-written": _log("", "Export", "Save as…", "Save"),
    "log-import": in_turn(_log("", *_EXPORT, *_DELETE_SOME), "Import", "row", waiting(3.2)),
    "log-result": _log("", "Real game"),
    "log-opponents": _log("", "Opponents"),
    "scorekeeper": _scorekeeper(0),
    "scorekeeper-four": _scorekeeper(3),
    "scorekeeper-sides": _log("", "Back", "Scorekeeper"),
    "scorekeeper-totals": _scorekeeper(0, "0 more"),
    "scorekeeper-won": _scorekeeper(0, *["0 more", "total 29"] * 3),
}

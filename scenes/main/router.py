"""How one screen opens another. Screens lead to each other in a ring, so each is imported when needed."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import TYPE_CHECKING

from pygame import FRect

from engine.deals import daily_code
from game.session.descriptions import match_tally
from game.session.new_games import game_against_computer, game_to_watch, rematch
from game.session.session import Session
from game.shell.app import App
from game.shell.scene import Scene

if TYPE_CHECKING:
    from scenes.table.scene import TableScene

Action = Callable[[], object]
_RECENT_GAMES = 10


def table(app: App, session: Session) -> None:
    from scenes.table.scene import TableScene

    app.stack.go_home(then=TableScene(app, session))


def todays_deal(app: App) -> None:
    """Today's game if one is waiting, else a new one."""
    code = daily_code(date.today())
    waiting = (game for game in app.games.unfinished(_RECENT_GAMES) if game.record.deal_code == code)
    table(app, next(waiting, None) or game_against_computer(app.settings, code))


def watch(app: App) -> None:
    table(app, game_to_watch(app.settings))


def play_again(app: App, finished: Session) -> None:
    """The next game of a match, or else the same again."""
    table(app, app.games.begin_next(finished) if finished.match_goes_on else rematch(app.settings, finished))


def drills(app: App) -> None:
    from scenes.drills.hub import DrillHub

    app.stack.go_home(then=DrillHub(app))


def reference(app: App) -> None:
    from scenes.reference.shelf import reference_shelf

    app.stack.push(reference_shelf(app))


def guide(app: App, anchor: str = "") -> None:
    from scenes.guide.scene import GuideScene

    app.stack.push(GuideScene(app, anchor))


def theory(app: App) -> None:
    from scenes.reference.theory import TheoryScene

    app.stack.push(TheoryScene(app))


def tables(app: App) -> None:
    from scenes.reference.tables import TablesScene

    app.stack.push(TablesScene(app))


def board_picker(app: App) -> None:
    from scenes.boards.picker import BoardPicker

    app.stack.push(BoardPicker(app))


def scenario(app: App) -> None:
    from scenes.scenario.builder import ScenarioBuilder

    app.stack.push(ScenarioBuilder(app))


def unfinished(app: App) -> None:
    from scenes.menu.unfinished_games import UnfinishedGames

    app.stack.push(UnfinishedGames(app))


def log(app: App) -> None:
    from scenes.log.scene import open_log

    open_log(app)


def scorekeeper(app: App) -> None:
    from scenes.scorekeeper.scene import open_scorekeeper

    open_scorekeeper(app)


def statistics(app: App) -> None:
    from scenes.statistics.scene import Statistics

    app.stack.push(Statistics(app))


def settings(app: App) -> None:
    from scenes.settings.scene import SettingsSheet

    app.stack.push(SettingsSheet(app))


def welcome(app: App) -> None:
    from scenes.learn.welcome import Welcome

    app.stack.push(Welcome(app))


def how_to_play(app: App) -> None:
    from scenes.learn.how_to_play import HowToPlay

    if not isinstance(app.stack.top, HowToPlay):
        app.stack.push(HowToPlay(app))


def open_table(app: App) -> "TableScene | None":
    from scenes.table.scene import TableScene

    return next((scene for scene in reversed(app.stack.scenes) if isinstance(scene, TableScene)), None)


def samples() -> Mapping[str, Callable[[App], Scene]]:
    from scenes.settings.samples import SAMPLES

    return SAMPLES


def play_review(scene: "TableScene") -> None:
    from scenes.table.play_review import PlayReview

    scene.app.stack.push(PlayReview(scene))


def new_game(app: App) -> None:
    from scenes.menu.new_game import NewGameScene

    app.stack.go_home(then=NewGameScene(app))


def table_menu(scene: "TableScene") -> None:
    from scenes.table.menu import TableMenu

    scene.app.stack.push(TableMenu(scene))


def board(scene: "TableScene") -> None:
    from scenes.boards.full_screen import BoardScene

    state = scene.snapshot.state
    dealer = None if state.dealer is None else state.rules.variant.sides[state.dealer]
    tally = match_tally(scene.session, state)
    scene.app.stack.push(
        BoardScene(scene.app, state.rules, scene.board.sides, state.scores, state.back_pegs, dealer, tally)
    )


def game_over(app: App, session: Session, room: Callable[[], FRect]) -> None:
    from scenes.table.game_over import GameOver

    app.stack.push(GameOver(app, session, room))

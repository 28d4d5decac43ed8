"""Opens the real window: the game on the player's data, the kiosk on its own, or a sample of one screen."""

import signal
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from engine.deals import read_code
from game.base.desktop import RealDesktop
from game.base.errors import UsageError
from game.base.paths import data_folder, kiosk_folder
from game.session.new_games import game_against_computer
from game.settings import welcome
from game.shell import window_memory
from game.shell.app import App
from game.shell.display import NoDisplayError
from scenes.guide.popover import TermPopover
from scenes.main import router
from scenes.main.assembly import app_at_menu
from scenes.menu.main_menu import MainMenu
from scenes.menu.splash import Splash


def _resume_or_start(app: App) -> None:
    router.table(app, next(iter(app.games.unfinished(limit=1)), None) or game_against_computer(app.settings))


# `--scene` opens these with the player's own data, and any other name as a sample on scratch data.
_OPENINGS: dict[str, Callable[[App], object]] = {
    "splash": lambda app: None,
    "welcome": router.welcome,
    "menu": lambda app: None,
    "how-to-play": router.how_to_play,
    "new-game": router.new_game,
    "table": _resume_or_start,
    "drills": router.drills,
    "reference": router.reference,
    "guide": router.guide,
    "theory": router.theory,
    "tables": router.tables,
    "boards": router.board_picker,
    "glossary": lambda app: router.guide(app, "glossary"),
    "scenario": router.scenario,
    "unfinished": router.unfinished,
    "log": router.log,
    "scorekeeper": router.scorekeeper,
    "stats": router.statistics,
    "settings": router.settings,
}


def play(arguments: Namespace) -> None:
    code, name = None if arguments.deal is None else read_code(arguments.deal), arguments.scene or "splash"
    if arguments.kiosk and (code or arguments.scene):
        raise UsageError("--kiosk opens at its own screen, so it cannot go with --deal or --scene")
    if arguments.reset_pin and not arguments.kiosk:
        raise UsageError("--reset-pin is for the kiosk: add --kiosk")
    try:
        if name not in _OPENINGS:
            _run_sample(arguments, name, code)
        elif arguments.kiosk or _run_game(arguments, name, code):
            _run_kiosk(arguments)
    except NoDisplayError as error:
        raise UsageError(f"cannot open a window: {error}") from error


def _run_game(arguments: Namespace, name: str, code: str | None) -> bool:
    """Returns whether it was left for the kiosk."""
    _refuse_deal(name, code)
    with _opened(arguments, name, code) as app:
        _run(app, fullscreen=arguments.fullscreen)
        return isinstance(menu := app.stack.scenes[0], MainMenu) and menu.left_for_kiosk


@contextmanager
def _opened(arguments: Namespace, name: str, code: str | None) -> Iterator[App]:
    with closing(app_at_menu(data_folder(arguments.data_dir), dev=arguments.dev)) as app:
        app.desktop = RealDesktop()
        window_memory.offer(app)
        if code:
            router.table(app, game_against_computer(app.settings, code))
        else:
            _OPENINGS[name](app)
        if name == "splash":
            if not code and app.settings[welcome.SHOW]:
                router.welcome(app)
            app.stack.push(Splash(app))
        yield app


def _run_kiosk(arguments: Namespace) -> None:
    from game.features.kiosk.pin import forget_pin
    from scenes.kiosk.lock import Kiosk, lock_the_window

    folder = kiosk_folder(arguments.data_dir)
    if arguments.reset_pin:
        forget_pin(folder)
    with closing(App(folder, explain=TermPopover, dev=arguments.dev)) as app:
        app.desktop = RealDesktop()
        Kiosk(app)
        lock_the_window(app)
        _run(app)


def _run_sample(arguments: Namespace, name: str, code: str | None) -> None:
    from scenes.harness.checks.commands import stage_name
    from scenes.harness.robot import Robot, scratch_app
    from scenes.harness.stages.catalogue import STAGES

    _refuse_deal(stage_name(name), code)
    with scratch_app(None, dev=arguments.dev) as app:
        STAGES[name](Robot(app))
        app.toast("A sample game: nothing here is saved")
        if app.warden:
            from scenes.harness.stages.kiosk import PIN

            app.toast(f"A sample night: nothing here is saved. The PIN is {PIN}.")
        _run(app, fullscreen=arguments.fullscreen)


def _run(app: App, *, fullscreen: bool = False) -> None:
    if fullscreen:
        app.display.toggle_fullscreen()
    if app.warden:
        # SDL reports this as a request to close, which would ask for the PIN and hold up a shutdown.
        signal.signal(signal.SIGTERM, lambda *_: setattr(app, "running", False))
    app.run()


def _refuse_deal(name: str, code: str | None) -> None:
    if code and name not in ("splash", "table"):
        raise UsageError(f"--deal opens the table, so it cannot go with --scene {name}")

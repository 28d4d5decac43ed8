"""Puts together the app that the player, the robot and the tests all start from."""

from pathlib import Path

from game.shell.app import App
from scenes.covers.catalogue import offer_intermission
from scenes.guide.popover import TermPopover
from scenes.menu.main_menu import MainMenu
from scenes.settings import sizing_window


def app_at_menu(data_folder: Path, size: tuple[int, int] | None = None, *, dev: bool = False) -> App:
    app = App(data_folder, size, explain=TermPopover, dev=dev)
    app.stack.push(MainMenu(app))
    sizing_window.offer(app)
    offer_intermission(app)
    return app

"""Quitting, messages and errors, as they go for the owner."""

from game.base import diagnostics
from game.shell.app import App
from game.shell.dialog import Dialog

_FAILURES_TO_GIVE_UP = 3
_UNSAVED = "Quit without saving?"


class PlayerSupervisor:
    has_guests = False

    def __init__(self, app: App) -> None:
        self._app = app

    def update(self) -> None:
        app = self._app
        if app.alerts and not (app.paused or isinstance(app.stack.top, Dialog)):
            app.stack.push(Dialog(app, *app.alerts.popleft()))

    def may_quit(self) -> bool:
        return may_leave_data(self._app)

    def recover(self, error: Exception, failed_frames: int) -> None:
        """Log the error and carry on from the menu. If even that keeps failing, the caller reports it."""
        if failed_frames >= _FAILURES_TO_GIVE_UP:
            raise error
        app = self._app
        cause = diagnostics.report(error, app.stores.folder)
        app.alert("Something went wrong", f"Any game in progress can be continued from the menu.\n\n{cause}")
        app.stack.go_home()


def may_leave_data(app: App) -> bool:
    """Asks first if quitting would lose a game. A second request is taken as the answer."""
    top = app.stack.top
    if app.stores.catch_up() or (isinstance(top, Dialog) and top.title == _UNSAVED):
        return True
    text = "Your latest moves or notes could not be written to the disk, and will be lost."
    app.stack.push(Dialog(app, _UNSAVED, text, ("Quit", app.stop)))
    return False

"""Gives an app Intermission."""

from functools import partial

from game.settings.intermission import CoverName
from game.shell.app import App
from game.shell.dialog import Sheet
from game.shell.intermission import Intermission
from game.shell.scene import Scene
from game.shell.stack import SceneStack
from scenes.covers.curtain import Curtain
from scenes.covers.dashboard import Dashboard
from scenes.covers.editor import Editor
from scenes.covers.inbox import Inbox
from scenes.covers.plan import ProjectPlan
from scenes.covers.program import CoverProgram
from scenes.covers.report import Report
from scenes.covers.spreadsheet import Spreadsheet
from scenes.table.menu import TableMenu
from scenes.table.scene import TableScene

COVERS: dict[CoverName, type[CoverProgram]] = {
    CoverName.EDITOR: Editor, CoverName.SPREADSHEET: Spreadsheet, CoverName.PLAN: ProjectPlan,
    CoverName.INBOX: Inbox, CoverName.REPORT: Report, CoverName.DASHBOARD: Dashboard,
    CoverName.CURTAIN: Curtain,
}  # fmt: skip


def offer_intermission(app: App) -> None:
    app.intermission = Intermission(app, lambda name: COVERS[name](), partial(_after_escape, app))


def _after_escape(app: App) -> SceneStack | None:
    """The scenes that one Escape will leave, if they can be drawn without its having been pressed."""
    top, foreseen = app.stack.top, SceneStack()
    if top.editing or (app.floating and app.floating.has_keys):
        return None
    button = next((it for it in top.controls.widgets if "esc" in it.keys and it.enabled), None)
    if button is None:
        return None
    only_leaves = button.action == app.stack.pop or getattr(button.action, "__func__", None) is Sheet.close
    if isinstance(top, TableScene) and button.name == "Menu":
        foreseen.scenes = [*app.stack.scenes, TableMenu(top)]
    elif only_leaves and _ready_to_draw(app.stack.scenes):
        foreseen.scenes = app.stack.scenes[:-1]
    return foreseen if foreseen.scenes else None


def _ready_to_draw(scenes: list[Scene]) -> bool:
    """A scene that catches up when it is uncovered may hold what has since been deleted."""
    beneath = scenes[-2]
    showing = scenes[-1].see_through and not beneath.see_through
    return showing or beneath is scenes[0] or type(beneath).uncovered is Scene.uncovered

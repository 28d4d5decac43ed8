"""Opens an entry of any kind."""

from functools import partial

from engine.errors import CribbageError
from game.features.log.entries import EntryKind, LogEntry
from game.features.log.log import Log
from game.features.scenario.seating import sentence
from game.shell.app import App
from game.shell.scene import Scene
from scenes.log.drill import DrillScene
from scenes.log.game import GameScene
from scenes.log.journal import JournalScene
from scenes.log.match import MatchScene
from scenes.log.real_game import RealGameScene

_SCENES = {
    EntryKind.GAME: GameScene,
    EntryKind.MATCH: MatchScene,
    EntryKind.REAL: RealGameScene,
    EntryKind.DRILL: DrillScene,
}


def open_entry(app: App, log: Log, entry: LogEntry) -> None:
    # Following links there and back must not pile screens up.
    for scene in app.stack.scenes:
        if getattr(scene, "entry_id", None) == entry.id:
            while app.stack.top is not scene:
                app.stack.pop()
            return
    try:
        app.stack.push(_scene_for(app, log, entry))
    except CribbageError as error:
        app.alert("This entry cannot be opened", f"{sentence(str(error))} Nothing has been changed.")


def _scene_for(app: App, log: Log, entry: LogEntry) -> Scene:
    open_linked = partial(open_entry, app, log)
    if entry.kind is EntryKind.JOURNAL:
        return JournalScene(app, log, log.journal.load(entry.id), open_linked)
    return _SCENES[entry.kind](app, log, entry, open_linked)

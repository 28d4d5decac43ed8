"""Opens an entry of any kind. Entries lead to each other, so each screen is imported when needed."""

from engine.errors import CribbageError
from game.features.log.entries import EntryKind, LogEntry
from game.features.log.log import Log
from game.features.scenario.seating import sentence
from game.shell.app import App
from game.shell.scene import Scene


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
    from scenes.log.drill import DrillScene
    from scenes.log.game import GameScene
    from scenes.log.journal import JournalScene
    from scenes.log.match import MatchScene, RealGameScene

    if entry.kind is EntryKind.JOURNAL:
        return JournalScene(app, log, log.journal.load(entry.id))
    scenes = {
        EntryKind.GAME: GameScene,
        EntryKind.MATCH: MatchScene,
        EntryKind.REAL: RealGameScene,
        EntryKind.DRILL: DrillScene,
    }
    return scenes[entry.kind](app, log, entry)

"""Opens the log for a command or a long job, on a connection of its own."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.base.disk_errors import Alert
from game.base.progress import Progress
from game.features.log.log import Log
from game.store.database import StrictDatabase


@contextmanager
def opened_log(folder: Path, alert: Alert, progress: Progress = lambda share: None) -> Iterator[Log]:
    """Up to date and listed. A disk that fails raises `DiskError`."""
    with closing(StrictDatabase(folder, alert)) as database:
        log = Log(database)
        log.catch_up(progress)
        yield log.read()

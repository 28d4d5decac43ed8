"""With `--dev`, a launch names its two milestones on standard error, for another process to time."""

import sys

from game.base.worker import Worker

FIRST_FRAME, ENGINE_READY, ENGINE_FAILED = "first frame", "engine ready", "engine failed"


def announce(worker: Worker) -> None:
    """Call this after the first frame, once the worker has been told to warm up."""
    _say(FIRST_FRAME)
    worker.submit(lambda: _say(ENGINE_READY if worker.progress == 1 else ENGINE_FAILED))


def _say(milestone: str) -> None:
    print(milestone, file=sys.stderr, flush=True)

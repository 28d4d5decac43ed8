"""Runs long work on the worker in slices, each of which goes to the back of the queue."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from engine.review.steps import Steps
from game.base.worker import Worker

_T = TypeVar("_T")
_SLICE_SECONDS = 0.02


class Task(Generic[_T]):
    """Long work, run on the worker in slices. It is cancelled once `wanted`, asked before each, is false."""

    def __init__(self, worker: Worker, steps: Steps[_T], wanted: Callable[[], bool]) -> None:
        self._worker, self._steps, self._wanted = worker, steps, wanted
        self.progress = 0.0
        self.future: Future[_T] = Future()
        worker.submit(self._slice)

    @property
    def answer(self) -> _T | None:
        """None until it is done. A failure of the work is raised here."""
        return self.future.result() if self.future.done() and not self.future.cancelled() else None

    def _slice(self) -> None:
        if not self._wanted():
            self.future.cancel()
            return
        until = time.perf_counter() + _SLICE_SECONDS
        try:
            self.progress = next(self._steps)
            while time.perf_counter() < until:
                self.progress = next(self._steps)
        except StopIteration as end:
            self.future.set_result(end.value)
        except Exception as error:
            self.future.set_exception(error)
        else:
            self._worker.submit(self._slice)

"""The one thread on which the engine thinks, so that the window never waits."""

import gc
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from game.base.collector import collector_paused

_T = TypeVar("_T")
_KERNELS_LOADED = threading.Event()  # they belong to the process, which may open more than one app


class Worker:
    """Runs jobs in order. Whoever no longer wants an answer cancels its future, or simply drops it.

    Jobs import the engine's analysis themselves, because importing numba takes half a second.
    """

    def __init__(self, wake: Callable[[], object]) -> None:
        self.progress = 0.0  # of compiling or loading the kernels
        self._wake = wake
        self._jobs: queue.Queue[tuple[Future[Any], Callable[[], Any]] | None] = queue.Queue()
        self._warming: Future[None] | None = None
        # A daemon, unlike an executor's thread, does not hold up quitting in the middle of a compile.
        threading.Thread(target=self._serve, name="engine", daemon=True).start()

    @property
    def ready(self) -> bool:
        return self._warming is not None and self._warming.done()

    def warm_up(self) -> None:
        """Start loading the kernels, once. A failure here is met again, and reported, by the first job."""
        if self._warming is None:
            self._warming = self.submit(self._load_kernels)

    def submit(self, job: Callable[[], _T]) -> "Future[_T]":
        future: Future[_T] = Future()
        self._jobs.put((future, job))
        return future

    def wait_until_idle(self) -> None:
        self._jobs.join()

    def stop(self) -> None:
        self._wake = lambda: None
        self._jobs.put(None)

    def _serve(self) -> None:
        while entry := self._jobs.get():
            future, job = entry
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)
                self._wake()
            self._jobs.task_done()

    def _load_kernels(self) -> None:
        if not _KERNELS_LOADED.is_set():
            self._call_each_kernel()
            _KERNELS_LOADED.set()
        self.progress = 1.0

    @collector_paused()
    def _call_each_kernel(self) -> None:
        # A full collection of numba's many objects would stall the frame loop, so sweep in small parts.
        try:
            from engine.coach import study
            from engine.players.choose import warm_up

            self.progress = 0.1
            for share in warm_up():
                self.progress = 0.1 + 0.85 * share
                self._wake()
                _sweep()
            study.warm_up()
        finally:
            _sweep()


def _sweep() -> None:
    """Free what compiling has left behind, and spare later collections from walking what it keeps."""
    gc.collect()
    gc.freeze()

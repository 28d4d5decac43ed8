"""Times Master's decisions and the coach's study of a throw, on one core."""

import time
from functools import partial

import numpy as np

from engine.actions import Action
from engine.arena import decision_times
from engine.coach.study import study_throw
from engine.players.choose import choose, warm_up
from engine.players.levels import Level
from engine.state import Phase
from engine.view import View

_GAMES = 20
_STUDIED_GAMES = 10


def measure_thinking() -> dict[str, object]:
    list(warm_up())
    master = 1000 * np.array(decision_times(partial(choose, level=Level.MASTER), time.perf_counter, _GAMES))
    studies = []

    def studying(view: View) -> Action:
        if view.phase is Phase.THROW:
            began = time.perf_counter()
            study_throw(view)
            studies.append(1000 * (time.perf_counter() - began))
        return choose(view, Level.EXPERIENCED)

    decision_times(studying, time.perf_counter, _STUDIED_GAMES)
    return {
        "master_decisions": len(master),
        "master_median_ms": float(np.median(master)),
        "master_p99_ms": float(np.percentile(master, 99)),
        "throw_study_p99_ms": float(np.percentile(studies, 99)),
    }

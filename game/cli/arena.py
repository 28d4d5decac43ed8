"""`pegwise arena`."""

import json
import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import asdict
from functools import partial
from itertools import islice
from multiprocessing import get_context, parent_process
from typing import TypeVar

from tqdm import tqdm

from engine.arena import ArenaGame, deal_code, play_duplicate, summarise
from engine.players.levels import Level
from engine.variants import VARIANTS, Rules
from game.base.errors import warn
from game.base.paths import data_folder
from game.cli.arena_log import Row, keep, play_and_keep
from game.store.database import StrictDatabase

_T = TypeVar("_T")
_R = TypeVar("_R")
_BATCH = 1024  # jobs queued at a time, so that a long match takes little memory and stops at once


def run(arguments: Namespace) -> None:
    rules, levels = Rules(VARIANTS[arguments.variant]), (Level(arguments.first), Level(arguments.second))
    sides = len(rules.variant.targets)
    jobs = [
        (deal_code(arguments.seed, number), min(sides, arguments.games - done))
        for number, done in enumerate(range(0, arguments.games, sides))
    ]
    duplicates = []
    with (
        closing(StrictDatabase(data_folder(arguments.data_dir), warn)) as database,
        tqdm(total=arguments.games, unit="game", leave=False, disable=sys.stderr is None) as bar,
    ):
        for games, rows in on_all_cores(partial(_play, rules, levels, arguments.log), jobs):
            keep(database, rows)
            duplicates.append(games)
            bar.update(len(games))
    summary = summarise(duplicates)
    if arguments.json:
        asked = {"levels": levels, "variant": arguments.variant, "seed": arguments.seed}
        print(json.dumps(asdict(summary) | asked))
        return
    first, second = (level.title() for level in levels)
    print(f"{first} against {second}: {summary.games} games of {arguments.variant}, seed {arguments.seed}\n")
    print(
        f"  Wins    {summary.win_rate:.1%} ± {100 * summary.ci95:.1f} (95% interval; even is {1 / sides:.1%})"
    )
    print(f"  Spread  {summary.spread:+.1f} points a game")


def on_all_cores(job: Callable[[_T], _R], inputs: Sequence[_T]) -> Iterator[_R]:
    """The results in order. The first is worked out here, so that the workers find its kernels compiled."""
    yield job(inputs[0])
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, len(inputs) - 1, 61)  # Windows allows no more than 61
    if workers < 2:
        yield from map(job, inputs[1:])
        return
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _follow_parent)
    try:
        for first in range(1, len(inputs), _BATCH):
            yield from pool.map(job, inputs[first : first + _BATCH])
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """A worker leaves Ctrl+C to its parent, and does not outlive a parent that is killed."""

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _play(
    rules: Rules, levels: tuple[Level, Level], logged: bool, job: tuple[str, int]
) -> tuple[list[ArenaGame], list[Row]]:
    from engine.players.choose import choose

    code, games = job
    if logged:
        kept = list(islice(play_and_keep(rules, levels, code), games))
        return [result for result, _ in kept], [row for _, row in kept]
    first, second = (partial(choose, level=level) for level in levels)
    return list(islice(play_duplicate(rules, code, first, second), games)), []

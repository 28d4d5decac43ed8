"""Compiles, into the folder named, every kernel that the executable can call. build.py runs this."""

import importlib
import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def call_every_kernel() -> None:
    """Real play follows the game's own warm-up, since a kernel is compiled for each set of argument types."""
    from engine.arena import play_duplicate
    from engine.coach import study
    from engine.players.choose import choose, warm_up
    from engine.players.levels import Level
    from engine.variants import VARIANTS, Rules
    from scenes.harness.bench.kernels import measure_discard, measure_scoring

    list(warm_up())
    study.warm_up()
    master, expert = (partial(choose, level=level) for level in (Level.MASTER, Level.EXPERT))
    for variant in VARIANTS.values():
        next(iter(play_duplicate(Rules(variant), "BUILD", master, expert)))
    measure_scoring()
    measure_discard()


def never_compiled() -> list[str]:
    """Training builds the shipped tables, and no command runs it."""
    from numba.core.caching import FunctionCache

    missed = set()
    for source in (*ROOT.glob("engine/**/*.py"), *ROOT.glob("game/**/*.py"), *ROOT.glob("scenes/**/*.py")):
        name = ".".join(source.relative_to(ROOT).with_suffix("").parts)
        if "engine.analysis.jit" in source.read_text("utf-8") and not name.startswith("engine.training."):
            for it in vars(importlib.import_module(name)).values():
                if isinstance(getattr(it, "_cache", None), FunctionCache) and not it.signatures:
                    missed.add(f"{it.py_func.__module__}.{it.py_func.__name__}")
    return sorted(missed)


def main(out: Path) -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ.update(PEGWISE_CACHE_DIR=cache, NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="")
        from engine.analysis.jit import cache_folder

        call_every_kernel()
        if missed := never_compiled():
            sys.exit(f"Add a call of these kernels to {Path(__file__).name}: {', '.join(missed)}")
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir(parents=True)
        for file in cache_folder().iterdir():
            shutil.copyfile(file, out / file.name)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

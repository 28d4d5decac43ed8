"""The commands that the robot runs: `screenshot`, `selfcheck` and `bench`."""

import json
from argparse import Namespace
from functools import partial
from pathlib import Path

import pygame

from engine.deals import seeded_codes
from game.base.errors import CheckError, UsageError
from scenes.harness.checks.kiosk import escape_attempts, use_all_of_it
from scenes.harness.checks.monkey import monkey
from scenes.harness.checks.whole_game import play_whole_game
from scenes.harness.robot import Robot, scratch_app, use_no_display
from scenes.harness.stages.catalogue import STAGES
from scenes.harness.stages.kiosk import open_kiosk
from scenes.menu.splash import Splash


def screenshot(arguments: Namespace) -> None:
    if arguments.list:
        print(json.dumps({"scenes": list(STAGES)}) if arguments.json else "\n".join(STAGES))
        return
    if not arguments.out:
        raise UsageError("screenshot needs NAME and OUT.png, or --list")
    stage, out = STAGES[stage_name(arguments.name)], Path(arguments.out)
    use_no_display()
    with seeded_codes(1), scratch_app(arguments.size) as app:
        stage(Robot(app, by_touch=True))  # a finger leaves nothing hovered
        app.draw()
        try:
            with out.open("wb") as file:
                pygame.image.save(app.canvas.surface, file, "png")
        except OSError as error:
            raise UsageError(f"cannot write {out}: {error.strerror}") from error
    print(json.dumps({"path": str(out)}) if arguments.json else f"Wrote {out}")


def selfcheck(arguments: Namespace) -> None:
    use_no_display()
    seed, steps = arguments.seed, arguments.monkey
    with seeded_codes(seed), scratch_app((1280, 720)) as app:
        robot = Robot(app, by_touch=arguments.kiosk)
        try:
            if arguments.kiosk:
                kiosk = open_kiosk(robot)
                score = use_all_of_it(robot, kiosk, seed)
                seen = escape_attempts(robot, kiosk, steps, seed)
            else:
                score = play_whole_game(robot, seed)
                seen = monkey(robot, steps, seed)
        except CheckError as error:
            raise CheckError(f"selfcheck failed with seed {seed}: {error}") from error
    words = f"Passed: a {'club night' if arguments.kiosk else 'whole game'} ({score})"
    words += f" and {steps} random steps through {len(seen)} kinds of screen" * bool(steps)
    result = {"ok": True, "score": score, "monkey": steps, "screens": sorted(seen)}
    print(json.dumps(result) if arguments.json else words)


def bench(arguments: Namespace) -> None:
    from scenes.harness.bench import report
    from scenes.harness.bench.boards import measure_boards
    from scenes.harness.bench.guide import measure_guide
    from scenes.harness.bench.log_screen import measure_log_screen
    from scenes.harness.bench.night_memory import measure_night
    from scenes.harness.bench.table import measure_table

    if arguments.night:
        use_no_display()
        measure_night(arguments)
        return
    if arguments.log:
        use_no_display()
        report.run_log(arguments, partial(measure_log_screen, arguments.log))
        return
    if not arguments.table_process:
        report.run(arguments)
        return
    if not arguments.window:
        use_no_display()
    with scratch_app((1920, 1080)) as app:
        app.stack.push(Splash(app))
        app.step(0)
        report.tell_parent(first_frame=True)
        app.stack.pop()
        report.tell_parent(
            figures=measure_table(app, lambda share: report.tell_parent(progress=share), arguments.variant)
        )
        report.tell_parent(figures=measure_boards(app))
        report.tell_parent(figures=measure_guide(app))


def stage_name(name: str) -> str:
    if name not in STAGES:
        raise UsageError(f"unknown scene {name!r}; choose from {', '.join(STAGES)}")
    return name

"""Measures the kiosk's memory over a night that passes as fast as it can be drawn."""

import json
from argparse import Namespace

from tqdm import tqdm

from game.base.errors import UsageError
from scenes.harness.bench.table import resident_megabytes
from scenes.harness.checks.kiosk import visits
from scenes.harness.robot import Robot, scratch_app
from scenes.harness.stages.kiosk import open_kiosk

_SETTLING_SHARE = 1 / 8  # of the night, in which caches fill


def measure_night(arguments: Namespace) -> None:
    if resident_megabytes() is None:
        raise UsageError("--night measures memory, which needs the dev extra")
    with (
        scratch_app((1920, 1080)) as app,
        tqdm(total=arguments.night, unit="min", disable=arguments.json) as bar,
    ):
        robot = Robot(app, by_touch=True)
        robot.draws = True
        kiosk, samples = open_kiosk(robot), list[tuple[float, float]]()
        for _ in visits(robot, seed=1):
            samples.append((app.now / 60, resident_megabytes() or 0.0))
            bar.update(min(arguments.night, int(app.now / 60)) - bar.n)
            if app.now / 60 >= arguments.night:
                break
        settled = [megabytes for minute, megabytes in samples if minute >= arguments.night * _SETTLING_SHARE]
        figures = {
            "minutes": round(app.now / 60),
            "visits": len(samples),
            "results": len(kiosk.night.results),
            "frames": app.frames_drawn,
            "first_mb": round(samples[0][1]),
            "settled_mb": round(settled[0]),
            "peak_mb": round(max(settled)),
            "last_mb": round(settled[-1]),
            "growth_percent": round(100 * (max(settled) / settled[0] - 1), 1),
        }
    print(json.dumps(figures) if arguments.json else "\n".join(f"{k:<16}{v:>9}" for k, v in figures.items()))

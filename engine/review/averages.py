"""Loads the averages that `packaging/generate/averages.py` measures."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from engine.errors import CribbageError
from engine.review.point_sources import PointSource
from engine.variants import Variant

FORMAT_VERSION = 1


def masters_averages(variant: Variant) -> dict[PointSource, float]:
    """Master's mean points from each source, playing against itself."""
    return {PointSource(name): mean for name, mean in _table()["variants"][variant.name]["scoring"].items()}


def luck_spread(variant: Variant) -> float:
    """The standard deviation of `luck_gap` over one hand."""
    return float(_table()["variants"][variant.name]["luck_spread"])


def usual_deal(kind: str) -> float:
    """The mean of `luck.deal_worths` for a kind of deal."""
    return float(_table()["deals"][kind])


@cache
def _table() -> Any:
    table = json.loads(files("assets").joinpath("tables/averages.json").read_text("utf-8"))
    if table["version"] != FORMAT_VERSION:
        raise CribbageError(f"tables/averages.json is in format {table['version']}, not {FORMAT_VERSION}")
    return table

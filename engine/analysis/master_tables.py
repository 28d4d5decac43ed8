"""Loads the tables that `engine.training` makes by self-play. A first index of two is by role, pone first."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from engine.analysis.fast_scoring import Floats
from engine.errors import CribbageError

FORMAT_VERSION = 1
TIER = 30  # holes between skunk lines
TIERS = 4  # a win, and three depths of skunk


@dataclass(frozen=True, eq=False)
class Model:
    """How a strong player is expected to throw and play."""

    keep_weights: Floats  # [role, mixed suits or flush, keep]: how readily four given cards are kept
    toss_weights: Floats  # [role, rank, rank]
    habits: Floats  # see `engine.analysis.habits`
    pegging: Floats  # [role, keep, our points, their points]: chances


@cache
def model() -> Model:
    arrays = stored("master")
    return Model(arrays["keep_weights"], arrays["toss_weights"], arrays["habits"], arrays["pegging"])


def leads() -> Floats:
    """By [heels capped, tier, pone's need, dealer's need], as a deal starts:

    the chance that the pone wins with the loser more than `tier` skunk lines back, less the dealer's chance.
    """
    return stored("master")["leads"]


@cache
def stored(name: str) -> dict[str, Floats]:
    with files("assets").joinpath(f"tables/{name}.npz").open("rb") as file, np.load(file) as archive:
        if archive["version"] != FORMAT_VERSION:
            raise CribbageError(f"tables/{name}.npz is in format {archive['version']}, not {FORMAT_VERSION}")
        return {key: np.ascontiguousarray(archive[key], np.float64) for key in archive.files}

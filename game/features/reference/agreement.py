"""How near our mean cribs lie to the published discard tables. Only bands are held, not their figures."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from engine.errors import CribbageError
from game.features.reference.cribs import THROWS, CribTable, Matrix, Throw, low_first

FORMAT_VERSION = 1
ASSET = "tables/crib_agreement.json"
BAND_EDGES = (0.1, 0.25, 0.5)  # in points


@dataclass(frozen=True)
class Agreement:
    bands: list[int]  # for each of THROWS, how many edges we are past; negative where we are the lower
    rms: float  # from the mean of the published tables
    rms_by_author: dict[str, float]
    our_sum: float  # of the 91 mean cribs that were measured, by which a test tells that the model has moved

    def band(self, throw: Throw) -> int:
        return self.bands[THROWS.index(low_first(throw))]

    def within(self, band: int) -> int:
        """How many throws are in that band or a nearer one."""
        return sum(abs(other) <= band for other in self.bands)


def measure(ours: Matrix, published: Mapping[str, Matrix]) -> Agreement:
    cells = tuple(np.array(THROWS).T)
    gaps = {author: (ours - table)[cells] for author, table in published.items()}
    gap = np.mean(list(gaps.values()), axis=0)

    def rms(values: Matrix) -> float:
        return round(float(np.sqrt(np.mean(values**2))), 3)

    bands = np.sign(gap).astype(int) * np.searchsorted(BAND_EDGES, np.abs(gap))
    by_author = {author: rms(values) for author, values in gaps.items()}
    return Agreement(bands.tolist(), rms(gap), by_author, round(float(ours[cells].sum()), 6))


def band_words(band: int) -> str:
    """Completes "Pegwise is … the published mean"."""
    if not band:
        return f"within {BAND_EDGES[0]} of"
    low, *higher = BAND_EDGES[abs(band) - 1 :]
    return f"{f'{low} to {higher[0]}' if higher else f'more than {low}'} {'above' if band > 0 else 'below'}"


@cache
def agreements() -> dict[CribTable, Agreement]:
    stored = json.loads(files("assets").joinpath(ASSET).read_text("utf-8"))
    if stored["version"] != FORMAT_VERSION:
        raise CribbageError(f"{ASSET} is in format {stored['version']}, not {FORMAT_VERSION}")
    return {CribTable(it["own_crib"], it["model"]): Agreement(**it["agreement"]) for it in stored["tables"]}

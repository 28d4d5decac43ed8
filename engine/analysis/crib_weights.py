"""How the other two cards of a crib are expected to fall: a weight for each pair of ranks."""

import json
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from engine.crib_model import CribModel

RANK_PAIRS = tuple(combinations_with_replacement(range(13), 2))
PAIR_INDEX = np.zeros((13, 13), np.int64)
for _index, (_low, _high) in enumerate(RANK_PAIRS):
    PAIR_INDEX[_low, _high] = PAIR_INDEX[_high, _low] = _index


@cache
def throw_weights(model: CribModel, own_crib: bool) -> NDArray[np.float64]:
    """The relative chance that the opponent throws two given cards, by their ranks, as a 13 × 13 array."""
    if model is CribModel.RANDOM:
        return np.ones((13, 13))
    fitted = json.loads(files("assets").joinpath("tables/crib_weights.json").read_text("utf-8"))
    return np.array(fitted["pone_throws" if own_crib else "dealer_throws"], np.float64)[PAIR_INDEX]

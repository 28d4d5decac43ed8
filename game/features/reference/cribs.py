"""The mean crib for each throw, by whose crib it is and by the model of the opponent."""

from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards import RANKS, Card
from engine.crib_model import CribModel
from engine.ranking import rank_best_first

Matrix = NDArray[np.float64]  # by the two ranks thrown, the ace first
Throw = tuple[int, int]  # a row and a column of it

RANK_LABELS = tuple(Card.of(rank, 0).index for rank in RANKS)
THROWS: tuple[Throw, ...] = tuple(combinations_with_replacement(range(len(RANKS)), 2))


class CribTable(NamedTuple):
    own_crib: bool
    model: str  # the value of a `CribModel`, which cannot be imported without the analysis


@cache
def crib_tables() -> dict[CribTable, Matrix]:
    """For the worker."""
    from engine.analysis.matrix import crib_matrix

    tables = product((True, False), CribModel)
    return {CribTable(own, model.value): crib_matrix(own_crib=own, model=model) for own, model in tables}


def best_first(matrix: Matrix, own_crib: bool) -> dict[Throw, int]:
    """Each throw's rank: the richest is first for one's own crib, and the poorest for the opponent's."""
    sign = 1 if own_crib else -1
    return {throw: rank for rank, throw in rank_best_first(THROWS, lambda it: sign * float(matrix[it]))}


def low_first(throw: Throw) -> Throw:
    return min(throw), max(throw)


def throw_name(throw: Throw) -> str:
    return "-".join(RANK_LABELS[rank] for rank in low_first(throw))

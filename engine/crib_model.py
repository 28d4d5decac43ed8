"""The two ways in which the opponent can be taken to throw. `analysis.crib_weights` has their figures."""

from enum import StrEnum


class CribModel(StrEnum):
    REALISTIC = "realistic"
    RANDOM = "random"

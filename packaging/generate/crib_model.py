"""Fits the Realistic crib model and writes assets/tables/crib_weights.json.

    python packaging/generate/crib_model.py FOLDER

FOLDER holds the published discard tables as NAME_own.csv and NAME_opp.csv: a header row, then 13 rows
of 13 mean cribs, ace to king. They are their authors' work, and Pegwise does not carry them.

The fit starts from the throws of two players who each answer the other's best throws, then moves no
weight by more than a factor of two towards the mean of the tables.
"""

import argparse
import json
import sys
from pathlib import Path

import numpy as np

from engine.analysis.crib_weights import PAIR_INDEX, RANK_PAIRS
from engine.analysis.discard import SPLITS, throw_values
from engine.analysis.fast_scoring import Bytes, Floats
from engine.analysis.matrix import crib_sums, mean_cribs

OUTPUT = Path(__file__).parents[2] / "assets" / "tables" / "crib_weights.json"
RMS_LIMITS = {"own": 0.10, "opp": 0.15}
HANDS = 400_000
ROUNDS = 8
SEED = 121
FLOOR = 0.02  # people make every throw now and then
MOST_MOVE = np.log(2)
STIFFNESS = 0.005  # keeps a weight at its start unless moving it buys accuracy
STEPS = 20_000
STEP_SIZE = 0.5
CARD_PAIRS = np.array([6 if low == high else 16 for low, high in RANK_PAIRS])


def published_tables(folder: Path, crib: str) -> dict[str, Floats]:
    """By author."""
    paths = sorted(folder.glob(f"*_{crib}.csv"))
    if not paths:
        sys.exit(f"no table named NAME_{crib}.csv in {folder}")
    return {
        path.stem.removesuffix(f"_{crib}"): np.loadtxt(path, delimiter=",", skiprows=1, encoding="utf-8-sig")
        for path in paths
    }


def published_mean(folder: Path, crib: str) -> Floats:
    mean: Floats = np.mean(list(published_tables(folder, crib).values()), axis=0)
    return mean[np.triu_indices(13)]


def normalised(weights: Floats) -> Floats:
    """Scaled so that the average two cards weigh 1."""
    return weights / float(np.average(weights, weights=CARD_PAIRS))


def best_throw_weights(hands: Bytes, opponent: Floats, crib_sign: int) -> Floats:
    values = throw_values(hands, opponent[PAIR_INDEX])
    best = (values[..., 0] + crib_sign * values[..., 1]).argmax(axis=1)
    ranks = np.take_along_axis(hands, SPLITS[best, :2], axis=1) >> 2
    times = np.bincount(PAIR_INDEX[ranks[:, 0], ranks[:, 1]], minlength=len(RANK_PAIRS))
    return np.maximum(normalised(times / CARD_PAIRS), FLOOR)


def iterated_best_throws(hand_count: int = HANDS) -> tuple[Floats, Floats]:
    """The pone's weights and the dealer's."""
    decks = np.tile(np.arange(52, dtype=np.uint8), (hand_count, 1))
    hands = np.ascontiguousarray(np.random.default_rng(SEED).permuted(decks, axis=1)[:, :6])
    pone = dealer = np.ones(len(RANK_PAIRS))
    for _ in range(ROUNDS):
        pone, dealer = best_throw_weights(hands, dealer, -1), best_throw_weights(hands, pone, +1)
    return pone, dealer


def fit(start: Floats, target: Floats) -> Floats:
    """Projected gradient descent on the logarithm of each weight's move."""
    points, ways = crib_sums()
    move = np.zeros_like(start)
    for _ in range(STEPS):
        weights = start * np.exp(move)
        means = mean_cribs(weights)
        slopes = (points - means[:, None] * ways) * weights / (ways @ weights)[:, None]
        move = np.clip(
            move - STEP_SIZE * ((means - target) @ slopes + STIFFNESS * move), -MOST_MOVE, MOST_MOVE
        )
    return normalised(start * np.exp(move))


def rms(weights: Floats, target: Floats) -> float:
    return float(np.sqrt(np.mean((mean_cribs(weights) - target) ** 2)))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    fitted: dict[str, object] = {"version": 1}
    for crib, key, start in zip(
        RMS_LIMITS, ("pone_throws", "dealer_throws"), iterated_best_throws(), strict=True
    ):
        target = published_mean(folder, crib)
        weights = fit(start, target).round(5)
        error = rms(weights, target)
        random_error = rms(np.ones_like(start), target)
        print(
            f"{crib}: RMS {error:.3f} (best throws alone {rms(start, target):.3f}, random {random_error:.3f})"
        )
        if error > RMS_LIMITS[crib]:
            sys.exit(f"the fit misses its limit of {RMS_LIMITS[crib]}; nothing was written")
        fitted[key] = weights.tolist()
    OUTPUT.write_text(json.dumps(fitted) + "\n", "utf-8")


if __name__ == "__main__":
    main()

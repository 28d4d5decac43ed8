"""Builds the two-handed tables from nothing: rounds of self-play, each answering the last, then the board."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.analysis.fast_scoring import Floats
from engine.analysis.habits import FEATURES
from engine.analysis.master_tables import Model
from engine.analysis.pegging import DEALER, KEEPS, NET_POINTS, PEG_SPAN, PONE, Ints
from engine.training.board import deal_outcomes, pegging_races, solve_leads
from engine.training.play import fit_habits, pegging_chances, play_deals
from engine.training.throws import shuffled, throw_habits, thrown_deals

_T = TypeVar("_T")
_R = TypeVar("_R")
Progress = Callable[[int], object]  # told of each finished job


class Round(NamedTuple):
    seed: int
    hands: int  # thrown in each role
    deals: int  # pegged
    pegging_grains: int  # for the table of pegging by keep that ends the round


ROUNDS = (Round(1, 100_000, 4_000, 400), Round(2, 200_000, 12_000, 800), Round(3, 600_000, 44_000, 10_000))
FARTHEST = 121
_PLAY_GRAINS = 500
_HANDS_A_JOB = 20_000
_DEALS_A_JOB = 200
_KEEPS_A_JOB = 20
_ROLES = (PONE, DEALER)
_PROOF = Round(0, 300, 40, 0)
JOBS = 2 + sum(
    2 * (step.hands // _HANDS_A_JOB + len(KEEPS) // _KEEPS_A_JOB) + step.deals // _DEALS_A_JOB
    for step in ROUNDS
)


def build_tables(threads: int, progress: Progress) -> dict[str, NDArray[Any]]:
    """The arrays of `master.npz`. The result does not depend on the number of threads."""
    with ThreadPoolExecutor(threads) as pool:

        def each(job: Callable[[_T], _R], inputs: Iterable[_T]) -> list[_R]:
            results = []
            for result in pool.map(job, inputs):
                results.append(result)
                progress(1)
            return results

        no_pegging = np.zeros((2, len(KEEPS), PEG_SPAN, PEG_SPAN))
        model = Model(np.ones((2, 2, len(KEEPS))), np.ones((2, 13, 13)), np.ones(FEATURES), no_pegging)
        history = []
        for step in ROUNDS:
            model = _with_throws(model, step, each)
            history.append(_self_play(model, step, each))
            # The first round answers random play. Fitting to all later ones stops the rounds from cycling.
            deals, moves, points = map(np.concatenate, zip(*(history[1:] or history), strict=True))
            model = replace(model, habits=_as_stored(fit_habits(deals, moves)))
            model = _with_pegging(model, step, each)
        outcomes, races = deal_outcomes(deals, points), _as_stored(pegging_races(points))
        leads = each(lambda cap: solve_leads(outcomes, races, cap, FARTHEST), (False, True))
    arrays = vars(model) | {"leads": np.array(leads), "races": races, "proof": proof(model)}
    return {name: array.astype(np.float32) for name, array in arrays.items()} | {
        "outcomes": outcomes.astype(np.int16)
    }


def proof(model: Model) -> Floats:
    """A round in miniature, stored with the tables so that a test can tell when the code has moved on."""
    model = _with_throws(model, _PROOF, _in_turn)
    deals, moves, points = _self_play(model, _PROOF, _in_turn)
    parts = model.keep_weights, model.toss_weights, moves, fit_habits(deals, moves), pegging_races(points)
    return np.concatenate([part.ravel() for part in (*parts, deal_outcomes(deals, points))])


def _in_turn(job: Callable[[_T], _R], inputs: Iterable[_T]) -> list[_R]:
    return list(map(job, inputs))


def _as_stored(array: Floats) -> Floats:
    """Rounded as in the file, so that what is built on it can be rebuilt from the file."""
    return array.astype(np.float32).astype(np.float64)


def _net_pegging(model: Model) -> Floats:
    return np.array((model.pegging * NET_POINTS).sum(axis=(2, 3)))


def _batches(rows: NDArray[Any], size: int) -> list[NDArray[Any]]:
    return [rows[first : first + size] for first in range(0, len(rows), size)]


def _with_throws(model: Model, step: Round, each: Callable[..., list[Any]]) -> Model:
    net, batches = _net_pegging(model), _batches(shuffled(step.hands, step.seed, 6), _HANDS_A_JOB)
    by_role = [
        each(lambda hands, role=role: throw_habits(hands, role, model.toss_weights, net), batches)
        for role in _ROLES
    ]
    keeps, tosses = (
        np.mean([[habit[part] for habit in role] for role in by_role], axis=1) for part in (0, 1)
    )
    return replace(model, keep_weights=_as_stored(keeps), toss_weights=_as_stored(tosses))


def _self_play(model: Model, step: Round, each: Callable[..., list[Any]]) -> tuple[Ints, Ints, Ints]:
    deals = thrown_deals(shuffled(step.deals, 1000 + step.seed, 13), model.toss_weights, _net_pegging(model))
    jobs = _batches(deals, _DEALS_A_JOB)
    played = each(lambda batch: play_deals(batch, model.keep_weights, model.habits, _PLAY_GRAINS), jobs)
    moves, points = map(np.concatenate, zip(*played, strict=True))
    return deals, moves, points


def _with_pegging(model: Model, step: Round, each: Callable[..., list[Any]]) -> Model:
    def job(keeps: Ints, role: int) -> list[Floats]:
        return [
            pegging_chances(keep, role, model.keep_weights, model.habits, step.pegging_grains)
            for keep in keeps.tolist()
        ]

    batches = _batches(KEEPS, _KEEPS_A_JOB)
    by_role = [np.concatenate(each(lambda keeps, role=role: job(keeps, role), batches)) for role in _ROLES]
    return replace(model, pegging=_as_stored(np.array(by_role)))

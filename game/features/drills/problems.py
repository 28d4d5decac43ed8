"""The set of problems, read from assets/problems. The files hold positions; answers are computed."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from engine.cards import Card, Cards
from engine.errors import CribbageError, NewerFormatError
from engine.players.levels import Level
from engine.positions import view_from_data
from engine.view import View

FORMAT_VERSION = 1
LEVELS = (Level.BEGINNER, Level.AVERAGE, Level.EXPERIENCED, Level.EXPERT)


@dataclass(frozen=True)
class Publication:
    authors: tuple[str, ...]
    page: str
    answer: Cards
    dissent: dict[str, Cards]  # other masters' answers on the same page
    supplied: str  # what the source leaves open, and we have filled in
    gist: str
    reasoning: str
    counts_out: bool  # whether the problem is to be settled by counting winning starters


@dataclass(frozen=True)
class Problem:
    id: str
    level: Level
    view: View
    published: Publication | None  # None for one found by the engine


@cache
def all_problems() -> tuple[Problem, ...]:
    """Easiest level first; in each, the published ones, then throws and plays in turn."""
    published, found = (
        read_problems(files("assets").joinpath(f"problems/{name}.json").read_text("utf-8"))
        for name in ("published", "found")
    )
    ordered: list[Problem] = []
    for level in LEVELS:
        ours = [problem for problem in found if problem.level is level]
        throws, plays = ([p for p in ours if bool(p.view.starter) == playing] for playing in (False, True))
        turns = {problem.id: turn for kind in (throws, plays) for turn, problem in enumerate(kind)}
        ordered += [problem for problem in published if problem.level is level]
        ordered += sorted(ours, key=lambda problem: turns[problem.id])
    return tuple(ordered)


def read_problems(text: str) -> list[Problem]:
    try:
        data = json.loads(text)
        if data["version"] > FORMAT_VERSION:
            raise NewerFormatError(f"the problems are in format {data['version']}, from a newer Pegwise")
        return [_problem(entry) for entry in data["problems"]]
    except CribbageError:
        raise
    except (ValueError, KeyError, TypeError) as error:
        raise CribbageError(f"the problems file is damaged: {error!r}") from error


def _problem(entry: dict[str, Any]) -> Problem:
    published = None
    if "authors" in entry:
        source = tuple(entry["authors"]), entry["page"], _cards(entry["answer"])
        dissent = {name: _cards(cards) for name, cards in entry.get("dissent", {}).items()}
        words = entry["supplied"], entry["gist"], entry["reasoning"]
        published = Publication(*source, dissent, *words, entry.get("counts_out", False))
    return Problem(entry["id"], Level(entry["level"]), view_from_data(entry["position"]), published)


def _cards(codes: list[str]) -> Cards:
    return tuple(sorted(map(Card.from_code, codes)))

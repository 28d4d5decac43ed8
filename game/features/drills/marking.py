"""Marks the answer to an exercise, and words the result."""

from dataclasses import dataclass, replace
from typing import cast

from engine.cards import Cards, labels
from engine.coach.findings import PlayStudy, ThrowStudy
from engine.state import Phase
from game.features.coach import plays, throws
from game.features.coach.notes import Basis, Note, Verdict
from game.features.drills import obvious
from game.features.drills.obvious import Study

_BOARD_MATTERS = 0.01  # of the chance to win, between Master's throw and the top one on points


@dataclass(frozen=True)
class Mark:
    verdict: Verdict  # the coach's
    solved: bool
    headline: str
    notes: tuple[Note, ...]

    @property
    def grade(self) -> int:
        """For the streak."""
        return 1 if self.solved else max(2, self.verdict.rank)


def as_throw(study: Study) -> ThrowStudy | None:
    # By phase, since naming the classes here would import numba on the main thread.
    return cast("ThrowStudy", study) if study.view.phase is Phase.THROW else None


def as_play(study: Study) -> PlayStudy:
    return cast("PlayStudy", study)


def masters_choice(study: Study) -> Cards:
    throw = as_throw(study)
    return throw.masters.option.toss if throw else (as_play(study).advice.options[0].card,)


def chance_with(study: Study, cards: Cards) -> float:
    throw = as_throw(study)
    return throw.row(cards).master.win if throw else as_play(study).choice(cards[0]).win


def mark_by_ranking(study: ThrowStudy, toss: Cards) -> Mark:
    """As the Discarding drill does it."""
    verdict = throws.judge_throw(study, toss)
    return Mark(verdict, verdict.best, verdict.headline, verdict.notes)


def mark(study: Study, cards: Cards) -> Mark:
    """Solved by a best choice that is not costly: a throw can be top on points and still lose the game."""
    throw = as_throw(study)
    verdict = throws.judge_throw(throw, cards) if throw else plays.judge_play(as_play(study), cards[0])
    marked = Mark(verdict, verdict.best and not verdict.costly, verdict.headline, verdict.notes)
    if throw and obvious.obvious_throw(throw).chance_lost >= _BOARD_MATTERS:
        return _for_the_board(throw, cards, marked)
    return marked


def mark_found(study: Study, cards: Cards) -> Mark:
    """A problem found by the engine, where the obvious choice is the trap."""
    marked = mark(study, cards)
    if as_throw(study):
        return marked
    play = as_play(study)
    return replace(marked, notes=(obvious.why_not_the_points(play), *marked.notes))


def _for_the_board(study: ThrowStudy, toss: Cards, marked: Mark) -> Mark:
    """The score decides here, so it leads, and the comparison on points follows."""
    verdict, masters = marked.verdict, study.masters
    headline, yours = marked.headline, []
    if not marked.solved:
        start = "Top on points, but your" if verdict.rank == 1 else "Your"
        if verdict.chance_lost >= _BOARD_MATTERS:
            headline = f"{start} chance to win drops by {verdict.chance_lost:.1%}"
        if verdict.rank > 1:
            gist = f"Throwing {labels(toss)} wins {chance_with(study, toss):.1%} of games"
            compared = f"{gist}; {labels(masters.option.toss)} wins {masters.master.win:.1%}"
            yours = [Note("yours", Basis.ESTIMATE, compared)]
    dissent = throws.masters_view(study)
    on_points = [
        replace(note, gist=f"On points alone: {note.gist}") for note in verdict.notes if note != dissent
    ][:1]
    notes = (*filter(None, [dissent]), *obvious.why_not_the_top_throw(study), *yours, *on_points)
    return replace(marked, headline=headline, notes=notes)

"""Follows a session: studies each decision that is played or watched, and grades it once made."""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any

from engine.actions import Play, Throw
from engine.cards import Cards
from engine.coach.findings import PlayStudy, ThrowStudy
from engine.coach.par import Scores
from engine.state import Phase
from engine.view import View, view_of
from game.base.worker import Worker
from game.features.coach.notes import Verdict
from game.features.coach.plays import judge_play
from game.features.coach.throws import judge_throw
from game.session.session import Session
from game.settings import training
from game.settings.storage import Settings
from game.settings.training import Activity
from game.store.mistakes import MistakeStore


def study_job(
    view: View, model: str, neutral: bool = False, at_deal: Scores | None = None
) -> ThrowStudy | PlayStudy:
    from engine.coach.study import study_play, study_throw

    if view.phase is Phase.THROW:
        return study_throw(view, model)
    return study_play(view, neutral=neutral, at_deal=at_deal)


@dataclass
class Decision:
    view: View
    hand_number: int
    future: Future[Any]
    action: Throw | Play | None = None
    index: int = 0  # of the action in the record
    verdict: Verdict | None = None

    @property
    def given_up(self) -> Cards:
        return tuple(sorted(self.action.cards + self.action.burned)) if isinstance(self.action, Throw) else ()

    @property
    def throw_study(self) -> ThrowStudy | None:
        return self.future.result() if self.view.phase is Phase.THROW and self.future.done() else None

    @property
    def play_study(self) -> PlayStudy | None:
        return self.future.result() if self.view.phase is Phase.PLAY and self.future.done() else None


class DecisionGrader:
    def __init__(self, session: Session, worker: Worker, settings: Settings, mistakes: MistakeStore) -> None:
        self._session, self._worker, self._settings, self._mistakes = session, worker, settings, mistakes
        self.current: Decision | None = None
        self.tried: list[Decision] = []  # in this hand, with those that were undone
        self._ungraded: list[Decision] = []

    @property
    def made(self) -> list[Decision]:
        """The decisions of this hand that still stand."""
        actions = self._session.record.actions
        return [d for d in self.tried if d.index < len(actions) and actions[d.index] is d.action]

    @property
    def settled(self) -> bool:
        return not self._ungraded

    @property
    def at_deal(self) -> Scores:
        """The scores as this hand began."""
        now = self._session.state.hand_number
        return next(state.scores for state, _ in self._session.history if state.hand_number == now)

    def follow(self, seat: int | None) -> None:
        """Call after any change of position, with the seat whose decision is to be studied."""
        session, state = self._session, self._session.state
        self.tried = [decision for decision in self.tried if decision.hand_number == state.hand_number]
        view = view_of(state, seat) if seat is not None and state.phase in (Phase.THROW, Phase.PLAY) else None
        if (
            self.current
            and view
            and (self.current.view.hand, self.current.view.laid) == (view.hand, view.laid)
        ):
            return  # only the other side's throw has happened
        if self.current:
            self.current.future.cancel()
        self.current = None
        if view:
            # The Full hand drill starts from nothing, so it has no board to read.
            neutral = session.activity is Activity.FULL_HAND
            job = partial(study_job, view, self._settings[training.CRIB_MODEL], neutral, self.at_deal)
            self.current = Decision(view, state.hand_number, self._worker.submit(job))

    def choosing(self, action: Throw | Play) -> None:
        """Call just before the studied action is made."""
        assert self.current
        self.current.action, self.current.index = action, len(self._session.record.actions)
        self.tried.append(self.current)
        self._ungraded.append(self.current)
        self.current = None

    def grade(self) -> None:
        """Give a verdict on each decision whose study has arrived, and keep the costly ones."""
        while self._ungraded and self._ungraded[0].future.done():
            decision = self._ungraded.pop(0)
            if isinstance(decision.action, Throw):
                decision.verdict = judge_throw(
                    decision.future.result(), decision.given_up, decision.action.starter
                )
            elif decision.action:
                decision.verdict = judge_play(decision.future.result(), decision.action.card)
            session = self._session
            owners = decision.view.seat in session.people[: 1 if session.hot_seat else None]
            if owners and decision.verdict and decision.verdict.costly:
                self._mistakes.add(decision.view, session.activity, decision.verdict.chance_lost)

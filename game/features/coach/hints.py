"""The hint: what Master would do, why, and the chance to win after each option."""

from dataclasses import dataclass

from engine.cards import Card, Cards
from engine.coach.findings import PlayStudy, ThrowStudy
from game.base.text import signed
from game.features.coach.cribs import starters_gift
from game.features.coach.naming import crib_name, opening, throw_label, throw_phrase
from game.features.coach.plays import reasons_for
from game.features.coach.throws import masters_view

_THROWS_SHOWN = 4


@dataclass(frozen=True)
class Hint:
    cards: Cards  # the card to play, or all that are given up
    headline: str
    reason: str
    chances: tuple[tuple[str, float], ...]
    starter: Card | None = None  # the leftover that the Crib Player turns


def throw_hint(study: ThrowStudy) -> Hint:
    ranked = sorted(study.rows, key=lambda row: row.master.rank)
    best = ranked[0]
    counts = f"count {best.option.hand_ev:.0f}" if best.starter else f"average {best.option.hand_ev:.1f}"
    reason = f"The four you keep {counts}, and net {signed(best.master.peg_ev)} in pegging. "
    if study.picks_up:
        reason += starters_gift(study, best)
    else:
        about = "" if study.exact else "about "
        reason += f"With this throw {crib_name(study.view)} averages {about}{best.option.crib_ev:.1f}."
    if dissent := masters_view(study):
        reason += f" {dissent.text}"
    chances = tuple((throw_label(row), row.master.win) for row in ranked[:_THROWS_SHOWN])
    return Hint(best.option.toss, opening(throw_phrase(best)), reason, chances, best.starter)


def play_hint(study: PlayStudy) -> Hint:
    best = study.advice.options[0]
    chances = tuple((option.card.label, option.win) for option in study.advice.options)
    return Hint((best.card,), f"Play the {best.card.label}", reasons_for(study, best), chances)

"""Compares a published answer to a problem with the engine's."""

from dataclasses import replace

from engine.cards import JACK, Cards, labels
from engine.coach.findings import ThrowRow, ThrowStudy
from game.base.text import listed
from game.features.coach.notes import Basis, Note
from game.features.drills.marking import Mark, as_throw, chance_with, mark, masters_choice
from game.features.drills.obvious import Study
from game.features.drills.problems import Publication

TERMS = "Suppose that you peg nothing, that they do not peg out, and that a jack as starter loses."
_LEVEL_CHANCE = 0.001


def byline(source: Publication) -> str:
    return listed(list(source.authors))


def credit(source: Publication) -> str:
    return f"From {source.page}, which we know of at second hand. {source.supplied}"


def mark_published(study: Study, cards: Cards, source: Publication) -> Mark:
    """A master's answer is never marked wrong, whatever the engine makes of it."""
    marked, author = mark(study, cards), byline(source)
    dissenters = [name for name, answer in source.dissent.items() if _alike(answer, cards)]
    if _alike(cards, source.answer):
        solved, headline = True, "The published answer"
    elif dissenters:
        solved, headline = True, f"{listed(dissenters)}’s answer, in a split panel"
    elif marked.solved:
        solved, headline = True, "Not the published answer, but the engine backs you"
    else:
        solved, headline = False, "Not the published answer"
    verb = "throw" if as_throw(study) else "play"
    does = verb if len(source.authors) > 1 else f"{verb}s"
    others = [f"{name} {verb}s {labels(answer)}" for name, answer in source.dissent.items()]
    gist = f"{author} {does} {labels(source.answer)}" + (f"; {'; '.join(others)}" if others else "")
    notes = [Note("author", Basis.RULE, gist, f"{source.gist}. {source.reasoning}")]
    if source.counts_out and (throw := as_throw(study)):
        notes.append(_winning_starters(throw, source.answer, cards))
    notes.append(_engine_beside(study, source))
    if not _alike(cards, source.answer):
        notes += marked.notes
    return replace(marked, solved=solved, headline=headline, notes=tuple(notes))


def winning_starters(study: ThrowStudy, row: ThrowRow) -> int:
    need = study.view.needs(study.view.seat)
    return sum(total >= need and card.rank != JACK for card, total in row.detail.totals.items())


def _alike(first: Cards, second: Cards) -> bool:
    """The sources give ranks alone."""
    return sorted(card.rank for card in first) == sorted(card.rank for card in second)


def _winning_starters(study: ThrowStudy, answer: Cards, toss: Cards) -> Note:
    theirs = study.row(answer)
    next_best = max(winning_starters(study, row) for row in study.rows if row is not theirs)
    yours = (
        "" if _alike(answer, toss) else f" Yours goes out with {winning_starters(study, study.row(toss))}."
    )
    gist = f"{labels(theirs.option.keep)} goes out with {winning_starters(study, theirs)} starters"
    return Note("starters", Basis.EXACT, gist, f"No other keep does so with more than {next_best}.{yours}")


def _engine_beside(study: Study, source: Publication) -> Note:
    ours, throw = masters_choice(study), as_throw(study)
    verb = "throws" if throw else "plays"
    mine, theirs = chance_with(study, ours), chance_with(study, source.answer)
    if _alike(ours, source.answer):
        gist = f"The engine agrees: Master {verb} {labels(source.answer)}"
        text = f"It wins {mine:.1%} of games."
    elif abs(mine - theirs) < _LEVEL_CHANCE:
        gist = f"The engine finds it level with {labels(ours)}"
        text = f"Master {verb} {labels(ours)}, but each wins about {mine:.0%} of games."
    else:
        gist = f"The engine disagrees: Master {verb} {labels(ours)}"
        text = f"It makes that {mine:.1%} to win, against {theirs:.1%} for {labels(source.answer)}."
        text += (
            " Master also counts what both sides may peg, which the problem rules out."
            if source.counts_out
            else " That is against its own model of the opponent, with the details that we supplied."
        )
    if throw and not source.counts_out and (behind := throw.row(source.answer).option).rank > 1:
        top = throw.rows[0].option
        lead = f"{labels(top.toss)} leads {labels(behind.toss)} by {top.ev - behind.ev:.2f}"
        text += f" On hand and crib alone, {lead}."
    return Note("engine", Basis.ESTIMATE, gist, text)

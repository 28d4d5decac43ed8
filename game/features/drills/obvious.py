"""The obvious choice in a position, what it costs by Master's measure, and why it fails."""

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from engine.cards import Cards, labels
from engine.coach.findings import PlayStudy, ThrowRow, ThrowStudy
from game.base.text import signed
from game.features.coach.notes import Basis, Note, a_rank

if TYPE_CHECKING:
    from engine.players.master import PlayChoice

# Holes that one side can hope to cover.
_WITHIN_PEGGING = 6
_WITHIN_A_HAND = 14
_WITHIN_A_DEAL = 28
_MOST_PEGGED = 4
_PER_HOLE_PEGGED = 0.6  # a target that needs more pegging is less worth quoting
_WORTH_SAYING = 0.3  # points

Study: TypeAlias = ThrowStudy | PlayStudy


class ObviousChoice(NamedTuple):
    cards: Cards
    chance_lost: float
    points_lost: float  # in the play; an obvious throw loses none


def obvious_throw(study: ThrowStudy) -> ObviousChoice:
    """Of the throws that are top on points, the one that Master likes most."""
    row = max((row for row in study.rows if row.option.rank == 1), key=lambda row: row.master.win)
    return ObviousChoice(row.option.toss, study.masters.master.win - row.master.win, 0.0)


def obvious_play(study: PlayStudy) -> ObviousChoice:
    """Of the cards that peg most now, the one that Master likes most."""
    options = study.advice.options
    greedy = max(options, key=lambda option: option.points)
    return ObviousChoice((greedy.card,), options[0].win - greedy.win, options[0].net - greedy.net)


def why_not_the_top_throw(study: ThrowStudy) -> tuple[Note, ...]:
    """What Master's throw does at this score that the top one on points does not."""
    better, worse = study.masters, study.row(obvious_throw(study).cards)
    notes = (reason(study, better, worse) for reason in (_counting_out, _the_crib, _pegging_decides))
    return tuple(note for note in notes if note)


def why_not_the_points(study: PlayStudy) -> Note:
    """What follows the card that pegs most now, and what follows Master's."""
    best, greedy = study.advice.options[0], study.choice(obvious_play(study).cards[0])

    def follows(option: "PlayChoice") -> str:
        scoring = [reply for reply in option.replies if reply.rank and reply.points]
        out = pegs_out(study, option)
        after = f"After the {option.card.label}"
        if out >= 0.01:
            return f"{after}, the reply pegs out {out:.0%} of the time."
        worst = max(scoring, key=lambda reply: reply.chance * reply.points, default=None)
        if worst and worst.rank and worst.chance >= 0.01:
            reply = f"{a_rank(worst.rank)} scores {worst.points}"
            return f"{after}, {reply}, and they play one {worst.chance:.0%} of the time."
        return f"{after}, the reply is not expected to score."

    ends = (
        f"From here to the end of the play you net {signed(greedy.net)} with the {greedy.card.label},"
        f" and {signed(best.net)} with the {best.card.label}."
    )
    gist = f"The {greedy.card.label} pegs {greedy.points} now, but look ahead"
    return Note("lure", Basis.ESTIMATE, gist, f"{follows(greedy)} {follows(best)} {ends}")


def pegs_out(study: PlayStudy, option: "PlayChoice") -> float:
    """The chance that the reply to a card wins the game."""
    need = study.view.needs(study.view.opponent)
    return sum(reply.chance for reply in option.replies if reply.points >= need)


def starters_reaching(row: ThrowRow, points: int) -> int:
    return sum(total >= points for total in row.detail.totals.values())


def _counting_out(study: ThrowStudy, better: ThrowRow, worse: ThrowRow) -> Note | None:
    view = study.view
    need = view.needs(view.seat)
    if view.owns_crib and view.needs(view.opponent) <= _WITHIN_PEGGING:
        return None  # the dealer's hand is unlikely to be counted at all

    def lead(points: int) -> int:
        return starters_reaching(better, points) - starters_reaching(worse, points)

    targets = range(need, max(0, need - _MOST_PEGGED - 1), -1)
    target = max(targets, key=lambda points: lead(points) * _PER_HOLE_PEGGED ** (need - points))
    if lead(target) < 3:
        return None
    first = "" if view.owns_crib else ", and you count first"
    pegged = f"Peg {need - target}, and a hand of {target} is enough. " if target < need else ""
    keep = better.option.keep
    often = starters_reaching(better, target)
    seldom = starters_reaching(worse, target)
    text = (
        f"{pegged}{labels(keep)} counts {target} or more with {often}"
        f" of the {len(view.unseen)} starters; {labels(worse.option.keep)} with {seldom}."
    )
    primer = "Near the end, what matters is how often a hand is enough, not its average."
    return Note("counting out", Basis.EXACT, f"You need {need}{first}", text, primer)


def _the_crib(study: ThrowStudy, better: ThrowRow, worse: ThrowRow) -> Note | None:
    view = study.view
    mine, theirs = view.needs(view.seat), view.needs(view.opponent)
    saved = worse.option.crib_ev - better.option.crib_ev
    if not view.owns_crib and _WITHIN_PEGGING < theirs <= _WITHIN_A_DEAL and saved >= _WORTH_SAYING:
        text = (
            f"Throwing {labels(better.option.toss)} makes it {better.option.crib_ev:.2f} on average;"
            f" {labels(worse.option.toss)} makes it {worse.option.crib_ev:.2f}."
        )
        return Note("balk", Basis.EXACT, f"They need {theirs}, with the crib to come", text)
    if not view.owns_crib and mine <= _WITHIN_A_HAND and -saved >= _WORTH_SAYING:
        gives = f"Throwing {labels(better.option.toss)} gives it {-saved:.2f} more"
        text = f"{gives}, but it is never counted if you go out first."
        return Note("crib", Basis.RULE, "Their crib matters less than usual", text)
    return None


def _pegging_decides(study: ThrowStudy, better: ThrowRow, worse: ThrowRow) -> Note | None:
    view = study.view
    mine, theirs = view.needs(view.seat), view.needs(view.opponent)
    gain = better.master.peg_ev - worse.master.peg_ev
    if min(mine, theirs) > _WITHIN_PEGGING + 2 or gain < _WORTH_SAYING:
        return None
    if view.owns_crib and theirs <= _WITHIN_A_HAND and mine <= _WITHIN_A_HAND:
        gist = f"You need {mine}, but they need {theirs} and count first"
    elif mine <= _WITHIN_PEGGING:
        gist = f"You need {mine}, so keep cards to peg with"
    elif not view.owns_crib and theirs <= _WITHIN_PEGGING:
        gist = f"They need {theirs}, so keep them from pegging out"
    else:
        return None
    keep, other = labels(better.option.keep), labels(worse.option.keep)
    text = f"The play comes before any count, and {keep} nets about {gain:.1f} more there than {other}."
    return Note("pegging", Basis.ESTIMATE, gist, text)

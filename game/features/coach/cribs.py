"""Words for where a throw goes: feeding a crib, starving a crib or a pool, and choosing the starter."""

from itertools import combinations

from engine.cards import Cards, labels, total_value
from engine.coach.findings import ThrowRow, ThrowStudy
from game.features.coach.naming import CRIB_PLAYER, crib_name, opening, throw_phrase
from game.features.coach.notes import SHOWS, Basis, Note

_HIGH = 9  # a balk is high and wide: low or close cards still make fifteens and runs


def basis_of(study: ThrowStudy) -> Basis:
    return Basis.EXACT if study.exact else Basis.ESTIMATE


def strategy(study: ThrowStudy) -> Note:
    """The aim, while the player is still choosing."""
    view, own = study.view, study.view.owns_crib
    if study.picks_up:
        text = "Your opponents count it too. A jack that you turn yourself pays no heels."
        return Note("crib", Basis.RULE, "No crib: you choose the starter", text)
    if view.rules.variant.pickup:
        text = f"{opening(CRIB_PLAYER)} can use five of the six, so throw wide, unconnected cards."
        return Note("crib", Basis.RULE, "The pool: starve it", text)
    if view.share.burned:
        text = "Of the two cards that you give up, the better for a crib is burned."
    elif view.share.thrown == 1:
        card = labels(_extreme(study).option.toss)
        text = f"No card in your hand does {'more' if own else 'less'} for it than the {card}."
    elif own:
        text = "Fives, pairs, touching cards and fifteens grow there."
    else:
        text = "Wide, unconnected cards give least away."
    return Note("crib", Basis.RULE, f"{opening(crib_name(view))}: {'feed' if own else 'starve'} it", text)


def after_the_throw(study: ThrowStudy, mine: ThrowRow) -> Note:
    if study.picks_up:
        return _about_the_starter(study, mine)
    view, own, thrown, extreme = study.view, study.view.owns_crib, mine.option, _extreme(study)
    text = _what_was_given(study, mine)
    if abs(extreme.option.crib_ev - thrown.crib_ev) < SHOWS:
        text += f" No throw from this hand makes it {'richer' if own else 'poorer'}."
    else:
        cost = thrown.hand_ev - extreme.option.hand_ev
        price = f", at a cost of {cost:.2f} to your hand" if cost >= SHOWS else ""
        other = labels(extreme.option.toss)
        if view.rules.variant.seats > 2:
            other = opening(throw_phrase(extreme, "ing"))
        text += f" {other} would make it {extreme.option.crib_ev:.2f}{price}."
    if view.seat == view.dealer:
        primer = "The crib is yours, so its points are too."
    elif own:
        primer = "You and your partner share one score, so its points are yours too."
    else:
        primer = f"To balk is to throw cards that help {crib_name(view)} least."
    gist = f"{opening(crib_name(view))} averages {thrown.crib_ev:.2f}"
    return Note("crib", basis_of(study), gist, text.strip(), primer)


def starters_gift(study: ThrowStudy, row: ThrowRow) -> str:
    """What the Crib Player's starter does for the others."""
    cut = study.row(row.option.toss).master.others_ev
    if not row.starter:
        return f"After a cut, each opponent’s hand averages about {cut:.1f}."
    turned = f"{row.master.others_ev:.1f}"
    against = "as it does" if turned == f"{cut:.1f}" else f"against {cut:.1f}"
    return (
        f"With the {row.starter.label} turned, each opponent’s hand averages about {turned},"
        f" {against} after a cut."
    )


def _about_the_starter(study: ThrowStudy, mine: ThrowRow) -> Note:
    def starter(row: ThrowRow) -> str:
        return f"the {row.starter.label}" if row.starter else "a cut"

    def worth(row: ThrowRow) -> str:
        return f"{row.option.ev:.0f}" if row.starter else f"{row.option.ev:.2f} on average"

    first, second = (row for row in study.rows_for(mine.option.toss) if row is not mine)
    text = f"With {starter(first)} they make {worth(first)}, and with {starter(second)}, {worth(second)}."
    primer = "The figure for a cut includes the 2 for his heels when it is a jack."
    return Note("starter", Basis.EXACT, f"With {starter(mine)}, your four make {worth(mine)}", text, primer)


def _extreme(study: ThrowStudy) -> ThrowRow:
    """The throw that feeds our crib most, or another's least."""
    return (max if study.view.owns_crib else min)(study.rows, key=lambda row: row.option.crib_ev)


def _what_was_given(study: ThrowStudy, mine: ThrowRow) -> str:
    view, thrown = study.view, mine.master.toss
    if mine.master.burned:
        return f"The {labels(thrown)} went into it, and the {labels(mine.master.burned)} was burned."
    feature = _feature(thrown)
    if view.owns_crib:
        return f"You fed it {feature}." if feature else ""
    if feature:
        variant = view.rules.variant
        whom = "them" if variant.seats == 2 else "the pool" if variant.pickup else "it"
        return f"You gave {whom} {feature}."
    if len(thrown) < 2:
        return ""
    wide = all(high.rank - low.rank > 2 for low, high in combinations(sorted(thrown), 2))
    start = "That is a balk:" if wide and max(thrown).rank >= _HIGH else "You gave"
    return f"{start} no five, pair, fifteen or touching cards."


def _feature(toss: Cards) -> str:
    """What makes these cards grow in a crib, if anything does."""
    twos = list(combinations(sorted(toss), 2))
    features = (
        (any(low.rank == high.rank for low, high in twos), "a pair"),
        (15 in map(total_value, (*twos, toss)), "a fifteen"),
        (any(card.rank == 5 for card in toss), "a five"),
        (5 in map(total_value, twos), "cards that add to five"),
        (any(high.rank - low.rank == 1 for low, high in twos), "touching cards"),
    )
    return next((name for holds, name in features if holds), "")

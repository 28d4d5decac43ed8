"""Words for a card in the play."""

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.cards import JACK, QUEEN, Card
from engine.coach.findings import PlayStudy
from engine.coach.par import Stance
from engine.coach.reads import PairCall, PairRead
from engine.scoring import count_play
from game.base.text import listed, plural
from game.features.coach import plans
from game.features.coach.card_comparison import LEVEL_POINTS, compare_cards
from game.features.coach.naming import CRIB_PLAYER, opening, seat_name, side_needs
from game.features.coach.notes import Basis, Note, Verdict, a_rank, of_winning
from game.session import calls

if TYPE_CHECKING:
    from engine.players.master import PlayChoice
    from engine.view import View

_LEVEL_CHANCE = 0.002  # as LEVEL_POINTS, for the chance to win

FORCED = "Forced"


def reads_note(view: "View") -> Note:
    """What the counts under each card mean at this table."""
    variant = view.rules.variant
    if variant.seats == 2:
        text = (
            "Out is its Losers: the unseen cards that score on it. Win is an estimate of its Winners: the"
            " replies after which you can score, weighted by how often each rank is kept. The tick goes to"
            " the fewest Losers, or on offense to the most Winners."
        )
    else:
        helped = (
            ", plus those with which your partner scores" if variant.partner_of(view.seat) is not None else ""
        )
        text = (
            "Out is its Losers: the unseen cards that score on it, counted once for each opponent who plays"
            " before your next turn. A sum over several is tagged Field. Win is an estimate of its Winners:"
            f" the cards of the player just before you after which you can score{helped}. The tick goes to"
            " the fewest Losers."
        )
    if variant.pickup and not view.owns_crib:
        text += f" For {CRIB_PLAYER}, the cards that you threw count too."
    text += " Compare each number across your cards, never one with the other."
    return Note("reads", Basis.EXACT, "Out and Win, under each card", text, credit="DeLynn Colvert")


def guidance(study: PlayStudy) -> tuple[Note, ...]:
    """Master's card and why, then any rule of thumb that points elsewhere."""
    best = study.advice.options[0]
    advised = Note("best", Basis.ESTIMATE, f"Play the {best.card.label}", reasons_for(study, best))
    return advised, *_tick_dissent(study)


def reasons_for(study: PlayStudy, chosen: "PlayChoice") -> str:
    """For a sound card: why it beats the most tempting worse one, and which others are as good."""
    view, count = study.view, count_play((*study.view.pile, chosen.card))
    by_rank = {option.card.rank: option for option in reversed(study.advice.options)}
    others = [
        it for it in study.advice.options if it is by_rank[it.card.rank] and it.card.rank != chosen.card.rank
    ]
    level = [option.card.label for option in others if is_sound(study, option.card)]
    worse = [option for option in others if not is_sound(study, option.card)]
    sentences = [f"{calls.play_call(count)}."] if count.items else []
    if chosen.points >= view.needs(view.seat):
        return " ".join([*sentences, "That wins the game."])
    if not others:
        return " ".join([*sentences, "There is no other choice."])
    if worse:
        rival = max(worse, key=lambda option: max(option.points, chosen.points))
        if rival.points > chosen.points:
            sentences.append(f"It passes up {rival.points} with the {rival.card.label}.")
        sentences.append(compare_cards(view, chosen, rival))
    else:
        sentences.append(
            f"It makes {view.count + chosen.card.value}, where {_opens(study, chosen.card)} scores."
        )
    if level:
        sentences.append(f"The {listed(level)} {'are' if len(level) > 1 else 'is'} as good.")
    return " ".join(sentences)


def tips(study: PlayStudy) -> tuple[Note, ...]:
    pair = _pair_note(study, study.pair) if study.pair else None
    return tuple(note for note in (_peg_out_warning(study), pair, _jack_before_queen(study)) if note)


def lead_guidance(study: PlayStudy) -> tuple[Note, ...]:
    """The lead by rule of thumb, and Master's if that is another card."""
    if not (study.plan and study.plan.leads):
        return ()
    first, *reasons = plans.lead_notes(study.plan, study.choice(study.plan.leads[0].card).replies)
    return (first, *_masters_dissent(study, study.plan.leads[0].card), *reasons)


def trap_guidance(study: PlayStudy) -> tuple[Note, ...]:
    """The traps in the hand. The dealer's say so if Master would not start them."""
    if study.plan is None:
        return ()
    notes = []
    for trap, note in zip(study.plan.traps, plans.trap_notes(study.plan), strict=True):
        first = next((move.card for move in trap.line if move.mine), None)
        if first and study.view.owns_crib and not is_sound(study, first):
            note = replace(
                note, text=f"{note.text} Master passes it up for the {study.advice.options[0].card.label}."
            )
        notes.append(note)
    return tuple(notes)


def judge_play(study: PlayStudy, card: Card) -> Verdict:
    """By Master's measure."""
    mine, top = study.choice(card), study.advice.options[0]
    points, chance = top.net - mine.net, max(0.0, top.win - mine.win)
    best = is_sound(study, card)
    if best:
        forced = len({option.card.rank for option in study.advice.options}) == 1
        headline = FORCED if forced else "The best card" if mine.rank == 1 else "As good as the best"
        notes = [Note("why", Basis.ESTIMATE, f"Why the {card.label}", reasons_for(study, mine))]
    else:
        cost = f"{points:.1f} points" if points >= LEVEL_POINTS else of_winning(chance)
        headline = f"The {top.card.label} was better, by {cost}"
        wins = f"{top.win:.1%}", f"{mine.win:.1%}"
        odds = f"It wins {wins[0]} of games, against {wins[1]}." if wins[0] != wins[1] else ""
        text = f"{compare_cards(study.view, top, mine)} {odds}".strip()
        notes = [Note("why", Basis.ESTIMATE, f"Master plays the {top.card.label}", text)]
        if study.read(top.card).losers < study.read(card).losers:
            notes.append(_contrast(study, top.card, card))
    return Verdict(
        mine.rank, best, 0.0 if best else max(0.0, points), 0.0 if best else chance, headline, tuple(notes)
    )


def verdict_line(card: Card, verdict: Verdict, whose: str = "Your") -> str:
    """As in "Your 5♥ was the best card"."""
    headline = verdict.headline[0].lower() + verdict.headline[1:]
    return f"{whose} {card.label}{' was' if verdict.best else ':'} {headline}"


def play_remark(card: Card, verdict: Verdict) -> Note:
    """A verdict in one note, with its reason whether the card was right or wrong."""
    return Note("verdict", Basis.ESTIMATE, verdict_line(card, verdict), verdict.notes[0].text)


def nudge(study: PlayStudy, card: Card) -> Note:
    """On a card lifted but not yet played. It does not give the answer away."""
    if is_sound(study, card):
        return Note("nudge", Basis.ESTIMATE, "A good card")
    return Note("nudge", Basis.ESTIMATE, "Look again: there is a better card", warning=True)


def holdings(study: PlayStudy) -> Note:
    """What Master believes that the next opponent still holds."""
    view = study.view
    who = opening(seat_name(view, view.next_opponent)) if view.rules.variant.seats > 2 else ""
    likely = sorted(enumerate(study.advice.holdings.holds, 1), key=lambda entry: -entry[1])[:3]
    named = [f"{a_rank(rank)} ({chance:.0%})" for rank, chance in likely if chance >= 0.005]
    if not named:
        return Note(
            "holdings", Basis.EXACT, "No opponent has a card left" if who else "They have no cards left"
        )
    text = "That is from what good players keep in their seat, and the cards that they have played."
    if view.rules.variant.pickup and view.next_opponent == view.dealer:
        text = "That is from the three cards that you threw, the choice of starter and the cards played."
    elif who:
        text = "That is from what good players keep, the cards in sight, and any go."
    subject = f"{who} most likely holds" if who else "They most likely hold"
    return Note("holdings", Basis.ESTIMATE, f"{subject} {listed(named, 'or')}", text)


def is_sound(study: PlayStudy, card: Card) -> bool:
    mine, top = study.choice(card), study.advice.options[0]
    return mine.rank == 1 or (top.win - mine.win < _LEVEL_CHANCE and top.net - mine.net < LEVEL_POINTS)


def _opens(study: PlayStudy, card: Card) -> str:
    read = study.read(card)
    return plans.ranks_in_words(read.losing_ranks) if read.losers else "nothing"


def _contrast(study: PlayStudy, better: Card, chosen: Card) -> Note:
    """What can be counted at the table about two cards."""

    def about(card: Card) -> str:
        return f"On the {card.label}, at {study.view.count + card.value}, {_opens(study, card)} scores."

    losers = (study.read(card).losers for card in (better, chosen))
    name = "Field Losers" if study.read(better).field else "Losers"
    gist = f"{name}: {next(losers)} for the {better.label}, {next(losers)} for the {chosen.label}"
    return Note("contrast", Basis.EXACT, gist, f"{about(better)} {about(chosen)}")


def _masters_dissent(study: PlayStudy, advised: Card) -> tuple[Note, ...]:
    if is_sound(study, advised):
        return ()
    top = study.advice.options[0]
    gist = f"Master disagrees, and plays the {top.card.label}"
    return (Note("dissent", Basis.ESTIMATE, gist, compare_cards(study.view, top, study.choice(advised))),)


def _tick_dissent(study: PlayStudy) -> tuple[Note, ...]:
    if not study.ticked or study.advice.options[0].card in study.ticked:
        return ()
    offense = study.street is not None and study.street.stance is Stance.OFFENSE
    gist = f"{'Most Winners' if offense else 'Fewest Losers'} points to the {study.ticked[0].label} instead"
    return (
        Note(
            "tick", Basis.RULE, gist, "That count looks one reply ahead; Master looks to the end of the play."
        ),
    )


def _peg_out_warning(study: PlayStudy) -> Note | None:
    safest = min(study.reads, key=lambda read: (read.losers, read.outs))
    other = min(study.reads, key=lambda read: (read.outs, read.losers))
    if not any(read.outs for read in study.reads) or len({read.card.rank for read in study.reads}) == 1:
        return None
    view = study.view
    threat = next(seat for seat in view.repliers if any(seat in read.threats for read in study.reads))
    when = "on the reply" if threat == view.followers[0] else "after a go"
    gist = f"{side_needs(view, threat)} {view.needs(threat)}, and can peg out {when}"
    kind = "card" if view.rules.variant.pickup else "unseen card"  # the Crib Player may hold one of ours
    left = plural(other.outs, kind) if other.outs else f"no {kind}"
    text = f"After the {other.card.label}, {left} can do it, which is the fewest."
    if safest.outs > other.outs:
        winning = plural(safest.outs, kind) if safest.field else f"{safest.outs} of them"
        text = (
            f"The {safest.card.label} has the fewest Losers, but {winning} would win the game."
            f" After the {other.card.label}, {left} would."
        )
    if not is_sound(study, other.card):
        text += f" Master still plays the {study.advice.options[0].card.label}."
    return Note("peg-out", Basis.EXACT, gist, text, warning=True)


def _jack_before_queen(study: PlayStudy) -> Note | None:
    view = study.view
    mine = [laid.card.rank for laid in view.laid if laid.seat == view.seat]
    by_rank = {card.rank: card for card in view.legal_cards}
    if mine != [10] or not {JACK, QUEEN} <= set(by_rank):
        return None
    text = f"After your 10, the {by_rank[QUEEN].label} would tell them that you hold the jack between."
    if study.advice.options[0].card.rank == QUEEN and not is_sound(study, by_rank[JACK]):
        text += " Master disagrees here, and plays the queen."
    return Note("order", Basis.RULE, "The jack before the queen", text)


def _pair_note(study: PlayStudy, pair: PairRead) -> Note:
    odds = f"A player who leads {a_rank(pair.card.rank)} holds another {pair.risk:.0%} of the time"
    fifteen, insurance = (card.label if card else "" for card in (pair.fifteen, pair.insurance))
    nobody = "They cannot" if study.view.rules.variant.seats == 2 else "No opponent can"
    basis, text = {
        PairCall.WINS: (Basis.EXACT, "The 2 points win the game."),
        PairCall.CANNOT_BE_TRIPLED: (Basis.EXACT, f"{nobody} make three of a kind."),
        PairCall.HOLD_THE_FOURTH: (
            Basis.EXACT,
            f"If they make three for 6, your {insurance} makes four for 12 or more.",
        ),
        PairCall.FIFTEEN_INSTEAD: (
            Basis.RULE,
            f"Your {fifteen} makes fifteen for the same 2, and cannot be tripled.",
        ),
        PairCall.MATCHES_STARTER: (
            Basis.RULE,
            "The starter is a third, so only one is left for them to hold.",
        ),
        PairCall.NOT_ON_DEFENSE: (Basis.RULE, "On defense, 2 for you is not worth the risk of 6 for them."),
        PairCall.GOOD_ODDS: (Basis.RULE, f"{odds}. Below a third, your 2 outweighs their 6."),
        PairCall.BAD_ODDS: (Basis.RULE, f"{odds}. Above a third, their 6 outweighs your 2."),
    }[pair.call]
    if insurance and pair.call in (PairCall.GOOD_ODDS, PairCall.BAD_ODDS, PairCall.MATCHES_STARTER):
        text += f" If they do triple it, your {insurance} scores."
    top = study.advice.options[0].card
    if pair.pairs and not is_sound(study, pair.card):
        text += f" Master disagrees here, and plays the {top.label}."
    elif not pair.pairs and top.rank == pair.card.rank:
        text += " Master disagrees here, and pairs it."
    credit = "odds from the Cribbage Pro blog" if pair.call in (PairCall.GOOD_ODDS, PairCall.BAD_ODDS) else ""
    return Note(
        "pair", basis, f"Pair the {pair.card.index}? {'Yes' if pair.pairs else 'No'}", text, credit=credit
    )

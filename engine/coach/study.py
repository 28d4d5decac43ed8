"""Gathers all that the coach knows about one decision."""

from dataclasses import dataclass, replace
from itertools import combinations
from math import comb

from engine.analysis.crib_models import CribModel, throw_weights
from engine.analysis.discard import ThrowOption, rank_throws
from engine.analysis.multiplayer_throws import rank_multiplayer_throws
from engine.cards import DECK, Card, Cards, labels
from engine.coach.keeps import KeepDetail, detail_of
from engine.coach.leads import Lead, rank_leads
from engine.coach.par import Scores, Stance, Street, read_street
from engine.coach.potential import Potential, hold_rates, pegging_potential
from engine.coach.reads import CardRead, PairRead, read_cards, read_pair, ticked
from engine.coach.traps import Trap, find_traps
from engine.errors import CribbageError
from engine.players import master
from engine.ranking import rank_best_first
from engine.state import Phase
from engine.variants import Rules
from engine.view import View


@dataclass(frozen=True)
class ThrowRow:
    option: ThrowOption  # its `toss` is all that is given up; `master` tells the thrown from the burned
    detail: KeepDetail
    crib_flush: float  # the chance of one
    master: master.ThrowChoice

    @property
    def starter(self) -> Card | None:
        """The leftover that the Crib Player turns. None is a cut."""
        return self.master.starter


@dataclass(frozen=True)
class ThrowStudy:
    view: View
    model: CribModel
    rows: tuple[ThrowRow, ...]  # by hand ± crib, best first

    def row(self, toss: Cards, starter: Card | None = None) -> ThrowRow:
        for row in self.rows_for(toss):
            if row.starter == starter:
                return row
        turning = f" and turning the {starter.label}" if starter else ""
        raise CribbageError(f"giving up {labels(toss) or 'nothing'}{turning} is not one of the choices")

    def rows_for(self, toss: Cards) -> list[ThrowRow]:
        """One row; or for the Crib Player three, the best starter first."""
        return [row for row in self.rows if set(row.option.toss) == set(toss)]

    @property
    def picks_up(self) -> bool:
        """Whether this is the Crib Player's choice."""
        return self.view.rules.variant.pickup and self.view.owns_crib

    @property
    def exact(self) -> bool:
        """A throw to the pool rests on a guess at what the Crib Player will do."""
        return self.picks_up or not self.view.rules.variant.pickup

    @property
    def masters(self) -> ThrowRow:
        return min(self.rows, key=lambda row: row.master.rank)


@dataclass(frozen=True)
class PeggingPlan:
    """How to peg a hand before its first card: its leads, traps and potential."""

    view: View
    traps: tuple[Trap, ...]
    leads: tuple[Lead, ...]  # best first; none for the dealer
    potential: Potential


@dataclass(frozen=True)
class PlayStudy:
    view: View
    street: Street | None  # None when the board is left out of it, or with more than two seats
    reads: tuple[CardRead, ...]
    ticked: Cards
    pair: PairRead | None
    plan: PeggingPlan | None  # before our first card, with two seats
    advice: master.PlayAdvice

    def choice(self, card: Card) -> master.PlayChoice:
        return next(option for option in self.advice.options if option.card == card)

    def read(self, card: Card) -> CardRead:
        return next(read for read in self.reads if read.card == card)


def warm_up() -> None:
    """Compile or load what the coach needs beyond Master's kernels."""
    view = View(Rules(), 0, Phase.THROW, 0, (0, 0), DECK[:6], (6, 6))
    plan_keep(view, DECK[:2])
    for dealer in (False, True):
        hold_rates(dealer)


def study_throw(view: View, model: str = CribModel.REALISTIC) -> ThrowStudy:
    """The crib models are of one opponent's two cards, so a larger table's crib is always Random."""
    model, unseen = CribModel(model), view.unseen
    if view.rules.variant.seats > 2:
        return _study_multiplayer_throw(view)
    weights = throw_weights(model, view.owns_crib).tolist()

    def weight_of(cards: Cards) -> float:
        return float(sum(weights[a.rank - 1][b.rank - 1] for a, b in combinations(cards, 2)))

    in_suit = [tuple(card for card in unseen if card.suit == suit) for suit in range(4)]
    every_crib = weight_of(unseen) * (len(unseen) - 2)
    flushes = [weight_of(cards) * (len(cards) - 2) / every_crib for cards in in_suit]
    by_toss = {choice.toss: choice for choice in master.advise_throw(view).options}
    rows = (
        ThrowRow(it, detail_of(it.keep, unseen), flushes[a.suit] if a.suit == b.suit else 0, by_toss[it.toss])
        for it in rank_throws(view.hand, own_crib=view.owns_crib, model=model)
        for a, b in [it.toss]
    )
    return ThrowStudy(view, model, tuple(rows))


def _study_multiplayer_throw(view: View) -> ThrowStudy:
    unseen, own, rows = view.unseen, view.owns_crib, []
    choices = {(choice.keep, choice.starter): choice for choice in master.advise_throw(view).options}
    for rank, it in rank_best_first(rank_multiplayer_throws(view), lambda throw: throw.worth(own)):
        given_up = tuple(sorted(it.toss + it.burned))
        option = ThrowOption(rank, given_up, it.keep, it.hand_ev, it.crib_ev, it.worth(own))
        detail = detail_of(it.keep, tuple(it.starters or unseen), it.starters)
        flush = 0.0 if view.rules.variant.pickup else _flush_chance(it.toss, unseen)
        rows.append(ThrowRow(option, detail, flush, choices[it.keep, it.starter]))
    return ThrowStudy(view, CribModel.RANDOM, tuple(rows))


def _flush_chance(toss: Cards, unseen: Cards) -> float:
    if len({card.suit for card in toss}) > 1:
        return 0.0
    more = 5 - len(toss)
    return comb(sum(card.suit == toss[0].suit for card in unseen), more) / comb(len(unseen), more)


def study_play(view: View, *, neutral: bool = False, at_deal: Scores | None = None) -> PlayStudy:
    street = None if neutral else read_street(view, at_deal)
    stance = street.stance if street else None
    reads = read_cards(view, hold_rates(not view.owns_crib))
    unplayed = not any(laid.seat == view.seat for laid in view.laid)
    plan = plan_play(view, stance) if unplayed and view.rules.variant.seats == 2 else None
    return PlayStudy(
        view, street, reads, ticked(reads, stance), read_pair(view, stance), plan, master.advise_play(view)
    )


def plan_play(view: View, stance: Stance | None) -> PeggingPlan:
    # The traps are lines from the first card, so a lead that is not a ten-card has already spoiled them.
    spoiled = bool(view.laid) and view.laid[0].card.value != 10
    traps = tuple(trap for trap in find_traps(view) if not (spoiled and trap.line))
    leads = () if view.owns_crib else rank_leads(view, stance, traps)
    return PeggingPlan(view, traps, leads, pegging_potential(view))


def plan_keep(view: View, toss: Cards) -> PeggingPlan:
    """From the view at the throw: the plan for what would be left, before the starter and off the board."""
    keep = tuple(card for card in view.hand if card not in toss)
    return plan_play(replace(view, phase=Phase.PLAY, hand=keep, thrown=toss, held=(4, 4)), None)

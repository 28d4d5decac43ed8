"""Master with three or four seats: sampled play for each option, then a race for the chance to win."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from engine.actions import Throw
from engine.analysis.belief import HAND_BITS, NO_CARD, show_chances, weigh_holdings
from engine.analysis.fast_scoring import Floats, rank_table
from engine.analysis.multiplayer_throws import (
    JointThrow,
    joint_worth,
    mean_total,
    multiplayer_crib,
    rank_joint_throws,
    rank_multiplayer_throws,
)
from engine.analysis.pegging import DEALER, PASS, PONE, Ints, card_bits, pack
from engine.analysis.pickup import crib_players_holdings
from engine.analysis.race import HAND, SPAN, dealer_after, paces, win_chances
from engine.analysis.rollouts import NOBODY, Playouts, RolloutState, keeps_that_fit, lots, play_out
from engine.analysis.show_odds import hand_chances
from engine.analysis.stakes import POINT_WEIGHT
from engine.cards import Card, Cards
from engine.players.master.advice import (
    PlayAdvice,
    PlayChoice,
    Reply,
    ThrowAdvice,
    ThrowChoice,
    describe_holdings,
)
from engine.players.master.method import Method
from engine.players.master.play import sure_points_first
from engine.ranking import rank_best_first
from engine.scoring import MAX_COUNT, count_play
from engine.view import View

_SAMPLES = 600


def advise_multiplayer_throw(view: View, method: Method) -> ThrowAdvice:
    variant, order = view.rules.variant, view.rules.variant.left_of(view.dealer)
    hands = _deal_others(view, {seat: _belief(view, seat, method) for seat in order if seat != view.seat})
    usual = {seat: paces(variant)[place, HAND] for place, seat in enumerate(order)}
    picks = variant.pickup and view.owns_crib
    others_show = _shows_by_starter(view, method) if picks else {}

    @cache
    def played(keep: Cards) -> Playouts:
        hands[:, view.seat] = pack(card.rank for card in keep)
        return _play_out(view, hands, _opening(view), method)

    choices = []
    for throw in rank_multiplayer_throws(view):
        playouts, others_ev = played(throw.keep), 0.0
        if picks:
            theirs = others_show[throw.starter]
            shows, others_ev = dict.fromkeys(order, theirs) | {view.seat: throw.hand}, mean_total(theirs)
            win = _win(view, playouts, shows, heels=throw.crib)
        elif variant.pickup:
            win = _win(view, playouts, usual | {view.seat: throw.hand, view.dealer: throw.crib})
        else:
            win = _win(view, playouts, usual | {view.seat: throw.hand}, throw.crib)
        net = _net(view, playouts)
        cards, means = (throw.toss, throw.keep), (throw.hand_ev, throw.crib_ev, net)
        pegs_out = _pegs_out(view, playouts)
        choice = ThrowChoice(0, *cards, *means, win, throw.burned, throw.starter, others_ev, pegs_out)
        choices.append((win + POINT_WEIGHT * (net + throw.worth(view.owns_crib) - others_ev), choice))
    ranked = rank_best_first(choices, lambda it: it[0])
    return ThrowAdvice(tuple(replace(choice, rank=rank) for rank, (_, choice) in ranked))


def best_joint_throw(view: View, partner: View, method: Method) -> Throw:
    """This seat's half of the best pair of throws. Both partners work from one view, so they agree."""
    first, second = sorted((view, partner), key=lambda it: it.seat)
    both = replace(first, hand=first.hand + second.hand)
    hands = _deal_others(both, {view.dealer: _belief(both, view.dealer, method)})

    def worth(joint: JointThrow) -> float:
        shows = {view.dealer: paces(view.rules.variant)[-1, HAND]}
        for seat, throw in joint.items():
            hands[:, seat], shows[seat] = pack(card.rank for card in throw.keep), throw.hand
        playouts = _play_out(both, hands, _opening(both), method)
        points = _net(both, playouts) + joint_worth(joint)
        return _win(both, playouts, shows, joint[first.seat].crib) + POINT_WEIGHT * points

    return max(rank_joint_throws(view, partner), key=worth)[view.seat].action(view.seat)


def advise_multiplayer_play(view: View, method: Method) -> PlayAdvice:
    assert view.starter
    others = view.rules.variant.left_of(view.seat)[:-1]
    beliefs = {seat: _belief(view, seat, method) for seat in others}
    hands = _deal_others(view, beliefs)
    hands[:, view.seat] = pack(card.rank for card in view.hand)
    shows = {seat: show_chances(*belief) for seat, belief in beliefs.items()}
    shows[view.seat] = hand_chances((*view.hand, *_laid_by(view, view.seat)), [view.starter]).sum(axis=0)
    crib = None if view.rules.variant.pickup else multiplayer_crib(view.thrown, (view.starter,), view.unseen)
    watched, ours = view.next_opponent, view.rules.variant.sides[view.seat]
    pile = sum(card.rank << 4 * place for place, card in enumerate(reversed(view.pile)))
    options = []
    for card in sure_points_first(view):
        playouts = _play_out(
            view, hands, RolloutState(pile, view.count, view.seat, card.rank, watched), method
        )
        points, net = count_play((*view.pile, card)).total, _net(view, playouts)
        win, pegged = _win(view, playouts, shows, crib), float(playouts.points[:, ours].mean())
        options.append(PlayChoice(0, card, points, net, win, _replies(playouts), pegged))
    ranked = rank_best_first(options, lambda it: it.win + POINT_WEIGHT * it.net)
    choices = tuple(replace(choice, rank=rank) for rank, choice in ranked)
    return PlayAdvice(choices, describe_holdings(*beliefs[watched], _laid_by(view, watched)))


def _opening(view: View) -> RolloutState:
    return RolloutState(0, 0, view.rules.variant.left_of(view.dealer)[0], PASS, NOBODY)


def _shows_by_starter(view: View, method: Method) -> dict[Card | None, Floats]:
    """What a thrower's hand may count with each card that the Crib Player could turn, and with a cut."""

    def show(starter: Card) -> Floats:
        return show_chances(*_belief(replace(view, starter=starter), view.opponent, method))

    unseen = view.unseen
    by_rank = {rank: show(card) for rank, card in {card.rank: card for card in unseen}.items()}
    cut = np.mean([by_rank[card.rank] for card in unseen], axis=0)
    return {None: cut, **{card: show(card) for card in view.hand}}


def _laid_by(view: View, seat: int) -> Cards:
    return tuple(laid.card for laid in view.laid if laid.seat == seat)


def _belief(view: View, seat: int, method: Method) -> tuple[Ints, Floats]:
    variant, laid = view.rules.variant, _laid_by(view, seat)
    if variant.pickup and seat == view.dealer and view.starter:
        return crib_players_holdings(view, _least_value(view, seat))
    role = DEALER if variant.sides[seat] == variant.sides[view.dealer] else PONE
    weights = method.model.keep_weights[role]
    if variant.share(seat, view.dealer).dealt < 6:
        weights = np.sqrt(weights)  # from five cards, or from others' castoffs, a keep is nearer to chance
    fitting = keeps_that_fit(pack(card.rank for card in laid), _least_value(view, seat))
    starter = int(view.starter) if view.starter else NO_CARD
    return weigh_holdings(*fitting, weights, card_bits(view.unseen), card_bits(laid), starter, rank_table())


def _least_value(view: View, seat: int) -> int:
    """The lowest card that a seat can still hold, from the counts at which it has not played."""
    least, count, variant = 1, 0, view.rules.variant
    following = [*((laid.seat, laid.count_number) for laid in view.laid[1:]), (view.seat, view.count_number)]
    for laid, (next_seat, next_number) in zip(view.laid, following, strict=False):
        count += laid.card.value
        order = variant.left_of(laid.seat)
        if next_number != laid.count_number or order.index(seat) < order.index(next_seat):
            least = max(least, MAX_COUNT + 1 - count) if count > MAX_COUNT - 10 else least
        if next_number != laid.count_number:
            count = 0
    return least


def _deal_others(view: View, beliefs: dict[int, tuple[Ints, Floats]]) -> Ints:
    """Packed hands by [sample, seat]. Each seat is drawn on its own, so two may share a card now and then."""
    hands = np.zeros((_SAMPLES, view.rules.variant.seats), np.int64)
    for seat, (holdings, chances) in beliefs.items():
        # One draw from each equal slice of the belief, in a shuffled order.
        slices = (np.argsort(lots(_SAMPLES)[:, 16 + seat]) + 0.5) / _SAMPLES
        hands[:, seat] = holdings[np.searchsorted(chances.cumsum(), slices)] & HAND_BITS
    return hands


def _needs(view: View) -> Sequence[int]:
    return [target - score for target, score in zip(view.rules.variant.targets, view.scores, strict=True)]


def _play_out(view: View, hands: Ints, table: RolloutState, method: Method) -> Playouts:
    return play_out(
        hands, table, np.array(view.rules.variant.sides), np.array(_needs(view)), method.model.habits
    )


def _net(view: View, playouts: Playouts) -> float:
    """Our side's pegging less the mean of the other sides'."""
    means, side = playouts.points.mean(axis=0), view.rules.variant.sides[view.seat]
    return float(means[side] - np.delete(means, side).mean())


def _pegs_out(view: View, playouts: Playouts) -> float:
    return float((playouts.winners == view.rules.variant.sides[view.seat]).mean())


def _win(
    view: View,
    playouts: Playouts,
    shows: dict[int, Floats],
    crib: Floats | None = None,
    heels: Floats | None = None,
) -> float:
    variant = view.rules.variant
    ours = variant.sides[view.seat]
    pegged_out = _pegs_out(view, playouts)
    pegging = np.minimum(playouts.points[playouts.winners == NOBODY], SPAN - 1)
    if not len(pegging):
        return pegged_out
    counts = [] if heels is None else [(variant.sides[view.dealer], heels)]
    counts += [
        (side, np.bincount(points, minlength=SPAN) / len(points)) for side, points in enumerate(pegging.T)
    ]
    counts += [(variant.sides[seat], shows[seat]) for seat in variant.left_of(view.dealer)]
    counts += [] if crib is None else [(variant.sides[view.dealer], crib)]
    later = win_chances(variant, _needs(view), counts, dealer_after(variant, view.dealer))[ours]
    return min(pegged_out + float(later) * len(pegging) / _SAMPLES, 1.0)


def _replies(playouts: Playouts) -> tuple[Reply, ...]:
    times = Counter((rank, points) for rank, points in playouts.replies.tolist() if rank != NOBODY)
    return tuple(Reply(rank or None, n / times.total(), points) for (rank, points), n in times.most_common())

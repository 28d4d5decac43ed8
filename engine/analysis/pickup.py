"""Crib Pickup: what the Crib Player makes of a pool, of which a thrower knows only three cards."""

from functools import cache, lru_cache
from itertools import combinations

import numpy as np

from engine.analysis.belief import SHOW_SHIFT
from engine.analysis.discard import SPLITS
from engine.analysis.fast_scoring import JACK_INDEX, Bytes, Floats, rank_table, score_hands
from engine.analysis.jit import kernel, step
from engine.analysis.pegging import Ints
from engine.analysis.show_odds import SHOW_SPAN
from engine.cards import DECK, Card, Cards
from engine.view import View

# A choice is a row of `SPLITS` and a starter: 0 for the cut, or else the first or second leftover.
_STARTERS = 3
_CUT = 52
_TIE_BREAK = 1e-6
_SOFTNESS = 0.75  # points; a choice that is this much worse is taken to be e times rarer


@cache
def starter_help() -> Floats:
    """What four random cards count with a starter of each rank from the ace, and last with a cut."""
    by_rank = rank_table().mean(axis=(0, 1, 2, 3))
    return np.append(by_rank, by_rank.mean())


def pool_outcome(toss: Cards, unseen: Cards) -> tuple[Floats, dict[Card, float]]:
    """The chances of each total for the Crib Player, and of each starter, over every way to fill the pool.

    The Crib Player takes the most points on average, and among equals the starter that helps others least.
    """
    totals, starters = np.zeros(SHOW_SPAN), np.zeros(_CUT + 1)
    threes = _threes(unseen)
    _take_the_best(np.array(toss, np.int64), threes, rank_table(), starter_help(), totals, starters)
    starters[list(unseen)] += starters[_CUT] / len(unseen)
    return totals / len(threes), {card: starters[card] / len(threes) for card in (*toss, *unseen)}


def crib_players_holdings(view: View, least_value: int) -> tuple[Ints, Floats]:
    """As `belief.weigh_holdings`, for a thrower: from the cards thrown, the starter and the cards laid."""
    assert view.starter
    laid = [each.card for each in view.laid if each.seat == view.dealer]
    known = {*laid, *([view.starter] if view.picked else [])} - set(view.thrown)
    fillings = np.array(list(combinations(view.unseen, 3 - len(known))), np.int64)
    pools = np.column_stack([np.tile([*view.thrown, *sorted(known)], (len(fillings), 1)), fillings])
    values = np.empty((len(pools), len(SPLITS), _STARTERS))
    _value_choices(pools, rank_table(), values)
    odds = np.exp(values / _SOFTNESS)
    odds /= odds.sum(axis=(1, 2), keepdims=True)
    turned = pools[:, SPLITS[:, :2]] == view.starter
    chances = (odds[..., 1:] * turned).sum(axis=2) if view.picked else odds[..., 0]

    keeps = pools[:, SPLITS[:, 2:]]
    was_laid = np.isin(DECK, laid)[keeps]
    fits = (was_laid.sum(axis=2) == len(laid)) & (chances > 0)
    keeps, chances = keeps[fits], chances[fits]
    ranks = np.sort((keeps[~was_laid[fits]] // 4 + 1).reshape(len(keeps), 4 - len(laid)), axis=1)
    chances *= np.where((ranks >= least_value).all(axis=1), 1.0, 1e-18)
    shows = score_hands(np.column_stack([keeps, np.full(len(keeps), view.starter)]).astype(np.uint8))
    packed = ranks @ 16 ** np.arange(ranks.shape[1]) | shows.astype(np.int64) << SHOW_SHIFT
    holdings, which = np.unique(packed, return_inverse=True)
    return holdings, np.bincount(which, chances) / chances.sum()


@cache
def _places(cards: int) -> Ints:
    return np.array(list(combinations(range(cards), 3)))


@lru_cache(maxsize=1)
def _threes(cards: Cards) -> Ints:
    """Every three of these cards, with those of the same ranks together."""
    threes = np.array(cards, np.int64)[_places(len(cards))]
    return threes[np.argsort((threes // 4 @ [169, 13, 1]).astype(np.int16), kind="stable")]


@step
def _jacks(pool: Ints) -> int:
    found = 0
    for place in range(6):
        found += pool[place] >> 2 == JACK_INDEX
    return found


@step
def _fill_rank_values(pool: Ints, table: Bytes, values: Floats) -> None:
    """Fifteens, pairs, runs and heels for each choice."""
    heels = 2.0 * (4 - _jacks(pool))
    for split in range(len(SPLITS)):
        a, b = pool[SPLITS[split, 2]] >> 2, pool[SPLITS[split, 3]] >> 2
        c, d = pool[SPLITS[split, 4]] >> 2, pool[SPLITS[split, 5]] >> 2
        cut = heels
        for rank in range(13):
            cut += 4.0 * table[a, b, c, d, rank]
        for place in range(6):
            cut -= table[a, b, c, d, pool[place] >> 2]
        values[split, 0] = cut / 46
        for leftover in range(2):
            values[split, 1 + leftover] = table[a, b, c, d, pool[SPLITS[split, leftover]] >> 2]


@step
def _suit_counts(pool: Ints) -> int:
    """Four bits for each suit."""
    counts = 0
    for place in range(6):
        counts += 1 << 4 * (pool[place] & 3)
    return counts


@step
def _suit_value(pool: Ints, suit_counts: int, split: int, starter: int) -> float:
    """The flush and nobs for one choice."""
    suits, matching = 0, 0  # `matching` has a point in each suit's four bits for a starter of that suit
    for place in range(2, 6):
        card = pool[SPLITS[split, place]]
        suits |= 1 << 4 * (card & 3)
        matching += (card >> 2 == JACK_INDEX) << 4 * (card & 3)
    flush = suits & suits - 1 == 0
    matching += suits * flush
    if starter:
        return 4.0 * flush + float(matching >> 4 * (pool[SPLITS[split, starter - 1]] & 3) & 15)
    cuts = 0
    for suit in range(4):
        cuts += (matching >> 4 * suit & 15) * (13 - (suit_counts >> 4 * suit & 15))
    return 4.0 * flush + cuts / 46


@kernel
def _value_choices(pools: Ints, table: Bytes, values: Floats) -> None:
    for row in range(len(pools)):
        pool = pools[row]
        _fill_rank_values(pool, table, values[row])
        counts = _suit_counts(pool)
        for split in range(len(SPLITS)):
            for starter in range(_STARTERS):
                values[row, split, starter] += _suit_value(pool, counts, split, starter)


@kernel
def _take_the_best(
    toss: Ints, threes: Ints, table: Bytes, helps: Floats, totals: Floats, starters: Floats
) -> None:
    pool, by_rank = np.empty(6, np.int64), np.empty((len(SPLITS), _STARTERS))
    choices = np.empty(2 * by_rank.size, np.int64)  # each is 4 × split + starter
    last_ranks, contenders, nobs, settled = -1, 0, False, False
    value, turned = 0.0, -1
    for place in range(3):
        pool[place] = toss[place]
    for row in range(len(threes)):
        ranks = 0
        for place in range(3):
            pool[3 + place] = threes[row, place]
            ranks = ranks << 4 | threes[row, place] >> 2
        if ranks != last_ranks:
            _fill_rank_values(pool, table, by_rank)
            nobs = _jacks(pool) > 0
            last_ranks, contenders, settled = ranks, _list_contenders(by_rank, nobs, choices), False
        counts = _suit_counts(pool)
        flush = counts & 0x4444 != 0  # four or more of a suit
        if flush or not settled:
            best = -1.0
            for index in range(_add_flushes(pool, choices, contenders) if flush else contenders):
                split, starter = choices[index] >> 2, choices[index] & 3
                points = by_rank[split, starter] + _suit_value(pool, counts, split, starter)
                place = SPLITS[split, starter - 1] if starter else -1
                merit = points - _TIE_BREAK * helps[pool[place] >> 2 if starter else -1]
                if merit > best:
                    best, value, turned = merit, points, place
            settled = not (flush or nobs)  # suits made no difference, so the answer holds for these ranks
        starters[_CUT if turned < 0 else pool[turned]] += 1
        # A cut's mean is shared between the two totals beside it.
        whole = min(int(value), SHOW_SPAN - 2)
        totals[whole] += 1 - (value - whole)
        totals[whole + 1] += value - whole


@step
def _list_contenders(by_rank: Floats, nobs: bool, choices: Ints) -> int:
    """List the choices that can be best without a flush, and say how many they are."""
    top, found = 0.0, 0
    for split in range(len(SPLITS)):
        top = max(top, by_rank[split, 0], by_rank[split, 1], by_rank[split, 2])
    for split in range(len(SPLITS)):
        for starter in range(_STARTERS):
            choices[found] = 4 * split + starter
            found += by_rank[split, starter] + nobs >= top
    return found


@step
def _add_flushes(pool: Ints, choices: Ints, found: int) -> int:
    for split in range(len(SPLITS)):
        a, b = pool[SPLITS[split, 2]], pool[SPLITS[split, 3]]
        c, d = pool[SPLITS[split, 4]], pool[SPLITS[split, 5]]
        if ((a ^ b) | (a ^ c) | (a ^ d)) & 3 == 0:
            for starter in range(_STARTERS):
                choices[found + starter] = 4 * split + starter
            found += _STARTERS
    return found

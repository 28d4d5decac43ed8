"""All that four ranks and a starter's rank can score, over every way to suit them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, combinations, product
from math import comb

from engine.cards import DECK, RANK_NAMES, SUITS, Card, Cards
from engine.errors import CribbageError
from engine.scoring import Count, ScoreKind, count_hand, suit_items

ALL_DEALS = comb(len(DECK), 4) * (len(DECK) - 4)
_FLUSHES = {0: "No flush", 4: "Flush of four", 5: "Flush of five"}


@dataclass(frozen=True)
class SuitOutcome:
    flush: int  # its length in a hand, or 0
    nobs: bool
    deals: int
    cards: Cards  # one such deal, the starter last

    @property
    def name(self) -> str:
        return _FLUSHES[self.flush] + (", with nobs" if self.nobs else "")

    def count(self, *, crib: bool) -> Count:
        return count_hand(self.cards[:-1], self.cards[-1], crib=crib)


def require_dealable(ranks: Sequence[int]) -> None:
    for rank, copies in Counter(ranks).items():
        if copies > len(SUITS):
            name = RANK_NAMES[rank - 1]
            raise CribbageError(f"A deck has only four {name}{'es' if name == 'six' else 's'}.")


@lru_cache(8)
def outcomes(hand: tuple[int, ...], starter: int) -> tuple[SuitOutcome, ...]:
    """The commonest first. A deal is four cards in any order, and a starter."""
    require_dealable((*hand, starter))
    found: defaultdict[tuple[int, bool], list[Cards]] = defaultdict(list)
    for cards in _deals(hand, starter):
        points = {item.kind: item.points for item in suit_items(cards[:-1], cards[-1], crib=False)}
        found[points.get(ScoreKind.FLUSH, 0), ScoreKind.NOBS in points].append(cards)
    results = [
        SuitOutcome(flush, nobs, len(deals), _in_order(max(deals, key=_suits_shown), hand))
        for (flush, nobs), deals in sorted(found.items())
    ]
    return tuple(sorted(results, key=lambda outcome: -outcome.deals))


def _deals(hand: Sequence[int], starter: int) -> Iterator[Cards]:
    ways = [combinations([Card.of(rank, suit) for suit in SUITS], n) for rank, n in Counter(hand).items()]
    for groups, suit in product(product(*ways), SUITS):
        cards, cut = tuple(chain(*groups)), Card.of(starter, suit)
        if cut not in cards:
            yield (*cards, cut)


def _suits_shown(cards: Cards) -> int:
    """An example with many suits cannot be mistaken for a flush."""
    return len({card.suit for card in cards[:-1]})


def _in_order(cards: Cards, ranks: Sequence[int]) -> Cards:
    by_rank = {rank: iter([card for card in cards[:-1] if card.rank == rank]) for rank in ranks}
    return (*(next(by_rank[rank]) for rank in ranks), cards[-1])

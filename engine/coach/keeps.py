"""What four kept cards are worth, by category and by starter. All of it is exact."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.cards import Card, Cards
from engine.scoring import ScoreKind, rank_items, suit_items

CATEGORIES = (ScoreKind.FIFTEEN, ScoreKind.PAIR, ScoreKind.RUN, ScoreKind.FLUSH, ScoreKind.NOBS)


@dataclass(frozen=True)
class KeepDetail:
    locked: Counter[ScoreKind]  # points that the four cards make alone
    mean: dict[ScoreKind, float]  # over the starters
    totals: dict[Card, int]  # by starter

    @property
    def ways(self) -> Counter[int]:
        return Counter(self.totals.values())

    def starters_for(self, total: int) -> Cards:
        return tuple(card for card, points in self.totals.items() if points == total)


def detail_of(
    keep: Sequence[Card], starters: Sequence[Card], chances: Mapping[Card, float] | None = None
) -> KeepDetail:
    """The starters are equally likely, unless their `chances` are given."""
    locked: Counter[ScoreKind] = Counter()
    for item in rank_items(keep):
        locked[item.kind] += item.points
    locked[ScoreKind.FLUSH] = len(keep) if len({card.suit for card in keep}) == 1 else 0
    by_rank = {rank: rank_items([*keep, card]) for rank, card in {c.rank: c for c in starters}.items()}
    sums, totals = dict.fromkeys(CATEGORIES, 0.0), {}
    for starter in starters:
        items = by_rank[starter.rank] + suit_items(keep, starter, crib=False)
        totals[starter] = sum(item.points for item in items)
        for item in items:
            sums[item.kind] += item.points * (chances[starter] if chances else 1)
    weight = 1 if chances else len(starters)
    return KeepDetail(locked, {kind: points / weight for kind, points in sums.items()}, totals)

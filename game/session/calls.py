"""What the caller says."""

from dataclasses import dataclass
from itertools import groupby

from engine.cards import Cards
from engine.scoring import Count, Item, ScoreKind
from engine.state import Showing
from game.session.cast import Character

_UNITS = (
    "nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_ALIKE = {2: "pair", 3: "pair royal", 4: "double pair royal"}


@dataclass(frozen=True)
class CountLine:
    """One phrase of a count."""

    name: str  # as listed: "Run of three"
    spoken: str  # as called: "And a run of three is nine"
    item: Item
    total: int  # so far


def in_words(number: int) -> str:
    if number < len(_UNITS):
        return _UNITS[number]
    tens, units = divmod(number, 10)
    return ("twenty", "thirty")[tens - 2] + (f"-{_UNITS[units]}" if units else "")


def count_lines(count: Count) -> list[CountLine]:
    """A count as it is read out. The pairs within three or four of a kind make one line."""
    items: list[Item] = []
    for (kind, _), group in groupby(count.items, lambda item: (item.kind, item.cards[0].rank)):
        alike = list(group)
        if kind is ScoreKind.PAIR:
            cards: Cards = tuple(sorted({card for item in alike for card in item.cards}))
            alike = [Item(kind, cards, sum(item.points for item in alike))]
        items += alike
    lines, total = [], 0
    for item in items:
        first, total = total == 0, total + item.points
        name, so_far = _name(item), in_words(total)
        if item.kind is ScoreKind.FIFTEEN:
            spoken = f"Fifteen {so_far}"
        elif item.kind is ScoreKind.NOBS:
            spoken = "One for his nobs" if first else f"And one for his nobs is {so_far}"
        else:
            spoken = f"A {name} for {so_far}" if first else f"And a {name} is {so_far}"
        lines.append(CountLine(name.capitalize(), spoken, item, total))
    return lines


def play_call(count: Count) -> str:
    """As in "Fifteen two" and "Fifteen and a run of three for five"."""
    if [item.kind for item in count.items] == [ScoreKind.FIFTEEN]:
        return "Fifteen two"
    counted = (ScoreKind.PAIR, ScoreKind.RUN)
    names = [f"a {_name(item)}" if item.kind in counted else _name(item) for item in count.items]
    return f"{' and '.join(names)} for {in_words(count.total)}".capitalize()


def play_names(count: Count) -> str:
    """As in "Fifteen, run of three"."""
    return ", ".join(map(_name, count.items)).capitalize()


def total_call(showing: Showing) -> str:
    assert showing.count
    total = showing.count.total
    if total == 0:
        return "Nineteen! Not a point in it"
    cheer = "! The perfect hand" if total == 29 else "! What a count" if total >= 16 else " in all"
    return in_words(total).capitalize() + cheer


def correction(who: Character, claim: int | None, worth: int) -> str:
    """How a claim stands against the true count; empty if there was no claim."""
    if claim is None:
        return ""
    claimed = f"{'You' if who.is_reader else who.name} claimed {claim}"
    if claim == worth:
        return f"{claimed}: correct."
    return f"{claimed}, but it is worth {worth}.\n{who.does('peg')} {min(claim, worth)}."


def _name(item: Item) -> str:
    match item.kind:
        case ScoreKind.PAIR:
            return _ALIKE[len(item.cards)]
        case ScoreKind.RUN:
            return f"run of {in_words(item.points)}"
        case ScoreKind.NOBS:
            return "his nobs"
        case _:
            return item.kind.value

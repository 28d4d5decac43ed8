"""A worked example: a fence that names its kind and its cards, and holds a table that a test recomputes.

```throw Dealt to the dealer: 5♥ 5♦ J♠ Q♣ 2♥ 8♦
2♥ 8♦ | 5♥ 5♦ J♠ Q♣ | 12.70 | +4.14 | 16.84
```
"""

from engine.errors import CribbageError
from engine.notation import read_cards
from game.features.guide.blocks import Block, CardGroup, CardPicture, Portraits, Span, TextTable
from game.session.cast import CALLER, GUESTS, OPPONENTS

# A heading that ends in a colon is right-aligned, as in a Markdown table.
_HEADINGS = {
    "cards": (),
    "show": ("Score", "Cards", "Points:"),
    "play": ("Player", "Card", "Count", "Scores for", "Points:"),
    "throw": ("Throw", "Keep", "Hand:", "Crib:", "Total:"),
    "race": ("Throw", "Keep", "Hand ± crib:", "Chance to win:"),
    "losers": ("Card", "Count", "Replies that score", "Losers:"),
    "replies": ("Card", "Count", "Pegs now:", "Net, to the end of the play:"),
}


def read_groups(words: str) -> tuple[CardGroup, ...]:
    """From `Hand: 4♥ 5♦ 6♠ J♣; Starter: 5♣`."""
    parts = (part.rpartition(":") for part in words.split(";"))
    return tuple(CardGroup(label.strip(), read_cards(cards).cards) for label, _, cards in parts)


def example_blocks(info: str, body: str) -> list[Block]:
    kind, _, groups = info.partition(" ")
    if kind == "faces":
        return [_faces(groups)]
    if kind not in _HEADINGS:
        raise CribbageError(f"{kind!r} is not a kind of example; choose from {', '.join(_HEADINGS)}")
    headings = _HEADINGS[kind]
    table = TextTable([heading.endswith(":") for heading in headings], example=info)
    if headings:
        table.add([(Span(heading.removesuffix(":")),) for heading in headings])
    for line in body.splitlines():
        cells = [cell.strip() for cell in line.split("|")]
        if len(cells) != len(headings):
            raise CribbageError(f"a line of a {kind} example has {len(headings)} cells, unlike {line!r}")
        table.add([(Span(cell, bold=cells[0] == "Total"),) for cell in cells])
    return [CardPicture(read_groups(groups)), *table.rows]


def _faces(names: str) -> Portraits:
    cast = {who.name: who for who in (*OPPONENTS.values(), CALLER, *GUESTS)}
    try:
        return Portraits(tuple(cast[name.strip()] for name in names.split(";")))
    except KeyError as error:
        raise CribbageError(f"{error} is not one of the cast") from error

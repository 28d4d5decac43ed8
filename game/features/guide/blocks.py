"""What a document is made of. The screen and the PDF both set these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.cards import Cards
from game.session.cast import Character


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False  # a key, a command or a bare rank
    link: str = ""  # an anchor
    term: str = ""  # the anchor of the glossary entry that explains it
    check: str = ""  # the formula by which a test works it out again


Text = tuple[Span, ...]


def plain(text: Text) -> str:
    return "".join(span.text for span in text)


@dataclass(frozen=True)
class Heading:
    level: int  # 1 for a part
    title: str
    anchor: str
    forms: tuple[str, ...] = ()  # of a glossary entry: the words that are underlined for it


@dataclass(frozen=True)
class Paragraph:
    text: Text
    marker: str = ""  # the bullet or number of an item in a list
    example: bool = False


@dataclass(eq=False)
class TextTable:
    right_aligned: Sequence[bool]
    rows: list["TableRow"] = field(default_factory=list)  # the headings first
    example: str = ""  # of a worked example: its kind and its cards

    def add(self, cells: Sequence[Text]) -> "TableRow":
        self.rows.append(TableRow(tuple(cells), self, len(self.rows)))
        return self.rows[-1]


@dataclass(frozen=True)
class TableRow:
    """A block of its own, so that a long table is set only as far as it is seen."""

    cells: tuple[Text, ...]
    table: TextTable = field(repr=False)
    number: int


class CardGroup(NamedTuple):
    label: str
    cards: Cards


@dataclass(frozen=True)
class CardPicture:
    groups: tuple[CardGroup, ...]


@dataclass(frozen=True)
class Portraits:
    people: tuple[Character, ...]


@dataclass(frozen=True)
class Signpost:
    """A line of the contents."""

    title: str
    anchor: str
    part: bool
    note: str = ""


Block = Heading | Paragraph | TableRow | CardPicture | Portraits | Signpost


def texts_of(block: Block) -> tuple[Text, ...]:
    match block:
        case Heading() | Signpost():
            return ((Span(block.title),),)
        case Paragraph():
            return (block.text,)
        case TableRow():
            return block.cells
        case CardPicture() | Portraits():
            return ()


def column_widths(least: Sequence[float], wanted: Sequence[float], width: float) -> list[float]:
    """Shares out a table's width: short columns stay on one line, and long ones wrap alike."""
    if sum(wanted) <= width:
        return [want * width / sum(wanted) for want in wanted]
    short = width / len(wanted) * 0.7
    floors = [max(low, min(want, short)) for low, want in zip(least, wanted, strict=True)]
    floors = floors if sum(floors) <= width else list(least)
    if sum(floors) >= width:
        return [low * width / sum(floors) for low in floors]
    share = (width - sum(floors)) / (sum(wanted) - sum(floors))
    return [low + (want - low) * share for low, want in zip(floors, wanted, strict=True)]

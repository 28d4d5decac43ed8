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
class Table:
    right_aligned: Sequence[bool]
    rows: list["Row"] = field(default_factory=list)  # the headings first
    example: str = ""  # of a worked example: its kind and its cards

    def add(self, cells: Sequence[Text]) -> "Row":
        self.rows.append(Row(tuple(cells), self, len(self.rows)))
        return self.rows[-1]


@dataclass(frozen=True)
class Row:
    """A block of its own, so that a long table is set only as far as it is seen."""

    cells: tuple[Text, ...]
    table: Table = field(repr=False)
    number: int


class Group(NamedTuple):
    label: str
    cards: Cards


@dataclass(frozen=True)
class Picture:
    groups: tuple[Group, ...]


@dataclass(frozen=True)
class Faces:
    people: tuple[Character, ...]


@dataclass(frozen=True)
class Signpost:
    """A line of the contents."""

    title: str
    anchor: str
    part: bool
    note: str = ""


Block = Heading | Paragraph | Row | Picture | Faces | Signpost


def texts_of(block: Block) -> tuple[Text, ...]:
    match block:
        case Heading() | Signpost():
            return ((Span(block.title),),)
        case Paragraph():
            return (block.text,)
        case Row():
            return block.cells
        case Picture() | Faces():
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

"""The list beside the page: the parts and the sections of the one being read, or where a search was found."""

from collections import Counter
from collections.abc import Sequence

from game.features.guide.blocks import Signpost
from game.features.guide.document import Document, SearchHit


def section_of(document: Document, index: int) -> int:
    """The heading under which the contents list a block: a part, or one of its own sections."""
    return document.trail(index)[:2][-1]


def contents(document: Document, reading: int) -> list[Signpost]:
    part = document.trail(reading)[:1]
    return [
        Signpost(heading.title, heading.anchor, part=not document.parents[index])
        for index, heading in document.headings.items()
        if document.parents[index] in ((), part)
    ]


def results(document: Document, matches: Sequence[SearchHit]) -> list[Signpost]:
    found = Counter(index for match in matches for index in document.trail(match.block)[:2])
    return [
        Signpost(heading.title, heading.anchor, not document.parents[index], str(found[index]))
        for index, heading in document.headings.items()
        if index in found
    ]

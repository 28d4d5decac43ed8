"""A document's outline, and its search."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from engine.errors import CribbageError
from game.base.text import clean, search_key
from game.features.guide.blocks import Block, Heading, plain, texts_of

LEAST_QUERY = 2


class SearchHit(NamedTuple):
    block: int
    cell: int  # which of the block's texts
    start: int
    end: int


class Document:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks
        self.headings = {index: block for index, block in enumerate(blocks) if isinstance(block, Heading)}
        self.anchors: dict[str, int] = {}
        self.parents: dict[int, tuple[int, ...]] = {}  # of each heading, the outermost first
        above: tuple[int, ...] = ()
        for index, heading in self.headings.items():
            if self.anchors.setdefault(heading.anchor, index) != index:
                raise CribbageError(f"two headings have the anchor {heading.anchor!r}")
            self.parents[index] = tuple(it for it in above if self.headings[it].level < heading.level)
            above = (*self.parents[index], index)
        self._starts = list(self.headings)
        self._keys = [
            (index, cell, _letter_for_letter(plain(text)))
            for index, block in enumerate(blocks)
            for cell, text in enumerate(texts_of(block))
        ]

    def index_of(self, anchor: str) -> int:
        if anchor not in self.anchors:
            raise CribbageError(f"the Guide has no section named {anchor!r}")
        return self.anchors[anchor]

    def trail(self, index: int) -> tuple[int, ...]:
        """The headings that a block stands under, the outermost first. A heading stands under itself."""
        if not (place := bisect_right(self._starts, index)):
            return ()
        return (*self.parents[self._starts[place - 1]], self._starts[place - 1])

    def unfolded(self, folded: Collection[int]) -> list[int]:
        """The blocks that show while these headings are folded."""
        every = range(len(self.blocks))
        if not folded:
            return list(every)
        return [index for index in every if not any(it != index and it in folded for it in self.trail(index))]

    def search(self, query: str) -> list[SearchHit]:
        """Every place where the words stand together, whatever their case, accents or quotes."""
        key = " ".join(search_key(clean(query)).split())
        if len(key) < LEAST_QUERY:
            return []
        return [
            SearchHit(index, cell, start, start + len(key))
            for index, cell, text in self._keys
            if key in text
            for start in _places(key, text)
        ]


def _places(key: str, text: str) -> Iterator[int]:
    start = text.find(key)
    while start >= 0:
        yield start
        start = text.find(key, start + len(key))


def _letter_for_letter(text: str) -> str:
    """A search key of the same length, so that a match can be marked in the text itself."""
    key = search_key(text)
    return key if len(key) == len(text) else "".join(search_key(letter)[:1] or " " for letter in text)

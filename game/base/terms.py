"""Words in running text that can be explained. The glossary finds them, and the canvas underlines them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Term(NamedTuple):
    anchor: str
    title: str
    gist: str  # its first paragraph


class TermUse(NamedTuple):
    start: int
    end: int
    term: Term


# Takes a text, and the names in it that must not be taken for terms.
FindTerms = Callable[[str, tuple[str, ...]], Sequence[TermUse]]

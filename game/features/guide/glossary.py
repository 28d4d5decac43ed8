"""The glossary's entries, and where their terms stand in a piece of text."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.base.terms import Term, TermUse
from game.features.guide.blocks import Block, Heading, Paragraph, plain

_WORD = re.compile(r"\w+")
_FORM = re.compile(r"(?:(.*)\{)?([^{}]+)(?:\}(.*))?")


class _Form(NamedTuple):
    """`a {run} of` underlines "run" between those words. One with a capital must match in case."""

    before: str
    words: str
    after: str
    term: Term

    def stands_at(self, text: str, at: int) -> bool:
        start, end = at - len(self.before), at + len(self.words) + len(self.after)
        whole, found = self.before + self.words + self.after, text[max(0, start) : end]
        neighbours = text[max(0, start - 1) : max(0, start)], text[end : end + 1]
        joined = any(letter.isalnum() or letter in ("-", "_", "/") for letter in neighbours)
        return not joined and whole in (found, found.lower())


class Glossary:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self.entries: dict[str, Term] = {}
        self._by_first_word: dict[str, list[_Form]] = {}
        for heading, first in pairwise(blocks):
            if isinstance(heading, Heading) and heading.level > 1 and isinstance(first, Paragraph):
                self.entries[heading.anchor] = term = Term(heading.anchor, heading.title, plain(first.text))
                for written in heading.forms:
                    parts = _FORM.fullmatch(written)
                    assert parts, written
                    form = _Form(parts[1] or "", parts[2], parts[3] or "", term)
                    self._by_first_word.setdefault(_WORD.findall(form.words.lower())[0], []).append(form)
        for forms in self._by_first_word.values():
            forms.sort(key=lambda form: -len(form.words))

    def first_uses(self, text: str, names: Iterable[str] = ()) -> list[TermUse]:
        """Each entry once, the longest term winning. Nothing is found inside one of `names`."""
        for name in filter(None, names):
            text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "\0" * len(name), text)
        uses: dict[Term, TermUse] = {}
        taken = 0
        for word in _WORD.finditer(text):
            for form in self._by_first_word.get(word[0].lower(), ()):
                if word.start() >= taken and form.stands_at(text, word.start()):
                    taken = word.start() + len(form.words)
                    uses.setdefault(form.term, TermUse(word.start(), taken, form.term))
        return list(uses.values())

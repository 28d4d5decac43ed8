"""Reads the files of assets/guide as one document."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files

from engine.errors import CribbageError
from game.base.terms import TermUse
from game.features.guide.blocks import Block, Heading, Paragraph, Span, plain
from game.features.guide.document import Document
from game.features.guide.glossary import Glossary
from game.features.guide.markdown import read_markdown

_PARTS = ("rules", "screens", "strategy", "glossary", "questions", "background", "sources")


@cache
def guide() -> Document:
    return _joined(map(_part, _PARTS))


def read_afresh() -> Document:
    """As `guide`, without its caches, for the bench."""
    return _joined(map(_part.__wrapped__, _PARTS))


@cache
def glossary() -> Glossary:
    return Glossary(_part("glossary"))


@cache
def _part(name: str) -> list[Block]:
    try:
        return read_markdown(files("assets").joinpath(f"guide/{name}.md").read_text("utf-8"))
    except CribbageError as error:
        raise CribbageError(f"{name}.md: {error}") from error


def _joined(parts: Iterable[list[Block]]) -> Document:
    return Document(list(_with_terms(block for part in parts for block in part)))


def _with_terms(blocks: Iterable[Block]) -> Iterator[Block]:
    """Marks a term once in a section. Once in each paragraph would underline half of the Guide."""
    seen: set[str] = set()
    for block in blocks:
        if isinstance(block, Heading):
            seen = {block.anchor, f"term-{block.anchor}"}
        elif isinstance(block, Paragraph):
            block = replace(block, text=tuple(_marked(block, seen)))
        yield block


def _marked(paragraph: Paragraph, seen: set[str]) -> Iterator[Span]:
    uses, at = glossary().first_uses(plain(paragraph.text)), 0
    for span in paragraph.text:
        done = 0
        for start, end, entry in uses:
            if at <= start and end <= at + len(span.text) and entry.anchor not in seen:
                seen.add(entry.anchor)
                if not (span.link or span.code or span.check or span.bold):  # bold is a definition
                    if start - at > done:
                        yield span._replace(text=span.text[done : start - at])
                    yield span._replace(text=span.text[start - at : end - at], term=entry.anchor)
                    done = end - at
        if done < len(span.text):
            yield span._replace(text=span.text[done:])
        at += len(span.text)


def find_terms(text: str, names: tuple[str, ...]) -> list[TermUse]:
    return glossary().first_uses(text, names)

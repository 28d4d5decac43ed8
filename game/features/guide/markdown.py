"""Turns the Guide's Markdown into blocks. docs/content.md describes the dialect."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.token import Token

from engine.errors import CribbageError
from game.features.guide.blocks import Block, Heading, Paragraph, Span, Text, TextTable, plain
from game.features.guide.examples import example_blocks

_PARSER = MarkdownIt("commonmark").enable("table")
_TITLE = re.compile(r"(.*?)(?: \{#([a-z0-9-]+)\})?")
_FORMS = re.compile(r"<!-- underline: (.*) -->\s*", re.DOTALL)
_CHECK = "="


def read_markdown(source: str) -> list[Block]:
    """Anything that the screen or the PDF could not show is refused, not dropped."""
    blocks: list[Block] = []
    marker, example, numbered = "", False, False
    tokens = iter(_PARSER.parse(source))
    for token in tokens:
        match token.type:
            case "heading_open":
                blocks.append(_heading(int(token.tag[1]), plain(_text(next(tokens)))))
            case "inline":
                blocks.append(Paragraph(_text(token), marker, example))
                marker = ""
            case "bullet_list_open" | "ordered_list_open" if token.level == example:
                numbered = token.type == "ordered_list_open"
            case "list_item_open":
                marker = f"{token.info}." if numbered else "•"
            case "blockquote_open" | "blockquote_close":
                example = token.nesting > 0
            case "table_open":
                blocks += _table(tokens).rows
            case "fence":
                blocks += example_blocks(token.info, token.content)
            case "html_block" if (
                (forms := _FORMS.fullmatch(token.content)) and blocks and isinstance(blocks[-1], Heading)
            ):
                blocks[-1] = replace(blocks[-1], forms=tuple(re.split(r",\s+", forms[1])))
            case kind if kind != "paragraph_open" and token.nesting >= 0:
                raise _unsupported(kind, token)
    return blocks


def _heading(level: int, words: str) -> Heading:
    found = _TITLE.fullmatch(words)
    assert found
    return Heading(level, found[1], found[2] or "-".join(re.findall("[a-z0-9]+", found[1].lower())))


def _table(tokens: Iterator[Token]) -> TextTable:
    right_aligned: list[bool] = []
    table, cells = TextTable(right_aligned), list[Text]()
    while (token := next(tokens)).type != "table_close":
        if token.type == "th_open":
            right_aligned.append(token.attrGet("style") == "text-align:right")
        elif token.type == "inline":
            cells.append(_text(token))
        elif token.type == "tr_close":
            table.add(cells)
            cells = []
    return table


def _text(inline: Token) -> Text:
    spans, style = list[Span](), Span("")
    children: Sequence[Token] = inline.children or ()
    for token in children:
        match token.type:
            case "text" | "softbreak" | "code_inline":
                words = " " if token.type == "softbreak" else token.content
                span = style._replace(text=words, code=token.type == "code_inline")
                if spans and spans[-1][1:] == span[1:]:
                    span = span._replace(text=spans.pop().text + words)
                if span.text:
                    spans.append(span)
            case "strong_open" | "strong_close":
                style = style._replace(bold=token.nesting > 0)
            case "em_open" | "em_close":
                style = style._replace(italic=token.nesting > 0)
            case "link_open" if token.attrs["href"] == _CHECK:
                style = style._replace(check=str(token.attrs["title"]))
            case "link_open" if str(token.attrs["href"]).startswith("#"):
                style = style._replace(link=str(token.attrs["href"])[1:])
            case "link_close":
                style = style._replace(link="", check="")
            case kind:
                raise _unsupported("link that leaves the Guide" if kind == "link_open" else kind, inline)
    return tuple(spans)


def _unsupported(kind: str, token: Token) -> CribbageError:
    line = token.map[0] + 1 if token.map else "?"
    return CribbageError(f"line {line}: the Guide cannot show this {kind.removesuffix('_open')}")

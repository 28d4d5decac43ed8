"""What the Guide says: its links, its examples, and the facts that it shares with the code."""

import re

import pygame
import pytest

from engine.errors import CribbageError
from engine.scoring import HAND_TOTALS
from engine.variants import VARIANTS
from game.features.guide.blocks import Heading, Paragraph, Portraits, TableRow, plain, texts_of
from game.features.guide.document import Document
from game.features.guide.markdown import read_markdown
from game.features.guide.source import glossary, guide
from game.session.cast import CALLER, GUESTS, OPPONENTS
from game.settings import catalogue
from game.ui.draw import lettering
from game.ui.theme import Typeface
from tests.game.features.guide.checks import figure_for, table_for

CARD = re.compile("(10|[2-9AJQK])[♣♦♥♠]")
NUMBER = re.compile(
    r"\d|\b(two|three|four|five|six|seven|eight|nine|ten(?!-card)|eleven|twelve|\w+(?<!fif)teen|twenty|thirty)\b",
    re.IGNORECASE,
)


def spans(blocks=None):
    return [span for block in blocks or guide().blocks for text in texts_of(block) for span in text]


def section(anchor):
    document = guide()
    start = document.index_of(anchor)
    return [block for index, block in enumerate(document.blocks) if start in document.trail(index)]


def rows_under(anchor):
    return [
        [plain(cell) for cell in it.cells] for it in section(anchor) if isinstance(it, TableRow) and it.number
    ]


def wrong_examples(blocks):
    tables = [it.table for it in blocks if isinstance(it, TableRow) and it.table.example and not it.number]
    written = {
        table.example: [[plain(cell) for cell in row.cells] for row in table.rows[1:]] for table in tables
    }
    assert len(written) == len(tables) > 0
    return [info for info, rows in written.items() if table_for(info, rows) != rows]


def unchecked_numbers(blocks):
    """In an example, any number that is not a card. Elsewhere, any average or chance."""
    found = []
    for block in blocks:
        for span in (span for span in spans([block]) if not span.check):
            if isinstance(block, Paragraph) and block.example:
                ranks = span.code and re.fullmatch("((10|[2-9AJQK])(-|$))+", span.text)
                found += [span.text] * bool(not ranks and NUMBER.search(CARD.sub("", span.text)))
            elif isinstance(block, Paragraph) or (isinstance(block, TableRow) and not block.table.example):
                found += [span.text] * bool(re.search(r"\d%|\d\.\d", span.text))
    return found


def test_the_parts_keep_their_anchors():
    parts = [heading.anchor for heading in guide().headings.values() if heading.level == 1]
    assert parts == ["rules", "screens", "strategy", "glossary", "questions", "background", "sources"]


def test_every_link_and_term_leads_to_a_heading():
    links, terms = {span.link for span in spans()} - {""}, {span.term for span in spans()} - {""}
    assert len(links) > 30 and len(terms) > 20
    assert links - set(guide().anchors) == set()
    assert terms - set(glossary().entries) == set()
    assert set(glossary().entries) <= set(guide().anchors)


def test_every_worked_example_is_what_the_engine_makes_of_it():
    assert wrong_examples(guide().blocks) == []


def test_every_marked_figure_is_what_the_engine_makes_of_it():
    marked = [span for span in spans() if span.check]
    assert len(marked) > 50
    assert [(it.check, it.text) for it in marked] == [
        (it.check, figure_for(it.check, it.text)) for it in marked
    ]


def test_no_number_in_an_example_goes_unchecked():
    # The penalties cite rules by number, such as 8.4.
    penalties = section("penalties")
    assert unchecked_numbers([block for block in guide().blocks if block not in penalties]) == []


def test_the_checks_catch_a_slip():
    slip = "```show Hand: 2♦ 6♦ 9♦ Q♦; Starter: K♣\nFifteen | 6♦ 9♦ | 2\nTotal | | 2\n```"
    assert wrong_examples(read_markdown(slip))
    with pytest.raises(CribbageError, match="turn"):
        wrong_examples(
            read_markdown("```play Pone: 2♣ 2♦ 8♥ K♠; Dealer: 2♥ 9♠ J♦ Q♣\nDealer | 2♥ | 2 | |\n```")
        )
    for words in ("> 5♥ 10♦ make 2.", "> 5♥ 10♦ make two.", "> It makes `29`.", "It averages 4.7."):
        assert unchecked_numbers(read_markdown(words)), words


def test_the_table_of_games_has_every_variant_as_it_is_dealt():
    others = [variant for variant in VARIANTS.values() if variant.name != "standard"]
    for variant, (name, dealt, _, race) in zip(others, rows_under("variants"), strict=True):
        assert name.endswith({2: "two", 3: "three", 4: "four"}[variant.seats])
        numbers = {variant.dealer.dealt, variant.others.dealt, variant.seeded} - {0}
        assert set(map(int, re.findall(r"\d+", dealt))) == numbers, name
        assert set(map(int, re.findall(r"\d+", race))) == set(variant.targets), name


def test_the_table_of_house_rules_matches_the_presets():
    written = {rule: (casual, acc) for rule, _, casual, acc in rows_under("house-rules")}
    casual, acc = catalogue.PRESET.bundles.values()
    assert written == {it.label: (it.choices[casual[it]], it.choices[acc[it]]) for it in casual}


def test_the_page_of_the_cast_shows_and_describes_everyone():
    pictured = [who for block in section("cast") if isinstance(block, Portraits) for who in block.people]
    assert pictured == [*OPPONENTS.values(), CALLER, *GUESTS]
    words = "".join(span.text for span in spans(section("cast")))
    assert all(f"{who.name}, the {level.capitalize()}" in words for level, who in OPPONENTS.items())


def test_the_totals_called_impossible_are_those():
    said = next(span.text for span in spans(section("twenty-nine")) if "No hand can score" in span.text)
    assert set(map(int, re.findall(r"\d+", said))) == set(range(30)) - set(HAND_TOTALS)


def test_any_throw_is_worth_more_to_the_opponent():
    assert figure_for("sum(crib(a + b, False) <= crib(a + b) for a in RANKS for b in RANKS)", "0") == "0"


def test_the_glossary_is_in_order_and_each_meaning_fits_a_popover():
    entries = list(glossary().entries.values())
    titles = [entry.title.lower().replace("-", " ") for entry in entries]
    assert titles == sorted(titles)
    assert len(entries) == sum(isinstance(block, Heading) for block in section("glossary")) - 1
    assert all(30 < len(entry.gist) < 240 for entry in entries)


def test_the_fonts_have_every_letter():
    pygame.font.init()
    letters = "".join({letter for span in spans() for letter in span.text} - set("♣♦♥♠"))
    for face in (Typeface.SANS, Typeface.BOLD):
        assert None not in lettering.font(face, 16).metrics(letters)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("The crib, the Crib and the cribs", ["crib"]),
        ("A crib flush beats a flush", ["crib flush", "flush"]),
        ("Cribbage is transcribed", []),
        ("Go on, and take the go", ["go"]),
        ("Losers and winners; a run of three, on the run-up", ["Losers", "run"]),
        ("The pone’s ten-card", ["pone", "ten-card"]),
        ("The club runs a league; 2 in runs", ["runs"]),
        ("", []),
    ],
)
def test_terms_are_found_once_as_whole_words(text, found):
    assert [text[use.start : use.end] for use in glossary().first_uses(text)] == found


def test_a_name_is_never_a_term():
    text = "Crib King has the crib; Pone (x) leads"
    assert [use.start for use in glossary().first_uses(text, ["Crib King", "", "Pone (x)"])] == [18]


def test_every_form_finds_its_own_entry():
    for heading in (block for block in section("glossary") if isinstance(block, Heading)):
        for form in heading.forms:
            uses = glossary().first_uses(re.sub("[{}]", "", form))
            assert heading.anchor in [use.term.anchor for use in uses], form


def test_search_ignores_case_accents_quotes_and_styles():
    document = Document(
        read_markdown("# A\n\nThe **pone’s** café… and the PONE’S hand\n\n| x |\n|---|\n| pone's |")
    )
    found = [
        plain(texts_of(document.blocks[b])[cell])[i:j] for b, cell, i, j in document.search(" the  pone's")
    ]
    assert found == ["The pone’s", "the PONE’S"]
    assert [len(document.search(it)) for it in ("pone’s", "CAFE", "e", "", ".*", "\0\0")] == [
        3,
        1,
        0,
        0,
        0,
        0,
    ]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("# A\n\n![x](y.png)", "line 3: .* image"),
        ("[x](https://example.org)", "leaves the Guide"),
        ("- a\n  - b", "bullet_list"),
        ("<div>x</div>", "html_block"),
        ("```python\nx\n```", "not a kind of example"),
        ("```show Hand: 5♥\na | b\n```", "3 cells"),
        ("```faces Nobody\n```", "not one of the cast"),
        ("# A\n\n# A", "two headings"),
    ],
)
def test_what_cannot_be_shown_is_refused_by_name(source, cause):
    with pytest.raises(CribbageError, match=cause):
        Document(read_markdown(source))

import json
import re

import pytest
from pypdf import PdfReader

from engine.version import VERSION
from game.cli.parser import run
from game.features.guide.blocks import plain, texts_of
from game.features.guide.source import guide


def pegwise(*words):
    return run([str(word) for word in words], lambda arguments: pytest.fail("it needs no screen"))


def letters(text):
    return re.sub(r"[\s♣♦♥♠]", "", text)


def test_the_pdf_holds_the_whole_guide_with_true_page_numbers(tmp_path, capsys):
    out = tmp_path / "guide.pdf"
    assert pegwise("guide", out, "--paper", "A4", "--json") == 0
    reader = PdfReader(out)
    assert json.loads(capsys.readouterr().out) == {"path": str(out), "pages": len(reader.pages)}
    assert round(reader.pages[0].mediabox.width) == 595
    pages = [page.extract_text() for page in reader.pages]
    assert all(f"Page {n} of {len(pages)}" in page for n, page in enumerate(pages, 1))

    running = re.compile(rf"^Guide to version {VERSION}\s+Pegwise\s+Page \d+ of \d+")
    assert all(map(running.match, pages))
    whole = letters("".join(running.sub("", page) for page in pages))
    texts = [plain(text) for block in guide().blocks for text in texts_of(block)]
    assert [text for text in texts if letters(text) not in whole] == []
    assert len(reader.pages[1].images) > 3
    for part in (it for it in reader.outline if not isinstance(it, list)):
        number = reader.get_destination_page_number(part)
        assert part.title in pages[number]
        assert f"{letters(part.title)}{number + 1}" in letters(pages[0])


@pytest.mark.parametrize(
    ("name", "cause"),
    [("missing/guide.pdf", "No such file"), (".", "folder"), ("data/pegwise.db", "your data")],
)
def test_a_bad_place_is_named_and_nothing_is_lost(tmp_path, capsys, name, cause):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/pegwise.db").write_text("games")
    assert pegwise("guide", tmp_path / name) == 2
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["games"]

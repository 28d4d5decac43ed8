import random

import pytest

from game.ui.draw.line_breaks import line_spans


def lines(text, room):
    return [text[start:end] for start, end in line_spans(text, lambda start, end: end - start, room)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fifteen two and a pair", ["fifteen", "two and", "a pair"]),
        ("go\n\nlast", ["go", "", "last"]),
        ("a cribbageboard is", ["a", "cribbag", "eboard", "is"]),
        ("", [""]),
    ],
)
def test_lines_break_at_spaces_and_inside_a_word_only_if_it_is_too_wide(text, expected):
    assert lines(text, 7) == expected


def test_no_letter_is_lost_and_no_line_is_too_wide():
    chance = random.Random(1)
    for _ in range(300):
        text, room = "".join(chance.choices(("a", "word ", " ", "\n", "W" * 450), k=8)), chance.randint(1, 40)
        broken = lines(text, room)
        assert "".join("".join(broken).split()) == "".join(text.split())
        assert max(len(line.rstrip()) for line in broken) <= room

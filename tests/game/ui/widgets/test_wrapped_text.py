"""Line breaks in text that is being edited."""

import random

from game.ui.widgets.wrapped_text import WrappedText


def test_wrapping_after_an_edit_is_as_wrapping_afresh():
    chance, text = random.Random(1), WrappedText("", len, 30)
    for _ in range(1500):
        start = chance.randint(0, len(text.text))
        end = min(len(text.text), start + chance.choice((0, 0, 1, 4, 30)))
        text.replace(
            start, end, "".join(chance.choices(("a", "word ", " ", "\n", "W" * 23), k=chance.randrange(3)))
        )
        assert text.starts == WrappedText(text.text, len, 30).starts
    assert max(len(text.shown(line)) for line in range(len(text.starts))) <= 30

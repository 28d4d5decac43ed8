import io

import pytest

from engine.errors import CribbageError
from game.base.decoding import decode, decode_stream

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["D: 5♥5♦J♠Q♣", "Zoë’s hand\r\nD: 5H 5D", '{"name": "Дима"}', ""])
def test_every_form_of_unicode_gives_the_same_text(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["Tomás – “a tough one”\nD: 5H", "D:\xa05H\xa05D", '{"note": "§ 3 · «ÀÉ»"}'])
def test_the_windows_code_page_is_read(text):
    assert decode(text.encode("cp1252")) == text


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(CribbageError, match="not text"):
        decode(b"D: \x81\x8d\xff")


def test_a_stream_stays_utf_8_after_a_first_line_of_junk():
    stream = decode_stream(io.BufferedReader(io.BytesIO(b"\x00\xff\x01\n5H 5D\n")))
    assert list(stream)[1:] == ["5H 5D\n"]

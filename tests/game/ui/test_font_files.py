"""Finding the fonts."""

import shutil

import font_source_sans_pro

from game.ui.font_files import font_path
from game.ui.theme import Typeface


def test_fonts_are_found_under_a_name_with_brackets(tmp_path, monkeypatch):
    (folder := tmp_path / "Pegwise [1]").mkdir()
    moved = shutil.copy(font_path(Typeface.SANS), folder)
    monkeypatch.setattr(font_source_sans_pro, "font_directory", str(folder))
    assert font_path.__wrapped__(Typeface.SANS) == moved

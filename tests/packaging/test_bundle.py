"""What the executable rests on. packaging/check_build.py tries the executable itself."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import appdirs
import pytest
from PIL import Image

from game.ui.font_files import font_path
from game.ui.theme import Typeface
from tests.helpers import ROOT

PACKAGING = ROOT / "packaging"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="for Linux desktops")


@pytest.mark.parametrize(("name", "kind"), [("pegwise.ico", "ICO"), ("pegwise.icns", "ICNS")])
def test_an_icon_is_the_drawing_with_clear_corners(tmp_path, name, kind):
    write_icon = runpy.run_path(str(PACKAGING / "bundle_identity.py"))["write_icon"]
    with Image.open(write_icon(tmp_path / name)) as icon:
        assert (icon.format, icon.width >= 256) == (kind, True)
        alpha = icon.convert("RGBA").getchannel("A")
        assert (alpha.getpixel((0, 0)), alpha.getpixel((alpha.width // 2,) * 2)) == (0, 255)


def test_licences_cover_what_is_bundled_and_nothing_else(tmp_path):
    write_licences = runpy.run_path(str(PACKAGING / "bundle_licences.py"))["write_licences"]
    files = [Path(appdirs.__file__), Path(font_path(Typeface.SANS))]
    write_licences(tmp_path / "licences", files, [tmp_path / "libstranger-pegwise.so"])
    texts = {
        folder.name: " ".join(file.read_text("utf-8") for file in folder.iterdir())
        for folder in (tmp_path / "licences").iterdir()
        if folder.is_dir()
    }
    assert set(texts) == {"Python", "appdirs", "font-source-sans-pro", "pyinstaller"}
    assert "Open Font License" in texts["font-source-sans-pro"]
    index = (tmp_path / "licences" / "INDEX.txt").read_text("utf-8")
    assert "libstranger-pegwise.so (the builder's): licence not identified" in index


@on_linux
def test_the_menu_entry_quotes_an_awkward_folder(tmp_path):
    (folder := tmp_path / 'Zoë\'s 100% "$games"').mkdir()
    for name in ("add-to-menu.sh", "pegwise.desktop"):
        shutil.copy(PACKAGING / name, folder)
    (folder / "pegwise.svg").write_text("<svg/>")
    environment = os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": ""}
    subprocess.run(["sh", folder / "add-to-menu.sh"], env=environment, check=True)
    entry = (tmp_path / ".local/share/applications/pegwise.desktop").read_text("utf-8")
    assert [line for line in entry.splitlines() if line.startswith("Exec=")] == [
        rf'''Exec="{tmp_path}/Zoë's 100%% \\"\\$games\\"/pegwise"{flag}'''
        for flag in ("", " --fullscreen", " --kiosk")
    ]
    assert (tmp_path / ".local/share/icons/hicolor/scalable/apps/pegwise.svg").read_text() == "<svg/>"

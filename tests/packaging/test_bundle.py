"""What the executable rests on. packaging/check_build.py tries the executable itself."""

import os
import runpy
import shutil
import subprocess
import sys
import time
from pathlib import Path

import appdirs
import font_source_sans_pro
import pytest
from PIL import Image

from game.base.desktop import RealDesktop
from game.base.worker import Worker
from game.ui.font_files import font_path
from game.ui.theme import Typeface
from scenes.main import jobs
from tests.helpers import ROOT

PACKAGING = ROOT / "packaging"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="for Linux desktops")


@on_linux
@pytest.mark.parametrize(
    ("frozen", "original", "expected"),
    [(True, "/users/own", "/users/own"), (True, None, "unset"), (False, None, "/bundle")],
)
def test_a_viewer_gets_the_users_own_library_path(tmp_path, monkeypatch, frozen, original, expected):
    viewer, seen = tmp_path / "xdg-open", tmp_path / "seen"
    viewer.write_text('#!/bin/sh\necho "${LD_LIBRARY_PATH-unset}" >"$1"\n')
    viewer.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG", raising=False)
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    assert RealDesktop().view(seen)
    for _ in range(1000):
        if seen.exists() and seen.read_text():
            break
        time.sleep(0.01)
    assert seen.read_text().strip() == expected


@pytest.mark.parametrize(("progress", "last"), [(1.0, jobs.ENGINE_READY), (0.1, jobs.ENGINE_FAILED)])
def test_a_launch_says_ready_only_if_the_kernels_loaded(capsys, progress, last):
    worker = Worker(lambda: None)
    worker.submit(lambda: setattr(worker, "progress", progress))
    jobs.announce(worker)
    worker.wait_until_idle()
    worker.stop()
    assert capsys.readouterr().err.splitlines() == [jobs.FIRST_FRAME, last]


def test_fonts_are_found_under_a_name_with_brackets(tmp_path, monkeypatch):
    (folder := tmp_path / "Pegwise [1]").mkdir()
    moved = shutil.copy(font_path(Typeface.SANS), folder)
    monkeypatch.setattr(font_source_sans_pro, "font_directory", str(folder))
    assert font_path.__wrapped__(Typeface.SANS) == moved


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

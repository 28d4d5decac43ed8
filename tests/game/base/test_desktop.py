"""Handing a file to another program."""

import sys
import time

import pytest

from game.base.desktop import RealDesktop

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

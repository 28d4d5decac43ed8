"""Settings for Intermission, which hides the game."""

from enum import StrEnum
from typing import Any

from game.settings.setting import Setting, switch


class CoverName(StrEnum):
    EDITOR = "editor"
    SPREADSHEET = "spreadsheet"
    PLAN = "plan"
    INBOX = "inbox"
    REPORT = "report"
    DASHBOARD = "dashboard"
    CURTAIN = "curtain"


_LONGER_NAMES = {CoverName.EDITOR: "Code editor", CoverName.PLAN: "Project plan"}

_COVERS = {name: _LONGER_NAMES.get(name, name.title()) for name in CoverName}
COVER = Setting(
    "intermission.cover", "Cover", "What is shown in place of the game.", CoverName.EDITOR, _COVERS
)
FULL_SCREEN = switch(
    "intermission.full_screen", "Go full screen", "Esc twice never changes the window’s size.", True
)
_KEYS = {"`": "` (left of 1)", "\\": "\\", "f2": "F2"}
PANIC_KEY = Setting(
    "intermission.key", "Panic key", "“Left of 1” is that key, whatever is printed on yours.", "`", _KEYS
)
ALL: tuple[Setting[Any], ...] = (COVER, FULL_SCREEN, PANIC_KEY)

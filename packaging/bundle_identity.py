"""The icon and the version that Windows and macOS show for the executable."""

import re
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from engine.version import VERSION

ICON = Path(__file__).resolve().parent.parent / "assets" / "art" / "icon.svg"
_SIZE = (1024, 1024)
_US_ENGLISH = 0x0409
_UNICODE = 1200


def write_icon(path: Path) -> Path:
    """An .ico or .icns file, with all the sizes of its kind."""
    drawing = pygame.image.load_sized_svg(str(ICON), _SIZE)
    Image.frombytes("RGBA", drawing.size, pygame.image.tobytes(drawing, "RGBA")).save(path)
    return path


def windows_version() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info  # this imports only on Windows

    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    words = {"ProductName": "Pegwise", "FileDescription": "Pegwise", "OriginalFilename": "pegwise.exe"}
    words |= {"ProductVersion": VERSION, "FileVersion": VERSION}
    table = info.StringTable(
        f"{_US_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*pair) for pair in words.items()]
    )
    translation = info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), translation])

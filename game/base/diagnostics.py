"""Writes unexpected errors to a log, and puts them into words."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from engine.version import VERSION

LOG_NAME = "diagnostics.log"
_OLD = ".old.log"
_ROTATE_AT_BYTES = 1_000_000


def erase(folder: Path) -> bool:
    """Returns whether the log and its predecessor are gone."""
    try:
        for log in (folder / LOG_NAME, (folder / LOG_NAME).with_suffix(_OLD)):
            log.unlink(missing_ok=True)
    except OSError:
        return False
    return True


def report(error: BaseException, folder: Path) -> str:
    """Log the error, and return a sentence or two that name it and the log."""
    log = folder / LOG_NAME
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Pegwise {VERSION}, Python {platform.python_version()}"
    cause = " ".join(f"{type(error).__name__}: {error}".split())[:200].rstrip(".:")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _ROTATE_AT_BYTES:
            log.replace(log.with_suffix(_OLD))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{heading}, {platform.system()}\n{''.join(traceback.format_exception(error))}\n")
        return f"{cause}. The details are in {log}"
    return f"{cause}. The details could not be written to {log}"

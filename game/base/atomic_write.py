"""Writes a file whole or not at all."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A file to write beside `path`. It takes that name only if all goes well."""
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "It is a folder", str(path))
    if path.exists() and not path.is_file():
        yield path  # a pipe or a device is written to, never replaced
        return
    path = path.resolve()  # a link stays a link
    draft = path.with_name(f".{path.name[:40]}.{os.getpid()}.tmp")
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()

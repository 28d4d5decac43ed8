"""How a command says that it cannot go on."""

import sys


class UsageError(Exception):
    """Bad input: one line, and exit status 2."""


class CheckError(Exception):
    """The command ran and found a fault: one line, and exit status 1."""


def warn(title: str, text: str) -> None:
    """What the game would show as a message."""
    print(f"pegwise: {title}. {' '.join(text.split())}", file=sys.stderr)

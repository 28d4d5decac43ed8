"""How much the log takes."""

from engine.errors import CribbageError
from game.settings.seating import NAME_LIMIT

NAME, TITLE, NOTE, JOURNAL = NAME_LIMIT, 120, 10_000, 200_000  # characters
FILE_MEGABYTES, FILE_NESTING = 200, 32


def stops_at(what: str, limit: int) -> str:
    """As in "A note stops at 10,000 characters."."""
    return f"{what.capitalize()} stops at {limit:,} characters."


def within(text: str, what: str, limit: int) -> str:
    if len(text) > limit:
        raise CribbageError(f"{what} holds at most {limit:,} characters, not {len(text):,}")
    return text

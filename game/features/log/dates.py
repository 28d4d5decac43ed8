"""Days as people type and read them."""

import re
from calendar import monthrange
from datetime import date, datetime, timedelta

from engine.errors import CribbageError

_MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
    "november", "december",
)  # fmt: skip
_YEARS = range(1900, 3000)


def read_day(text: str) -> date:
    first, last = read_span(text)
    if first != last:
        raise CribbageError(f"“{text.strip()}” needs a day too, as in {first}")
    return first


def read_span(text: str) -> tuple[date, date]:
    """The first and last day of `2027-03-01`, `1 March 2027`, `Mar 2027`, `2027` or `today`."""
    words = re.findall(r"[0-9]+|[^\W0-9]+", re.sub(r"(?<=[0-9])(st|nd|rd|th)\b", "", text.lower()))
    if words in (["today"], ["yesterday"]):
        return (date.today() - timedelta(words != ["today"]),) * 2
    numbers = [int(word) for word in words if re.fullmatch("[0-9]{1,4}", word)]
    named = [n for w in words for n, name in enumerate(_MONTHS, 1) if len(w) > 2 and name.startswith(w)]
    parts: list[int] = []
    if len(numbers) + len(named) == len(words):
        if len(named) == 1 and 1 <= len(numbers) <= 2:
            parts = [max(numbers), named[0], *sorted(numbers)[:-1]]
        elif not named and len(numbers) == 3 and numbers[2] in _YEARS:
            day, month = sorted(numbers[:2], reverse=True)
            if month < day <= len(_MONTHS):
                raise CribbageError(f"“{text.strip()}” can be read two ways; put the year first")
            parts = [numbers[2], month, day]
        elif not named:
            parts = numbers
    if not 1 <= len(parts) <= 3 or parts[0] not in _YEARS:
        raise CribbageError(f"“{text.strip()}” is not a date such as {date.today()}")
    try:
        first = date(*[*parts, 1, 1][:3])
    except ValueError as error:
        raise CribbageError(f"the calendar has no “{text.strip()}”") from error
    month_end = first.replace(day=monthrange(first.year, first.month)[1])
    return first, (first.replace(month=12, day=31), month_end, first)[len(parts) - 1]


def day_words(day: str) -> str:
    """A stored day, as in "1 Mar 2027"."""
    try:
        known = date.fromisoformat(day)
    except ValueError:
        return "No date"
    return f"{known.day} {_MONTHS[known.month - 1][:3].capitalize()} {known.year}"


def local_day(moment: str) -> str:
    return datetime.fromisoformat(moment).astimezone().date().isoformat()


def local_time(moment: str) -> str:
    """As in "19:05"; empty if the moment cannot be read."""
    try:
        return f"{datetime.fromisoformat(moment).astimezone():%H:%M}"
    except (ValueError, OverflowError, OSError):
        return ""

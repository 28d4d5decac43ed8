"""Where text breaks into lines: for labels, the Guide's pages and text that is being edited alike."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

# A word is measured in parts that are longer than any line, so that a huge one stays cheap.
_PIECE = re.compile(r"\n|([^ \n]{1,400}) *| +")


def line_starts(
    text: str, width_of: Callable[[int, int], float], room: float, start: int = 0
) -> Iterator[int]:
    """The index at which each line begins, after the one at `start`. `width_of(a, b)` measures `text[a:b]`.

    A line breaks after its spaces, and inside a word only if that is wider than a line.
    """
    used, at = 0.0, start
    while piece := _PIECE.match(text, at):
        if piece[0] == "\n":
            used, at = 0.0, piece.end()
            yield at
            continue
        end = max(at, piece.end(1))
        width = width_of(at, end)
        if used and used + width > room:
            used = 0.0
            yield at
        if width > room and end - at > 1:
            at += max(1, bisect_right(range(at + 1, end), room, key=partial(width_of, at)))
            yield at
        else:
            used, at = used + width + width_of(end, piece.end()), piece.end()


def line_spans(text: str, width_of: Callable[[int, int], float], room: float) -> list[tuple[int, int]]:
    """The start and end of each line, without the spaces or newline at which it broke."""
    starts = [0, *line_starts(text, width_of, room)]
    broken = [(start, start + len(text[start:end].rstrip("\n "))) for start, end in pairwise(starts)]
    return [*broken, (starts[-1], len(text))]

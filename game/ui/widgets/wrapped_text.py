"""A long text and the places where its lines break. An edit wraps again only the lines that it disturbs."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator

from game.ui.draw.line_breaks import line_starts


class WrappedText:
    def __init__(self, text: str, measure: Callable[[str], float], width: float) -> None:
        self.text, self._measure, self._width = text, measure, width
        self.starts = [0, *self._breaks_after(0)]

    def line_of(self, index: int) -> int:
        return bisect_right(self.starts, index) - 1

    def span(self, line: int) -> tuple[int, int]:
        """The first and last places for the caret. The place after a line's break is on the next line."""
        return self.starts[line], self.starts[line + 1] - 1 if line + 1 < len(self.starts) else len(self.text)

    def shown(self, line: int) -> str:
        start, end = self.span(line)
        return self.text[start : end + 1].rstrip("\n ")

    def x_of(self, index: int) -> float:
        return self._measure(self.text[self.starts[self.line_of(index)] : index])

    def index_at(self, line: int, x: float) -> int:
        start, end = self.span(max(0, min(line, len(self.starts) - 1)))
        after = start + bisect_left(range(start, end), x, key=self.x_of)
        return min((after, max(start, after - 1)), key=lambda index: abs(self.x_of(index) - x))

    def replace(self, start: int, end: int, new: str) -> None:
        old, shift = self.starts, len(new) - (end - start)
        # From two lines before: a shortened word may now go up, and may have begun on the line above.
        self.starts = old[: max(1, self.line_of(start) - 1)]
        self.text = self.text[:start] + new + self.text[end:]
        for index in self._breaks_after(self.starts[-1]):
            same = bisect_left(old, index - shift)
            if index - shift > end and old[same : same + 1] == [index - shift]:
                self.starts += [earlier + shift for earlier in old[same:]]
                return
            self.starts.append(index)

    def _breaks_after(self, start: int) -> Iterator[int]:
        return line_starts(
            self.text, lambda low, high: self._measure(self.text[low:high]), self._width, start
        )

"""A place on a page that scrolls smoothly: a column of blocks, measured only as they are needed."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

LINE = 52  # how far an arrow moves a page, at a zoom of 1
_GLIDE = 16.0  # the rate at which a step dies away, per second
_COAST = 3.5  # and a flick
_MOST_SEEN = 0.95
_HAIR = 1e-6


class PageScroll:
    """A page's scroll position, as a block and an offset into it, so that it holds when the zoom changes."""

    def __init__(self, height_of: Callable[[int], float]) -> None:
        self._height_of = height_of
        self.slot, self.offset = 0, 0.0
        self.room = 0.0
        self._starts = [0.0]  # by guessed heights, which keep the scroll bar steady
        self._pending, self._rate = 0.0, _GLIDE

    @property
    def moving(self) -> bool:
        return bool(self._pending)

    def fill(self, guesses: Sequence[float], room: float) -> None:
        self._starts, self.room = [0.0, *accumulate(guesses)], room

    def in_sight(self) -> Iterator[tuple[int, float]]:
        """Each slot, and its top."""
        slot, top = self.slot, -self.offset
        while slot < self._count and top < self.room:
            yield slot, top
            slot, top = slot + 1, top + self._height_of(slot)

    def jump(self, slot: int, offset: float = 0.0) -> None:
        self.slot, self.offset, self._pending = max(0, min(slot, self._count - 1)), 0.0, 0.0
        self.move(offset)

    def move(self, distance: float) -> None:
        if not self._count:
            return
        self.slot, self.offset = self._settled(self.slot, self.offset + distance)
        last, top = [(self.slot, -self.offset), *self.in_sight()][-1]
        if last == self._count - 1 and (gap := self.room - top - self._height_of(last)) > 0:
            self.slot, self.offset = self._settled(self.slot, self.offset - gap)

    def glide(self, distance: float) -> None:
        onward = self._rate == _GLIDE and distance * self._pending > 0
        self._pending, self._rate = distance + (self._pending if onward else 0), _GLIDE

    def coast(self, speed: float) -> None:
        self._pending, self._rate = speed / _COAST, _COAST

    def advance(self, seconds: float) -> None:
        if not (self._pending and seconds):
            return
        step = self._pending * (1 if abs(self._pending) < 1 else 1 - math.exp(-self._rate * seconds))
        before = self.slot, self.offset
        self.move(step)
        stuck = before[0] == self.slot and abs(before[1] - self.offset) < abs(step) / 2
        self._pending = 0.0 if stuck else self._pending - step

    @property
    def share(self) -> float:
        """How far down, from 0 to 1."""
        above, below = self._hidden()
        return above / (above + below) if above else 0.0

    @property
    def seen(self) -> float:
        """About what share of the whole is in sight. It is 1 only if all is."""
        return min(_MOST_SEEN, self.room / self._starts[-1]) if any(self._hidden()) else 1.0

    def jump_to_share(self, share: float) -> None:
        if not self._count:
            return
        if share >= 1:
            self.jump(self._count - 1, self._height_of(self._count - 1))
            return
        for _ in range(2):  # how much is hidden depends a little on where one lands
            wanted = sum(self._hidden()) * max(0.0, share)
            slot = min(self._count, bisect_right(self._starts, wanted)) - 1
            within = (wanted - self._starts[slot]) / (self._starts[slot + 1] - self._starts[slot])
            self.jump(slot, within * self._height_of(slot))

    @property
    def _count(self) -> int:
        return len(self._starts) - 1

    def _hidden(self) -> tuple[float, float]:
        """The guessed lengths above and below what is in sight."""
        if not self._count:
            return 0.0, 0.0
        below = self._starts[-1] - self._guessed(*self._settled(self.slot, self.offset + self.room))
        return self._guessed(self.slot, self.offset), below if below > _HAIR else 0.0

    def _guessed(self, slot: int, offset: float) -> float:
        within = min(1.0, offset / self._height_of(slot))
        return self._starts[slot] + (self._starts[slot + 1] - self._starts[slot]) * within

    def _settled(self, slot: int, offset: float) -> tuple[int, float]:
        while offset < 0 < slot:
            slot -= 1
            offset += self._height_of(slot)
        while slot < self._count - 1 and offset >= self._height_of(slot):
            slot, offset = slot + 1, offset - self._height_of(slot)
        return slot, max(0.0, offset)

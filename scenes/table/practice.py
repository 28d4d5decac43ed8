"""What a drill or a scenario adds to the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.features.coach.tutor import Lesson
from game.settings.setting import Setting
from game.store.attempts import PracticeSet

if TYPE_CHECKING:
    from scenes.table.scene import TableScene


@dataclass(frozen=True)
class Practice:
    title: str
    options: tuple[Setting[Any], ...] = ()  # beside the activity's levels and coaching
    next_hand: Callable[[], object] | None = None  # called with the table on top of the stack
    swap_role: Callable[[], object] | None = None
    results: PracticeSet | None = None  # where the hand's grade goes
    tutor: Callable[["TableScene"], Lesson | None] | None = None  # speaks in place of the coach
    at_end: Callable[["TableScene"], object] | None = None  # in place of the review of the play

"""How long a game has taken, and each decision in it. Only time spent at the table counts."""

import math
from dataclasses import dataclass, field
from typing import Any

ACC_PACE_SECONDS = 15 * 60


def minutes(seconds: float) -> str:
    """As in "12:04"."""
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


@dataclass
class Clocks:
    game: float = 0.0
    deciding: float = 0.0  # over the decision in hand
    decisions: dict[int, float] = field(default_factory=dict)  # by the action's place in the record
    records_game: bool = False

    def tick(self, seconds: float, deciding: bool) -> None:
        self.game += seconds
        if deciding:
            self.deciding += seconds

    def decided(self, index: int, record: bool) -> None:
        if record:
            self.decisions[index] = round(self.deciding, 1)
        self.deciding = 0.0

    def cut_to(self, length: int) -> None:
        self.decisions = {index: time for index, time in self.decisions.items() if index < length}
        self.deciding = 0.0

    def to_data(self, finished: bool) -> dict[str, Any]:
        """An unfinished game keeps its clock either way, to go on from."""
        game = round(self.game, 1) if self.records_game or not finished else None
        return {"game": game, "decisions": list(self.decisions.items())}

    @staticmethod
    def from_data(data: Any) -> "Clocks":
        decisions = {int(index): float(time) for index, time in data["decisions"]}
        clocks = Clocks(float(data["game"] or 0), 0.0, decisions, data["game"] is not None)
        if not all(0 <= time < math.inf for time in (clocks.game, *decisions.values())):
            raise ValueError("a clock is out of range")
        return clocks

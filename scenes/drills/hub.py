"""The list of drills."""

from collections.abc import Callable, Sequence
from functools import partial

from game.shell.app import App
from game.shell.scene import Scene
from game.shell.toolbar import Tool, toolbar_buttons
from game.ui.draw.canvas import Canvas
from game.ui.widgets.widget import Widget
from scenes.drills.counting import CountingSpeed
from scenes.drills.discarding import DiscardDrill, FullHandDrill
from scenes.drills.mistakes import MyMistakes
from scenes.drills.pegging import pegging_table
from scenes.drills.problems import MastersProblems
from scenes.drills.quiz import DiscardQuiz
from scenes.shared.shelf import Shelf, ShelfItem

_Opener = Callable[[App, str | None], Scene]  # from the app, and a deal code or None
_DRILLS: tuple[tuple[str, str, str, _Opener], ...] = (
    ("Discarding", "Pick two for the crib. See all 15 throws ranked, and why.", "discarding", DiscardDrill),
    ("Pegging", "Play out a hand from a mid-game score, with every card reviewed.", "pegging", pegging_table),
    ("Full hand", "Make the throw, then play the four that you kept.", "full-hand", FullHandDrill),
    ("Counting speed", "Count a hand against the clock.", "counting", CountingSpeed),
    ("Discard quiz", "Six cards and no help. Find the best throw.", "quiz", DiscardQuiz),
    ("Masters’ problems", "Published puzzles, and traps found by the engine.", "problems", MastersProblems),
    ("My mistakes", "Your costly decisions, back until you have them.", "mistakes", MyMistakes),
)


class DrillHub(Shelf):
    """The shelf of drills. With a deal code, each deals the same hands every time."""

    def __init__(self, app: App, code: str | None = None) -> None:
        entries = [
            ShelfItem(title, about, emblem, partial(self._open, drill))
            for title, about, emblem, drill in _DRILLS
        ]
        about = "Set up any position, then play it as often as you like."
        entries.append(ShelfItem("Scenario", about, "scenario", lambda: app.routes.scenario(None, self.code)))
        super().__init__(app, "Drills", entries)
        self.code = code

    def arrange(self, canvas: Canvas) -> Sequence[Widget]:
        guide = Tool("Guide", "u", self.app.routes.guide)
        return [*super().arrange(canvas), *toolbar_buttons(canvas, self.way_back(), [guide])[1:]]

    def _open(self, drill: _Opener) -> None:
        self.app.stack.push(drill(self.app, self.code))

"""Cribbage in four steps, after the splash."""

from dataclasses import replace
from functools import partial

from engine.variants import STANDARD
from game.settings import welcome
from game.shell.app import App
from game.shell.toolbar import Tool
from game.ui.widgets.widget import Callback
from scenes.learn.slides import (
    Shot,
    Slide,
    beneath,
    cards_of,
    play_shots,
    race_shots,
    row,
    show_shots,
    throw_shots,
)
from scenes.learn.slideshow import Slideshow

_TARGET = STANDARD.targets[0]
_SKUNK_LINE = STANDARD.skunk_lines[0]


def _value_shots() -> list[Shot]:
    suit = cards_of("AS 2H 3C 4D 5S 6H 7C 8D 9S TH JC QD KS")
    groups = (("An ace is 1", suit[:1]), ("Numbers are themselves", suit[1:10]), ("Faces are 10", suit[10:]))
    return [
        Shot(caption, poses, tuple(beneath(pose, str(card.value)) for card, pose in poses.items()))
        for caption, lit in groups
        for poses in [row(suit, lit=lit, width=112, step=88)]
    ]


def _slides() -> list[Slide]:
    moves = (
        ("1. Throw two cards to the crib", throw_shots("4C 5H 6S 6D 9D KC", "9D KC")),
        ("2. Play the other four, in turn, up to 31", play_shots("5H TS 6S")),
        ("3. Show your hand, and count it", show_shots("4C 5H 6S 6D", "QH")),
    )
    return [
        Slide(
            f"Race to {_TARGET}",
            "Cribbage is a race. Cards that make fifteens, pairs and runs score points, and every point moves"
            f" your peg one hole. The first to reach {_TARGET} wins at once.",
            race_shots(
                ("Both start from nothing", 0, 0),
                ("Points move the pegs", 72, 58),
                ("First home wins", _TARGET, 104),
            ),
        ),
        Slide(
            "What the cards are worth",
            "You will add cards up, to make 15 and 31. For pairs and runs they keep their own rank, from the"
            " ace up to the king.",
            _value_shots(),
        ),
        Slide(
            "A hand in three moves",
            "Throw two of your six cards to the crib, an extra hand for the dealer. Play the other four for"
            " points. Then show the same four, with a shared starter card, for more.",
            [replace(shots[-1], caption=caption) for caption, shots in moves],
        ),
        Slide(
            "The board keeps the score",
            "Each of you has a track and two pegs. The back peg leaps over the front one, so the gap shows"
            f" what you last scored. A loser who has not reached hole {_SKUNK_LINE} is skunked.",
            race_shots(
                ("You are on 12", 12, 9),
                ("You score 8", 20, 9),
                ("They score 6", 20, 15),
                ("You score 12", 32, 15),
            ),
        ),
    ]


class Welcome(Slideshow):
    title = "Welcome to Pegwise"
    leave_label = "Skip"

    def __init__(self, app: App) -> None:
        super().__init__(app, _slides(), app.settings[welcome.SECONDS])

    def last_step(self) -> tuple[str, Callback]:
        def go_on() -> None:
            self.app.stack.pop()
            self.app.routes.how_to_play()

        return "How to play", go_on

    def tools(self) -> list[Tool]:
        settings = self.app.settings
        shown = settings[welcome.SHOW]
        label = f"Show at start: {'on' if shown else 'off'}"
        return [
            Tool(label, "s", partial(settings.__setitem__, welcome.SHOW, not shown), name="Show at start")
        ]

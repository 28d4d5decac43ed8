"""Settings for who plays what. Player 0 is the owner, and players 1 to 3 are the computer's."""

from enum import StrEnum
from typing import Any

from engine.players.levels import Level
from game.base import limits
from game.settings import training
from game.settings.setting import Setting, one_of, switch


class TableKind(StrEnum):
    TWO = "two"
    FRIEND = "friend"
    THREE = "three"
    FOUR = "four"


class FirstDeal(StrEnum):
    """Who deals first in the second and later games."""

    CUT = "cut-again"
    ALTERNATE = "alternate"
    LOSER = "loser-deals"


_TABLES = {
    TableKind.TWO: "Two players",
    TableKind.FRIEND: "With a friend",
    TableKind.THREE: "Three players",
    TableKind.FOUR: "Four players",
}
TABLE = Setting("table", "Players", "Who sits down.", TableKind.TWO, _TABLES)
_CAPTAINS = {"captains": "Captain’s"}
_FOR_THREE = {
    "three": "Standard",
    "trash-pile": "Trash Pile",
    "deep-deal": "Deep Deal",
    "crib-pickup": "Crib Pickup",
}
_FOR_FOUR = {"partners": "Partners", "four": "Individual"}
VARIANT = {
    TableKind.THREE: Setting(
        "three.variant", "Three-handed game", "How the cards are dealt.", "three", _FOR_THREE | _CAPTAINS
    ),
    TableKind.FOUR: Setting(
        "four.variant", "Four-handed game", "Who is on whose side.", "partners", _FOR_FOUR | _CAPTAINS
    ),
}

NAMES = (
    Setting("name", "Your name", "Shown at the table.", "", limit=limits.NAME),
    *(Setting(f"player{n + 1}.name", f"Player {n + 1}", "", "", limit=limits.NAME) for n in (1, 2, 3)),
)
LEVELS: dict[int, Setting[Level]] = {1: training.LEVEL} | {
    n: one_of(f"player{n + 1}.level", f"Player {n + 1}’s level", training.LEVEL.help, training.LEVEL.default)
    for n in (2, 3)
}
CAPTAIN = Setting(
    "captain", "Captain", "Always deals, and plays alone to 61.", 0, {n: f"Player {n + 1}" for n in range(3)}
)
PARTNER = Setting(
    "partner", "Your partner", "Sits across from you.", 2, {n: f"Player {n + 1}" for n in (1, 2, 3)}
)
TEAM_NAMES = tuple(Setting(f"team{n}.name", f"Team {n}", "", "", limit=limits.NAME) for n in (1, 2))
FRIEND = Setting("friend", "Your friend", "", "", limit=limits.NAME)

BEST_OF = Setting(
    "best_of", "Best of", "All are played, for game points.", 1, {n: str(n) for n in (1, 3, 5, 7, 9)}
)
_DEALS = {FirstDeal.CUT: "Cut again", FirstDeal.ALTERNATE: "Alternate", FirstDeal.LOSER: "Loser deals"}
FIRST_DEAL = Setting("first_deal", "First deal in a match", "From the second game on.", FirstDeal.CUT, _DEALS)
SHOW_GAME_CLOCK = switch(
    "clock.game.show", "Show the game clock", "Against a tournament’s 15 minutes a game."
)
RECORD_GAME_CLOCK = switch(
    "clock.game.record", "Record the game clock", "Keeps each game’s length in the log.", True
)
SHOW_DECISION_CLOCK = switch("clock.decision.show", "Show the decision clock", "How long you have thought.")
_EACH_DECISION = "Keeps the time of each throw and card in the log."
RECORD_DECISION_CLOCK = switch("clock.decision.record", "Record the decision clock", _EACH_DECISION, True)
CLOCKS = (SHOW_GAME_CLOCK, RECORD_GAME_CLOCK, SHOW_DECISION_CLOCK, RECORD_DECISION_CLOCK)

ALL: tuple[Setting[Any], ...] = (
    TABLE, *VARIANT.values(), *NAMES, LEVELS[2], LEVELS[3], CAPTAIN, PARTNER, *TEAM_NAMES, FRIEND, BEST_OF,
    FIRST_DEAL, *CLOCKS,
)  # fmt: skip

"""A guest's way in: a name, and then what to do."""

from game.features.kiosk import challenge, race
from game.features.kiosk.leaderboards import leaderboards, standings
from game.session.descriptions import standing
from game.shell.toolbar import Tool
from scenes.kiosk.challenge import ChallengeLobby
from scenes.kiosk.checker import CountChecker
from scenes.kiosk.game import GameLobby
from scenes.kiosk.kiosk import Kiosk
from scenes.kiosk.names import NamePicker
from scenes.kiosk.race import RaceLobby
from scenes.kiosk.result_form import ask_opponent
from scenes.kiosk.standings import Standings
from scenes.shared.shelf import Shelf, ShelfItem


def ask_who(kiosk: Kiosk) -> None:
    def chosen(name: str) -> None:
        kiosk.app.stack.replace(GuestHub(kiosk, kiosk.night.player(name).name))

    kiosk.app.stack.push(NamePicker(kiosk, "Who are you?", chosen, kiosk.nights.names()))


class GuestHub(Shelf):
    def __init__(self, kiosk: Kiosk, name: str) -> None:
        super().__init__(kiosk.app, f"Hello, {name}", ())
        self._kiosk, self._name = kiosk, name

    @property
    def names(self) -> tuple[str, ...]:
        return (self._name,)

    def way_back(self) -> Tool:
        return Tool("Done", "esc", self.app.stack.go_home)

    def uncovered(self) -> None:
        kiosk, name, push = self._kiosk, self._name, self.app.stack.push
        player, card = kiosk.night.player(name), standings(kiosk.night).get(name)
        overall, tried, raced = (leaderboard.place_of(name) for leaderboard in leaderboards(kiosk.night))
        waiting = self.app.stores.games.waiting(player.game)
        untried = f"{challenge.HANDS} hands, the same for everyone. Skill counts, and luck does not."
        about_record = "Played on a real board? Put the result in the standings."
        begun = "Your try is waiting." if player.hands else untried
        about_challenge = f"You stand {tried}." if tried else begun
        about_race = f"You stand {raced}." if raced else f"Count all you can in {race.SECONDS} seconds."
        about_game = f"It waits at {standing(waiting)}." if waiting else "Against the computer, at any level."
        about_checker = "Settle an argument about a hand, a crib or the play."
        about_table = f"You stand {overall}, on {card.card}." if card else "See who leads tonight."
        self._entries = [
            ShelfItem("Record a game", about_record, "record", lambda: ask_opponent(kiosk, name)),
            ShelfItem(
                "Tonight’s challenge", about_challenge, "challenge", lambda: push(ChallengeLobby(kiosk, name))
            ),
            ShelfItem("Counting race", about_race, "race", lambda: push(RaceLobby(kiosk, name))),
            ShelfItem("Play a game", about_game, "game", lambda: push(GameLobby(kiosk, name))),
            ShelfItem("Count checker", about_checker, "checker", lambda: push(CountChecker(kiosk))),
            ShelfItem("Standings", about_table, "standings", lambda: push(Standings(kiosk, name))),
        ]

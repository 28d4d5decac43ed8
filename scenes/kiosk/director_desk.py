"""The director's desk, behind the PIN. The kiosk is unlocked for just as long as this is open."""

from typing import TYPE_CHECKING

from game.shell.dialog import Dialog
from game.shell.tabs import TabbedScene, TabPage
from scenes.kiosk.director_lists import GamesPage, NightsPage, PlayersPage
from scenes.kiosk.director_settings import SettingsPage

if TYPE_CHECKING:
    from scenes.kiosk.lock import Kiosk


class DirectorDesk(TabbedScene):
    back_label = "Lock"

    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__(kiosk.app, "Director", ("Nights", "Games", "Players", "Settings"))
        self.kiosk, self.night = kiosk, kiosk.night  # the night that Games and Players show
        self._pages = NightsPage(self), GamesPage(self), PlayersPage(self), SettingsPage(self)

    def page(self) -> TabPage:
        return self._pages[self.tab]

    def update(self, seconds: float) -> None:
        if self.kiosk.notices:
            self.cover(Dialog(self.app, *self.kiosk.notices.popleft()))
        elif self.kiosk.stale:
            self.kiosk.stale = False
            words = (
                f"The standings are still those of {self.night.title}, and new games are added to them."
                " A new night starts from nothing, and keeps the old one in the list."
            )
            begin = "New night", self.start_another_night
            self.cover(Dialog(self.app, "Is this a new night?", words, begin, "Carry on"))

    def start_another_night(self) -> None:
        self.kiosk.nights.start_another()
        self.night = self.kiosk.night
        self.app.toast("A new night has begun")

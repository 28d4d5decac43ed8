"""What the kiosk's screens share: the nights, the PIN, and what awaits the director."""

from collections import deque

from game.features.kiosk.challenge_marker import ChallengeMarker
from game.features.kiosk.night import Night, Nights
from game.features.kiosk.pin import Pin
from game.settings import kiosk as kiosk_settings
from game.shell.app import App

_MOST_NOTICES = 5


class Kiosk:
    def __init__(self, app: App) -> None:
        self.app = app
        self.pin = Pin(app.stores.folder, lambda: app.now)
        self.nights = Nights(app.stores.database)
        self.marker = ChallengeMarker(app.worker, self.night)
        self.notices = deque[tuple[str, str]](maxlen=_MOST_NOTICES)  # alerts wait here, and stop no guest
        self.stale = False  # stands until the director has been asked, whatever guests record meanwhile

    @property
    def night(self) -> Night:
        return self.nights.tonight

    @property
    def club(self) -> str:
        return self.app.settings[kiosk_settings.CLUB].strip() or "Club night"

"""Settings that only the kiosk has. Its director sets them, so the owner's Settings does not list them."""

from typing import Any

from game.base import limits
from game.settings.setting import Setting

CLUB = Setting(
    "kiosk.club", "Club name", "It heads the screen and the printed standings.", "", limit=limits.NAME
)
# The least of these outlasts a counting race, warning and all.
_IDLE_TIMES = {90: "90 s", 180: "3 min", 300: "5 min"}
IDLE = Setting("kiosk.idle", "Idle time", "Then the screen clears for the next player.", 90, _IDLE_TIMES)
ALL: tuple[Setting[Any], ...] = (CLUB, IDLE)

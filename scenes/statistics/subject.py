"""Whose statistics are shown: the owner's, or those of a friend who has played at this screen."""

from collections.abc import Callable

from game.base.text import name_key
from game.features.review.career import Career, careers
from game.features.review.stats_updater import StatsUpdater
from game.session.cast import Character
from game.settings import catalogue
from game.shell.app import App
from game.store.game_stats import FriendsStatsStore
from game.store.tally import tally


def friends_of(app: App) -> list[str]:
    """The latest to play first."""
    names: dict[str, str] = {}
    for meeting in reversed(app.stores.games.between_friends()):
        for name in meeting.names:
            names.setdefault(name_key(name), name)
    names.pop(name_key(app.settings[catalogue.NAME]), None)
    return list(names.values())


class StatsSubject:
    """A friend, or with no name the owner. Their games are summed up for as long as that is `wanted`."""

    def __init__(
        self, app: App, name: str | None, owners_stats: StatsUpdater, wanted: Callable[[], bool]
    ) -> None:
        if name is None:
            self.who = Character(app.settings[catalogue.NAME].strip() or "You", "player", is_reader=True)
            self.results, self.stats_updater = app.stores.games.results(), owners_stats
        else:
            meetings = app.stores.games.between_friends()
            seats = {it.id: seat for it in meetings if (seat := it.seat_of(name)) is not None}
            self.who, self.results = Character(name[:20], "friend"), app.stores.games.results_of(name)
            self.stats_updater = StatsUpdater(FriendsStatsStore(app.stores.database, seats), app.worker)
        self.overall = tally(self.results)
        self.stats_updater.fill(wanted)
        self._to_study = self.stats_updater.left
        self._careers: list[Career] = []
        self._careers_at: int | None = None  # how many games were left to study when they were summed

    @property
    def careers(self) -> list[Career]:
        if self._careers_at != self.stats_updater.left:
            self._careers_at = self.stats_updater.left
            self._careers = careers(self.stats_updater.by_game.values())
        return self._careers

    @property
    def progress(self) -> float:
        return 1.0 - self.stats_updater.left / max(1, self._to_study, self.stats_updater.left)

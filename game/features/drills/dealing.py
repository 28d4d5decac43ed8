"""Deals the hands of a drill."""

import random

from engine.coach.par import situation_score
from engine.deals import chance_action, new_code
from engine.record import Record
from engine.state import Start
from engine.variants import Rules
from game.session.session import Seat, Session
from game.settings import catalogue, training
from game.settings.storage import Settings
from game.settings.training import Activity, DealerMode


class DrillDealer:
    """Deals a drill's hands. With a `code`, the same ones come in the same order every time."""

    def __init__(self, settings: Settings, activity: Activity, code: str | None = None) -> None:
        self._settings, self._activity = settings, activity
        self._code, self._dealt = code or new_code(), 0
        self.i_deal = self._swapped = False

    def next_hand(self) -> Session:
        """A session with the cards dealt. Only the Pegging drill has a score on the board."""
        settings, self._dealt = self._settings, self._dealt + 1
        code = f"{self._code}H{self._dealt}"
        chance = random.Random(code)
        by_mode = {
            DealerMode.RANDOM: chance.random() < 0.5,
            DealerMode.MANUAL: settings[training.MANUAL_DEALER],
            DealerMode.ALTERNATING: not self.i_deal,
        }[settings[training.DEALER_MODE]]
        self.i_deal, self._swapped = not self.i_deal if self._swapped else by_mode, False
        pegging = self._activity is Activity.PEGGING
        start = Start(
            situation_score(chance, self.i_deal) if pegging else None, dealer=0 if self.i_deal else 1
        )
        seats = [
            Seat(settings[catalogue.NAME], auto_throw=pegging and not settings[training.CHOOSE_THROW]),
            Seat(levels={1: settings[training.OPPONENT[self._activity]]}),
        ]
        session = Session(
            Record(Rules(cap_heels=settings[catalogue.CAP_HEELS]), code, start), seats, self._activity
        )
        session.act(chance_action(code, session.state))
        return session

    def swap_role(self) -> str:
        """For the next hand alone, unless Who deals is Manual. Returns words that say which."""
        self._swapped, role = True, "pone" if self.i_deal else "dealer"
        if self._settings[training.DEALER_MODE] is not DealerMode.MANUAL:
            return f"You are {role} for this hand only"
        self._settings[training.MANUAL_DEALER] = not self.i_deal
        return f"You are {role} in every drill now"

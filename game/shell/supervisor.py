"""What the frame loop asks of whoever keeps it locked, as the kiosk does."""

from collections import deque
from typing import Protocol

import pygame

from game.ui.inputs import Input


class Warden(Protocol):
    notices: deque[tuple[str, str]]  # alerts wait here, rather than stop a guest

    def update(self) -> None:
        """Called once a frame."""

    def take(self, raw: pygame.Event, event: Input | None) -> bool:
        """A first look at each event. Returns whether that is the end of it."""

    def lets_out(self) -> bool:
        """Whether the program may quit now."""

    def recover(self, error: Exception) -> None:
        """Carry on after an error in a frame, however often it comes."""

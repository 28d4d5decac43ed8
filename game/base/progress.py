"""How a long job reports on itself."""

from collections.abc import Callable

Progress = Callable[[float], object]  # takes the share done, and may raise to stop the work

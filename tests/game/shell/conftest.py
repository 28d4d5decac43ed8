"""The shell is tested with real scenes on it."""

from tests.scenes.conftest import _study_each_position_once, launch, me  # noqa: F401

"""Guards against JSON that could be read, but is too deep to be written or walked again."""

from typing import Any


def nested_beyond(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return not levels or any(nested_beyond(part, levels - 1) for part in inside if type(part) is not str)

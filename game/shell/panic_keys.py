"""Picks the panic key and Escape out of the keyboard's events."""

from enum import Enum, auto

import pygame

# By position, since most layouts have no ` there, and several have a dead key.
SCANCODES = {"`": pygame.KSCAN_GRAVE, "\\": pygame.KSCAN_BACKSLASH, "f2": pygame.KSCAN_F2}
_SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE


class KeyStroke(Enum):
    PANIC = auto()
    ESCAPE = auto()
    ECHO = auto()  # a repeat of either, or the text that the panic key would type
    PANIC_RELEASED = auto()


class KeyWatch:
    def __init__(self) -> None:
        self._down: dict[int, KeyStroke] = {}
        self._text_is_ours = False

    def read(self, event: pygame.Event, panic_key: str, *, typing: bool) -> KeyStroke | None:
        if event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            return KeyStroke.ECHO if self._text_is_ours else None
        if event.type == pygame.KEYUP and self._down.pop(event.key, None) is KeyStroke.PANIC:
            self._text_is_ours = False
            return KeyStroke.PANIC_RELEASED
        if event.type != pygame.KEYDOWN:
            return None
        if event.key in self._down:
            return KeyStroke.ECHO
        stroke = _stroke(event, panic_key, typing)
        self._text_is_ours = stroke is KeyStroke.PANIC
        if stroke:
            self._down[event.key] = stroke
        return stroke


def _stroke(event: pygame.Event, panic_key: str, typing: bool) -> KeyStroke | None:
    modifiers = getattr(event, "mod", 0)
    if modifiers & _SHORTCUT_MODIFIERS:
        return None
    if event.key == pygame.K_ESCAPE:
        return KeyStroke.ESCAPE
    if typing and modifiers & pygame.KMOD_SHIFT and panic_key != "f2":
        return None  # so that ~ and | can still be typed
    printed = panic_key == "\\" and event.key == pygame.K_BACKSLASH  # a British keyboard has it elsewhere
    return KeyStroke.PANIC if printed or getattr(event, "scancode", 0) == SCANCODES[panic_key] else None

"""Soft synthesised sounds. No audio device is opened until sound is switched on."""

from enum import Enum, auto

import numpy as np
import pygame
from numpy.typing import NDArray

_RATE = 44_100
_Wave = NDArray[np.float64]


class Sound(Enum):
    CARD = auto()
    PEG = auto()
    TRUMPET = auto()
    CHIME = auto()
    GO = auto()
    FANFARE = auto()
    LAMENT = auto()


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[Sound, pygame.mixer.Sound] = {}
        self._on = False

    def switch(self, on: bool) -> bool:
        """Returns False if sound was asked for and there is no device to play it."""
        self._on = on
        if on and not self._sounds:
            try:
                pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
                self._sounds = {
                    sound: pygame.mixer.Sound(buffer=(wave * 32767).astype(np.int16).tobytes())
                    for sound, wave in _synthesise().items()
                }
            except (pygame.error, NotImplementedError):
                self._on = False
                return False
        if not on:
            self.hush()
        return True

    def hush(self) -> None:
        """Cut short whatever is sounding."""
        if self._sounds:
            pygame.mixer.stop()

    def play(self, sound: Sound) -> None:
        if self._on:
            self._sounds[sound].play()


def _synthesise() -> dict[Sound, _Wave]:
    brass, bell = (1, 0.7, 0.5, 0.3, 0.15, 0.08), (1, 0.2, 0.05)
    hiss = np.convolve(np.random.default_rng(0).uniform(-1, 1, _RATE // 16), np.ones(9) / 9, "same")
    return {
        Sound.CARD: 0.5 * hiss * np.exp(-np.linspace(0, 7, len(hiss))),
        Sound.PEG: 0.12 * _tune([(14, 0.04)], bell, decay=110),
        Sound.TRUMPET: 0.13 * _tune([(-2, 0.11), (3, 0.11), (7, 0.3)], brass, decay=3),
        Sound.CHIME: 0.14 * _tune([(7, 0.07), (14, 0.3)], bell, decay=11),
        Sound.GO: 0.22 * _tune([(-17, 0.09), (-17, 0.12)], bell, decay=40),
        Sound.FANFARE: 0.15
        * _tune([(3, 0.12), (7, 0.12), (10, 0.12), (15, 0.26), (10, 0.12), (15, 0.6)], brass, 2),
        Sound.LAMENT: 0.14 * _tune([(-2, 0.22), (-6, 0.22), (-9, 0.6)], bell, decay=4),
    }


def _tune(notes: list[tuple[int, float]], harmonics: tuple[float, ...], decay: float) -> _Wave:
    """Notes are (semitones above concert A, seconds)."""
    parts = []
    for semitones, seconds in notes:
        time = np.arange(int(seconds * _RATE)) / _RATE
        turns = 2 * np.pi * 440 * 2 ** (semitones / 12) * time
        tone = sum(weight * np.sin(n * turns) for n, weight in enumerate(harmonics, 1)) / sum(harmonics)
        edges = np.minimum(1, np.minimum(time / 0.006, (seconds - time) / 0.02))
        parts.append(tone * edges * np.exp(-decay * time))
    return np.concatenate(parts)

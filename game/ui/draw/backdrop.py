"""Keeps the still part of a screen as one picture, which is cheaper to copy than to draw."""

from collections import OrderedDict
from collections.abc import Callable

from pygame import Surface

from game.ui.draw.canvas import Canvas, TermSpot

# A closed scene lingers until a full collection, so pictures are rationed: a screen, and one over it.
_MOST_KEPT = 2
_PICTURES: OrderedDict[object, Surface] = OrderedDict()


class Backdrop:
    def __init__(self) -> None:
        self._ticket = object()
        self._key: object = None
        self._spots: list[TermSpot] = []  # the glossary terms in the picture

    def paint(self, canvas: Canvas, key: object, draw: Callable[[], object]) -> None:
        """`draw` covers the whole canvas, and is called again only if `key` or the size has changed."""
        spots = canvas.terms.spots if canvas.terms else []
        key = key, bool(canvas.terms and canvas.terms.underlined), canvas.high_contrast
        before = len(spots)
        kept = _PICTURES.pop(self._ticket, None)
        if kept and self._key == key and kept.size == canvas.surface.size:
            canvas.surface.blit(kept, (0, 0))
            spots += self._spots
        else:
            draw()
            kept, self._key, self._spots = canvas.surface.copy(), key, spots[before:]
        _PICTURES[self._ticket] = kept
        if len(_PICTURES) > _MOST_KEPT:
            _PICTURES.popitem(last=False)

"""Opens a glossary term on a press or on its key, on whatever screen is on top."""

import pygame
from pygame import Vector2

from game.shell.app import App
from game.ui.draw.canvas import TermSpot
from game.ui.inputs import Hover, Input, Key, Press, Release
from scenes.guide.popover import TERM_KEY, TermPopover

_SLIP = 10


class TermInput:
    def __init__(self, app: App) -> None:
        self._app = app
        self._pressed: TermSpot | None = None
        self._pressed_at = Vector2()
        self._hovered: TermSpot | None = None

    def take(self, raw: pygame.Event, event: Input | None) -> bool:
        """Returns whether the input was for a term, and is no concern of the scene."""
        app, scene = self._app, self._app.stack.top
        if not scene.explains_terms:
            return False
        match event:
            case Key(name, shift) if name == TERM_KEY:
                if scene.terms.spots:
                    app.stack.push(TermPopover(app, scene.terms.spots[-shift]))
                else:
                    app.toast("No glossary terms are on this screen")
                return True
            case Hover(at, finger) if self._pressed and (to := finger if at is None else at) is not None:
                if to.distance_to(self._pressed_at) > _SLIP:  # it was the start of a drag, after all
                    self._pressed = None
                    scene.handle(Press(self._pressed_at))
            case Hover(at) if (spot := scene.terms.at(at)) != self._hovered:
                self._hovered = spot
                app.redraw()
            case Press(at):
                scene.ensure_arranged()
                # A widget may have come since the last frame was drawn.
                covered = any(widget.rect.collidepoint(at) for widget in scene.controls.widgets)
                spot = None if covered else scene.terms.at(at)
                stray = spot and app.pointer.is_stray_second_click(at, spot.term, app.now)
                self._pressed, self._pressed_at = None if stray else spot, at
                return self._pressed is not None
            case Release(at) if self._pressed:
                pressed, self._pressed = self._pressed, None
                if scene.terms.at(at) == pressed:
                    app.stack.push(TermPopover(app, pressed))
                return True
        return False

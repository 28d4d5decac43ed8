"""Steps that the log’s and the scorekeeper’s tests share."""

import pygame

from game.features.log.log import Log


def retype(me, name, text):
    me.press(name)
    me.key("a", pygame.KMOD_LCTRL)
    me.type(text) if text else me.key("backspace")


def stored(me):
    return Log(me.app.stores.database).read()

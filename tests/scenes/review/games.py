"""Finished games for the review and the statistics to show."""

from functools import cache, partial

from engine.players.choose import choose
from engine.players.levels import Level
from engine.selfplay import play_game
from engine.state import Start
from engine.variants import VARIANTS, Muggins, Rules
from game.session.session import Seat, Session
from scenes.review.scene import ReviewScene
from tests.helpers import random_player


@cache
def ending(code, name, claims):
    variant = VARIANTS[name]
    rules = Rules(variant, muggins=Muggins.BOTH, claimants=(0,) * claims)
    players = [random_player(1), *[partial(choose, level=Level.EXPERT)] * (variant.seats - 1)]
    return play_game(rules, code, players, Start(tuple(target - 12 for target in variant.targets)))[1]


def game(code="END", variant="standard", claims=False):
    others = [Seat(levels={1: Level.EXPERT}) for _ in range(VARIANTS[variant].seats - 1)]
    return Session(ending(code, variant, claims), [Seat(), *others])


def show(me, session):
    me.app.routes.review(session)
    me.step()
    me.app.draw()
    return me.sees(ReviewScene).reviewed


def stored(me, *codes):
    sessions = [game(code) for code in codes]
    for session in sessions:
        session.result_seen = True
        me.app.stores.games.save(session)
    return [session.id for session in sessions]

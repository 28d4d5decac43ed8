"""Finished games for stages to show, which the levels play through the real rules."""

from functools import cache, partial

from engine.players.levels import Level
from engine.record import Record
from engine.selfplay import play_game
from engine.variants import VARIANTS, Rules
from game.session.session import Seat, Session


def played_game(
    code: str, variant: str = "standard", own: Level = Level.AVERAGE, other: Level = Level.EXPERIENCED
) -> Session:
    """A finished game, in which the level `own` has stood in for the person."""
    others = [Seat(levels={1: other}) for _ in range(VARIANTS[variant].seats - 1)]
    return Session(_record(code, variant, own, other), [Seat(), *others])


@cache
def _record(code: str, variant: str, own: Level, other: Level) -> Record:
    from engine.players.choose import choose

    rules = Rules(VARIANTS[variant])
    levels = [own, *[other] * (rules.variant.seats - 1)]
    return play_game(rules, code, [partial(choose, level=level) for level in levels])[1]

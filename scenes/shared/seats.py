"""Who sits where, and in what colours."""

from dataclasses import dataclass

from game.session.cast import Character, cast_of, sides_of
from game.session.session import Session
from game.settings.boards import name_colours, peg_colours
from game.settings.storage import Settings
from game.ui.boards.placed import BoardSide


@dataclass(frozen=True)
class SeatedPlayer:
    who: Character
    side: int
    colour: str  # the side's
    ink: str  # for the name, on the cloth
    about: str  # a few words beside the name


def board_sides(settings: Settings, session: Session) -> list[BoardSide]:
    """A team pegs in the colour of its first player, so the owner's is always the owner's."""
    sides, colours = session.record.rules.variant.sides, peg_colours(settings)

    def first_player(side: int) -> int:
        return min(session.player(seat) for seat, own in enumerate(sides) if own == side)

    return [BoardSide(who.name, colours[first_player(side)]) for side, who in enumerate(sides_of(session))]


def seated_players(settings: Settings, session: Session) -> list[SeatedPlayer]:
    variant = session.record.rules.variant
    sides = board_sides(settings, session)
    inks = name_colours(settings)

    def about(seat: int) -> str:
        level = (session.level(seat) or "").capitalize()
        if variant.seats == 2:
            # Beside a name that is not one of the cast's, the level would not fit.
            return "" if session.seats[seat].name else level
        partner = variant.partner_of(seat)
        if partner is not None and partner == session.person:
            return f"{level} partner"
        return level or (session.teams[variant.sides[seat]] if session.teams else "")

    return [
        SeatedPlayer(who, side, sides[side].colour, inks[session.player(seat)], about(seat))
        for seat, (who, side) in enumerate(zip(cast_of(session), variant.sides, strict=True))
    ]

"""Starts sessions from the player's settings."""

from dataclasses import replace

from engine.deals import new_code
from engine.players.levels import Level
from engine.record import Record
from engine.variants import SHORT, STANDARD, VARIANTS, Rules, Variant
from game.session.match import Match
from game.session.session import Seat, Session, new_id
from game.settings import catalogue, seating
from game.settings.seating import TableKind
from game.settings.storage import Settings


def chosen_variant(settings: Settings, table: TableKind) -> Variant:
    if table in seating.VARIANT:
        return VARIANTS[settings[seating.VARIANT[table]]]
    return SHORT if settings[catalogue.TARGET] in SHORT.targets else STANDARD


def chosen_game(settings: Settings, code: str | None = None) -> Session:
    """All that the New game screen has set."""
    table = settings[seating.TABLE]
    variant = chosen_variant(settings, table)
    seats = [_seat(settings, player) for player in _seating_order(settings, variant)]
    if table is TableKind.FRIEND:
        seats[1] = Seat(settings[seating.FRIEND].strip(), player=1)
    elif table is TableKind.TWO:
        seats[1].name = ""  # chosen by face, so it keeps the name that goes with it
    session = _begin(settings, variant, seats, code, settings[seating.BEST_OF])
    if variant.seats == 2 * len(variant.targets):
        session.teams = tuple(settings[name].strip() for name in seating.TEAM_NAMES)
    return session


def game_against_computer(settings: Settings, code: str | None = None) -> Session:
    """One two-handed game."""
    seats = [_seat(settings, 0), Seat(levels={1: settings[catalogue.LEVEL]}, player=1)]
    return _begin(settings, chosen_variant(settings, TableKind.TWO), seats, code)


def game_to_watch(settings: Settings, code: str | None = None) -> Session:
    """The strongest level against the player's chosen opponent, or against the next best."""
    *_, runner_up, strongest = Level
    opponent = runner_up if settings[catalogue.LEVEL] is strongest else settings[catalogue.LEVEL]
    seats = [Seat(levels={1: strongest}), Seat(levels={1: opponent})]
    return _begin(settings, chosen_variant(settings, TableKind.TWO), seats, code)


def rematch(settings: Settings, finished: Session) -> Session:
    """The same players and game, with a fresh shuffle and the house rules now set."""
    length = finished.match.length if finished.match else 1
    session = _begin(settings, finished.record.rules.variant, finished.fresh_seats(), None, length)
    session.teams = finished.teams
    return session


def _begin(
    settings: Settings, variant: Variant, seats: list[Seat], code: str | None, best_of: int = 1
) -> Session:
    rules = Rules(
        variant,
        cap_heels=settings[catalogue.CAP_HEELS],
        count_own_hands=settings[catalogue.COUNT_YOURSELF],
        muggins=settings[catalogue.MUGGINS],
        claimants=tuple(number for number, seat in enumerate(seats) if not seat.levels),
        nineteen_penalty=settings[catalogue.NINETEEN],
        skunks=settings[catalogue.SKUNKS],
        double_skunks=settings[catalogue.DOUBLE_SKUNKS],
        captains_skunk=settings[catalogue.CAPTAINS_SKUNK],
        match_scoring=settings[catalogue.MATCH_SCORING],
        for_game_points=best_of > 1,
    )
    session = Session(Record(rules, code or new_code()), seats)
    if best_of > 1:
        session.match = Match(new_id(), best_of, settings[seating.FIRST_DEAL])
    return session


def _seating_order(settings: Settings, variant: Variant) -> list[int]:
    """The player in each seat. The rules put a captain in seat 0, and partners across from each other."""
    players = list(range(variant.seats))
    if variant.has_captain:
        captain = settings[seating.CAPTAIN]
        return players[captain:] + players[:captain]
    if variant.seats > len(variant.targets):
        players.insert(2, players.pop(settings[seating.PARTNER]))
    return players


def _seat(settings: Settings, player: int) -> Seat:
    seat = Seat(settings[seating.NAMES[player]].strip(), player=player)
    return replace(seat, levels={1: settings[seating.LEVELS[player]]}) if player else seat

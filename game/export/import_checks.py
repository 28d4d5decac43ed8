"""Limits that an imported game must keep to, beyond being legal, so that no screen fails on it later."""

from collections.abc import Iterator

from engine.actions import Cut, Deal
from engine.deals import chance_action
from engine.errors import CribbageError
from engine.record import read_action
from engine.rules import apply
from game.base import limits
from game.session.session import Session

_LARGEST_COUNT = 10**6
_LONGEST_SECONDS = 10**9


def vet_game(session: Session) -> None:
    _check_deals(session)
    _check_undos(session)
    for name in session.names:
        limits.within(name, "a name", limits.NAME)
    for what, figure, most in _figures(session):
        if not 0 <= figure <= most:
            raise CribbageError(f"{what} is out of range")


def _check_deals(session: Session) -> None:
    record = session.record
    for action, (before, _) in zip(record.actions, session.history, strict=False):
        if isinstance(action, Cut | Deal) and action != chance_action(record.deal_code, before):
            where = f"hand {before.hand_number + 1}" if isinstance(action, Deal) else "the cut"
            raise CribbageError(f"the cards of {where} are not those of deal code {record.deal_code}")


def _check_undos(session: Session) -> None:
    """A review plays out again whatever was undone, from the latest undo back."""
    states = [state for state, _ in session.history]
    for index, taken_off in reversed(session.undone):
        if not 0 <= index < len(states):
            raise CribbageError("an undo is at a move that was never made")
        del states[index + 1 :]
        try:
            for text in taken_off:
                states.append(apply(states[-1], read_action(text))[0])
        except CribbageError as error:
            raise CribbageError(f"a move that was undone could not have been made: {error}") from error


def _figures(session: Session) -> Iterator[tuple[str, float, float]]:
    """Each that the rules do not bound: its name, its value and its most."""
    yield "the number of hints", session.hints, _LARGEST_COUNT
    for seconds in (session.clocks.game, *session.clocks.decisions.values()):
        yield "a clock", seconds, _LONGEST_SECONDS
    if match := session.match:
        yield "the length of the match", match.length, _LARGEST_COUNT
        for game in match.played:
            yield "an earlier game’s worth", game.game_points, _LARGEST_COUNT
            for score, target in zip(game.scores, session.record.rules.variant.targets, strict=True):
                yield "an earlier game’s score", score, target

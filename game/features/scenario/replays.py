"""A moment of a game as a scenario."""

from engine.scenario.from_game import seat_in_position, seen_position, whole_position
from engine.scenario.position import Stage
from engine.state import Phase, State
from engine.view import View, view_of
from game.session.session import Session
from game.store.scenarios import Scenario

_CHOOSING = (Phase.THROW, Phase.PLAY)


def whole_scenario(state: State, person: int | None) -> Scenario:
    """With every card, so only of a hand that is over."""
    assert state.dealer is not None
    people = () if person is None else (seat_in_position(state.rules.variant, state.dealer, person),)
    return Scenario(whole_position(state), people)


def seen_scenario(view: View) -> Scenario:
    return Scenario(seen_position(view), (seat_in_position(view.rules.variant, view.dealer, view.seat),))


def latest_choice(session: Session, seat: int | None) -> View | None:
    """That seat's throw or card of now, or else its last in this hand. With no seat, anyone's."""
    for state in reversed(_states_of(session, session.state.hand_number)):
        if state.phase in _CHOOSING and seat in (None, *state.actors):
            return view_of(state, state.actors[0] if seat is None else seat)
    return None


def stages_of(session: Session, hand_number: int) -> dict[Stage, State]:
    """Where a hand's throw, play and show began, as far as the game lasted."""
    stages = {Phase.THROW: Stage.DISCARD, Phase.PLAY: Stage.PLAY, Phase.SHOW: Stage.SHOW}
    return {stages[it.phase]: it for it in reversed(_states_of(session, hand_number)) if it.phase in stages}


def nearest_start(session: Session, state: State) -> State | None:
    """This state if a scenario can start there; else its hand's show, or failing that its last choice."""
    if state.phase in _CHOOSING:
        return state
    show = stages_of(session, state.hand_number).get(Stage.SHOW)
    if show and state.phase is not Phase.CLAIM_PLAY:
        return show
    earlier = (it for it in reversed(_states_of(session, state.hand_number)) if it.phase in _CHOOSING)
    return next((it for it in earlier if len(it.laid) < max(1, len(state.laid))), None)


def _states_of(session: Session, hand_number: int) -> list[State]:
    return [state for state, _ in session.history if state.hand_number == hand_number]

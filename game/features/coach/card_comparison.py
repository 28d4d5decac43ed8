"""Says why one card is better than another, by finding where in the play its lead comes from."""

from typing import TYPE_CHECKING, NamedTuple

from engine.cards import Card, total_value
from engine.scoring import Count, count_play, playable
from engine.view import View
from game.features.coach.naming import seat_name
from game.features.coach.notes import a_rank
from game.session import calls

if TYPE_CHECKING:
    from engine.players.master import PlayChoice

LEVEL_POINTS = 0.1  # Master's figures come from a search on a budget, so a smaller gap is noise


class _Comeback(NamedTuple):
    rank: int  # their reply
    chance: float
    card: Card  # our best answer to it
    score: Count


def compare_cards(view: View, better: "PlayChoice", other: "PlayChoice") -> str:
    gain, rival = better.net - other.net, f"the {other.card.label}"
    if gain <= -LEVEL_POINTS:
        amends = _for_the_board(view, better, other)
        return f"It gives up {-gain:.1f} points to {rival} on average, but {amends}."
    if gain < LEVEL_POINTS:
        edge = f", but {_for_the_board(view, better, other)}" if better.win > other.win else ""
        return f"It is level with {rival} on points{edge}."
    return f"{_source(view, better, other)} Over the play it gains {gain:.1f} points on {rival}, on average."


def _source(view: View, better: "PlayChoice", other: "PlayChoice") -> str:
    """The largest of four parts: the card itself, their reply, our answer, and all that comes after."""
    multiplayer, comebacks = view.rules.variant.seats > 2, _comebacks(view, better)
    # Net points are ours less the mean of the other sides', so one side's reply is only a share.
    now, reply = better.points - other.points, (_given(other) - _given(better)) / (len(view.scores) - 1)
    answer = _won_back(comebacks) - _won_back(_comebacks(view, other))
    largest = max(now, reply, answer, better.net - other.net - now - reply - answer)
    if largest == now:
        return (
            f"It takes {better.points} at once, where the {other.card.label} takes {other.points or 'none'}."
        )
    if largest == reply:
        return (
            f"It is safer: {_reply(view)} is worth {_given(better):.1f} on average,"
            f" against {_given(other):.1f}."
        )
    if multiplayer:
        return _later(view, better, other)
    if largest == answer:
        return _set_up(comebacks)
    return f"The {other.card.label} is the more useful card to hold for later."


def _later(view: View, better: "PlayChoice", other: "PlayChoice") -> str:
    """With three or four seats: whether the gain is in our pegging or in the others'."""
    theirs = [choice.pegged - choice.net for choice in (better, other)]
    instead = f"after the {other.card.label}"
    if better.pegged - other.pegged >= theirs[1] - theirs[0]:
        who = "you go" if view.rules.variant.partner_of(view.seat) is None else "your side goes"
        return f"With it {who} on to peg about {better.pegged:.1f}, against {other.pegged:.1f} {instead}."
    whom = "each opponent" if len(view.scores) > 2 else "the other side"
    return f"It gives {whom} less: about {theirs[0]:.1f} from here, against {theirs[1]:.1f} {instead}."


def _reply(view: View) -> str:
    if view.rules.variant.seats == 2:
        return "their reply"
    return f"the next card from {seat_name(view, view.next_opponent)}"


def _set_up(comebacks: list[_Comeback]) -> str:
    best = max(comebacks, key=lambda comeback: comeback.chance * comeback.score.total)
    tens = [comeback for comeback in comebacks if comeback.rank >= 10]
    reply, chance = a_rank(best.rank), best.chance
    answers = {(ten.card, calls.play_names(ten.score)) for ten in tens}
    if best in tens and len(tens) > 1 and len(answers) == 1:
        reply, chance = "a ten-card", sum(ten.chance for ten in tens)
    return (
        f"It sets you up: they answer with {reply} {_often(chance)} of the time, and then your"
        f" {best.card.label} pegs {best.score.total} ({calls.play_names(best.score).lower()})."
    )


def _for_the_board(view: View, better: "PlayChoice", other: "PlayChoice") -> str:
    theirs = view.needs(view.next_opponent)
    outs = [sum(reply.chance for reply in it.replies if reply.points >= theirs) for it in (better, other)]
    if outs[0] < outs[1] - 0.01:
        return f"{_reply(view)} wins the game {_often(outs[0])} of the time, against {_often(outs[1])}"
    if _given(better) < _given(other) - LEVEL_POINTS:
        to_whom = f" to {seat_name(view, view.next_opponent)}" if view.rules.variant.seats > 2 else ""
        return f"it gives less away{to_whom}, which matters more at this score"
    return "it wins more often from this score"


def _given(choice: "PlayChoice") -> float:
    return sum(reply.chance * reply.points for reply in choice.replies)


def _won_back(comebacks: list[_Comeback]) -> float:
    return sum(comeback.chance * comeback.score.total for comeback in comebacks)


def _comebacks(view: View, choice: "PlayChoice") -> list[_Comeback]:
    if view.rules.variant.seats > 2:
        return []  # another card comes between their reply and ours
    rest, found = [card for card in view.hand if card != choice.card], []
    for reply in choice.replies:
        if reply.rank:
            pile = (*view.pile, choice.card, Card.of(reply.rank, 0))
            answers = [(count_play((*pile, card)), card) for card in playable(rest, total_value(pile))]
            if answers:
                count, card = max(answers, key=lambda answer: answer[0].total)
                found.append(_Comeback(reply.rank, reply.chance, card, count))
    return found


def _often(chance: float) -> str:
    return f"{chance:.0%}" if chance >= 0.01 or chance == 0 else "under 1%"

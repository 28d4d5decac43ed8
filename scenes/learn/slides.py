"""A slide is a few shots of cards and pegs. Every score in them comes from the engine."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.cards import Card, Cards, total_value
from engine.notation import read_cards
from engine.scoring import count_hand, count_play
from game.session import calls
from game.ui.draw.cards import ASPECT
from game.ui.draw.sprites import Pose

CARD_WIDTH = 124


class SlideLabel(NamedTuple):
    text: str
    x: float
    y: float


@dataclass(frozen=True)
class Shot:
    """One step of a slide: its cards, labels and pegs, placed from the middle of the stage."""

    caption: str
    cards: dict[Card, Pose] = field(default_factory=dict)
    labels: tuple[SlideLabel, ...] = ()
    scores: tuple[int, int] | None = None  # shows the board
    back_pegs: tuple[int, int] = (0, 0)


class Slide(NamedTuple):
    title: str
    words: str
    shots: Sequence[Shot]


def cards_of(text: str) -> Cards:
    return read_cards(text).cards


def row(
    cards: Sequence[Card], x: float = 0, lit: Cards = (), width: float = CARD_WIDTH, step: float = 0
) -> dict[Card, Pose]:
    step = step or width + 10
    poses = {}
    for place, card in enumerate(cards):
        middle = x + (place - (len(cards) - 1) / 2) * step
        poses[card] = Pose(middle, -10 if card in lit else 0, width, 0, card, card in lit)
    return poses


def beneath(pose: Pose, text: str) -> SlideLabel:
    return SlideLabel(text, pose.x, pose.width * ASPECT / 2 + 22)


def throw_shots(dealt: str, thrown: str) -> list[Shot]:
    hand, gone = cards_of(dealt), cards_of(thrown)
    kept = row([card for card in hand if card not in gone], -150)
    crib = {card: Pose(320 + 8 * n, 0, CARD_WIDTH, 4 - 7 * n) for n, card in enumerate(gone)}
    labels = (SlideLabel("Your hand", -150, beneath(crib[gone[0]], "").y), beneath(crib[gone[0]], "The crib"))
    return [
        Shot("You are dealt six", row(hand)),
        Shot("Pick two", row(hand, lit=gone)),
        Shot("They go face down to the dealer’s crib", kept | crib, labels),
    ]


def play_shots(played: str) -> list[Shot]:
    """Two players lay these cards in turn."""
    pile, shots = cards_of(played), []
    places = row(pile)
    for laid in range(1, len(pile) + 1):
        count = count_play(pile[:laid])
        lit = {card for item in count.items for card in item.cards}
        poses = {card: Pose(places[card].x, 0, CARD_WIDTH, 0, card, card in lit) for card in pile[:laid]}
        totals = tuple(beneath(places[card], str(total_value(pile[: n + 1]))) for n, card in enumerate(poses))
        call = (
            calls.play_call(count) if count.items else calls.in_words(total_value(pile[:laid])).capitalize()
        )
        shots.append(Shot(call, poses, totals))
    return shots


def show_shots(hand: str, starter: str) -> list[Shot]:
    kept, (turned,) = cards_of(hand), cards_of(starter)
    count = count_hand(kept, turned)

    def shot(caption: str, lit: Cards = ()) -> Shot:
        poses = row(kept, -90, lit) | row([turned], 300, lit)
        return Shot(caption, poses, (beneath(poses[turned], "Starter"),))

    lines = [shot(line.spoken, line.item.cards) for line in calls.count_lines(count)]
    return [*lines, shot(f"{calls.in_words(count.total).capitalize()} in all")]


def race_shots(*turns: tuple[str, int, int]) -> list[Shot]:
    """Each turn is a caption and both scores."""
    shots: list[Shot] = []
    before = back = (0, 0)
    for caption, mine, theirs in turns:
        back = (before[0] if mine != before[0] else back[0], before[1] if theirs != before[1] else back[1])
        before = (mine, theirs)
        shots.append(Shot(caption, scores=before, back_pegs=back))
    return shots

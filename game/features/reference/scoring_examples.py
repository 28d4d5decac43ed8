"""Every way to score, each with an example. Only the cards are written here: the rules supply the points."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.actions import Deal, Play, Throw
from engine.cards import DECK, Card, Cards
from engine.events import Event, PlayCounted, Scored, ScoreReason
from engine.notation import read_cards
from engine.rules import apply
from engine.scoring import Count, ScoreKind, count_hand
from engine.state import LaidCard, Phase, State
from engine.variants import Rules
from game.session.calls import count_lines, play_names

_NO_SCORE = (0, 0)
_FOR_STOPPING = {ScoreReason.GO: "Go", ScoreReason.LAST_CARD: "Last card"}


class ScoreLine(NamedTuple):
    name: str
    cards: Cards
    points: int
    counted: bool = True  # towards the example's own figure, which leaves out nothing but fifteens


@dataclass(frozen=True)
class ScoringExample:
    name: str
    rule: str
    cards: Cards
    lines: tuple[ScoreLine, ...]
    in_play: bool = False  # the cards are a count, in order; otherwise the last is the starter

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines if line.counted)

    @property
    def lit(self) -> set[Card]:
        return {card for line in self.lines if line.counted for card in line.cards}


class ScoringSection(NamedTuple):
    title: str
    headline: str
    about: str
    examples: tuple[ScoringExample, ...]


@cache
def pegging_sections() -> tuple[ScoringSection, ...]:
    run = "The latest cards form a sequence, in any order, with no other card among them."
    singles = (
        _played("8S 7H", "Your card brings the count to exactly 15."),
        _played("KS 9H 4D 8C", "Your card brings the count to exactly 31. No go is added."),
        _played("9C 9H", "You match the rank of the card just played. A ten does not pair a king."),
        _played("4S 4H 4D", "A third card of the rank makes three different pairs."),
        _played("3S 3H 3C 3D", "A fourth card of the rank makes six different pairs."),
        _played("9D 7S 8H", run),
        _played("6C 4H 7S 5D", run),
        _played("2S 6H 3D 5C 4H", run),
        _played("2H 7S 4D 3C 6H 5S", run),
        _played("7D AS 5H 2C 6S 3H 4C", f"{run} An ace is always low."),
        _played("KD 9S 8H", "Nobody can play without passing 31, and yours was the last card.", held="QC"),
        _played("QH 8C", "You play the last card of the hand, short of 31.", held=""),
        _heels(),
    )
    fifteens = "AS 7H 7C", "5H 5S 5D", "7C 2H 2S 2D 2C", "5D 4S 6H", "2C 3D 4S AH 2S 3H", "3S AD 5C 2H 4S"
    thirty_ones = (
        "KS 9H 6C 6D", "KH 7S 7D 7C", "7H 6S 6D 6C 6H", "KC 7H 6S 8D", "9S 4H 7C 5D 6S", "6H 3S 7D 4C 5H 6S",
        "4D 2S 7H 3C 6D 5S 4H", "3C 7D AS 2H 6C 4D 5S 3H",
    )  # fmt: skip
    stacks = "The last card does both at once, and pegs both."
    combinations = (
        *(_played(cards, stacks) for cards in fifteens),
        _played("9H 6S", "A go or last card is added to whatever the card scores, except 31.", held=""),
        *(_played(cards, stacks) for cards in thirty_ones),
    )
    stacking = "A fifteen or 31 stacks with a pair or a run. A pair and a run never stack."
    return (
        ScoringSection("Scores", "In the play, each card scores as it lands", "Suits never matter.", singles),
        ScoringSection("Combinations", "One card can score in two ways", stacking, combinations),
    )


@cache
def hand_sections() -> tuple[ScoringSection, ...]:
    run = "Ranks in sequence, of any suits. Only the longest run counts, and an ace is always low."
    crib_flush = "A crib’s flush needs all five cards, the starter too."
    singles = (
        _shown(
            "Fifteen", "2C 6H 9S QD KH", "Each different set of cards that adds up to 15.", ScoreKind.FIFTEEN
        ),
        _shown("Pair", "2C 8H 8S QD KH", "Two cards of one rank.", ScoreKind.PAIR),
        _shown("Pair royal", "2C 8H 8S 8D KH", "Three of a rank hold three different pairs.", ScoreKind.PAIR),
        _shown(
            "Double pair royal", "8C 8D 8H 8S KH", "Four of a rank hold six different pairs.", ScoreKind.PAIR
        ),
        _shown("Run of three", "2C 9H 10S JD KH", run, ScoreKind.RUN),
        _shown("Run of four", "2C 9H 10S JD QH", run, ScoreKind.RUN),
        _shown("Run of five", "9H 10S JD QC KH", run, ScoreKind.RUN),
        _shown(
            "Flush of four", "2H 4H 8H QH KS", "All four cards in your hand share a suit.", ScoreKind.FLUSH
        ),
        _shown("Flush of five", "2H 4H 8H QH KH", "The starter shares the hand’s suit too.", ScoreKind.FLUSH),
        _shown("Flush of four, in the crib", "2S 4S 8S QS KH", crib_flush, ScoreKind.FLUSH, crib=True),
        _shown("Flush of five, in the crib", "2S 4S 8S QS KS", crib_flush, ScoreKind.FLUSH, crib=True),
    )
    combinations = tuple(
        _shown(name, cards, f"{rule} This total leaves fifteens out.", ScoreKind.RUN, ScoreKind.PAIR)
        for name, cards, rule in (
            ("Double run", "6C 7H 7S 8D KH", "Two runs of three, and a pair."),
            ("Double run of four", "6C 7H 8S 9D 9H", "Two runs of four, and a pair."),
            ("Triple run", "3C 3H 3S 4D 5H", "Three runs of three, and a pair royal."),
            ("Double double run", "7C 7H 8S 8D 9H", "Four runs of three, and two pairs."),
        )
    )
    nobs = "The jack of the starter’s suit, in hand or crib."
    best = "Three fives and a jack, with his suit’s five cut."
    nineteen = "No hand scores 19, so it is the name for nothing."
    special = (
        _shown("His nobs", "2C 4S 8D JH KH", nobs, ScoreKind.NOBS),
        _heels(),
        _shown("The best hand", "5H 5D 5S JC 5C", best, *ScoreKind),
        _shown("“Nineteen”", "2C 4S 8D QH KS", nineteen, *ScoreKind),
    )
    starter = "The starter is the fifth card of each hand, and of the crib."
    totals = "These totals are for runs and pairs. They leave fifteens out, so count those as well."
    jacks = "Nobs is a jack that you hold; heels is a jack cut."
    return (
        ScoringSection("Scores", "In the show, every combination counts", starter, singles),
        ScoringSection("Combinations", "A paired card repeats its run", totals, combinations),
        ScoringSection("Special", "A jack scores in two ways", jacks, special),
    )


def show_lines(count: Count, kinds: Sequence[ScoreKind] = tuple(ScoreKind)) -> tuple[ScoreLine, ...]:
    return tuple(
        ScoreLine(line.name, line.item.cards, line.item.points, line.item.kind in kinds)
        for line in count_lines(count)
    )


def _shown(name: str, text: str, rule: str, *kinds: ScoreKind, crib: bool = False) -> ScoringExample:
    cards = read_cards(text).cards
    return ScoringExample(name, rule, cards, show_lines(count_hand(cards[:-1], cards[-1], crib=crib), kinds))


def _played(text: str, rule: str, held: str | None = None) -> ScoringExample:
    """`held` is what the opponent has left; by default, a card low enough to follow."""
    pile = read_cards(text).cards
    theirs = (min(set(DECK) - set(pile)),) if held is None else tuple(map(Card.from_code, held.split()))
    laid = tuple(LaidCard((len(pile) - 1 - place) % 2, card, 0) for place, card in enumerate(pile[:-1]))
    state = State(Rules(), Phase.PLAY, _NO_SCORE, _NO_SCORE, 0, hands=(pile[-1:], theirs), laid=laid, turn=0)
    lines: list[ScoreLine] = []
    for event in apply(state, Play(0, pile[-1]))[1]:
        if isinstance(event, PlayCounted):
            lines += [ScoreLine(play_names(Count((it,))), it.cards, it.points) for it in event.count.items]
        elif isinstance(event, Scored) and event.reason in _FOR_STOPPING:
            lines.append(ScoreLine(_FOR_STOPPING[event.reason], pile[-1:], event.points))
    name = " + ".join(line.name for line in lines).capitalize()
    return ScoringExample(name, rule, pile, tuple(lines), in_play=True)


def _heels() -> ScoringExample:
    jack = Card.from_code("JD")
    state, _ = apply(State(Rules(), Phase.DEAL, _NO_SCORE, _NO_SCORE, 0), Deal((*DECK[:12], jack)))
    events: tuple[Event, ...] = ()
    for seat, hand in enumerate(state.hands):
        state, events = apply(state, Throw(seat, hand[:2]))
    points = sum(event.points for event in events if isinstance(event, Scored))
    rule = "The starter is a jack. The dealer pegs at once, before any card is played."
    return ScoringExample("His heels", rule, (jack,), (ScoreLine("His heels", (jack,), points),))

"""Builds positions from text, so that a test reads like the situation it describes."""

import random
from pathlib import Path

from engine.actions import Claim, Deal, Play, Show, Throw
from engine.cards import DECK
from engine.notation import read_cards
from engine.record import Record
from engine.rules import apply
from engine.state import Phase, Start
from engine.variants import Rules


def cards(text):
    return read_cards(text).cards


def card(text):
    return read_cards(text, 1).cards[0]


def thrown_record(first, second, starter="2C", *, dealer=1, scores=(0, 0), rules=None, crib=None, throws=2):
    """A two-player record in which seats 0 and 1 have kept these cards. `crib` is 0's throw, then 1's."""
    kept = [cards(first), cards(second)]
    used = {*kept[0], *kept[1], card(starter)}
    spare = cards(crib) if crib else [c for c in reversed(DECK) if c not in used][:16:4]
    tossed = [tuple(spare[:2]), tuple(spare[2:])]
    order = [kept[seat] + tossed[seat] for seat in (1 - dealer, dealer)]
    deck = (*(c for pair in zip(*order, strict=True) for c in pair), card(starter))
    actions = (Deal(deck), Throw(1, tossed[1]), Throw(0, tossed[0]))[: 1 + throws]
    return Record(rules or Rules(), "TEST", Start(scores, dealer), actions)


def state_of(record):
    return list(record.replay())[-1][0]


def played(record, plays):
    """The record after these cards, each laid by whoever holds it."""
    for next_card in cards(plays):
        seat = next(seat for seat, hand in enumerate(state_of(record).hands) if next_card in hand)
        record = record.then(Play(seat, next_card))
    return record


def played_out(record):
    """The record at the start of the show, everyone having laid their first legal card."""
    while (state := state_of(record)).phase is Phase.PLAY:
        legal = [c for c in state.hands[state.turn] if state.count + c.value <= 31]
        record = record.then(Play(state.turn, legal[0]))
    return record


def shown(record, times=1):
    for _ in range(times):
        record = record.then(Show(state_of(record).turn))
    return record


def events_of(record, kind):
    return [step.event for _, steps in record.replay() for step in steps if isinstance(step.event, kind)]


def last_events(record):
    return apply(state_of(record.cut_to(-1)), record.actions[-1])[1]


def random_player(seed):
    chance = random.Random(seed)

    def choose(view):
        if view.phase is Phase.THROW:
            share = view.rules.variant.share(view.seat, view.dealer)
            gone = tuple(chance.sample(view.hand, share.thrown + share.burned))
            starter = None if share.thrown else chance.choice((None, *gone))
            return Throw(view.seat, gone[: share.thrown], gone[share.thrown :], starter)
        if view.phase is Phase.PLAY:
            return Play(view.seat, chance.choice(view.legal_cards))
        return Claim(view.seat, chance.randrange(12))

    return choose


ROOT = Path(__file__).parent.parent
SAVED = ROOT / "tests" / "saved"

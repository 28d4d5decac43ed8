"""Ways to bring the table to a moment of a hand."""

from dataclasses import replace

from engine.variants import Muggins, Rules
from tests.helpers import played_out, state_of, thrown_record

MUGGINS = Rules(muggins=Muggins.HAND, claimants=(0,))


def at_show(hand, starter, scores=(0, 0), **options):
    """Everything played, with the scores as given; seat 0 is the pone unless told otherwise."""
    record = played_out(thrown_record(hand, "KD KC QD 9C", starter, **options))
    pegged = state_of(record).scores
    start = tuple(max(0, want - got) for want, got in zip(scores, pegged, strict=True))
    return replace(record, start=replace(record.start, scores=start))


def calls_heard(me, done):
    heard = []

    def listen():
        if me.table.snapshot.call not in heard[-1:]:
            heard.append(me.table.snapshot.call)
        return done()

    me.until(listen)
    return heard


def until_claim(me):
    me.until(lambda: me.table.player_input.pad)

from dataclasses import replace

import pytest

from engine import events
from engine.actions import Claim, Cut, Play, Show, Throw
from engine.deals import chance_action
from engine.errors import IllegalActionError
from engine.events import Scored, ScoreReason
from engine.outcome import Skunk, outcome
from engine.rules import apply
from engine.selfplay import play_game
from engine.state import Phase, opening_state
from engine.variants import SHORT, VARIANTS, MatchScoring, Muggins, Rules
from tests.helpers import (
    card,
    cards,
    events_of,
    last_events,
    played,
    played_out,
    random_player,
    shown,
    state_of,
    thrown_record,
)


def test_the_low_cut_deals_and_a_tie_cuts_again():
    state, _ = apply(opening_state(Rules()), Cut(cards("7H 7S")))
    assert (state.phase, state.dealer) == (Phase.CUT, None)
    assert apply(state, Cut(cards("QH JS")))[0].dealer == 1


def test_only_the_tied_cut_again():
    state, _ = apply(opening_state(Rules(VARIANTS["three"])), Cut(cards("4H 9S 4C")))
    assert apply(state, Cut(cards("KH AS 8C")))[0].dealer == 2


@pytest.mark.parametrize(
    ("cap", "before", "after"),
    [(True, 0, 2), (True, 118, 120), (True, 119, 120), (True, 120, 120), (False, 119, 121)],
)
def test_heels_and_its_cap(cap, before, after):
    state = state_of(
        thrown_record("A234", "6H 7H 8H 9H", "JD", scores=(0, before), rules=Rules(cap_heels=cap))
    )
    assert (state.scores[1], state.phase is Phase.OVER) == (after, after == 121)


def test_the_heels_cap_follows_the_target():
    assert (
        state_of(thrown_record("A234", "6H 7H 8H 9H", "JD", scores=(0, 59), rules=Rules(SHORT))).scores[1]
        == 60
    )


def test_after_a_go_the_other_side_leads():
    record = played(thrown_record("KH TH 9H 8H", "QS 9S 8S 7S"), "KH QS TH")
    assert last_events(record)[1:] == (events.SaidGo(1), Scored(0, ScoreReason.GO, 1), events.CountEnded())
    assert (state_of(record).turn, state_of(record).count) == (1, 0)


def test_thirty_one_scores_two_and_no_go():
    record = played(thrown_record("JH 5C 9H 8H", "QD 6S 8S 7S"), "JH QD 5C 6S")
    assert [e for e in last_events(record) if isinstance(e, Scored)] == [Scored(1, ScoreReason.PLAY, 2)]


def test_nothing_reaches_back_across_a_new_count():
    record = played(thrown_record("KH TH 9H 8H", "QS TS 8S 7S"), "KH QS TH TS")
    assert state_of(record).scores == (1, 0)


def test_the_show_goes_pone_dealer_crib_and_then_the_deal_passes():
    record = shown(played_out(thrown_record("KH TH 9H 8H", "QS 9S 8S 7S")), 3)
    state = state_of(record)
    assert [(s.seat, s.is_crib) for s in state.shown] == [(0, False), (1, False), (1, True)]
    assert apply(state, chance_action("X", state))[0].dealer == 0


def at_first_claim(rules, scores=(0, 0)):
    """Seat 0, the pone, has turned up 6 points: two fifteens and a pair."""
    record = played_out(thrown_record("7H 7D 8C KS", "QS QD 4S 4D", "3C", rules=rules, scores=scores))
    return shown(record), state_of(record).scores


@pytest.mark.parametrize(
    ("muggins", "claim", "gains"),
    [
        (Muggins.OFF, 6, (6, 0)),
        (Muggins.OFF, 9, (6, 0)),
        (Muggins.OFF, 2, (2, 0)),
        (Muggins.HAND, 2, (2, 4)),
        (Muggins.HAND, 29, (6, 0)),
    ],
)
def test_claims_at_the_show(muggins, claim, gains):
    record, before = at_first_claim(Rules(count_own_hands=True, muggins=muggins, claimants=(0,)))
    after = state_of(record.then(Claim(0, claim))).scores
    assert (after[0] - before[0], after[1] - before[1]) == gains


@pytest.mark.parametrize(
    ("muggins", "in_play", "in_show"),
    [(Muggins.OFF, 0, 0), (Muggins.HAND, 0, 1), (Muggins.PEGGING, 1, 0), (Muggins.BOTH, 1, 1)],
)
def test_muggins_asks_for_claims_in_its_own_scope(muggins, in_play, in_show):
    _, record = play_game(Rules(muggins=muggins, claimants=(0,)), "M", [random_player(1)] * 2)
    asked = {(state.phase, state.turn) for state, _ in record.replay() if "claim" in state.phase}
    assert asked == set([(Phase.CLAIM_PLAY, 0)] * in_play + [(Phase.CLAIM_SHOW, 0)] * in_show)


def test_muggins_in_the_play_but_never_on_heels():
    rules = Rules(muggins=Muggins.BOTH, claimants=(0,))
    record = played(thrown_record("7H 2D 3C KS", "8S QD 4S 4D", "JC", dealer=0, rules=rules), "8S 7H")
    assert events_of(record.then(Claim(0, 0)), Scored) == [
        Scored(0, ScoreReason.HEELS, 2),
        Scored(1, ScoreReason.MUGGINS, 2),
    ]


@pytest.mark.parametrize(("start", "end"), [(50, 31), (5, 0)])
def test_the_nineteen_penalty(start, end):
    record = thrown_record("2H 4D 6S 8C", "QS QD 9S 9D", "KH", rules=Rules(nineteen_penalty=True))
    state = replace(state_of(played_out(record)), scores=(start, 0))
    assert apply(state, Show(0))[0].scores[0] == end


def test_a_big_hand_is_announced_whole_and_recorded_at_the_target():
    state = replace(
        state_of(played_out(thrown_record("7H 7D 8C 8S", "QS QD 4S 4D", "KC"))), scores=(120, 100)
    )
    state, happened = apply(state, Show(0))
    assert happened[-2:] == (Scored(0, ScoreReason.HAND, 12), events.Won(0))
    assert (state.scores, outcome(state, 0).spread) == ((121, 100), 21)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (Play(1, card("9S")), "not seat 1's turn"),
        (Play(0, card("9S")), "does not hold 9S"),
        (Play(0, card("TH")), "to 39"),
        (Show(0), "waiting for a play"),
        (Throw(0, cards("TH AH")), "cannot throw"),
    ],
)
def test_illegal_actions_name_their_cause(action, cause):
    state = state_of(played(thrown_record("KH TH 5H AH", "QS 9S 4S 7S"), "KH QS 5H 4S"))
    with pytest.raises(IllegalActionError, match=cause):
        apply(state, action)


def finished(scores, **options):
    return replace(opening_state(Rules(**options)), scores=scores, winner=0, phase=Phase.OVER)


@pytest.mark.parametrize(
    ("loser", "skunk", "free_play", "acc"),
    [(91, 0, 1, 2), (90, 1, 2, 3), (61, 1, 2, 3), (60, 2, 4, 3), (31, 2, 4, 3), (30, 3, 4, 3)],
)
def test_skunks_under_both_rulesets(loser, skunk, free_play, acc):
    assert outcome(finished((121, loser)), 0).game_points == free_play
    assert outcome(finished((121, loser), match_scoring=MatchScoring.ACC), 0).game_points == acc
    lost = outcome(finished((121, loser)), 1)
    assert (lost.won, lost.skunk, lost.game_points, lost.spread) == (False, skunk, 0, loser - 121)


def test_skunk_switches_and_the_short_game():
    assert outcome(finished((121, 20), double_skunks=False), 0).skunk is Skunk.SINGLE
    assert outcome(finished((121, 20), skunks=False), 0).skunk is Skunk.NONE
    assert outcome(finished((61, 20), variant=SHORT), 0).skunk is Skunk.NONE


def test_neither_of_two_losers_is_credited():
    state = finished((121, 85, 70), variant=VARIANTS["three"])
    assert [(o.won, o.game_points) for o in (outcome(state, side) for side in range(3))] == [
        (1, 2),
        (0, 0),
        (0, 0),
    ]


def test_a_side_is_judged_against_the_highest_of_the_others():
    state = finished((121, 70, 95), variant=VARIANTS["three"])
    results = [outcome(state, side) for side in range(3)]
    assert [(result.skunk, result.spread) for result in results] == [(0, 26), (1, -51), (0, -26)]


@pytest.mark.parametrize(
    ("pair", "switch", "skunk"), [(30, True, 1), (31, True, 0), (5, True, 1), (5, False, 0)]
)
def test_the_captains_skunk_line_and_its_switch(pair, switch, skunk):
    assert (
        outcome(finished((61, pair), variant=VARIANTS["captains"], captains_skunk=switch), 0).skunk == skunk
    )
    assert outcome(finished((121, 90), captains_skunk=switch), 0).skunk is Skunk.SINGLE

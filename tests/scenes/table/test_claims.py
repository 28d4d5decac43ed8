"""Counting for oneself: nothing is claimed by accident, and a correction is seen."""

import pygame
import pytest

from engine.actions import Claim
from engine.events import Scored, ScoreReason
from engine.state import Phase
from engine.variants import Rules
from game.settings import catalogue
from tests.helpers import cards, events_of, shown
from tests.scenes.table.moments import MUGGINS, at_show, until_claim

COUNTING = Rules(count_own_hands=True, claimants=(0,))


@pytest.mark.parametrize("wait", [0, 5.8])
def test_continue_during_a_muggins_review_pays_once_and_moves_one_step(me, wait):
    table = me.sit(at_show("2C 2D 6S 6H", "QH", scores=(10, 10), rules=MUGGINS))
    until_claim(me)
    me.claim(2)
    me.settle()
    me.wait(wait)
    me.double_click("Continue")
    me.settle()
    assert len(table.session.state.shown) == 2
    assert [e for e in events_of(table.session.record, Scored) if e.reason is ScoreReason.MUGGINS] == [
        Scored(1, ScoreReason.MUGGINS, 2)
    ]


def test_a_correction_appears_beside_that_hand_before_the_crib(me):
    table = me.sit(shown(at_show("2C 2D 5S JH", "7H", dealer=0, rules=COUNTING)))
    until_claim(me)
    me.claim(7)
    me.settle()
    (where,) = [at for text, at in me.drawn_text() if "You claimed 7, but it is worth 5" in text]
    assert table.regions.cloth.collidepoint(where)
    assert all(table.regions.cloth.contains(table.poses[c].rect) for c in cards("2C 2D 5S JH"))
    assert not any(table.poses[c].face for c in table.session.state.crib)


def test_a_typed_total_waits_for_enter(me):
    table = me.sit(at_show("2C 2D 6S 6H", "QH", rules=COUNTING))
    until_claim(me)
    for key in "10":
        me.key(key)
        me.wait(30)
    assert table.session.state.phase is Phase.CLAIM_SHOW
    me.key("enter")
    assert table.session.record.actions[-1] == Claim(0, 10)


@pytest.mark.parametrize("speed", [catalogue.Speed.NORMAL, catalogue.Speed.INSTANT])
def test_a_double_click_on_continue_claims_nothing(me, speed):
    me.app.settings[catalogue.SPEED] = speed
    table = me.sit(shown(at_show("2C 2D 6S 6H", "QH", dealer=0, rules=COUNTING)))
    me.double_click("Continue")
    for _ in range(3):
        me.key("enter")
    me.wait(5)
    assert table.session.state.phase is Phase.CLAIM_SHOW


def test_a_double_click_that_hurries_does_not_land_on_a_number(me):
    table = me.sit(at_show("2C 2D 6S 6H", "QH", rules=COUNTING))
    me.until(lambda: table.snapshot.showing)
    for _ in range(2):
        me.click_at(table.regions.cloth.inflate(-60, -60).topleft)
        me.step(0.1)
    assert table.player_input.pad and table.session.state.phase is Phase.CLAIM_SHOW


@pytest.mark.parametrize("gap", [0.2, 0.5, 1.0])
def test_tapping_the_cloth_to_hurry_claims_nothing(me, gap):
    table = me.sit(at_show("2C 2D 6S 6H", "QH", dealer=0, rules=MUGGINS))
    for _ in range(30):
        me.click_at(table.regions.cloth.center + pygame.Vector2(0, 20))
        me.wait(gap)
    assert table.session.state.phase is Phase.CLAIM_SHOW and len(table.session.state.shown) == 2


def test_enter_never_claims_the_last_total_again(me):
    table = me.sit(shown(at_show("2C 2D 6S 6H", "QH", dealer=0, rules=MUGGINS), 2))
    while not (focused := table.controls.focused) or focused.name[:1] != ("total 4",):
        me.key("tab")
    for _ in range(12):
        me.key("enter")
        me.wait(0.2)
    claims = [action for action in table.session.record.actions if isinstance(action, Claim)]
    assert claims == [Claim(0, 4)] and table.session.state.shown[-1].is_crib

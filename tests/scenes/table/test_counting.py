"""Faults that players have met in other cribbage programs, each tried at the real table."""

from dataclasses import replace

import pygame
import pytest

from engine import events
from engine.actions import Claim, Cut, Deal
from engine.cards import labels
from engine.events import Scored, ScoreReason
from engine.players.levels import Level
from engine.record import Record
from engine.review.luck import luck_of
from engine.state import Phase
from engine.variants import Muggins, Rules
from game.base.text import signed
from game.settings import catalogue, sizes
from game.ui.boards import pegs
from game.ui.draw.cards import ASPECT
from scenes.harness.stages.table import start_game
from scenes.table.game_over import GameOver
from tests.helpers import card, cards, events_of, played, played_out, shown, state_of, thrown_record

COUNTING = Rules(count_own_hands=True, claimants=(0,))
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


def until_counted(me):
    return calls_heard(me, lambda: me.table.turns.pause and me.table.snapshot.showing)


def until_claim(me):
    me.until(lambda: me.table.player_input.pad)


@pytest.mark.parametrize(
    ("hand", "starter", "total"),
    [("2C 4D 6S 8H", "JH", 0), ("2H 4H 6H 8S", "QH", 0), ("5D 5H 6C 7S", "4S", 14)],
)
def test_hands_that_others_miscount(me, hand, starter, total):
    table = me.sit(at_show(hand, starter))
    before = table.session.state.scores[0]
    until_counted(me)
    assert table.session.state.scores[0] - before == total == table.board.positions[0] - before


def test_a_pair_needs_the_last_two_cards(me):
    me.sit(played(thrown_record("6D 6C AH AD", "5S KS KD KC", "2C"), "6D 5S"))
    me.play(card("6C"))
    assert me.table.session.state.scores[0] == 0


def test_fifteen_and_a_run_are_both_announced(me):
    me.sit(played(thrown_record("4H 5S AH AD", "6D KS KD KC"), "4H 6D"))
    me.press(card("5S"))
    assert "Fifteen and a run of three for five" in calls_heard(me, lambda: me.table.board.positions[0] == 5)


def test_thirty_one_is_shown_before_the_pile_clears_and_takes_no_go(me):
    table = me.sit(played(thrown_record("QD 6S 9H 9D", "JH 5C 8S 8D", dealer=0), "JH QD 5C"))
    me.play(card("6S"))
    assert table.session.state.scores == (2, 0)
    assert all(table.poses[c].face for c in cards("JH QD 5C 6S"))
    assert "Thirty-one for two" in me.words() and "COUNT 31" in me.words()
    me.wait(3.5)
    assert not any(table.poses[c].face for c in cards("JH QD 5C 6S"))


def test_the_dealer_leads_after_the_pone_takes_the_go(me):
    table = me.sit(played(thrown_record("KH TH 9H 8H", "QS 9S 8S 7S"), "KH QS"))
    me.play(card("TH"))
    assert table.session.state.scores == (1, 0)
    me.until(lambda: table.turns.decision)
    assert table.session.state.laid[3].seat == 1


def test_one_go_is_called_and_pays_exactly_one(me):
    table = me.sit(played(thrown_record("6S KH 8H QH", "KC 3D AD QS"), "6S KC"))
    me.press(card("8H"))
    heard = calls_heard(me, lambda: table.turns.pause)
    assert [laid.card for laid in table.session.state.laid[3:]] == list(cards("3D AD"))
    assert (heard.count("You say go"), table.session.state.scores) == (1, (0, 1))


def test_no_go_from_an_empty_hand_and_last_card_comes_before_the_show(me):
    record = played(thrown_record("KH TC 8D TD", "AS 4S 3S 2S", "7C", dealer=0), "4S KH 3S TC AS 2S")
    table = me.sit(record)
    goes, before = len(events_of(record, events.SaidGo)), state_of(record).scores[0]
    me.play(card("8D"))
    assert table.turns.decision is Phase.PLAY
    me.play(card("TD"))
    assert (table.snapshot.count, table.board.positions[0], table.session.state.shown) == (18, before + 1, ())
    assert len(events_of(table.session.record, events.SaidGo)) == goes


def between_hands():
    return shown(at_show("2C 4D 6S 8H", "QH"), 3)


def test_the_deal_alternates_after_quitting_between_hands(launch):
    first = launch()
    first.sit(between_hands()).turns.save()
    again = launch()
    again.press("Continue")
    again.until(lambda: again.table.turns.decision)
    assert (again.table.session.state.hand_number, again.table.session.state.dealer) == (2, 0)


@pytest.mark.parametrize("speed", [catalogue.Speed.NORMAL, catalogue.Speed.INSTANT])
def test_the_deal_alternates_after_a_double_click(me, speed):
    me.app.settings[catalogue.SPEED] = speed
    table = me.sit(between_hands())
    me.double_click("Continue")
    me.until(lambda: table.turns.decision)
    assert (table.session.state.hand_number, table.session.state.dealer) == (2, 0)


def test_the_pone_counts_out_and_nothing_else_is_pegged(me):
    table = me.sit(at_show("2C 2D 6S 6H", "QH", scores=(118, 120)))
    me.until(lambda: isinstance(me.app.stack.top, GameOver))
    assert (table.session.state.scores, len(table.session.state.shown)) == ((121, 120), 1)


def test_muggins_points_end_the_game(me):
    table = me.sit(at_show("2C 2D 6S 6H", "QH", scores=(100, 119), rules=MUGGINS))
    until_claim(me)
    me.claim(0)
    me.until(lambda: isinstance(me.app.stack.top, GameOver))
    assert (table.session.state.scores, len(table.session.state.shown)) == ((100, 121), 1)


def test_a_win_on_heels_is_shown_and_logged_once(launch):
    me = launch()
    rules = Rules(cap_heels=False)
    me.sit(
        thrown_record("2C 4D 6S 8H", "KD KC QD 9C", "JH", dealer=0, scores=(119, 100), rules=rules, throws=1)
    )
    me.take_turn()
    assert "Two for his heels!" in calls_heard(me, lambda: isinstance(me.app.stack.top, GameOver))
    for name in ("See the table", "Result"):
        me.press(name)
        me.step()
    assert "You win!" in me.words()
    assert [result.won for result in launch().app.stores.games.results()] == [True]


@pytest.mark.parametrize(
    ("loser", "words"),
    [(91, "By 30"), (90, "A skunk, by 31"), (61, "A skunk, by 60"), (60, "A double skunk, by 61")],
)
def test_skunk_boundaries(me, loser, words):
    me.sit(at_show("2C 2D 6S 6H", "QH", scores=(118, loser)))
    me.until(lambda: isinstance(me.app.stack.top, GameOver))
    assert words in me.words()
    board = me.app.canvas.px_rect(me.table.board.rect)
    frames = set()
    for _ in range(3):
        me.wait(0.2)
        me.app.stack.scenes[-2].draw(me.app.canvas)
        frames.add(pygame.image.tobytes(me.app.canvas.surface.subsurface(board), "RGB"))
    assert (len(frames) > 1) == (loser < 91), "a skunk line flashes only if the loser is behind it"


def test_a_tied_cut_is_made_again(me):
    table = me.sit(Record(Rules(), "TEST", actions=(Cut(cards("7H 7S")),)))
    assert "A tie. Cut again" in me.words()
    me.press("deck")
    assert isinstance(table.session.record.actions[1], Cut)
    table = me.sit(Record(Rules(), "TEST", actions=(Cut(cards("JH QS")),)))
    me.until(lambda: table.turns.decision)
    assert (table.turns.decision, table.session.state.dealer) == (Phase.THROW, 0)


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


def test_one_code_deals_the_same_cards_at_every_level(launch, tmp_path):
    def first_deals(level):
        me = launch(folder=tmp_path / level)
        me.app.settings[catalogue.LEVEL] = level
        me.app.settings[catalogue.SPEED] = catalogue.Speed.INSTANT
        start_game(me, "fair-play")
        me.play_until(lambda: me.table.session.state.hand_number == 2)
        return tuple(action for action in me.table.session.record.actions if isinstance(action, Cut | Deal))

    assert len({first_deals(level) for level in Level}) == 1


@pytest.mark.parametrize("level", Level)
def test_my_hidden_cards_never_change_its_choice(me, level):
    def reply(hand):
        table = me.sit(thrown_record(hand, "7S 8S 3D KC", crib="QH QD JS 9C"), level)
        me.play(card("7H"))
        return table.session.state.laid[1].card

    assert reply("7H 7D 7C 9H") == reply("7H AD 4C KH")


def test_its_hidden_cards_never_change_the_screen(me):
    def screen(hand, crib):
        me.sit(played(thrown_record("7H 7D 4C 9H", hand, crib=f"QH QD {crib}"), "7H 3D"))
        return me.pixels()

    assert screen("3D AS 2S KC", "5H 5D") == screen("3D JD TS 9C", "6H KD")


def test_after_the_game_all_its_cards_and_both_sides_luck_are_shown(me):
    table = me.sit(at_show("2C 2D 6S 6H", "QH", scores=(118, 100)))
    me.until(lambda: isinstance(me.app.stack.top, GameOver))
    me.press("Review")
    me.step()
    me.press("Every hand")
    words, state = me.words(), table.session.state
    assert labels(sorted(state.kept(1))) in words and labels(sorted(state.thrown[1])) in words
    me.press("Luck and skill")
    for seat, name in enumerate(("You", "Otto")):
        luck = luck_of(state, seat)
        assert f"{signed(luck.cut)} {signed(luck.deal)} {name}" in me.words()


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


def test_every_index_can_be_read_in_the_smallest_window(launch):
    me = launch((960, 600))
    me.app.settings.update(dict.fromkeys(sizes.SIZE.values(), 160))
    table = me.sit(thrown_record("TC TD QS KH", "2D 2C 3D 9C", "4S", throws=1))
    hand = [table.poses[c] for c in sorted(table.session.state.hands[0])]
    for pose, above in zip(hand, [*hand[1:], None], strict=True):
        assert pose.face and me.app.canvas.area.contains(pose.rect)
        assert me.app.canvas.px(pose.width * ASPECT) > 120
        assert above is None or above.rect.left - pose.rect.left > pose.width / 2


def test_the_starter_stands_apart_and_empty_lines_are_not_read(me):
    table = me.sit(at_show("2C 2D 6S 8H", "QH"))
    assert until_counted(me)[-3:] == ["Your hand", "A pair for two", "Two in all"]
    xs = [table.poses[c].x for c in cards("2C 2D 6S 8H QH")]
    assert xs[4] - xs[3] > xs[1] - xs[0] + 12
    assert [at[0] for text, at in me.drawn_text() if text == "STARTER"] == [xs[4]]


def test_nothing_is_told_by_colour_alone(me):
    me.sit(played(thrown_record("KH 9H 2H 8H", "QS 5S 8S 7S", "3C", dealer=0), "QS KH 5S"))
    me.press("Hint")
    me.step()
    for cue in ("Your turn", "Dealer", "Pone", "Over 31", "1 · Hint"):
        assert cue in me.words()
    first, second = (pygame.mask.from_surface(pegs._peg(side, "#ffffff", 64)) for side in (0, 1))
    assert first.overlap_area(second, (0, 0)) < 0.9 * first.count(), "the two sides' pegs differ in shape"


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

"""How partners peg: together against the other side, and never against each other."""

import random

import pytest

from engine.arena import play_duplicate
from engine.cards import DECK
from engine.players.choose import choose
from engine.players.levels import Level
from engine.players.lookahead import rank_plays
from engine.players.teamwork import defends
from engine.state import LaidCard, Phase
from engine.variants import VARIANTS, Rules
from engine.view import View
from tests.helpers import card, cards


def to_play(name, seat, hand, pile="", scores=None):
    """Seat 0 dealt, and the seats before this one have laid the pile in turn."""
    variant, pile = VARIANTS[name], cards(pile) if pile else ()
    laid = tuple(LaidCard((seat - len(pile) + n) % variant.seats, it, 0) for n, it in enumerate(pile))
    held = tuple(4 - sum(it.seat == each for it in laid) for each in range(variant.seats))
    scores = scores or (0,) * len(variant.targets)
    hand = tuple(sorted(cards(hand)))
    return View(Rules(variant), seat, Phase.PLAY, 0, scores, hand, held, cards("AD"), (), card("2C"), laid)


def rank_played(level, *position, **options):
    return choose(to_play(*position, **options), level).card.rank


@pytest.mark.parametrize(
    ("name", "scores", "expected"),
    [
        ("partners", (40, 40), False), ("partners", (50, 40), True), ("partners", (116, 119), True),
        ("captains", (20, 40), False), ("captains", (30, 40), True), ("three", (100, 10, 118), False),
    ],
)  # fmt: skip
def test_partners_defend_against_a_side_ahead_of_pace_or_near_the_end(name, scores, expected):
    assert defends(to_play(name, 1, "4H 7D 9S KC", scores=scores)) == expected


def test_defending_partners_lead_the_safe_card():
    hand = "4H 7D 9S KC"
    assert rank_played(Level.EXPERIENCED, "partners", 1, hand, scores=(40, 40)) == 13
    assert rank_played(Level.EXPERIENCED, "partners", 1, hand, scores=(60, 40)) == 4


@pytest.mark.parametrize("level", [Level.EXPERIENCED, Level.EXPERT])
def test_a_five_is_led_to_a_partner_and_not_to_an_opponent(level):
    assert rank_played(level, "captains", 1, "5H 7D 9S KC") == 5
    assert rank_played(level, "three", 1, "5H 7D 9S KC") != 5


def test_expert_partners_play_for_points_against_the_captain_but_protect_a_lead():
    position = ("5H 3D 9S 8C", "5D")
    pairing = next(it for it in rank_plays(to_play("captains", 2, *position)) if it.card.rank == 5)
    assert pairing.reply > 0.5
    assert rank_played(Level.EXPERT, "captains", 2, *position) == 5
    assert rank_played(Level.EXPERT, "captains", 2, *position, scores=(20, 100)) != 5


def test_expert_gives_up_points_for_safety_except_against_the_captain():
    def refusals(name, scores):
        chance, found = random.Random(1), 0
        for _ in range(300):
            dealt = [str(it) for it in chance.sample(DECK[5:32], 6)]
            view = to_play(name, 2, " ".join(dealt[:4]), " ".join(dealt[4:]), scores)
            best, *others = rank_plays(view)
            plain = [it.count.total for it in others if it.rule is None and best.rule is None]
            found += best.count.total < max(plain, default=0)
        return found

    assert refusals("partners", (40, 80)) > refusals("captains", (40, 40)) == 0


def test_the_arena_lets_the_captains_opponents_confer():
    seen = set()

    def player(view, partner=None):
        seen.add((view.seat, view.phase, partner and partner.seat))
        return choose(view, Level.AVERAGE, partner)

    list(play_duplicate(Rules(VARIANTS["captains"]), "CONFER", player, player))
    throws = {(0, Phase.THROW, None), (1, Phase.THROW, 2), (2, Phase.THROW, 1)}
    assert seen == throws | {(seat, Phase.PLAY, None) for seat in range(3)}

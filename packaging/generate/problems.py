"""Rewrites assets/problems/found.json: positions from seeded games in which the obvious choice is wrong.

python packaging/generate/problems.py
"""

import argparse
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from engine.actions import Action
from engine.cards import Cards
from engine.coach.study import study_play, study_throw
from engine.players.choose import choose
from engine.players.levels import Level
from engine.positions import view_from_data, view_to_data
from engine.protocol import RULES
from engine.scoring import count_play
from engine.selfplay import play_game
from engine.state import Phase
from engine.view import View
from game.features.drills.obvious import obvious_play, obvious_throw, pegs_out, why_not_the_top_throw
from game.features.drills.problems import FORMAT_VERSION, LEVELS

FILE = Path(__file__).parents[2] / "assets" / "problems" / "found.json"
EACH = 6  # throws, and plays, at each level
# Well above what the coach calls costly, so that rebuilt tables do not overturn a problem.
CLEAR_CHANCE = 0.05
CLEAR_POINTS = 1.0
SOME_CHANCE = 0.012
CLEAR_OF_THE_REST = 0.01
TEMPTING = 0.3  # points by which a throw must lead, to be the obvious one
MOST_THROWS_ALIKE = 16
MOST_PLAYS_ALIKE = 4
ENDGAME = 20  # holes; further out, no throw that is top on points loses so much


class Find(NamedTuple):
    view: View
    kind: str  # no kind may fill more than its share of the set
    hardness: tuple[float, ...]


def decisions(code: str) -> list[View]:
    seen: list[View] = []

    def player(view: View) -> Action:
        seen.append(view)
        return choose(view, Level.EXPERIENCED)

    play_game(RULES, code, [player, player])
    return seen


def throw_problem(view: View) -> Find | None:
    """Harder the more points the right throw gives up."""
    if max(view.needs(0), view.needs(1)) > ENDGAME:
        return None
    study = study_throw(view)
    best = study.masters
    rest = [row for row in study.rows if ranks(row.option.toss) != ranks(best.option.toss)]
    clear = best.master.win - max(row.master.win for row in rest) >= CLEAR_OF_THE_REST
    if obvious_throw(study).chance_lost < CLEAR_CHANCE or not clear or not why_not_the_top_throw(study):
        return None
    given_up = study.rows[0].option.ev - best.option.ev
    return Find(view, "dealer" if view.owns_crib else "pone", (given_up,)) if given_up >= TEMPTING else None


def play_problem(view: View) -> Find | None:
    """Harder the more cards there are to look ahead through, and the less the obvious one loses."""
    if len({count_play((*view.pile, card)).total for card in view.legal_cards}) < 2:
        return None
    study = study_play(view)
    obvious, (best, *others) = obvious_play(study), study.advice.options
    rest = [option for option in others if option.card.rank != best.card.rank]
    clear = best.win - max(option.win for option in rest) >= CLEAR_OF_THE_REST / 2
    on_points = obvious.points_lost >= CLEAR_POINTS and obvious.chance_lost >= SOME_CHANCE
    safer = pegs_out(study, study.choice(obvious.cards[0])) > pegs_out(study, best) + CLEAR_CHANCE
    on_the_board = obvious.chance_lost >= CLEAR_CHANCE and (safer or obvious.points_lost >= TEMPTING)
    if not clear or not (on_points or on_the_board):
        return None
    bait = count_play((*view.pile, *obvious.cards)).items[0].kind
    kind = "peg-out" if safer else f"{bait} from {len(view.hand)} cards"
    return Find(view, kind, (len(view.hand), -obvious.chance_lost))


def ranks(cards: Cards) -> list[int]:
    return sorted(card.rank for card in cards)


def has_room(finds: list[Find]) -> bool:
    return len(finds) < EACH * len(LEVELS)


def adds_variety(find: Find, finds: list[Find]) -> bool:
    most = MOST_PLAYS_ALIKE if find.view.starter else MOST_THROWS_ALIKE
    return sum(other.kind == find.kind for other in finds) < most


def entries(finds: list[Find]) -> Iterator[dict[str, Any]]:
    for place, find in enumerate(sorted(finds, key=lambda find: find.hardness)):
        position = view_to_data(find.view)
        key = hashlib.sha256(json.dumps(position).encode()).hexdigest()[:10]
        yield {"id": key, "level": LEVELS[place * len(LEVELS) // len(finds)], "position": position}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500, help="the most games to search")
    parser.add_argument("--out", type=Path, default=FILE)
    arguments = parser.parse_args()
    found: dict[Phase, list[Find]] = {Phase.THROW: [], Phase.PLAY: []}
    for game in (progress := tqdm(range(arguments.games), unit="game", mininterval=2)):
        views = decisions(f"PROBLEMS{game}")
        for phase, examine in ((Phase.THROW, throw_problem), (Phase.PLAY, play_problem)):
            # Each is examined as it will be read back, and a game gives at most one of each phase.
            stored = (view_from_data(view_to_data(view)) for view in views if view.phase is phase)
            finds = (find for find in map(examine, stored) if find and adds_variety(find, found[phase]))
            if has_room(found[phase]) and (find := next(finds, None)):
                found[phase].append(find)
        progress.set_postfix(throws=len(found[Phase.THROW]), plays=len(found[Phase.PLAY]), refresh=False)
        if not any(map(has_room, found.values())):
            break
    lines = ",\n".join(json.dumps(entry) for finds in found.values() for entry in entries(finds))
    arguments.out.write_text(f'{{"version": {FORMAT_VERSION}, "problems": [\n{lines}\n]}}\n', "utf-8")


if __name__ == "__main__":
    main()

"""Measures Master, for docs/strength.md.

python packaging/measure/master.py {calibration,ablations,latency} [--games N] [--seed N]
"""

import argparse
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import TypeVar

import numpy as np
from tqdm import tqdm

from engine.actions import Action, Play, Throw
from engine.analysis.habits import tempered
from engine.arena import deal_code, decision_times
from engine.players.choose import choose, warm_up
from engine.players.levels import Level
from engine.players.master import Method, advise_play, advise_throw, best_action, win_chance
from engine.rules import apply
from engine.selfplay import Player, forced_action, play_game
from engine.state import Phase, State
from engine.training.play import APPETITE, STYLE
from engine.variants import Rules
from engine.view import View, view_of
from game.cli.arena import on_all_cores

RULES = Rules()
Z95 = 1.96
_R = TypeVar("_R")


def each_game(job: Callable[[str], _R], games: int, seed: int) -> list[_R]:
    codes = [deal_code(seed, number) for number in range(games)]
    return list(tqdm(on_all_cores(job, codes), total=games, unit="game", leave=False))


def stated_chances(code: str) -> tuple[list[tuple[float, bool]], bool]:
    """The chance stated at each real choice, with the result; and whether the first dealer won."""
    stated: list[tuple[int, float]] = []

    def player(view: View) -> Action:
        if view.phase is Phase.THROW:
            throw = advise_throw(view).options[0]
            stated.append((view.seat, throw.win))
            return Throw(view.seat, throw.toss)
        if len({card.rank for card in view.legal_cards}) == 1:
            return best_action(view)
        play = advise_play(view).options[0]
        stated.append((view.seat, play.win))
        return Play(view.seat, play.card)

    end, _ = play_game(RULES, code, [player, player])
    assert end.dealer is not None
    first_dealer = (end.dealer + end.hand_number - 1) % 2
    return [(chance, seat == end.winner) for seat, chance in stated], first_dealer == end.winner


def calibration(games: int, seed: int) -> None:
    results = each_game(stated_chances, games, seed)
    sums = np.zeros((3, 10, games))
    for game, (stated, _) in enumerate(results):
        for chance, won in stated:
            sums[:, min(int(10 * chance), 9), game] += 1, chance, won
    print("| Stated | Decisions | Mean stated | Won | Gap | 95% interval |\n|---|---|---|---|---|---|")
    for tenth, (times, chances, wins) in enumerate(sums.transpose(1, 0, 2)):
        total = max(times.sum(), 1)
        gap = (wins - chances).sum() / total
        # The decisions of one game share its result, so the game is the unit of sampling.
        error = np.sqrt(((wins - chances - gap * times) ** 2).sum()) / total
        print(
            f"| {10 * tenth} to {10 * tenth + 10}% | {times.sum():,.0f} | {chances.sum() / total:.1%}"
            f" | {wins.sum() / total:.1%} | {100 * gap:+.1f} | ± {100 * Z95 * error:.1f} |"
        )
    rate = float(np.mean([won for _, won in results]))
    print(f"\nThe first dealer won {rate:.1%} ± {100 * Z95 * np.sqrt(rate * (1 - rate) / games):.1f}", end="")
    print(f"; the table says {win_chance(RULES, (0, 0), 0):.1%}.")


def lesser_players(master: Player) -> dict[str, Player]:
    """Master with one part left out, by the name of that part."""
    full = Method()
    model = full.model

    def by(method: Method) -> Player:
        return partial(best_action, method=method)

    def mixed(throws: Player, plays: Player) -> Player:
        return lambda view: throws(view) if view.phase is Phase.THROW else plays(view)

    def without(**tables: np.ndarray) -> Player:
        return by(replace(full, model=replace(model, **tables)))

    average_pegging = np.broadcast_to(model.pegging.mean(axis=1, keepdims=True), model.pegging.shape)
    return {
        "Search": mixed(master, partial(choose, level=Level.EXPERT)),
        "Opponent's habits": mixed(master, without(habits=np.ones_like(model.habits))),
        "Tempering": mixed(master, without(habits=tempered(model.habits, 1 / STYLE, -APPETITE))),
        "Board": lambda view: best_action(replace(view, scores=(0, 0))),
        "Keep weights": without(keep_weights=np.ones_like(model.keep_weights)),
        "Reading the play": mixed(master, by(replace(full, reads_play=False))),
        "Show by keep": mixed(master, by(replace(full, reads_show=False))),
        "Pegging in the throw": mixed(without(pegging=average_pegging), master),
        "Toss weights": mixed(without(toss_weights=np.ones_like(model.toss_weights)), master),
        "Endgame throw search": mixed(by(replace(full, endgame_reach=0)), master),
    }


def chance_after_deal(state: State, code: str, players: Sequence[Player], seat: int) -> float:
    """A seat's chance to win once these players have finished the deal that is due."""
    while True:
        actor = state.actors[0] if state.actors else 0
        state, _ = apply(state, forced_action(code, state) or players[actor](view_of(state, actor)))
        if state.phase in (Phase.DEAL, Phase.OVER):
            assert state.dealer is not None
            return win_chance(RULES, state.scores, 1 - state.dealer, seat)


def losses(against: Level, parts: Sequence[str], code: str) -> dict[str, float]:
    """For each part: the chance to win that a seat loses without it, summed over the deals of one game."""
    master: Player = cache(best_action)
    rival: Player = master if against is Level.MASTER else cache(partial(choose, level=against))
    _, record = play_game(RULES, code, [master, rival])
    lesser = lesser_players(master)
    lost = dict.fromkeys(parts or lesser, 0.0)
    for state in (state for state, _ in record.replay() if state.phase is Phase.DEAL):
        for seat, order in enumerate((1, -1)):
            chance = chance_after_deal(state, code, [master, rival][::order], seat)
            for part in lost:
                lost[part] += (
                    chance - chance_after_deal(state, code, [lesser[part], rival][::order], seat)
                ) / 2
    return lost


def ablations(games: int, seed: int, against: Level, parts: Sequence[str]) -> None:
    results = each_game(partial(losses, against, parts), games, seed)
    print("| Part left out | Points of win rate lost |\n|---|---|")
    for part in results[0]:
        lost = 100 * np.array([result[part] for result in results])
        print(f"| {part} | {lost.mean():.2f} ± {Z95 * lost.std(ddof=1) / np.sqrt(games):.2f} |")


def latency(games: int, seed: int) -> None:
    list(warm_up())

    def advise(view: View) -> Action:
        if view.phase is Phase.THROW:
            return Throw(view.seat, advise_throw(view).options[0].toss)
        return Play(view.seat, advise_play(view).options[0].card)

    print("| Call | Clock | Decisions | Median | 99% | Slowest |\n|---|---|---|---|---|---|")
    players: dict[str, Player] = {"Choice": best_action, "Advice": advise}
    for call, player in players.items():
        for name, clock in (("wall", time.perf_counter), ("thread CPU", time.thread_time)):
            times = 1000 * np.array(decision_times(player, clock, games, seed))
            figures = " | ".join(f"{figure:.1f} ms" for figure in np.percentile(times, (50, 99, 100)))
            print(f"| {call} | {name} | {len(times):,} | {figures} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=["calibration", "ablations", "latency"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--against", type=Level, default=Level.MASTER, help="the opponent in ablations")
    parser.add_argument("--parts", nargs="+", default=[], choices=list(lesser_players(best_action)))
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("an interval needs at least 2 games")
    if arguments.measure == "ablations":
        ablations(arguments.games, arguments.seed, arguments.against, arguments.parts)
    else:
        (calibration if arguments.measure == "calibration" else latency)(arguments.games, arguments.seed)


if __name__ == "__main__":
    main()

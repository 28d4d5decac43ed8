"""`pegwise discard` and `pegwise matrix`."""

import json
from argparse import Namespace
from collections.abc import Iterator

from engine.cards import RANK_LETTERS, Cards, codes
from engine.crib_model import CribModel
from engine.notation import read_cards
from engine.protocol import RULES
from engine.state import Phase
from engine.view import View
from game.cli.lines import JsonAnswer, answer_cards, describe

_LEAST_GAIN = 0.0001  # the smallest difference in the chance to win that is printed


def discard(arguments: Namespace) -> None:
    def answer(text: str) -> JsonAnswer:
        reading = read_cards(text, 6)
        return rank_hand(reading.cards, arguments) | describe(reading)

    def show(result: JsonAnswer) -> None:
        print(f"{' '.join(result['cards'])}: {_setting(arguments)}\n")
        print("\n".join(ranking_lines(result, arguments)))

    answer_cards(arguments, answer, show)


def rank_hand(hand: Cards, arguments: Namespace) -> JsonAnswer:
    from engine.analysis.discard import rank_throws

    options = [
        {"rank": it.rank, "toss": codes(it.toss), "keep": codes(it.keep)}
        | {"hand_ev": it.hand_ev, "crib_ev": it.crib_ev, "ev": it.ev}
        for it in rank_throws(hand, own_crib=arguments.dealer, model=CribModel(arguments.model))
    ]
    result: JsonAnswer = {"options": options, "model": arguments.model}
    if arguments.scores:
        _add_win_chances(result, hand, arguments)
    return result


def ranking_lines(result: JsonAnswer, arguments: Namespace) -> Iterator[str]:
    sign = 1 if arguments.dealer else -1
    board = f"  {'Pegging':>7}  {'Win':>6}" if arguments.scores else ""
    yield f"{'#':>2}  {'Throw':<5}  {'Keep':<11}  {'Hand':>6}  {'Crib':>6}  {'Total':>6}{board}"
    for option in result["options"]:
        board = f"  {option['peg_ev']:>+7.2f}  {option['win']:>6.1%}" if arguments.scores else ""
        yield (
            f"{option['rank']:>2}  {' '.join(option['toss'])}  {' '.join(option['keep'])}"
            f"  {option['hand_ev']:>6.2f}  {sign * option['crib_ev']:>+6.2f}  {option['ev']:>6.2f}{board}"
        )
    best = result["options"][0]
    if second := next((option for option in result["options"] if option["rank"] > 1), None):
        yield (
            f"\nThrow {' '.join(best['toss'])}. It beats {' '.join(second['toss'])} by"
            f" {best['ev'] - second['ev']:.2f}: {best['hand_ev'] - second['hand_ev']:+.2f} from the hand"
            f" and {sign * (best['crib_ev'] - second['crib_ev']):+.2f} from the crib."
        )
    if arguments.scores:
        yield _board_verdict(result)


def _add_win_chances(result: JsonAnswer, hand: Cards, arguments: Namespace) -> None:
    from engine.players.master import advise_throw

    dealer, scores = 0 if arguments.dealer else 1, tuple(arguments.scores)
    advice = advise_throw(View(RULES, 0, Phase.THROW, dealer, scores, tuple(sorted(hand)), (6, 6)))
    by_toss = {frozenset(codes(choice.toss)): choice for choice in advice.options}
    for option in result["options"]:
        choice = by_toss[frozenset(option["toss"])]
        option |= {"peg_ev": choice.peg_ev, "win": choice.win, "win_rank": choice.rank}
    result["scores"] = list(scores)


def _board_verdict(result: JsonAnswer) -> str:
    by_points, score = result["options"][0], "At {} to {}".format(*result["scores"])
    by_win = min(result["options"], key=lambda option: option["win_rank"])
    toss, gain = " ".join(by_win["toss"]), by_win["win"] - by_points["win"]
    if by_win is by_points:
        return f"{score} it also gives the best chance to win, {by_win['win']:.1%}."
    if gain < _LEAST_GAIN:
        return f"{score} Master throws {toss}, with all but the same chance to win."
    chances = f"{by_win['win']:.2%} against {by_points['win']:.2%}"
    return f"{score} the chance to win favours throwing {toss}: {chances}."


def matrix(arguments: Namespace) -> None:
    from engine.analysis.matrix import crib_matrix

    rows = crib_matrix(own_crib=arguments.dealer, model=CribModel(arguments.model)).tolist()
    if arguments.json:
        print(json.dumps({"matrix": rows, "model": arguments.model}))
        return
    print(f"Mean crib by thrown ranks: {_setting(arguments)}\n")
    print(" " + "".join(f"{letter:>6}" for letter in RANK_LETTERS))
    for letter, row in zip(RANK_LETTERS, rows, strict=True):
        print(letter + "".join(f"{mean:>6.2f}" for mean in row))


def _setting(arguments: Namespace) -> str:
    whose = "your" if arguments.dealer else "the opponent's"
    return f"{whose} crib, {arguments.model} model"

"""`pegwise analyze`."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from engine.cards import codes
from engine.errors import CribbageError
from engine.notation import TEXT_LIMIT
from engine.protocol import RULES
from engine.scenario.position import DEALER, Position, Stage
from engine.scenario.setup import Setup, set_up
from engine.scenario.show import count_show
from engine.scenario.text import TOO_LONG, read_position, write_position
from game.base.decoding import decode
from game.base.errors import UsageError
from game.cli import analysis, counting
from game.cli.lines import JsonAnswer
from game.features.scenario import seating as words


def analyze(arguments: Namespace) -> None:
    setup = set_up(read_position(_read_text(arguments.file)))
    answer = {Stage.DISCARD: _throws, Stage.PLAY: _plays, Stage.SHOW: _counts}[setup.stage]
    position = setup.position
    if position.seats > 2 and setup.stage is not Stage.SHOW:
        raise CribbageError(f"with {position.seats} seats only the show is analysed; Scenario plays the rest")
    found, lines = answer(setup)
    notes = [*words.assumptions(setup), *found.pop("notes", [])]
    if arguments.json:
        given = {
            "scores": {_seat(position, seat): score for seat, score in enumerate(setup.scores)},
            "position": write_position(position, " "),
            "notes": notes,
        } | ({"assumed_suits": codes(position.assumed)} if position.assumed else {})
        print(json.dumps({"phase": setup.stage} | found | given))
        return
    scores = ", ".join(f"{position.name(seat)} {score}" for seat, score in enumerate(setup.scores))
    report = [write_position(position, "  "), f"{words.headline(setup)}. Scores: {scores}.", *lines]
    print("\n".join([*report, *([""] if notes else []), *notes]).translate(_PLAIN))


# The other commands print only ASCII, which every console can show.
_PLAIN = str.maketrans("’♣♦♥♠", "'CDHS")


def _read_text(name: str) -> str:
    data = _read_file(name)
    if len(data) > TEXT_LIMIT:
        raise CribbageError(TOO_LONG)
    try:
        return decode(data)
    except CribbageError as error:
        raise CribbageError(f"the position {error}") from error


def _read_file(name: str) -> bytes:
    """One byte past the limit is enough to refuse it."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(TEXT_LIMIT + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(TEXT_LIMIT + 1)
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from error


def _seat(position: Position, seat: int) -> str:
    return position.name(seat).lower() if position.seats == 2 else f"S{seat + 1}"


def _throws(setup: Setup) -> tuple[JsonAnswer, list[str]]:
    decisions, lines = [], []
    for seat in setup.deciders:
        hand, scores = setup.position.hands[seat], [setup.scores[seat], setup.scores[1 - seat]]
        asked = Namespace(dealer=seat == DEALER, model="realistic", scores=scores)
        result = analysis.rank_hand(hand, asked)
        decisions.append({"seat": _seat(setup.position, seat), "options": result["options"]})
        lines += ["", f"{setup.position.name(seat)}: {' '.join(codes(hand))}"]
        lines += analysis.ranking_lines(result, asked)
    first, *others = decisions
    return first | ({"other": others[0]} if others else {}), lines


def _plays(setup: Setup) -> tuple[JsonAnswer, list[str]]:
    (seat,) = setup.deciders
    position, view = setup.position, setup.view(seat, RULES)
    from engine.scenario.options import SAMPLES, is_sampled, rank_plays

    options = rank_plays(view)
    lines = ["", f"{'#':>2}  Card  Pegs  Losers  Winners  {'Net':>6}  {'Win':>6}"]
    lines += [
        f"{it.rank:>2}  {it.read.card!s:<4}  {it.read.points:>4}  {it.read.losers:>6}"
        f"  {it.read.winners:>7.1f}  {it.net:>+6.2f}  {it.win:>6.1%}"
        for it in options
    ]
    best, rival = options[0], next((it for it in options if it.rank > 1), None)
    if rival:
        why = (
            f"It wins {best.win:.2%} of games against {rival.win:.2%} for {rival.read.card},"
            f" and nets {best.net:+.2f} against {rival.net:+.2f} by the end of the play."
        )
    else:
        why = "The choices are level." if len(options) > 1 else "No other card can be played."
    lines += ["", f"Play {best.read.card}. {why}", "Pegs and Losers are exact; the rest are estimates."]
    if view.laid:
        played = ", ".join(f"{position.name(laid.seat)} {laid.card}" for laid in view.laid)
        lines.insert(0, f"Played: {played}.")
    parts = {"the starter": view.starter, "the player's throw": view.thrown}
    unknown = " and ".join(name for name, known in parts.items() if not known)
    answer = {
        "seat": _seat(position, seat),
        "count": view.count,
        "played": [[_seat(position, laid.seat), str(laid.card)] for laid in view.laid],
        "options": [
            {"rank": it.rank, "card": str(it.read.card), "points": it.read.points}
            | {"losers": it.read.losers, "winners": it.read.winners, "net": it.net, "win": it.win}
            for it in options
        ],
        "notes": [f"Net and Win are means over {SAMPLES} draws of {unknown}."] if is_sampled(view) else [],
    }
    return answer, lines


def _counts(setup: Setup) -> tuple[JsonAnswer, list[str]]:
    position, counts, lines, winner = setup.position, [], [], None
    for it in count_show(setup):
        seat, items = _seat(position, it.seat), counting.itemise(it.count)
        counts.append({"seat": seat, "crib": it.is_crib, "cards": codes(it.cards), "score": it.after} | items)
        title = words.count_title(position, it.seat, it.is_crib)
        lines += ["", f"{title}: {' '.join(codes(it.cards))}, from {it.before} to {it.after}"]
        lines += counting.item_lines(items)
        if it.wins:
            winner = seat
            lines += ["", f"{words.victory(position, it.seat)}, and the count stops."]
    return {"counts": counts, "winner": winner, "notes": words.omissions(setup, "not counted")}, lines

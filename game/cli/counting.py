"""`pegwise count` and `pegwise peg`."""

from argparse import Namespace
from collections.abc import Iterator

from engine.cards import codes, total_value
from engine.notation import read_pile, read_show
from engine.scoring import Count, count_hand, count_play
from game.cli.lines import JsonAnswer, answer_cards, describe


def count(arguments: Namespace) -> None:
    def answer(text: str) -> JsonAnswer:
        reading = read_show(text)
        *hand, starter = reading.cards
        return itemise(count_hand(hand, starter, crib=arguments.crib)) | describe(reading)

    def show(result: JsonAnswer) -> None:
        *hand, starter = result["cards"]
        print(f"{'Crib' if arguments.crib else 'Hand'} {' '.join(hand)}, starter {starter}")
        print("\n".join(item_lines(result)))

    answer_cards(arguments, answer, show)


def peg(arguments: Namespace) -> None:
    def answer(text: str) -> JsonAnswer:
        reading = read_pile(text)
        return {"count": total_value(reading.cards)} | itemise(count_play(reading.cards)) | describe(reading)

    def show(result: JsonAnswer) -> None:
        print(f"Played {' '.join(result['cards'])}, count {result['count']}")
        print("\n".join(item_lines(result)))

    answer_cards(arguments, answer, show)


def itemise(count: Count) -> JsonAnswer:
    items = [{"kind": item.kind, "cards": codes(item.cards), "points": item.points} for item in count.items]
    return {"total": count.total, "items": items}


def item_lines(result: JsonAnswer) -> Iterator[str]:
    width = max((len(" ".join(item["cards"])) for item in result["items"]), default=0)
    for item in result["items"]:
        yield f"  {item['kind'].capitalize():<10}  {' '.join(item['cards']):<{width}}  {item['points']:>2}"
    yield f"  {'Total':<{width + 12}}  {result['total']:>2}"

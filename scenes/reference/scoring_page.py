"""A scoring table: a row for each way to score, and the chosen row in cards."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from game.features.reference.scoring_examples import ScoringSection
from game.shell.app import App
from game.ui.pages.blocks import Words, eyebrow, headline
from game.ui.widgets.widget import Choice
from scenes.reference.card_blocks import CardStrip, CountBlock, ListRow, points_words
from scenes.reference.column import Column, answer, small_print

_ROW = 48
_TALLEST_ROW = 104
_ROW_GAP = 6
_LONGEST_LIST = 6


class ScoringPage:
    def __init__(self, app: App, sections: Sequence[ScoringSection]) -> None:
        self._app, self._sections = app, sections
        self._section = sections[0]
        self._example = self._section.examples[0]

    def lay_out(self, column: Column) -> None:
        if column.wide:
            column.beside(partial(self._list, inline=False), self._show, 0.5)
        else:
            self._list(column, inline=True)

    def _turn_to(self, index: int) -> None:
        self._section = self._sections[index]
        self._example = self._section.examples[0]

    def _list(self, column: Column, inline: bool) -> None:
        """With no room beside the list, the example opens under its row."""
        section, titles = self._section, [section.title for section in self._sections]
        column.add(answer(section.headline), Words(section.about))
        column.widgets.append(
            Choice("section", column.take(column.target), titles, titles.index(section.title), self._turn_to)
        )
        column.space()
        across = 1 if inline or len(section.examples) <= _LONGEST_LIST else 2
        down = -(-len(section.examples) // across)
        places, spare = [], column.air * column.sight / 2
        for example in section.examples[:down]:
            places.append(column.row(across, max(_ROW, min(_TALLEST_ROW, spare / down)), _ROW_GAP))
            if inline and example is self._example:
                self._cards(column)
                column.opened[example.name] = places[-1][0].union(column.take(0))
        for number, example in enumerate(section.examples):
            rect, choose = places[number % down][number // down], partial(setattr, self, "_example", example)
            figures, chosen = [str(example.points)], example is self._example
            column.widgets.append(ListRow(example.name, rect, choose, example.name, figures, chosen))
        column.add(small_print("Press a row to see it in cards."))

    def _show(self, column: Column) -> None:
        example = self._example
        column.space()
        column.add(eyebrow("Example"), headline(f"{example.name}: {points_words(example.points)}"))
        self._cards(column)

    def _cards(self, column: Column) -> None:
        example = self._example
        if example.in_play:
            captions = [str(count) for count in accumulate(card.value for card in example.cards)]
        else:
            captions = [""] * (len(example.cards) - 1) + ["Starter"]
        column.add(CardStrip(example.cards, captions, self._app.deck_style, example.lit), Words(example.rule))
        column.add(CountBlock(example.lines))
        if example.in_play:
            column.add(small_print("The cards are in the order played, with the count under each."))

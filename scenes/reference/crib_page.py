"""The mean crib for every throw, as a heat map."""

from functools import partial
from itertools import pairwise

from engine.cards import Card
from game.base.text import listed
from game.features.reference.cribs import THROWS, CribTable, Matrix, best_first, low_first, throw_name
from game.shell.app import App
from game.ui.pages.blocks import Beside, BlockStack, FigureTable, Words, headline
from game.ui.widgets.heat_map import Palette, Shade
from scenes.reference.card_blocks import CardStrip
from scenes.reference.column import WORKING, Column, answer, figure, small_print
from scenes.reference.throw_picker import CRIBS, MODELS, ThrowPicker

_EDGES = (3.5, 4, 4.5, 5, 6, 7, 8)
_LABELS = (f"Under {_EDGES[0]}", *(f"{low}–{high}" for low, high in pairwise(_EDGES)), f"{_EDGES[-1]} up")
_FILLS = {
    True: ("#fffdf7", "#e6f2df", "#c8e5c6", "#a4d4ae", "#7dbf97", "#237a50", "#15603d", "#0b4229"),
    False: ("#fffdf7", "#fdeedd", "#fad9bd", "#f5bd99", "#ee9d78", "#b9452c", "#93301f", "#671f15"),
}
PALETTES = {own: Palette(tuple(map(Shade, fills, _LABELS)), _EDGES) for own, fills in _FILLS.items()}
_ABOUT = {
    "realistic": "Realistic weights the opponent’s two cards as good players throw them.",
    "random": "Random takes the opponent’s two cards to be any two.",
}
_LISTED = 5


class CribPage:
    def __init__(self, app: App, picker: ThrowPicker) -> None:
        self._app, self._picker = app, picker

    def lay_out(self, column: Column) -> None:
        if tables := self._picker.tables:
            lead, grid, detail = (partial(part, tables) for part in (self._lead, self._map, self._detail))
            column.around(lead, grid, detail, 0.44)
        else:
            column.add(answer("What each throw is worth in the crib"), WORKING)

    def _lead(self, tables: dict[CribTable, Matrix], column: Column) -> None:
        table = self._picker.table
        best = next(iter(best_first(tables[table], table.own_crib)))
        lead = "gives your crib the most" if table.own_crib else "gives their crib the least"
        column.add(
            answer(f"{throw_name(best)} {lead}"), figure(f"{tables[table][best]:.2f} points on average")
        )
        self._picker.choices(column)

    def _detail(self, tables: dict[CribTable, Matrix], column: Column) -> None:
        table, throw = self._picker.table, low_first(self._picker.throw)
        matrix = tables[table]
        ranks = best_first(matrix, table.own_crib)
        names = [throw_name(it) for it in ranks]
        cards = Card.of(throw[0] + 1, 2), Card.of(throw[1] + 1, 3)
        rows = [
            [label, *(f"{tables[CribTable(own, model)][throw]:.2f}" for own in CRIBS)]
            for model, label in MODELS.items()
        ]
        mean = headline(f"{throw_name(throw)}: {matrix[throw]:.2f} points")
        rank = Words(f"Number {ranks[throw]} of the {len(THROWS)} throws, best first")
        by_model = FigureTable(rows, ("Crib", "Yours", "Theirs"), 76, list(MODELS).index(table.model))
        about = BlockStack([mean, rank, by_model])
        column.add(Beside(CardStrip(cards, ("", ""), self._app.deck_style, fits=2), about, 0.41))
        column.space()
        column.add(
            Words(
                "As dealer, look for high figures." if table.own_crib else "As pone, look for low figures."
            ),
            Words(f"Best: {listed(names[:_LISTED])}.\nWorst: {listed(names[: -_LISTED - 1 : -1])}."),
            Words("The crib is only part of a throw: the four cards that you keep usually matter more."),
            small_print(
                "Each figure is the exact mean over every suit, starter and throw of the opponent’s, with"
                f" nothing known of your other cards. {_ABOUT[table.model]} Press a cell, or use the arrows."
            ),
        )

    def _map(self, tables: dict[CribTable, Matrix], column: Column) -> None:
        matrix, palette = tables[self._picker.table], PALETTES[self._picker.table.own_crib]
        # Shaded as printed, or a 5.00 could take the colour of the step below.
        self._picker.map(
            column, lambda at: Shade(palette.fill(round(matrix[at], 2)), f"{matrix[at]:.2f}"), palette
        )

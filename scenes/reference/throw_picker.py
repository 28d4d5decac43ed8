"""The table and the throw that are being looked at. Crib and Agreement share them."""

from collections.abc import Callable

from game.features.reference.cribs import RANK_LABELS, CribTable, Matrix, Throw, crib_tables
from game.settings import training
from game.shell.app import App
from game.ui.widgets.heat_map import CellMap, Palette, Shade
from game.ui.widgets.widget import choice_among
from scenes.reference.column import Column

MODELS = dict(training.CRIB_MODEL.choices)
CRIBS = {True: "Your crib", False: "Opponent’s crib"}


class ThrowPicker:
    def __init__(self, app: App) -> None:
        self.table = CribTable(True, app.settings[training.CRIB_MODEL])
        self.throw: Throw = (4, 4)
        self._tables = app.worker.submit(crib_tables)

    @property
    def tables(self) -> dict[CribTable, Matrix] | None:
        return self._tables.result() if self._tables.done() else None

    def choices(self, column: Column) -> None:
        left, right = column.row(2)
        own, model = self.table
        column.widgets.append(choice_among("crib", left, CRIBS, own, lambda it: self._show(it, model)))
        column.widgets.append(choice_among("model", right, MODELS, model, lambda it: self._show(own, it)))
        column.space()

    def map(self, column: Column, cell: Callable[[Throw], Shade], legend: Palette) -> None:
        rect = column.take_map(0.84)
        key = column.take(legend.height(column.canvas, rect.w))
        grid = CellMap("map", rect, RANK_LABELS, cell, self.throw, lambda to: setattr(self, "throw", to))
        column.widgets.append(grid)
        key.x, key.w = grid.plot.x + 1, grid.plot.w
        column.blocks.append((legend, key))

    def _show(self, own_crib: bool, model: str) -> None:
        self.table = CribTable(own_crib, model)

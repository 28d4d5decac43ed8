"""How near each of our mean cribs lies to the published discard tables."""

from game.features.reference.agreement import BAND_EDGES, agreements, band_words
from game.features.reference.cribs import THROWS, CribTable, Throw, throw_name
from game.ui.pages.blocks import FigureTable, Words, headline
from game.ui.widgets.heat_map import Palette, Shade
from scenes.reference.column import Column, answer, figure, small_print
from scenes.reference.throw_picker import MODELS, ThrowPicker

_BANDS = range(-len(BAND_EDGES), len(BAND_EDGES) + 1)
_FILLS = ("#1d5596", "#7fb2e5", "#cfe3f6", "#fffdf7", "#fbdcc4", "#f0a37f", "#a53a24")
_AUTHORS = {"hessel": "Craig Hessel", "colvert": "DeLynn Colvert", "rasmussen": "George Rasmussen"}
_CREDIT = (
    "Hessel computed his table, without flushes. Colvert’s is also credited to Bruce Bowman. Rasmussen"
    " recorded his own games, so his rare throws are noisy. Michael Schell compiled all three; we worked"
    " from copies."
)


def _sign(band: int) -> str:
    return " ".join(("+" if band > 0 else "−") * abs(band)) or "="


def _legend(band: int) -> str:
    return f"{_sign(band)}  {BAND_EDGES[abs(band) - 1]}" if band else "= near"


PALETTE = Palette([Shade(fill, _legend(band)) for fill, band in zip(_FILLS, _BANDS, strict=True)], _BANDS[1:])


class AgreementPage:
    def __init__(self, picker: ThrowPicker) -> None:
        self._picker = picker

    def lay_out(self, column: Column) -> None:
        column.around(self._lead, self._map, self._detail, 0.44)

    def _lead(self, column: Column) -> None:
        agreement = agreements()[self._picker.table]
        column.add(answer(f"{agreement.within(1)} of {len(THROWS)} throws agree within {BAND_EDGES[1]}"))
        column.add(figure(f"RMS {agreement.rms:.3f} points from the published mean"))
        self._picker.choices(column)

    def _detail(self, column: Column) -> None:
        table, throw, tables = self._picker.table, self._picker.throw, self._picker.tables
        ours = f": {tables[table][throw]:.2f} points" if tables else ""
        column.add(headline(throw_name(throw) + ours))
        column.add(Words(f"Pegwise is {band_words(agreements()[table].band(throw))} the published mean."))
        column.space()
        both = [agreements()[CribTable(table.own_crib, model)] for model in MODELS]
        rows = [["The mean of the three", *(f"{it.rms:.3f}" for it in both)]]
        rows += [[name, *(f"{it.rms_by_author[key]:.3f}" for it in both)] for key, name in _AUTHORS.items()]
        column.add(
            FigureTable(rows, ("RMS from", *MODELS.values()), 104, strong=0),
            Words(
                "RMS is the typical gap, with large ones counting for more. Realistic was fitted to these"
                " tables, so this shows how close the fit is, and is not an independent test."
            ),
            small_print(_CREDIT),
        )

    def _map(self, column: Column) -> None:
        agreement = agreements()[self._picker.table]

        def cell(throw: Throw) -> Shade:
            band = agreement.band(throw)
            return Shade(PALETTE.fill(band), _sign(band))

        self._picker.map(column, cell, PALETTE)
        column.add(
            small_print(
                "Each sign marks a gap of more than its figure. A plus means that Pegwise is the higher."
            )
        )

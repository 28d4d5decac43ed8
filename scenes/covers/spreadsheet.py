"""A year's operating costs, with one formula being edited."""

from calendar import month_abbr
from itertools import accumulate
from string import ascii_uppercase
from typing import NamedTuple

from pygame import FRect

from scenes.covers import chrome, firm
from scenes.covers.chrome import BAD, FAINT, GOOD, GRID, PANEL, RULE, TEXT, WHITE
from scenes.covers.firm import CostLine, money
from scenes.covers.office_pen import Ink, Pen
from scenes.covers.program import CoverProgram

_TOOLS = (
    "save", "back", "forward", "|", "paste", "copy", "|", "[Sans Regular]", "[10]", "'B", "'I", "'U",
    "borders", "|", "left", "centre", "right", "|", "[Accounting]", "'%", "'.00", "|", "sum Sum",
    "sort Sort", "filter Filter", "|", "table Format as table", "chart Chart", "plus Insert", "trash Delete",
    "search Find", "print Print",
)  # fmt: skip
_SHEETS = ("Summary", "Cost centres", "Headcount", "Accruals", "Capital", "Assumptions")
_ROW = 20
_GUTTER = 36
_TABS = 27
_WIDTHS = (52, 160, 96, 82, 82, 76, 60, *[72] * 45)
_COLUMNS = [first + letter for first in ("", "A") for letter in ascii_uppercase]
_FIRST_FIGURE = 3
_VARIANCES = (5, 6)
_EDITED_ROW = 13
_EDITED_COLUMN = 3


class SheetRow(NamedTuple):
    cells: tuple[str, ...] = ()
    fill: str | None = None
    ink: Ink = TEXT


def rows(year: int, month: int) -> list[SheetRow]:
    def figures(line: CostLine) -> tuple[str, ...]:
        sums = map(money, (line.total, line.budget, line.variance))
        return *sums, f"{line.variance / line.budget:z.1%}", *map(money, line.months)

    heads = "Code", "Cost line", "Owner", "Full year", "Budget", "Variance", "Var %"
    months = (f"{month_abbr[n]} {'act' if n < month else 'fcst'}" for n in range(1, 13))
    found = [
        SheetRow((f"Operating costs {year}: actuals and forecast against budget",), ink=Ink(size=15).bold),
        SheetRow((*heads, *months), "#2c5f4a", TEXT.bold.coloured(WHITE)),
    ]
    for number, centre in enumerate(firm.centres(year), 41):
        found.append(SheetRow((f"{number}00", centre.name), "#e8f1ec", TEXT.bold))
        found += [
            SheetRow((f"{number}{n}0", line.name, firm.initialled(centre.owner), *figures(line)))
            for n, line in enumerate(centre.lines, 1)
        ]
        found.append(SheetRow(("", f"{centre.name} total", "", *figures(centre.sum)), PANEL, TEXT.bold))
    whole = firm.added("", [centre.sum for centre in firm.centres(year)])
    return [*found, SheetRow(), SheetRow(("", "All cost centres", "", *figures(whole)), "#d5e6dc", TEXT.bold)]


class Spreadsheet(CoverProgram):
    sign, accent = "table", "#2a7455"

    @property
    def title(self) -> str:
        return f"Operating costs {self.today.year} v4 - Spreadsheet"

    def paint(self, pen: Pen) -> None:
        menus = "File Home Insert Layout Formulas Data Review View Help"
        status = "Edit      Calculation: automatic      Saved to Finance / Planning"
        room = chrome.frame(pen, self.accent, self.title.split(" - ")[0], menus, _TOOLS, status)
        self._paint_formula(pen, FRect(room.topleft, (room.w, 30)))
        grid = FRect(0, room.y + 30, room.w, room.h - 30 - _TABS)
        content = rows(self.today.year, self.today.month)
        with pen.within(grid):
            self._paint_grid(pen, grid, content)
        chrome.scroll_bar(pen, grid, 0, grid.h / _ROW / (len(content) + 20))
        self._paint_tabs(pen, FRect(grid.bottomleft, (room.w, _TABS)))

    def _paint_formula(self, pen: Pen, bar: FRect) -> None:
        y, row = bar.centery, _EDITED_ROW
        pen.box((6, y - 11, 84, 22), WHITE, 3, RULE)
        pen.text(f"{_COLUMNS[_EDITED_COLUMN]}{row}", TEXT, (14, y))
        pen.icon("down", (78, y), FAINT.colour, 12)
        pen.icon("close", (108, y), FAINT.colour, 14)
        pen.icon("tick", (130, y), FAINT.colour, 14)
        pen.text("fx", FAINT.bold, (148, y))
        pen.box((170, y - 11, bar.w - 178, 22), WHITE, 3, RULE)
        self.caret = FRect(pen.text(f"=SUM(H{row}:S{row})", TEXT, (178, y)) + 1, y - 8, 1, 16)

    def _paint_grid(self, pen: Pen, grid: FRect, content: list[SheetRow]) -> None:
        edges = [*accumulate(_WIDTHS, initial=_GUTTER)]
        pen.fill((0, grid.y, grid.w, _ROW), PANEL)
        pen.fill((0, grid.y, _GUTTER, grid.h), PANEL)
        pen.fill((edges[_EDITED_COLUMN], grid.y, _WIDTHS[_EDITED_COLUMN], _ROW), "#d5e6dc")
        pen.fill((0, grid.y + _EDITED_ROW * _ROW, _GUTTER, _ROW), "#d5e6dc")
        for letter, left, width in zip(_COLUMNS, edges, _WIDTHS, strict=False):
            pen.down(left, grid.y, grid.h, GRID)
            pen.text(letter, FAINT, (left + width / 2, grid.y + _ROW / 2), "centre")
        for number in range(1, int(grid.h / _ROW) + 1):
            top, row = grid.y + number * _ROW, content[number - 1] if number <= len(content) else SheetRow()
            if row.fill or len(row.cells) == 1:
                pen.fill(
                    (_GUTTER + 1, top, edges[19 if row.fill else 5] - _GUTTER - 1, _ROW), row.fill or WHITE
                )
            pen.across(0, top, grid.w, RULE if number == 1 or row.fill == PANEL else GRID)
            pen.text(str(number), FAINT, (_GUTTER / 2, top + _ROW / 2), "centre")
            for column, cell in enumerate(row.cells):
                if edges[column] < grid.w:
                    _paint_cell(pen, FRect(edges[column], top, _WIDTHS[column], _ROW), column, cell, row.ink)
        pen.across(0, grid.y, grid.w, RULE)
        top = grid.y + _EDITED_ROW * _ROW
        pen.box((edges[7], top, edges[19] - edges[7] + 1, _ROW + 1), "#3b78d81c", 0, "#3b78d8")
        pen.box(
            (edges[_EDITED_COLUMN] - 1, top - 1, _WIDTHS[_EDITED_COLUMN] + 3, 23), None, 0, self.accent, 2
        )

    def _paint_tabs(self, pen: Pen, bar: FRect) -> None:
        pen.fill(bar, PANEL)
        pen.across(0, bar.y, bar.w, RULE)
        pen.icon("list", (20, bar.centery), FAINT.colour, 14)
        x = 44.0
        for index, name in enumerate(_SHEETS):
            tab, chosen = FRect(x, bar.y + 1, pen.width(name, TEXT) + 32, bar.h - 1), index == 1
            if chosen:
                pen.fill(tab, WHITE)
                pen.fill((tab.x, tab.bottom - 2, tab.w, 2), self.accent)
            pen.text(name, TEXT.bold.coloured(self.accent) if chosen else TEXT, tab.center, "centre")
            pen.down(tab.right, tab.y + 5, tab.h - 10, RULE)
            x = tab.right + 1
        pen.icon("plus", (x + 18, bar.centery), FAINT.colour, 14)


def _paint_cell(pen: Pen, cell: FRect, column: int, text: str, ink: Ink) -> None:
    if column in _VARIANCES and ink.colour != WHITE:
        ink = ink.coloured(BAD if text[0] in "(-" else GOOD)
    if column < _FIRST_FIGURE:
        pen.text(text, ink, (cell.x + 6, cell.centery + 0.5))
    else:
        pen.text(text, ink, (cell.right - 6, cell.centery + 0.5), "right")

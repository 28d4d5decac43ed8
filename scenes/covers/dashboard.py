"""A dashboard of the last four weeks' orders."""

import math
import random
from datetime import date, timedelta
from typing import NamedTuple

from pygame import FRect

from scenes.covers import chrome
from scenes.covers.chrome import BAD, FAINT, GOOD, GRID, RULE, TEXT, WHITE
from scenes.covers.office_pen import Ink, Pen
from scenes.covers.program import STATUS_HEIGHT, CoverProgram

_DEPOTS = {
    "Northgate": 410, "Riverside": 355, "Eastfield": 300, "Harbour": 255, "Millbrook": 210, "Airport": 170,
    "Southway": 135, "Upland": 90,
}  # fmt: skip
_CHANNELS = {"Online": "#2f6fd0", "Trade": "#2aa198", "Telephone": "#e5a23c", "Counter": "#9577cc"}
_PAGES = (
    ("chart", "Overview"), ("box", "Orders"), ("send", "Deliveries"), ("table", "Stock"), ("back", "Returns"),
    ("person", "Customers"), ("file", "Reports"), ("bell", "Alerts"), ("sliders", "Settings"),
)  # fmt: skip
_DAYS = 28
_GAP = 12
_BLUE = "#2f6fd0"


class Trade(NamedTuple):
    orders: int
    revenue: int
    late: int
    returned: int


def trade(days: list[date], depots: list[str]) -> Trade:
    """Seeded by the day, so that yesterday's figures are the same tomorrow."""
    each = [_one_day(day, depot) for day in days for depot in depots]
    return Trade(*map(sum, zip(*each, strict=True)))


def _one_day(day: date, depot: str) -> Trade:
    chance = random.Random(day.toordinal() * 1000 + _DEPOTS[depot])
    season = (1 + 0.08 * math.sin(day.toordinal() / 17)) * (0.62 if day.weekday() > 4 else 1)
    orders = round(_DEPOTS[depot] * season * chance.uniform(0.8, 1.2))
    shares = (
        chance.uniform(58, 72) * season**0.2,
        chance.uniform(0.01, 0.035 + len(depot) % 3 / 50),
        chance.uniform(0.01, 0.04),
    )
    return Trade(orders, *(round(orders * share) for share in shares))


class Dashboard(CoverProgram):
    sign, accent = "chart", "#1f2d44"

    @property
    def title(self) -> str:
        return "Operations overview - Dashboard"

    def paint(self, pen: Pen) -> None:
        area = pen.area
        days = [self.today - timedelta(back) for back in range(2 * _DAYS, 0, -1)]
        daily = [trade([day], list(_DEPOTS)) for day in days]
        before, lately = (
            Trade(*map(sum, zip(*part, strict=True))) for part in (daily[:_DAYS], daily[_DAYS:])
        )
        depots = {name: trade(days[_DAYS:], [name]) for name in _DEPOTS}
        pen.fill(area, "#eef1f5")
        chrome.band(pen, self.accent, "Operations")
        chrome.status_bar(pen, f"All {len(depots)} depots reporting      Complete to {days[-1]:%d %b %Y}")
        side = FRect(0, 34, 190 if area.w > 1200 else 140, area.h - 34 - STATUS_HEIGHT)
        _paint_pages(pen, side)
        room = FRect(side.right + 16, side.y + 46, area.w - side.right - 32, side.h - 46 - _GAP)
        pen.text("Overview", Ink(size=20).bold, (room.x, side.y + 24))
        x = room.right
        for choice in ("All channels", "All depots", f"{days[_DAYS]:%d %b} to {days[-1]:%d %b %Y}"):
            x -= (width := pen.width(choice, TEXT) + 38)
            pen.box((x, side.y + 11, width, 26), WHITE, 4, RULE)
            pen.icon(
                "down", (pen.text(choice, TEXT, (x + 10, side.y + 24)) + 13, side.y + 24), FAINT.colour, 12
            )
            x -= 8
        _paint_tiles(pen, FRect(room.topleft, (room.w, 84)), lately, before, daily[_DAYS:])
        upper = FRect(room.x, room.y + 84 + _GAP, room.w * 0.66, (room.h - 84 - 2 * _GAP) * 0.49)
        lower = FRect(room.x, upper.bottom + _GAP, upper.w, room.bottom - upper.bottom - _GAP)
        right, width = upper.right + _GAP, room.w - upper.w - _GAP
        _paint_trend(pen, _card(pen, upper, "Orders by day"), days[_DAYS:], [it.orders for it in daily])
        _paint_channels(pen, _card(pen, FRect(right, upper.y, width, upper.h), "By channel"), lately.orders)
        _paint_depots(pen, _card(pen, lower, "Depots"), depots)
        _paint_late(pen, _card(pen, FRect(right, lower.y, width, lower.h), "Late deliveries"), depots)


def _card(pen: Pen, rect: FRect, title: str) -> FRect:
    pen.box(rect, WHITE, 6, "#dde2e8")
    pen.text(title, Ink(size=14).bold, (rect.x + 14, rect.y + 18))
    return FRect(rect.x + 14, rect.y + 34, rect.w - 28, rect.h - 42)


def _paint_pages(pen: Pen, rect: FRect) -> None:
    pen.fill(rect, "#283a57")
    pen.box((8, rect.y + 10, rect.w - 16, 30), "#3b5379", 4)
    for row, (sign, name) in enumerate(_PAGES):
        colour, y = "#b9c6da" if row else WHITE, rect.y + 25 + 34 * row
        pen.icon(sign, (26, y), colour)
        pen.text(name, Ink(colour, 14), (44, y))


def _paint_tiles(pen: Pen, row: FRect, lately: Trade, before: Trade, daily: list[Trade]) -> None:
    def measures(it: Trade) -> tuple[float, ...]:
        return it.orders, it.revenue, it.revenue / it.orders, 1 - it.late / it.orders, it.returned

    names = {"Orders": ",", "Revenue": ",", "Average order": ".2f", "On time": ".1%", "Returns": ","}
    width = (row.w + _GAP) / len(names)
    for index, (name, form) in enumerate(names.items()):
        tile, value = FRect(row.x + index * width, row.y, width - _GAP, row.h), measures(lately)[index]
        change = round(value / measures(before)[index] - 1, 3)
        pen.box(tile, WHITE, 6, "#dde2e8")
        pen.text(name, FAINT, (tile.x + 14, tile.y + 17))
        pen.text(f"{value:{form}}", Ink(size=24).bold, (tile.x + 14, tile.y + 42))
        ink = FAINT.bold.coloured(GOOD if (change >= 0) != (name == "Returns") else BAD)
        end = pen.text(f"{change:+z.1%}", ink, (tile.x + 14, tile.y + 68))
        pen.text("on prior period", FAINT, (end + 5, tile.y + 68))
        if tile.w > 220:
            values = [measures(day)[index] for day in daily]
            low, span = min(values), max(values) - min(values) or 1
            points = [
                (tile.right - 104 + 3 * n, tile.y + 52 - 30 * (it - low) / span)
                for n, it in enumerate(values)
            ]
            pen.line(points, "#7ba3e0")


def _paint_trend(pen: Pen, rect: FRect, days: list[date], orders: list[int]) -> None:
    plot, top = FRect(rect.x + 38, rect.y + 6, rect.w - 44, rect.h - 26), math.ceil(max(orders) / 500) * 500
    before, lately = (
        [(plot.x + plot.w * n / (_DAYS - 1), plot.bottom - plot.h * it / top) for n, it in enumerate(part)]
        for part in (orders[:_DAYS], orders[_DAYS:])
    )
    pen.polygon([plot.bottomleft, *lately, plot.bottomright], "#e9f0fb")
    for level in range(0, top + 1, 500):
        y = plot.bottom - plot.h * level / top
        pen.across(plot.x, y, plot.w, GRID)
        pen.text(f"{level:,}", FAINT, (plot.x - 8, y), "right")
    pen.line(before, "#c2c9d2")
    pen.line(lately, _BLUE)
    for index in range(1, _DAYS - 1, 3 if plot.w > 600 else 5):
        pen.text(f"{days[index]:%d %b}", FAINT, (lately[index][0], plot.bottom + 12), "centre")
    for x, name, colour in ((170, "This period", _BLUE), (76, "Prior period", "#c2c9d2")):
        pen.fill((rect.right - x - 6, rect.y - 17, 12, 3), colour)
        pen.text(name, FAINT, (rect.right - x + 11, rect.y - 16))


def _paint_channels(pen: Pen, rect: FRect, orders: int) -> None:
    counts = [round(orders * share) for share in (0.274, 0.158, 0.091)]
    counts.insert(0, orders - sum(counts))
    size = min(rect.h - 8, rect.w - 128, 220)
    ring, radius = FRect(rect.x, rect.centery - size / 2, size, size), size * 0.41
    arcs, angle = "", -math.pi / 2
    for row, ((name, colour), count) in enumerate(zip(_CHANNELS.items(), counts, strict=True)):
        sweep = math.tau * count / orders
        start, end = (
            f"{size / 2 + radius * math.cos(it):.1f} {size / 2 + radius * math.sin(it):.1f}"
            for it in (angle, angle + sweep - 0.03)
        )
        arcs += f'<path d="M{start}A{radius} {radius} 0 0 1 {end}" stroke="{colour}"/>'
        angle, y = angle + sweep, rect.centery + 26 * (row - 1.5)
        pen.box((ring.right + 10, y - 4, 8, 8), colour, 2)
        pen.text(name, TEXT, (ring.right + 23, y))
        pen.text(f"{count:,}", FAINT, (rect.right, y), "right")
    pen.figure(ring, f'<g fill="none" stroke-width="{size * 0.16}">{arcs}</g>')
    pen.text(f"{orders:,}", Ink(size=max(14, size / 8)).bold, ring.center, "centre")


def _paint_depots(pen: Pen, rect: FRect, depots: dict[str, Trade]) -> None:
    rows = [("Depot", "Orders", "Revenue", "Average", "Returns", "On time")]
    for name, it in depots.items():
        average, on_time = f"{it.revenue / it.orders:.2f}", f"{1 - it.late / it.orders:.1%}"
        rows.append((name, f"{it.orders:,}", f"{it.revenue:,}", average, f"{it.returned:,}", on_time))
    step = rect.h / len(rows)
    for index, (name, *figures) in enumerate(rows):
        y, ink = rect.y + step * (index + 0.5), TEXT if index else FAINT.bold
        if index:
            pen.across(rect.x, y - step / 2, rect.w, GRID)
        pen.text(name, ink, (rect.x, y))
        for column, figure in enumerate(figures, 2):
            pen.text(figure, ink, (rect.x + rect.w * column / 6, y), "right")


def _paint_late(pen: Pen, rect: FRect, depots: dict[str, Trade]) -> None:
    ranked, step = sorted(depots.items(), key=lambda it: -it[1].late), rect.h / len(depots)
    for index, (name, it) in enumerate(ranked):
        y, length = rect.y + step * (index + 0.5), (rect.w - 102) * it.late / ranked[0][1].late
        pen.text(name, TEXT, (rect.x, y))
        pen.box((rect.x + 70, y - min(8, step / 4), length, min(16, step / 2)), "#5b8fdc", 2)
        pen.text(str(it.late), FAINT, (rect.x + 76 + length, y))

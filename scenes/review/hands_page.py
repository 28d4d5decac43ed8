"""The review's table of everyone's cards, points and luck in every hand."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from engine.actions import Throw
from engine.cards import labels
from engine.summary import PEGGING, summarise
from game.base.text import signed
from game.features.review import words
from game.ui import theme
from game.ui.draw.canvas import Align, Canvas
from game.ui.pages.blocks import TEXT
from game.ui.pages.tab_page import TabPage
from game.ui.widgets.widget import TARGET, Button, Tone, Widget
from scenes.review.state import ReviewState

_LINE = 23
_PADDING = 9
_HEADINGS = 26
_CARDS = theme.STRONG.sized(16)
_COLUMNS = {"No.": 0, "Starter": 46, "Player": 126, "Kept": 310, "Threw": 466}
_FIGURES = {
    "Rank": 640, "Cost": 706, "Pegged": 800, "Hand": 862, "Crib": 918, "Score": 990,
    "Deal luck": 1100, "Cut luck": 1200,
}  # fmt: skip
_CARD_FIGURES = ("Rank", "Cost")
_POINTS_SHIFT = 452  # how far the other figures move left when the cards make way


class HandsPage(TabPage):
    def __init__(self, reviewed: ReviewState) -> None:
        self._reviewed, self._first, self._fit = reviewed, 0, 1
        self._hands = summarise(reviewed.session.record)[: len(reviewed.review.luck)]
        throws = (it for it in reviewed.review.grades if isinstance(it.made, Throw))
        self._throws = {(it.state.hand_number, it.seat): it for it in throws}
        self._height, self._body = _LINE * reviewed.variant.seats + _PADDING, FRect()
        self._zoom, self._points = 1.0, False  # large text has room for the cards or the points, not both
        self._columns = _COLUMNS | _FIGURES

    def arrange(self, canvas: Canvas, rect: FRect) -> Sequence[Widget]:
        self.rect, self._body = rect, rect.inflate(-48, -24)
        body = self._body
        self._zoom, self._columns = max(1.0, self._reviewed.zoom), _COLUMNS | _FIGURES
        self._fit = int(((body.h - TARGET - 4) / self._zoom - _HEADINGS) // self._height)
        self._first -= self._first % self._fit
        widgets: list[Widget] = []
        for label, keys, x, to in (
            ("Earlier", ("pageup", "wheelup"), body.x, self._first - self._fit),
            ("Later", ("pagedown", "wheeldown"), body.right - 140, self._first + self._fit),
        ):
            place, turn = FRect(x, body.bottom - TARGET, 140, TARGET), partial(setattr, self, "_first", to)
            widgets.append(
                Button(label, place, turn, label, Tone.PAPER, keys=keys, enabled=0 <= to < len(self._hands))
            )
        if self._zoom > 1:
            self._columns = _COLUMNS | {it: _FIGURES[it] for it in _CARD_FIGURES}
            if self._points:
                points = {it: x - _POINTS_SHIFT for it, x in _FIGURES.items() if it not in _CARD_FIGURES}
                self._columns = {it: _COLUMNS[it] for it in ("No.", "Starter", "Player")} | points
            label = "The cards" if self._points else "The points"
            swap = partial(setattr, self, "_points", not self._points)
            widgets.insert(
                1, Button("Columns", widgets[0].rect.move(148, 0), swap, label, Tone.PAPER, keys=("c",))
            )
        pages = len(self._hands) > self._fit
        return [widget for widget in widgets if pages or widget.name == "Columns"]

    def paint(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        unit = words.unit(self._reviewed.variant)
        note = f"Rank and cost are Master’s, for the throw. Cost is the {unit} lost. Luck is in points."
        x = self._body.centerx + 74 if self._zoom > 1 else self._body.centerx
        canvas.text(note, theme.SMALL, (x, self._body.bottom - TARGET / 2), "centre")
        canvas, body = canvas.zoomed_with(self._body, self._zoom)
        for heading, x in self._columns.items():
            align: Align = "right" if heading in _FIGURES else "left"
            canvas.text(heading.upper(), theme.EYEBROW, (body.x + x, body.y + 11), align)
        for row, index in enumerate(range(len(self._hands))[self._first : self._first + self._fit]):
            self._paint_hand(canvas, index, FRect(body.x, body.y + _HEADINGS + row * self._height, body.w, 1))

    def _paint_hand(self, canvas: Canvas, index: int, rule: FRect) -> None:
        reviewed, hand, (left, top) = self._reviewed, self._hands[index], rule.topleft
        state, middle = hand.state, top + self._height / 2
        canvas.fill(rule, theme.RULE)
        canvas.text(str(state.hand_number), theme.HEADING.sized(20), (left, middle))
        if state.starter:
            canvas.text(state.starter.label, theme.STRONG.sized(19), (left + _COLUMNS["Starter"], middle))
        for seat, who in enumerate(reviewed.cast):
            y, throw = top + _PADDING / 2 + (seat + 0.5) * _LINE, self._throws[state.hand_number, seat]
            named = canvas.text(who.name, TEXT, (left + _COLUMNS["Player"], y), width=120)
            if seat == state.dealer:
                canvas.text("dealer", theme.SMALL, (left + _COLUMNS["Player"] + named + 8, y))
            if "Kept" in self._columns:
                canvas.text(labels(sorted(state.kept(seat))), _CARDS, (left + _COLUMNS["Kept"], y))
                burned = f" ({labels(sorted(state.burned[seat]))})" if state.burned[seat] else ""
                threw = (labels(sorted(state.thrown[seat])) + burned).strip()
                canvas.text(threw, _CARDS, (left + _COLUMNS["Threw"], y), width=130)
            counted = {it.is_crib: str(it.count.total) for it in state.shown if it.seat == seat and it.count}
            figures = (
                str(throw.rank),
                "" if throw.sound else words.amount(reviewed.variant, throw.cost),
                str(hand.scored(seat, *PEGGING)),
                counted.get(False, "–"),
                counted.get(True, "–" if seat == state.dealer else ""),
                str(state.scores[reviewed.variant.sides[seat]]),
                *map(signed, reviewed.review.luck[index][seat]),
            )
            for figure, heading in zip(figures, _FIGURES, strict=True):
                if heading in self._columns:
                    canvas.text(figure, TEXT, (left + self._columns[heading], y), "right")

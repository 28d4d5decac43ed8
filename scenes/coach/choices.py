"""The choices of one decision as a table, each row headed by its cards, and the key to its columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from engine.cards import Card, Cards
from engine.coach.findings import PlayStudy, ThrowRow, ThrowStudy
from game.base.text import signed
from game.features.coach.naming import crib_heading, opening, seat_name
from game.features.coach.notes import a_rank
from game.features.coach.plays import is_sound
from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.cards import ASPECT
from game.ui.pages.bar_charts import ChanceChart, histogram
from game.ui.pages.blocks import TEXT, Block, BlockStack, Words, eyebrow
from scenes.coach.pictures import paint_cards, row_width

_HEAD = 38
_INSET = 8
_BETWEEN = 12
_KEY = theme.SMALL.sized(14)
_HEADING = theme.STRONG.sized(13).inked(theme.MUTED)
_LIKELIEST = 4
_BEST = "#dcefdd"


class _Row(NamedTuple):
    groups: Sequence[Cards]
    figures: Sequence[str]
    tags: Sequence[str]
    fill: str | None
    ringed: Card | None = None


@dataclass(frozen=True)
class _Table:
    captions: Sequence[str]  # over the groups of cards
    headings: Sequence[str]  # over the figures; a space breaks one into two lines
    rows: Sequence[_Row]
    strong: int  # the figure that ranks the rows
    step: float
    card: float

    def height(self, canvas: Canvas, width: float) -> float:
        return _HEAD + len(self.rows) * (self.card * ASPECT + 8)

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        tall, lefts = self.card * ASPECT + 8, [rect.x + _INSET]
        for group in self.rows[0].groups:
            lefts.append(lefts[-1] + row_width(len(group), self.card) + _BETWEEN)
        rights = [rect.right - _INSET - n * self.step for n in reversed(range(len(self.headings)))]
        for caption, x in zip(self.captions, lefts, strict=False):
            canvas.text(caption, _HEADING, (x, rect.y + 25))
        for heading, x in zip(self.headings, rights, strict=True):
            for line, words in enumerate(reversed(heading.split(" ", 1))):
                canvas.text(words, _HEADING, (x, rect.y + 25 - 16 * line), "right")
        for number, row in enumerate(self.rows):
            band = FRect(rect.x, rect.y + _HEAD + number * tall, rect.w, tall - 2)
            if row.fill:
                canvas.box(band, row.fill, 8)
            for group, x in zip(row.groups, lefts, strict=False):
                paint_cards(canvas, group, (x, band.centery), self.card, row.ringed)
            for line, tag in enumerate(row.tags):
                y = band.centery + 17 * (line - (len(row.tags) - 1) / 2)
                canvas.text(tag, theme.STRONG.sized(14), (lefts[-1] - 2, y))
            for place, (figure, x) in enumerate(zip(row.figures, rights, strict=True)):
                canvas.text(
                    figure, theme.STRONG if place == self.strong else TEXT, (x, band.centery), "right"
                )


def play_choices(study: PlayStudy, card: float, played: Card | None = None) -> list[Block]:
    """Every legal card, the best first."""
    rows = []
    for option in study.advice.options:
        read, sound, mine = study.read(option.card), is_sound(study, option.card), option.card == played
        counts = str(read.points), str(read.losers), f"{read.winners:.1f}"
        figures = (*counts, signed(option.net), f"{option.win:.1%}")
        tags = ["Best" if option.rank == 1 else "As good"] if sound else []
        if mine:
            tags.append("Played")
        rows.append(
            _Row([(option.card,)], figures, tags, _BEST if sound else theme.BRASS_PALE if mine else None)
        )
    headings = ("Pegs now", "Losers (Out)", "Winners (Win)", "Net pegging", "Chance to win")
    summed = ", added up over the opponents" if any(read.field for read in study.reads) else ""
    key = (
        f"Losers are the unseen cards that score on it{summed}. Winners are the likely replies that let you"
        " score. Net pegging is yours less an opponent’s, from here to the end of the play. It and the chance"
        " to win the game are Master’s estimates."
    )
    return [_Table(["Card"], headings, rows, 4, 88, card), Words(key, _KEY)]


def replies(study: PlayStudy, card: Card) -> list[Block]:
    """The likeliest answers to a card, if anyone can answer it."""
    view = study.view
    chances = []
    for it in study.choice(card).replies[:_LIKELIEST]:
        points = f", for {it.points}" if it.points else ""
        chances.append((opening(a_rank(it.rank)) + points if it.rank else "Go", it.chance))
    whose = f", from {seat_name(view, view.next_opponent)}" if len(view.held) > 2 else ""
    heading = eyebrow(f"Likely replies to the {card.label}{whose}")
    return [BlockStack([heading, ChanceChart(chances)])] if chances else []


def keep_chart(study: ThrowStudy, tall: float) -> Block:
    best = study.rows[0].detail
    return BlockStack(
        [eyebrow(f"Points of the best keep, by {len(best.totals)} starters"), histogram(best.ways, tall)]
    )


def throw_figures(row: ThrowRow) -> tuple[str, ...]:
    option = row.option
    total = signed(option.ev, 2).removeprefix("+")
    means = f"{option.hand_ev:.2f}", f"{option.crib_ev:.2f}", total
    return *means, signed(row.master.peg_ev), f"{row.master.win:.1%}"


def throw_choices(study: ThrowStudy, most: int, made: ThrowRow | None = None) -> list[Block]:
    """The best few throws, and always Master's and the one that was made."""
    view, wanted = study.view, [row for row in study.rows if row is study.masters or row is made]
    others = [row for row in study.rows if row not in wanted][: most - len(wanted)]
    rows = []
    for row in (row for row in study.rows if row in wanted or row in others):
        top, masters = row.option.rank == 1, row is study.masters and row.option.rank > 1
        tags = ["Best" if study.masters.option.rank == 1 else "Top"] if top else []
        if masters:
            tags.append("Master’s")
        fill = _BEST if top or masters else theme.BRASS_PALE if row is made else None
        away = (*row.master.toss, *row.master.burned) or row.option.toss
        if row is made:
            tags.append("Chosen")
        rows.append(_Row([row.option.keep, away], throw_figures(row), tags, fill, row.starter))
    crib = crib_heading(view)
    headings = ("Hand", crib, "Total", "Net pegging", "Chance to win")
    away_caption = "Leave" if study.picks_up else "Throw, burn" if study.rows[0].master.burned else "Throw"
    key = (
        f"Total is the average for the hand {'plus' if view.owns_crib else 'less'} that for the "
        f"{crib.lower()}, and ranks the rows. Net pegging (yours less an opponent’s) and the chance to win"
        " the game are Master’s estimates."
    )
    if study.picks_up:
        key += " A ringed card is turned as the starter; otherwise the deck is cut."
    return [_Table(["Keep", away_caption], headings, rows, 2, 60, 33), Words(key, _KEY)]

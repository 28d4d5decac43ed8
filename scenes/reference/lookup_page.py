"""Hand lookup: five ranks in, and every score that their suits allow."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from engine.cards import RANK_LETTERS, RANKS, Card
from engine.errors import CribbageError
from game.features.reference.cribs import RANK_LABELS
from game.features.reference.lookup import ALL_DEALS, SuitOutcome, outcomes, require_dealable
from game.features.reference.scoring_examples import show_lines
from game.shell.app import App
from game.ui import theme
from game.ui.draw.canvas import Canvas, centred
from game.ui.draw.cards import ASPECT, DeckStyle
from game.ui.draw.sprites import Pose, paint_pose
from game.ui.pages.blocks import Words, eyebrow
from game.ui.widgets.widget import Button, Widget, WidgetState, paint_focus
from scenes.reference.card_blocks import CountBlock, ListRow, points_words
from scenes.reference.column import Column, answer, figure, small_print

_SLOTS = ("First", "Second", "Third", "Fourth", "Starter")
_OTHER_KEYS = {1: ("1",), 10: ("0",)}
_LARGEST_CARD = 128
_FIGURE_STEP = 76
_KEYS_ACROSS = 7


@dataclass
class _Slot(Widget):
    card: Card | None  # suits are known only once all five ranks are
    rank: int | None
    chosen: bool
    style: DeckStyle

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        rect, width = self.rect, (self.rect.h - 44) / ASPECT
        fill = theme.BRASS_PALE if self.chosen else theme.RULE if status.hovered else theme.PAPER_SHADE
        canvas.box(rect, fill, 10, theme.BRASS_INK if self.chosen else None)
        pose = Pose(rect.centerx, rect.centery - 10, width, face=self.card)
        if self.card:
            paint_pose(canvas, pose, self.style)
        else:
            canvas.box(pose.rect, theme.CARD if self.rank else None, 7, theme.MUTED, 1)
            canvas.text(
                RANK_LABELS[self.rank - 1] if self.rank else "?", theme.TITLE, pose.rect.center, "centre"
            )
        canvas.text(str(self.name), theme.SMALL.inked(theme.INK), (rect.centerx, rect.bottom - 15), "centre")
        if status.focused:
            paint_focus(canvas, rect.inflate(-2, -2), theme.INK)


class _RankKey(Button):
    """A button for a rank. Its label is its key, so none is printed."""

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        canvas.box(self.rect, theme.BRASS_PALE if status.hovered else theme.CARD, 8, theme.RULE)
        canvas.text(self.label, theme.HEADING.sized(self.size), self.rect.center, "centre")
        if status.focused:
            canvas.box(self.rect.inflate(5, 5), None, 10, theme.INK, 2.5)


class _Headings:
    def height(self, canvas: Canvas, width: float) -> float:
        return 14

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        canvas.text("SUITS", theme.EYEBROW, (rect.x + 14, rect.centery))
        for place, text in enumerate(("DEALS", "CRIB", "HAND")):
            canvas.text(text, theme.EYEBROW, (rect.right - 14 - place * _FIGURE_STEP, rect.centery), "right")


@dataclass
class _OutcomeRow(ListRow):
    share: float = 0.0

    def paint(self, canvas: Canvas, status: WidgetState) -> None:
        super().paint(canvas, status)
        left, right = self.rect.x + 196, self.rect.right - 3 * self.pitch + 20
        track = centred(((left + right) / 2, self.rect.centery), right - left, 9)
        canvas.meter(track, self.share, theme.GREEN, theme.CARD)


class LookupPage:
    def __init__(self, app: App) -> None:
        self._app = app
        self._ranks: list[int | None] = [4, 5, 6, 11, 5]
        self._slot = self._outcome = 0

    def lay_out(self, column: Column) -> None:
        ranks = tuple(rank for rank in self._ranks if rank)
        found = outcomes(ranks[:-1], ranks[-1]) if len(ranks) == len(_SLOTS) else ()
        column.beside(partial(self._picker, found), partial(self._outcomes, found))

    def _pick(self, rank: int) -> None:
        ranks = [rank if slot == self._slot else held for slot, held in enumerate(self._ranks)]
        try:
            require_dealable([rank for rank in ranks if rank])
        except CribbageError as error:
            self._app.toast(f"{error} Change another card first.")
            return
        self._ranks, self._outcome = ranks, 0
        self._slot = ranks.index(None) if None in ranks else (self._slot + 1) % len(_SLOTS)

    def _clear(self) -> None:
        self._ranks, self._slot = [None] * len(_SLOTS), 0

    def _picker(self, found: tuple[SuitOutcome, ...], column: Column) -> None:
        if found:
            low, *higher = sorted({outcome.count(crib=False).total for outcome in found})
            deals = sum(outcome.deals for outcome in found)
            span = f"{low} to {higher[-1]} points, by the suits" if higher else f"Always {points_words(low)}"
            odds = f"{deals:,} of the {ALL_DEALS:,} deals, or 1 in {ALL_DEALS / deals:,.0f}"
            column.add(answer(span), figure(odds))
        else:
            column.add(answer("Pick four ranks and a starter"), figure(f"{self._ranks.count(None)} to go"))
        cards = found[self._outcome].cards if found else (None,) * len(_SLOTS)
        width = min(_LARGEST_CARD, column.width / len(_SLOTS) - 24)
        for slot, rect in enumerate(column.row(len(_SLOTS), width * ASPECT + 44)):
            choose, chosen = partial(setattr, self, "_slot", slot), slot == self._slot
            face = cards[slot], self._ranks[slot]
            column.widgets.append(_Slot(_SLOTS[slot], rect, choose, *face, chosen, self._app.deck_style))
        column.add(Words(f"Press or type a rank for the {_SLOTS[self._slot].lower()} card. T is a ten."))
        across = min(_KEYS_ACROSS, int((column.width + 6) // (column.target + 6)))
        lines, height = len(RANKS) // across + 1, 52 + 48 * column.air
        places = [rect for _ in range(lines) for rect in column.row(across, height, 6)]
        for rank, label, rect in zip(RANKS, RANK_LABELS, places, strict=False):
            keys = RANK_LETTERS[rank - 1].lower(), *_OTHER_KEYS.get(rank, ())
            column.widgets.append(
                _RankKey(f"rank {label}", rect, partial(self._pick, rank), label, size=22, keys=keys)
            )
        column.widgets.append(
            _RankKey("Clear", places[len(RANKS)], self._clear, "Clear", size=17, keys=("backspace",))
        )
        column.add(small_print("A deal is four cards, in any order, and a starter. Del clears them all."))

    def _outcomes(self, found: tuple[SuitOutcome, ...], column: Column) -> None:
        if not found:
            return
        column.space()
        column.add(_Headings())
        deals = sum(outcome.deals for outcome in found)
        for number, outcome in enumerate(found):
            figures = [*(str(outcome.count(crib=crib).total) for crib in (False, True)), f"{outcome.deals:,}"]
            (rect,), choose = column.row(1, gap=5), partial(setattr, self, "_outcome", number)
            row = _OutcomeRow(outcome.name, rect, choose, outcome.name, figures, number == self._outcome)
            row.pitch, row.share = _FIGURE_STEP, outcome.deals / deals
            column.widgets.append(row)
        chosen = found[self._outcome]
        column.space()
        column.add(eyebrow("The cards shown, as a hand"), CountBlock(show_lines(chosen.count(crib=False))))
        if chosen.count(crib=True).total < chosen.count(crib=False).total:
            column.add(small_print("A flush of four does not count in the crib."))

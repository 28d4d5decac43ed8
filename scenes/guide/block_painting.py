"""Draws a block that has been set."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect, Surface, Vector2

from game.features.guide.document import SearchHit
from game.ui import theme
from game.ui.draw import shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.cards import DeckStyle, card_image
from game.ui.draw.portraits import paint_portrait
from scenes.guide.typesetting import TextRun, TypesetBlock


def paint_grounds(canvas: Canvas, laid: TypesetBlock, corner: Vector2, deck: DeckStyle) -> None:
    for rect, colour, radius in laid.boxes:
        if radius:
            canvas.box(rect.move(corner), colour, radius)
        else:
            canvas.fill(rect.move(corner), colour)
    for card, centre, width in laid.cards:
        canvas.picture(card_image(card, canvas.px(width), deck), centre + corner)
    for who, centre, size in laid.faces:
        paint_portrait(canvas, who.portrait, who.name, centre + corner, size, theme.BRASS)


def paint_words(canvas: Canvas, laid: TypesetBlock, corner: Vector2, window: FRect) -> None:
    for run in laid.runs:
        at, reach = run.at + corner, run.style.size * 0.6
        if window.top - reach < at.y < window.bottom + reach:
            canvas.text(run.text, run.style, at)


def paint_marks(
    canvas: Canvas,
    laid: TypesetBlock,
    corner: Vector2,
    matches: Sequence[SearchHit],
    current: SearchHit | None,
) -> None:
    """The current match has an outline as well as a stronger colour."""
    for match in matches:
        for box in match_boxes(canvas, laid, match):
            fill, edge = (theme.BRASS, theme.BRASS_INK) if match == current else (theme.BRASS_PALE, None)
            canvas.box(box.move(corner), fill, 3, edge, 1)


def match_boxes(canvas: Canvas, laid: TypesetBlock, match: SearchHit) -> list[FRect]:
    def box(run: TextRun) -> FRect:
        left, right = (
            canvas.text_width(run.text[: max(0, place - run.start)], run.style)
            for place in (match.start, match.end)
        )
        size = run.style.size
        return FRect(run.at.x + left - 1, run.at.y - size * 0.6, right - left + 2, size * 1.25)

    return [
        box(run)
        for run in laid.runs
        if run.cell == match.cell and run.start < match.end and match.start < run.start + len(run.text)
    ]


def paint_fold_sign(canvas: Canvas, line: FRect, zoom: float, *, folded: bool) -> None:
    canvas.picture(_chevron(canvas.px(18 * zoom), folded), (line.right - 14 * zoom, line.centery))


@lru_cache(8)
def _chevron(size: int, folded: bool) -> Surface:
    path, colour = ("M6 2L13 9L6 16", theme.GREEN) if folded else ("M2 6L9 13L16 6", theme.MUTED)
    stroke = (
        f'fill="none" stroke="{colour}" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'
    )
    return shapes.svg(f'<path d="{path}" {stroke}/>', (18, 18), (size, size))

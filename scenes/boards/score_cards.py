"""Each side's peg, name and score, as large as the room allows."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.ui import theme
from game.ui.boards.pegs import paint_peg
from game.ui.boards.view import BoardView
from game.ui.draw.canvas import Canvas, centred

_WIDTH = 210
_HEIGHT = 100
_GAP = 12


def paint_score_cards(
    canvas: Canvas,
    room: FRect,
    board: BoardView,
    targets: Sequence[int],
    dealer: int | None,
    name_inks: Sequence[str] = (theme.CREAM,) * 4,
) -> None:
    """In a row or a column, whichever the room is."""
    count, in_a_row = len(board.sides), room.w > 2 * room.h
    step = Vector2((room.w + _GAP) / count, 0) if in_a_row else Vector2(0, (room.h + _GAP) / count)
    width, height = (step.x - _GAP, room.h) if in_a_row else (room.w, step.y - _GAP)
    scale = min(width / _WIDTH, height / _HEIGHT)
    width, height = min(width, 1.4 * _WIDTH * scale), _HEIGHT * scale
    step = Vector2(width + _GAP, 0) if in_a_row else Vector2(0, height + _GAP)
    for side, (name, colour) in enumerate(board.sides):
        card = centred(step * (side - (count - 1) / 2) + room.center, width, height)
        score, left = round(board.positions[side]), card.x + 54 * scale
        canvas.box(card, theme.WELL, 14)
        paint_peg(canvas, side, colour, (card.x + 28 * scale, card.bottom - 20 * scale), 62 * scale)
        style = theme.HEADING.sized(20 * scale).inked(name_inks[side])
        canvas.text(name, style, (left, card.y + 22 * scale), width=card.right - left - 10 * scale)
        canvas.text(str(score), theme.TITLE.sized(52 * scale).inked(theme.CREAM), (left, card.y + 65 * scale))
        right, small = card.right - 11 * scale, theme.STRONG.sized(13 * scale)
        to_go = f"{targets[side] - score} to go" if score < targets[side] else "Out!"
        canvas.text(to_go, small.inked(theme.MIST), (right, card.y + 78 * scale), "right")
        if side == dealer:
            canvas.pill(
                "Dealer", small.inked(theme.MINT_INK), (right, card.y + 53 * scale), theme.MINT, "right"
            )

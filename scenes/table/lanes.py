"""The play of two seats: a row for each, with its finished counts to the left of the current one."""

from pygame import FRect

from engine.cards import Card
from engine.state import LaidCard
from game.settings.catalogue import PlayedCards, Spacing
from game.ui.draw.cards import ASPECT
from game.ui.draw.sprites import Pose
from scenes.table.regions import Regions
from scenes.table.snapshot import TableSnapshot

TILTS = (-2, 1.5, -1, 2)  # cards on the cloth lie a little askew


def lane_poses(
    snapshot: TableSnapshot, regions: Regions, spacing: Spacing, played_cards: PlayedCards, index_width: float
) -> dict[Card, Pose]:
    area, poses = regions.cloth.inflate(-28, -20), {}
    row_width = min(76 * regions.card_scale, (area.h - 8) / 2 / ASPECT)
    face_down = played_cards is PlayedCards.FACE_DOWN

    def in_rows(cards: list[LaidCard]) -> list[tuple[LaidCard, int]]:
        """Each with its place in its row, the top row first."""
        rows = ([laid for laid in cards if laid.seat == seat] for seat in regions.lanes)
        return [(laid, place) for row in rows for place, laid in enumerate(row)]

    def row(seat: int, width: float) -> float:
        return _row(area, width, near=seat == regions.near)

    current = snapshot.current
    start = area.x + (area.w * 0.14 if len(current) <= 6 else 0)
    for laid, place in in_rows(snapshot.finished):
        x = area.x + row_width / 2 + place * (4 if face_down else row_width * index_width)
        face, dim = None if face_down else laid.card, played_cards is PlayedCards.DIMMED
        poses[laid.card] = Pose(x, row(laid.seat, row_width), row_width, 0, face, dim=dim)
        start = max(start, x + row_width / 2 + 22)

    stagger = spacing is Spacing.STAGGER
    width = min(96 * regions.card_scale, area.h * 0.5) if stagger else row_width
    placed = [(laid, place) for place, laid in enumerate(current)] if stagger else in_rows(current)
    last = max([1, *(place for _, place in placed)])
    if area.right - start < width * (1 + last * index_width):
        # Too many for their indices to show: use the margin at the left, and then draw them smaller.
        start = start if snapshot.finished else area.x
        width = min(width, (area.right - start) / (1 + last * index_width))
    step = min(width * 0.72 if stagger else width + 8, (area.right - start - width) / last)
    for laid, place in placed:
        x, y = start + width / 2 + place * step, row(laid.seat, width)
        poses[laid.card] = Pose(x, y, width, TILTS[place % 4] if stagger else 0, laid.card)
    return poses


def _row(area: FRect, width: float, *, near: bool) -> float:
    pitch = min(area.h - width * ASPECT, width * ASPECT + 10)
    return area.centery + (pitch if near else -pitch) / 2

"""The play of three or four seats, where a row for each would be too shallow for a card.

Stagger lays the count in one line, with its player's face under each card, and finished counts on a
shelf above. Across gives each seat a tray, clockwise, and numbers the cards in the order played.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pygame import FRect

from engine.cards import Card
from engine.state import LaidCard
from game.base.text import ordinal
from game.settings.catalogue import PlayedCards, Spacing
from game.ui import theme
from game.ui.boards.pegs import ground_for
from game.ui.draw.canvas import Canvas, centred
from game.ui.draw.cards import ASPECT, DeckStyle
from game.ui.draw.portraits import paint_portrait
from game.ui.draw.sprites import Pose
from scenes.shared.seats import SeatedPlayer
from scenes.table.lanes import TILTS
from scenes.table.regions import Regions
from scenes.table.snapshot import TableSnapshot

_GAP = 6
_LABEL = 30
_SHELF = 48
_SMALL_FACE = 24
_GUTTER = 56
_ORDINAL = (32, 20)
_NAMED = 84
_SMALL_INDEX = DeckStyle(large_index=True).index_width
_NAME = theme.STRONG.sized(15)


@dataclass(frozen=True)
class PlaySpread:
    poses: dict[Card, Pose] = field(default_factory=dict)
    trays: Mapping[int, FRect] = field(default_factory=dict)  # by seat
    labels: Sequence[tuple[int, FRect]] = ()  # a seat, and the room under a card that it played
    shelf: FRect | None = None
    piles: Sequence[tuple[int, FRect]] = ()  # a seat, and the place of its face on the shelf
    numbers: Sequence[FRect] = ()  # a place on each card of the count, in order


def spread_out(
    snapshot: TableSnapshot, regions: Regions, spacing: Spacing, played_cards: PlayedCards, index_width: float
) -> PlaySpread:
    if not snapshot.state.starter or snapshot.showing:
        return PlaySpread()
    lay = _in_line if spacing is Spacing.STAGGER else _in_trays
    return lay(snapshot, regions, played_cards, index_width)


def _in_line(
    snapshot: TableSnapshot, regions: Regions, played_cards: PlayedCards, index_width: float
) -> PlaySpread:
    area, earlier = regions.cloth.inflate(-24, -16).move(2, 0), PlaySpread()
    if snapshot.finished:
        earlier = _on_shelf(
            snapshot, FRect(area.x - 4, area.y, area.w + 8, _SHELF), regions.lanes, played_cards
        )
        area = FRect(area.x, area.y + _SHELF + 8, area.w, area.h - _SHELF - 8)
    poses = dict(earlier.poses)
    gaps = max(1, len(snapshot.current) - 1)
    # A tilt must not bring one card over the last one's index.
    least = index_width + 0.06
    width = min(88 * regions.card_scale, (area.h - _LABEL - 3) / ASPECT, area.w / (1 + gaps * least))
    if gaps * (_NAMED + 6) + _NAMED <= area.w:
        area.inflate_ip(min(0, width - _NAMED), 0)  # a name may be wider than its card
    step = min(max(width + 10, _NAMED + 6), (area.w - width) / gaps)
    y, labels = area.centery - (_LABEL + 3) / 2, []
    for place, laid in enumerate(snapshot.current):
        left = area.x + place * step
        poses[laid.card] = Pose(left + width / 2, y, width, TILTS[place % 4] / 2, laid.card)
        room = FRect(left, y + width * ASPECT / 2 + 4, min(max(width, _NAMED), step - 2), _LABEL)
        labels.append((laid.seat, room.move(min(0, width - room.w) / 2, 0)))
    return replace(earlier, poses=poses, labels=labels)


def _on_shelf(
    snapshot: TableSnapshot, shelf: FRect, seats: Sequence[int], played_cards: PlayedCards
) -> PlaySpread:
    """The finished counts, small, each seat's behind its face. They keep to the right, clear of the line."""
    piles = [own for seat in seats if (own := [laid for laid in snapshot.finished if laid.seat == seat])]
    room, overlaps = shelf.w - len(piles) * (_SMALL_FACE + 12), len(snapshot.finished) - len(piles)
    width = min((shelf.h - 6) / ASPECT, room / (len(piles) + overlaps * _SMALL_INDEX))
    step = 4 if played_cards is PlayedCards.FACE_DOWN else width * _SMALL_INDEX
    x, poses, faces = shelf.x + room - len(piles) * width - overlaps * step + 6, {}, []
    for pile in piles:
        faces.append((pile[0].seat, centred((x + _SMALL_FACE / 2, shelf.centery), _SMALL_FACE, _SMALL_FACE)))
        x += _SMALL_FACE + 3 + width / 2
        for place, laid in enumerate(pile):
            poses[laid.card] = _put_by(laid, x + place * step, shelf.centery, width, played_cards, small=True)
        x += (len(pile) - 1) * step + width / 2 + 9
    return PlaySpread(poses, shelf=shelf, piles=faces)


def _in_trays(
    snapshot: TableSnapshot, regions: Regions, played_cards: PlayedCards, index_width: float
) -> PlaySpread:
    area, poses, numbers = regions.cloth.inflate(-16, -16).move(2, 0), {}, {}
    size = (area.w - _GAP) / 2, (area.h - _GAP) / 2
    corners = [(0.0, 0), (1.0, 0), *([(0.5, 1)] if len(regions.lanes) == 3 else [(1.0, 1), (0.0, 1)])]
    trays = {
        seat: FRect((area.x + across * (size[0] + _GAP), area.y + down * (size[1] + _GAP)), size)
        for seat, (across, down) in zip(regions.lanes, corners, strict=True)
    }
    for seat, tray in trays.items():
        own, room = [laid for laid in snapshot.state.laid if laid.seat == seat], tray.w - _GUTTER - 6
        width = min(84 * regions.card_scale, (tray.h - 10) / ASPECT, room / (1 + 3 * max(0.4, index_width)))
        step = min(width + 5, (room - width) / max(1, len(own) - 1))
        for place, laid in enumerate(own):
            x = tray.x + _GUTTER + width / 2 + place * step
            if laid.count_number < snapshot.count_number:
                poses[laid.card] = _put_by(laid, x, tray.centery, width, played_cards)
            else:
                pose = poses[laid.card] = Pose(x, tray.centery, width, 0, laid.card)
                numbers[laid.card] = FRect((pose.rect.left - 1, pose.rect.bottom + 3 - _ORDINAL[1]), _ORDINAL)
    return PlaySpread(poses, trays, numbers=[numbers[laid.card] for laid in snapshot.current])


def _put_by(
    laid: LaidCard, x: float, y: float, width: float, manner: PlayedCards, small: bool = False
) -> Pose:
    face = None if manner is PlayedCards.FACE_DOWN else laid.card
    return Pose(x, y, width, 0, face, dim=manner is PlayedCards.DIMMED, large_index=small)


def paint_owners(canvas: Canvas, spread: PlaySpread, seats: Sequence[SeatedPlayer], *, plain: bool) -> None:
    """Beneath the cards."""

    def face(seat: int, x: float, y: float, size: float) -> None:
        who, ring = seats[seat].who, ground_for(seats[seat].colour)
        paint_portrait(canvas, who.portrait, who.name, (x, y), size, ring, plain=plain)

    def fits(seat: int, style: theme.Style, width: float) -> bool:
        return canvas.text_width(seats[seat].who.name, style) * 0.92 <= width

    if shelf := spread.shelf:
        canvas.box(shelf, theme.WELL, 12)
        caption = theme.EYEBROW.inked(theme.MIST)
        for words in ("EARLIER COUNTS", "EARLIER"):
            if shelf.x + 20 + canvas.text_width(words, caption) <= spread.piles[0][1].x:
                canvas.text(words, caption, (shelf.x + 12, shelf.centery))
                break
    for seat, place in spread.piles:
        face(seat, place.centerx, place.centery, place.w)
    for seat, tray in spread.trays.items():
        canvas.box(tray, theme.WELL, 10, ground_for(seats[seat].colour), 2)
        style, x = _NAME.sized(14).inked(theme.CREAM), tray.x + _GUTTER / 2 + 1
        named = fits(seat, style, _GUTTER - 8)
        face(seat, x, tray.centery - (10 if named else 0), 42)
        if named:
            canvas.text(seats[seat].who.name, style, (x, tray.centery + 24), "centre", _GUTTER - 8)
    style = _NAME.inked(theme.CREAM)
    for seat, room in spread.labels:
        width = room.w - room.h - 9
        if fits(seat, style, width):
            canvas.box(room, theme.BAR, room.h / 2, ground_for(seats[seat].colour), 2)
            middle = room.x + room.h + 2 + width / 2
            canvas.text(seats[seat].who.name, style, (middle, room.centery), "centre", width)
            face(seat, room.x + room.h / 2, room.centery, room.h + 2)
        else:
            face(seat, room.centerx, room.centery, min(room.h + 2, room.w))


def paint_order(canvas: Canvas, spread: PlaySpread) -> None:
    """Over the cards. The latest is in brass."""
    for number, disc in enumerate(spread.numbers, 1):
        fill, ink = (theme.BRASS, theme.INK) if number == len(spread.numbers) else (theme.BAR, theme.CREAM)
        canvas.box(disc, fill, disc.h / 2, theme.CREAM, 1.5)
        canvas.text(ordinal(number), theme.STRONG.sized(13).inked(ink), disc.center, "centre")

"""Reads and writes position text, such as `D: 5H 5D JS QC  P: 4C 6D 7S 8H  CUT: 5C`."""

import re
import unicodedata

from engine.cards import codes
from engine.errors import CribbageError
from engine.notation import TEXT_LIMIT, CardReading, read_cards
from engine.scenario.position import DEALER, PLAIN, Position, Stage
from engine.scenario.suits import with_cards
from engine.variants import KEPT, VARIANTS

_ROLES = ("D", "P")
_SEATS = ("S1", "S2", "S3", "S4")
_BY_ROLE = (*_ROLES, "DP", "PP")
_BY_SEAT = (*_SEATS, *(f"{seat}P" for seat in _SEATS), "DEAL", "CAP", "VARIANT")
_FIELDS = {name: name for name in (*_BY_ROLE, *_BY_SEAT, "C", "CUT", "PC", "PHASE")} | {
    "DEALER": "D", "PONE": "P", "CRIB": "C", "STARTER": "CUT", "PILE": "PC",
}  # fmt: skip
_GAMES = {name: variant for name, variant in VARIANTS.items() if variant.seats > 2}
_STAGES = {stage.value: stage for stage in Stage} | {"throw": Stage.DISCARD, "pegging": Stage.PLAY}
_LABEL = re.compile(r"(?<![^\W_])([^\W\d_][^\W_]*+)[ \t]*+[:=]")
_PADDING = " \t\n,;|/\"'“”‘’"
_LARGEST_HAND = max(variant.others.dealt for variant in _GAMES.values())
TOO_LONG = "the position text is longer than the limit of 64 KB"


def read_position(text: str) -> Position:
    """The position as written. Whether it can be played is for `setup.set_up` to say."""
    fields = _split(text)
    by_role, by_seat = ([name for name in fields if name in names] for names in (_BY_ROLE, _BY_SEAT))
    if by_role and by_seat:
        raise CribbageError(f"{by_role[0]}: and {by_seat[0]}: do not mix; use D: and P:, or numbered seats")
    names, dealer, game = _seating(fields) if by_seat else (_ROLES, DEALER, "")

    def cards(name: str, most: int) -> CardReading:
        try:
            reading = read_cards(fields.get(name, ""))
        except CribbageError as error:
            raise CribbageError(f"in {name}: {error}") from error
        if len(reading.cards) > most:
            raise CribbageError(f"{name}: has {len(reading.cards)} cards, and takes at most {most}")
        return reading

    phase = fields.get("PHASE", "").lower()
    if phase and phase not in _STAGES:
        raise CribbageError(f"PHASE: is discard, play or show, not {_quoted(phase)}")
    scores = tuple(read_score(fields.get(f"{name}P", ""), f"{name}P:") for name in names)
    blank = Position(((),) * len(names), scores=scores, dealer=dealer, game=game, stage=_STAGES.get(phase))
    hands = [cards(name, _LARGEST_HAND if blank.seats > 2 else blank.dealt(DEALER)) for name in names]
    return with_cards(blank, hands, cards("C", KEPT), cards("CUT", 1), cards("PC", blank.longest_pile))


def read_score(text: str, what: str) -> int | None:
    """None for a score that is left blank."""
    if not text.strip():
        return None
    if not (found := re.fullmatch(r"([0-9]{1,3})(\.0*)?", text.strip())):
        raise CribbageError(f"{what} must be a whole number from 0 to 120, not {_quoted(text)}")
    return int(found[1])


def write_position(position: Position, separator: str = "\n") -> str:
    names = _ROLES if position.seats == 2 else _SEATS[: position.seats]
    hands = [
        f"{name}: {' '.join(codes(hand))}".strip() for name, hand in zip(names, position.hands, strict=True)
    ]
    optional: list[tuple[str, object]] = [
        ("C", " ".join(codes(position.crib))),
        ("CUT", " ".join(codes(position.cut))),
        ("PC", " ".join(codes(position.pile))),
        ("DEAL", position.dealer + 1 if position.seats > 2 else None),
        ("CAP", position.dealer + 1) if position.variant.has_captain else ("VARIANT", position.game),
        *((f"{name}P", score) for name, score in zip(names, position.scores, strict=True)),
        ("PHASE", position.stage),
    ]
    return separator.join(
        [*hands, *(f"{name}: {value}" for name, value in optional if value not in (None, ""))]
    )


def _split(text: str) -> dict[str, str]:
    if len(text.encode(errors="replace")) > TEXT_LIMIT:
        raise CribbageError(TOO_LONG)
    lines = unicodedata.normalize("NFKC", text).splitlines()
    visible = ("".join(c for c in line if unicodedata.category(c) != "Cf").strip(_PADDING) for line in lines)
    kept = [line for line in visible if not line.startswith("#")]
    for first, _, rest in (line.partition(" ") for line in kept):
        if first.upper() in _FIELDS and _card_count(rest) >= KEPT:  # or it would pass for a title
            raise CribbageError(f"{first} needs a colon after it")
    body = next((kept[number:] for number, line in enumerate(kept) if _has_fields(line)), None)
    if body is None:
        raise CribbageError("no position was found: write fields such as D: 5H 5D JS QC 2H 8D")
    _, *parts = _LABEL.split("\n".join(body))
    fields: dict[str, str] = {}
    for label, value in zip(parts[::2], parts[1::2], strict=True):
        name = _FIELDS.get(label.upper())
        if name is None:
            raise CribbageError(
                f"unknown field {_quoted(label)}: use D, P, C, CUT, PC, DP, PP and PHASE,"
                " or S1 to S4, DEAL, CAP, VARIANT and S1P to S4P"
            )
        if name in fields:
            raise CribbageError(f"{name}: is given twice")
        fields[name] = value.strip(_PADDING)
    return fields


def _has_fields(line: str) -> bool:
    """Tells a title, which may have a colon of its own, from fields, even ones with a mistyped label."""
    before, *parts = _LABEL.split(line)
    first = parts[0].upper() if parts and not before else ""
    # A title may well begin "Variant:".
    if first in _FIELDS and (first != "VARIANT" or _game_name(parts[1]) in _GAMES):
        return True
    return any(
        _card_count(value) >= (1 if label.upper() in _FIELDS else KEPT)
        for label, value in zip(parts[::2], parts[1::2], strict=True)
        if not re.search(r"[0-9]{4}-[0-9]{2}-", value)  # a date can pass for cards without suits
    )


def _card_count(text: str) -> int:
    try:
        return len(read_cards(text).cards)
    except CribbageError:
        return 0


def _game_name(text: str) -> str:
    return "-".join(re.sub("['’]", "", text.strip(_PADDING).lower()).split())


def _seating(fields: dict[str, str]) -> tuple[tuple[str, ...], int, str]:
    """The seats' labels, the dealer, and the variant unless it is the plain one."""
    named = [number for number, seat in enumerate(_SEATS, 1) if seat in fields or f"{seat}P" in fields]
    game = _game_name(fields.get("VARIANT", ""))
    if game and game not in _GAMES:
        raise CribbageError(f"VARIANT: is one of {', '.join(_GAMES)}, not {_quoted(fields['VARIANT'])}")
    seats = max([_GAMES[game].seats if game else 2, *named])
    if game and seats != _GAMES[game].seats:
        raise CribbageError(f"{game} has {_GAMES[game].seats} seats, not {seats}")

    def seat_in(name: str) -> int | None:
        if not fields.get(name):
            return None
        found = re.fullmatch(r"(?:s|seat)?\s*([1-4])", fields[name].lower())
        if not found or int(found[1]) > seats:
            raise CribbageError(f"{name}: must be a seat from 1 to {seats}, not {_quoted(fields[name])}")
        return int(found[1]) - 1

    dealer, captain = seat_in("DEAL"), seat_in("CAP")
    if captain is not None:
        if seats != 3:
            raise CribbageError(f"CAP: needs 3 seats, not {seats}")
        if dealer not in (None, captain):
            raise CribbageError("the captain always deals, so DEAL: and CAP: must name the same seat")
        if game not in ("", "captains"):
            raise CribbageError(f"{game} has no captain")
        return _SEATS[:seats], captain, "captains"
    if seats == 2:
        return (("S2", "S1") if dealer else ("S1", "S2")), DEALER, ""
    return _SEATS[:seats], dealer or 0, "" if game == PLAIN[seats] else game


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 30 else text[:30] + "…")

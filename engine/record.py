"""A game as its rules, start and actions. Undo cuts a record short; resume replays it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from typing import Any

from engine.actions import Action, Claim, Cut, Deal, Play, Show, Throw
from engine.cards import Card, Cards, codes
from engine.deals import read_code
from engine.errors import CribbageError, NewerFormatError
from engine.rules import Step, trace
from engine.state import Start, State, opening_state
from engine.variants import VARIANTS, MatchScoring, Muggins, Rules

FORMAT_VERSION = 1
_OPTIONAL_RULES = {"captains_skunk": Rules().captains_skunk}  # what a record without them means


@dataclass(frozen=True)
class Record:
    """A game as its rules, deal code, start and actions. Every position follows from these, by `replay`.

    It never changes. Saving, undo, the log and the review all work from it.

    >>> empty = Record(Rules(), "EXAMPLE", Start(dealer=0))
    >>> dealt = empty.then(chance_action("EXAMPLE", opening_state(empty.rules, empty.start)))
    >>> [state.phase.name for state, _ in dealt.replay()], dealt.cut_to(0) == empty
    (['DEAL', 'THROW'], True)
    """

    rules: Rules
    deal_code: str
    start: Start = field(default_factory=Start)
    actions: tuple[Action, ...] = ()

    def then(self, action: Action) -> "Record":
        return replace(self, actions=(*self.actions, action))

    def cut_to(self, length: int) -> "Record":
        return replace(self, actions=self.actions[:length])

    def replay(self) -> Iterator[tuple[State, tuple[Step, ...]]]:
        """The opening position, then the position and steps after each action."""
        state = opening_state(self.rules, self.start)
        yield state, ()
        for number, action in enumerate(self.actions, 1):
            try:
                state, steps = trace(state, action)
            except CribbageError as error:
                raise CribbageError(f"action {number} ({action_text(action)}): {error}") from error
            yield state, steps

    def to_data(self) -> dict[str, Any]:
        """Plain data, ready for JSON."""
        rules = {option.name: getattr(self.rules, option.name) for option in fields(Rules)}
        scores = self.start.scores
        return {
            "version": FORMAT_VERSION,
            "rules": rules | {"variant": self.rules.variant.name, "claimants": list(self.rules.claimants)},
            "deal": self.deal_code,
            "start": {"scores": scores and list(scores), "dealer": self.start.dealer},
            "actions": [action_text(action) for action in self.actions],
        }

    @staticmethod
    def from_data(data: Any) -> "Record":
        """The inverse of `to_data`. This checks the form; `replay` checks the play."""
        version = _member(data, "version", int)
        if version > FORMAT_VERSION:
            raise NewerFormatError(f"the record is in format {version}, from a newer Pegwise")
        start = _member(data, "start", dict)
        scores = None if start.get("scores") is None else _members(start, "scores", int)
        dealer = None if start.get("dealer") is None else _member(start, "dealer", int)
        rules, code = _read_rules(_member(data, "rules", dict)), read_code(_member(data, "deal", str))
        actions = tuple(map(read_action, _members(data, "actions", str)))
        return Record(rules, code, Start(scores, dealer), actions)


def action_text(action: Action) -> str:
    """An action in one line, as in `throw 0 2H 8D`."""
    words: list[object]
    match action:
        case Cut(cards) | Deal(cards):
            words = [*codes(cards)]
        case Throw(seat, cards, burned, starter):
            words = [seat, *cards, *(["burn", *burned] if burned else [])]
            words += ["starter", starter] if starter else []
        case Play(seat, card):
            words = [seat, card]
        case Show(seat):
            words = [seat]
        case Claim(seat, points):
            words = [seat, points]
    return " ".join([type(action).__name__.lower(), *map(str, words)])


def read_action(text: str) -> Action:
    try:
        match text.split():
            case ["cut", *cards]:
                return Cut(_cards(cards))
            case ["deal", *cards]:
                return Deal(_cards(cards))
            case ["throw", seat, *cards, "starter", starter]:
                return Throw(int(seat), *_thrown_and_burned(cards), Card.from_code(starter))
            case ["throw", seat, *cards]:
                return Throw(int(seat), *_thrown_and_burned(cards))
            case ["play", seat, card]:
                return Play(int(seat), Card.from_code(card))
            case ["show", seat]:
                return Show(int(seat))
            case ["claim", seat, points]:
                return Claim(int(seat), int(points))
    except ValueError as error:
        raise CribbageError(f"unreadable action {text[:60]!r}") from error
    raise CribbageError(f"unknown action {text[:60]!r}")


def _cards(words: list[str]) -> Cards:
    return tuple(map(Card.from_code, words))


def _thrown_and_burned(words: list[str]) -> tuple[Cards, Cards]:
    split = words.index("burn") if "burn" in words else len(words)
    return _cards(words[:split]), _cards(words[split + 1 :])


def _read_rules(stored: dict[str, Any]) -> Rules:
    data = _OPTIONAL_RULES | stored

    def choice(name: str, choices: dict[str, Any]) -> Any:
        value = _member(data, name, str)
        if value not in choices:
            raise CribbageError(f"unknown {name} {value[:60]!r}")
        return choices[value]

    switches = {
        option.name: _member(data, option.name, bool) for option in fields(Rules) if option.type is bool
    }
    return Rules(
        variant=choice("variant", VARIANTS),
        muggins=choice("muggins", {scope.value: scope for scope in Muggins}),
        match_scoring=choice("match_scoring", {scoring.value: scoring for scoring in MatchScoring}),
        claimants=_members(data, "claimants", int),
        **switches,
    )


def _is_a(value: Any, kind: type) -> bool:
    return isinstance(value, kind) and (kind is bool or not isinstance(value, bool))


def _member(data: Any, name: str, kind: type) -> Any:
    value = data.get(name) if isinstance(data, dict) else None
    if not _is_a(value, kind):
        raise CribbageError(f"the record's {name!r} is missing or of the wrong type")
    return value


def _members(data: Any, name: str, kind: type) -> tuple[Any, ...]:
    values = _member(data, name, list)
    if not all(_is_a(value, kind) for value in values):
        raise CribbageError(f"the record's {name!r} holds a value of the wrong type")
    return tuple(values)

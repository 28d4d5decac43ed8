"""One hand of the counting drill: its cards, its clock and its answers."""

from dataclasses import dataclass, field
from itertools import count

from engine.cards import JACK, Card, Cards
from engine.coach.keeps import CATEGORIES
from engine.deals import shuffle
from engine.players.levels import Level
from engine.scoring import Count, ScoreKind, count_hand
from game.base.text import listed
from game.session.calls import count_lines

NAMES = dict(zip(CATEGORIES, ("Fifteens", "Pairs", "Runs", "Flush", "Nobs"), strict=True))
PAR_SECONDS = {Level.BEGINNER: 30, Level.AVERAGE: 18, Level.EXPERIENCED: 12, Level.EXPERT: 8}
_GUIDED_EXTRA = 8  # seconds, for entering five numbers instead of one
_CRIB_EVERY = {Level.EXPERIENCED: 5, Level.EXPERT: 3}


@dataclass(frozen=True)
class HandToCount:
    hand: Cards
    starter: Card
    crib: bool

    @property
    def count(self) -> Count:
        return count_hand(self.hand, self.starter, crib=self.crib)

    @property
    def four_suited(self) -> bool:
        return len({card.suit for card in self.hand}) == 1

    def points(self, kind: ScoreKind) -> int:
        return sum(item.points for item in self.count.items if item.kind is kind)


def deal_count(code: str, level: Level) -> HandToCount:
    """The first hand from this code that suits the level."""
    draw = shuffle(code, "kind")[0]
    crib = level in _CRIB_EVERY and draw % _CRIB_EVERY[level] == 0
    decks = (shuffle(code, f"count{number}") for number in count())
    fives = (deck[n : n + 5] for deck in decks for n in range(0, 50, 5))
    hands = (HandToCount(tuple(sorted(five[:4])), five[4], crib) for five in fives)
    return next(hand for hand in hands if _suits(hand, level, theme=draw.suit))


def _suits(hand: HandToCount, level: Level, theme: int) -> bool:
    if level is Level.EXPERT and theme == 0 and not hand.four_suited:
        return False  # flushes are rare, and counting every reject would hold up a frame
    items = hand.count.items
    kinds = [item.kind for item in items]
    if level is Level.BEGINNER:
        plain = all(len(item.cards) <= 3 for item in items) and ScoreKind.NOBS not in kinds
        return plain and 1 <= len(items) <= 3 and kinds.count(ScoreKind.RUN) <= 1
    if level is Level.AVERAGE:
        return 2 <= len(items) <= 5
    if level is Level.EXPERIENCED:
        return len(items) >= 4
    # Left to chance, nearly every rich hand would be a double run.
    if theme == 0:
        return len(items) >= 3
    if theme == 1:
        return ScoreKind.NOBS in kinds and len(items) >= 5
    return kinds.count(ScoreKind.RUN) >= 2 and len(items) >= 5


@dataclass
class CountingRound:
    """One hand of the counting drill. Its clock moves only through `tick`."""

    cards: HandToCount
    level: Level
    guided: bool
    answers: list[int] = field(default_factory=list)
    seconds: float = 0.0
    started: bool = False
    running: bool = False

    @property
    def truths(self) -> list[int]:
        return [self.cards.points(kind) for kind in CATEGORIES] if self.guided else [self.cards.count.total]

    @property
    def done(self) -> bool:
        return len(self.answers) == len(self.truths)

    @property
    def paused(self) -> bool:
        return self.started and not self.running and not self.done

    @property
    def hidden(self) -> bool:
        """The cards are never in sight while the clock stands, until the count is over."""
        return not (self.running or self.done)

    @property
    def correct(self) -> bool:
        return self.answers == self.truths

    @property
    def par(self) -> int:
        return PAR_SECONDS[self.level] + (_GUIDED_EXTRA if self.guided else 0)

    @property
    def grade(self) -> int:
        """For the streak: 2 is a slip of up to two points."""
        error = sum(abs(answer - truth) for answer, truth in zip(self.answers, self.truths, strict=True))
        return 1 if error == 0 else 2 if error <= 2 else 3

    def start(self) -> None:
        self.started, self.running = True, not self.done

    def stop(self) -> None:
        self.running = False

    def tick(self, seconds: float) -> None:
        if self.running:
            self.seconds += seconds

    def answer(self, points: int) -> None:
        self.answers.append(points)
        self.running = not self.done


def what_was_missed(finished: CountingRound) -> list[str]:
    """Certain in guided mode. From a total alone, it can only say what would fit."""
    cards, said = finished.cards, []
    if finished.guided:
        over = {kind: n - cards.points(kind) for kind, n in zip(CATEGORIES, finished.answers, strict=True)}
        said = [f"{NAMES[kind]}: {gap_in_words(gap)}." for kind, gap in over.items() if gap]
        false_flush, false_nobs = over[ScoreKind.FLUSH] > 0, over[ScoreKind.NOBS] > 0
    else:
        gap = finished.answers[0] - cards.count.total
        false_flush, false_nobs = gap == 4, gap == 1
        if gap:
            said = [f"You were {gap_in_words(gap)}." + _what_fits(cards, -gap)]
    if false_flush and cards.crib and cards.four_suited and not cards.points(ScoreKind.FLUSH):
        said.append("Four of a suit score nothing in a crib: the starter must match too.")
    if (
        false_nobs
        and not cards.points(ScoreKind.NOBS)
        and JACK in [card.rank for card in (*cards.hand, cards.starter)]
    ):
        said.append("Nobs needs a jack among the four, in the starter’s suit.")
    return said


def gap_in_words(over: int) -> str:
    return f"{abs(over)} {'over' if over > 0 else 'short'}"


def _what_fits(cards: HandToCount, short: int) -> str:
    lines = count_lines(cards.count)
    names = [line.name.lower() for line in lines]
    fits = [
        name if line.item.kind is ScoreKind.NOBS else f"{'one' if names.count(name) > 1 else 'the'} {name}"
        for name, line in zip(names, lines, strict=True)
        if line.item.points == short
    ]
    return f" Missing {listed(list(dict.fromkeys(fits)), 'or')} would explain it." if fits else ""

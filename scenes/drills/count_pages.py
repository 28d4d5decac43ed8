"""What the counting drill writes on its paper."""

from dataclasses import dataclass

from pygame import FRect

from engine.coach.keeps import CATEGORIES
from engine.players.levels import Level
from game.features.drills.counting import NAMES, CountingRound, HandToCount, gap_in_words, what_was_missed
from game.session.calls import CountLine, count_lines
from game.store.attempts import PracticeSet
from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.pages.blocks import TEXT, Block, FigureTable, Words, eyebrow, headline
from scenes.drills.challenge import SPACE
from scenes.shared.claim_pad import ClaimPad
from scenes.shared.reading_sheet import log_lines

_QUESTIONS = ("in fifteens", "in pairs", "in runs", "for a flush", "for nobs")
_PRIMERS = (
    "Every set of cards that adds to 15 scores 2. An ace is one, and a court card ten.",
    "Every two cards of one rank score 2, so three of a kind is 6.",
    "Three or more in sequence score a point a card, once for each way to make the run.",
    "Four of a suit in the hand score 4, or 5 with the starter. A crib needs all five.",
    "A jack among the four, in the starter’s suit, scores 1.",
)
_LOG_LINES = 6
_RESULT_LINES = 10


@dataclass(frozen=True)
class Combination:
    """One line of the count. Each card keeps its column, so the pattern shows at a glance."""

    line: CountLine
    cards: HandToCount

    def height(self, canvas: Canvas, width: float) -> float:
        return 26

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        y = rect.centery
        canvas.text(self.line.name, TEXT, (rect.x, y))
        for place, card in enumerate((*self.cards.hand, self.cards.starter)):
            slot = FRect(rect.x + 170 + place * 56 + (10 if place == 4 else 0), rect.y - 1, 50, rect.h + 2)
            if card in self.line.item.cards:
                canvas.box(slot, theme.CARD, 6, "#b9b2a0", 1)
                canvas.text(card.label, theme.STRONG, slot.center, "centre")
            else:
                canvas.box(slot, "#0000000a", 6)
        canvas.text(f"+{self.line.item.points}", TEXT.inked(theme.MUTED), (rect.right - 56, y), "right")
        canvas.text(str(self.line.total), theme.STRONG, (rect.right, y), "right")


def question(now: CountingRound, pad: ClaimPad, results: PracticeSet) -> list[Block]:
    step = len(now.answers)
    whole = f"What does this {'crib' if now.cards.crib else 'hand'} count?"
    blocks: list[Block] = [headline(f"How many points {_QUESTIONS[step]}?" if now.guided else whole)]
    if pad.objection:
        blocks.append(Words(f"No five cards score {pad.typed}.", theme.STRONG.sized(16).inked(theme.RED)))
    elif now.paused:
        blocks.append(Words("Paused, with the cards hidden. Start brings them back."))
    elif now.started:
        blocks.append(Words("Type or tap the points, then Answer. Lift cards to keep your place."))
    else:
        blocks.append(Words("The cards turn over as the clock starts. Press Start, a card or any digit."))
    if now.guided:
        given = [*map(str, now.answers), pad.typed or "?", *["–"] * len(CATEGORIES)]
        blocks.append(FigureTable(list(zip(NAMES.values(), given, strict=False)), strong=step))
    if now.level is Level.BEGINNER:
        blocks += [Words(primer, theme.SMALL) for primer in ([_PRIMERS[step]] if now.guided else _PRIMERS)]
    return [*blocks, SPACE, eyebrow("This set"), *log_lines(results)[:_LOG_LINES]]


def result(done: CountingRound, results: PracticeSet) -> list[Block]:
    total, said, spare = done.cards.count.total, sum(done.answers), done.par - done.seconds
    if done.correct:
        title = f"Right: {total}"
        remarks = [
            f"In {done.seconds:.1f} seconds, {abs(spare):.1f} {'under' if spare >= 0 else 'over'} par."
        ]
    else:
        title = (
            f"It counts {total}, not {said}" if said != total else f"It is {total}, but not made up that way"
        )
        remarks = what_was_missed(done)
    lines = [Combination(line, done.cards) for line in count_lines(done.cards.count)]
    counted: list[Block] = [headline(title), Words(" ".join(remarks)), SPACE]
    counted += [eyebrow("The exact count"), *lines]
    log = log_lines(results)[: max(0, _RESULT_LINES - len(lines))]
    return [*counted, SPACE, eyebrow("This set"), *log] if log else counted


def by_category(done: CountingRound) -> Block:
    truths = [*(done.cards.points(kind) for kind in CATEGORIES), done.cards.count.total]
    given = [*(done.answers if done.guided else [None] * len(CATEGORIES)), sum(done.answers)]
    rows = []
    for name, answer, truth in zip((*NAMES.values(), "Total"), given, truths, strict=True):
        gap = "" if answer is None or answer == truth else f" ({gap_in_words(answer - truth)})"
        rows.append((name, "" if answer is None else f"{answer}{gap}", str(truth)))
    return FigureTable(rows, ("Category", "You", "True"), strong=len(CATEGORIES))

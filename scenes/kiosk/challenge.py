"""Tonight's challenge: its lobby, and its hands at the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine.actions import Claim, Play, Throw
from engine.cards import labels
from engine.record import Record
from engine.review.findings import Grade
from game.features.kiosk.challenge import HANDS, cost_of, deal, hand_in_turn, is_complete, session_of
from game.features.kiosk.challenge_marker import Marks
from game.features.kiosk.leaderboards import Leaderboard, challenge_leaderboard
from game.shell.app import App
from game.ui import theme
from game.ui.pages.bar_charts import Bar, ColumnChart
from game.ui.pages.blocks import Block, eyebrow
from scenes.kiosk.game import GuestTable
from scenes.kiosk.kiosk import Kiosk
from scenes.kiosk.lobby import Lobby, Offer, prose, title
from scenes.shared.reading_sheet import ReadingSheet
from scenes.table.practice import Practice


class ChallengeTable(GuestTable):
    """A challenge hand. Every move goes to `keep`, so that leaving never earns a second look."""

    def __init__(
        self, app: App, record: Record, name: str, practice: Practice, keep: Callable[[Record], object]
    ) -> None:
        super().__init__(app, session_of(record, name), practice)
        self._keep, self._kept = keep, record

    def refresh(self) -> None:
        super().refresh()
        if self.session.record is not self._kept:
            self._kept = self.session.record
            self._keep(self._kept)


def _costs_chart(costs: Sequence[float]) -> ColumnChart:
    columns = [
        Bar(cost, f"{cost:.2f}", theme.RED) if round(cost, 2) else Bar(0, "Flawless") for cost in costs
    ]
    return ColumnChart(columns, [f"Hand {number + 1}" for number in range(len(costs))], 250)


class ChallengeLobby(Lobby):
    def __init__(self, kiosk: Kiosk, name: str) -> None:
        super().__init__(kiosk, "Tonight’s challenge", name)
        self._hands, self._ranked = kiosk.night.player(name).hands, True
        self._grading: Marks | None = None
        self._grades: list[list[Grade]] | None = None

    def uncovered(self) -> None:
        if not (self._ranked or is_complete(self._hands)):  # practice that was given up
            self._hands, self._ranked = self.kiosk.night.player(self.name).hands, True
        if is_complete(self._hands) and not self._grading:
            self._grading = self.kiosk.marker.begin(self.kiosk.night, self._hands)

    def leaderboard(self) -> Leaderboard:
        self._grades = self._grading.answer if self._grading else None
        self.kiosk.marker.update()  # only now, so that whatever has been marked is in the table
        return challenge_leaderboard(self.kiosk.night)

    def blocks(self) -> Sequence[Block]:
        if not self._grading:
            return [
                title("The same cards for everyone"),
                prose(f"Throw and peg {HANDS} hands against Otto. You deal {HANDS // 2} of them."),
                prose(
                    "Each choice is compared with the best one from your seat. Whoever gives away the fewest"
                    " points leads, so a lucky cut will not help you, nor a bad one hurt."
                ),
                prose("Only your first try counts. It has no hints and no undo, and waits if you step away."),
            ]
        if (grades := self._grades) is None:
            return [title("Marking your choices…")]
        costs = list(map(cost_of, grades))
        real = [grade for hand in grades for grade in hand if grade.real]
        place = (
            f"You stand {self._leaderboard.place_of(self.name)}." if self._ranked else "That was practice."
        )
        found = f"{place} You found the best choice {sum(it.sound for it in real)} times in {len(real)}."
        return [title(f"{sum(costs):.2f} points given away"), prose(found), _costs_chart(costs)]

    def offers(self) -> Sequence[Offer]:
        if not self._grading:
            return [
                (f"Carry on with hand {hand_in_turn(self._hands)}" if self._hands else "Start", self._play_on)
            ]
        if (grades := self._grades) is None:
            return []
        sheet = ReadingSheet(self.app, "Where the points went", partial(_slips, grades))
        return [("Practise", self._practise), ("Answers", partial(self.cover, sheet)), ("Done", self.close)]

    def _practise(self) -> None:
        self._hands, self._ranked, self._grading = (), False, None
        self._play_on()

    def _play_on(self) -> None:
        stack = self.app.stack
        if is_complete(self._hands):
            stack.pop()
            return
        if hand_in_turn(self._hands) > len(self._hands):
            self._set((*self._hands, deal(self.kiosk.night.code, len(self._hands) + 1)))
        words = f"{'Challenge' if self._ranked else 'Practice'}, hand {len(self._hands)} of {HANDS}"
        practice = Practice(words, at_end=lambda session: self._play_on())

        def keep(record: Record) -> None:
            self._set((*self._hands[:-1], record))

        table = ChallengeTable(self.app, self._hands[-1], self.name, practice, keep)
        (stack.push if stack.top is self else stack.replace)(table)

    def _set(self, hands: tuple[Record, ...]) -> None:
        self._hands, night = hands, self.kiosk.night
        if self._ranked:
            night.keep(replace(night.player(self.name), hands=hands))


def _slips(grades: Sequence[Sequence[Grade]]) -> list[Block]:
    blocks: list[Block] = []
    for number, hand in enumerate(grades, 1):
        slips = [prose(_slip(grade)) for grade in hand if cost_of([grade])]
        blocks += [eyebrow(f"Hand {number}"), *slips] if slips else []
    return blocks or [prose("Nowhere. Every choice was as good as the best.")]


def _slip(grade: Grade) -> str:
    state, cards = grade.state, _cards(grade.made)
    if isinstance(grade.made, Throw):
        made = f"threw {cards} to {'your own' if state.dealer == grade.seat else 'Otto’s'} crib"
    else:
        made = f"played {cards} on {labels(state.pile)}" if state.pile else f"led {cards}"
    held = labels(sorted(state.hands[grade.seat]))
    return f"Holding {held}, you {made}. {_cards(grade.best)} was better by {grade.points:.2f}."


def _cards(action: Throw | Play | Claim) -> str:
    assert not isinstance(action, Claim)  # nobody counts for themselves here
    return labels(action.cards) if isinstance(action, Throw) else action.card.label

"""Entering the result of a game played on a real board."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from pygame import FRect

from game.base.text import name_key, plural, signed
from game.features.kiosk.entries import TARGET, ClubResult
from game.features.kiosk.night import Night
from game.features.log.dates import local_time
from game.shell.dialog import Dialog
from game.ui import theme
from game.ui.draw import art
from game.ui.draw.canvas import Canvas
from game.ui.draw.grid import columns
from game.ui.widgets.widget import Button, Tone, Widget
from scenes.kiosk.keyboards import KeyCap, number_pad
from scenes.kiosk.kiosk import Kiosk
from scenes.kiosk.kiosk_scene import FINGER, KioskScene
from scenes.kiosk.names import NamePicker
from scenes.kiosk.standings import Standings

_QUICKEST_GAME = timedelta(minutes=8)
_QUESTION = theme.TITLE.sized(28)


def ask_for_game(
    kiosk: Kiosk, question: str, name: str, known: Sequence[str], entered: Callable[[ClubResult], object]
) -> None:
    """The opponent, and then the result. `entered` is called with the form still on top."""
    app = kiosk.app

    def chosen(opponent: str) -> None:
        if name_key(opponent) == name_key(name):
            app.toast("That is the same name. Who sat across the board?")
        else:
            app.stack.replace(ResultForm(kiosk, (name, opponent), entered))

    others = [other for other in known if name_key(other) != name_key(name)]
    app.stack.push(NamePicker(kiosk, question, chosen, others))


def ask_opponent(kiosk: Kiosk, name: str) -> None:
    app, night = kiosk.app, kiosk.night

    def entered(result: ClubResult) -> None:
        if twin := _likely_twin(night, result):
            words = (
                f"“{twin.words}” was recorded at {local_time(twin.made)}. One of you is enough to enter it."
            )
            app.stack.push(
                Dialog(app, "Already recorded?", words, ("This is another game", partial(keep, result)))
            )
        else:
            keep(result)

    def keep(result: ClubResult) -> None:
        night.record(result)
        app.stack.replace(Standings(kiosk, name))
        app.toast(f"Recorded: {result.words}")

    ask_for_game(kiosk, "Who did you play?", name, kiosk.nights.names(), entered)


def _likely_twin(night: Night, new: ClubResult) -> ClubResult | None:
    """Both players tend to walk up with the same game."""
    for old in reversed(night.results):
        same = (name_key(old.winner), old.losing_score) == (name_key(new.winner), new.losing_score)
        soon = datetime.fromisoformat(new.made) - datetime.fromisoformat(old.made) < _QUICKEST_GAME
        if old.pair == new.pair and (same or soon):
            return old
    return None


class ResultForm(KioskScene):
    """Asks who won and by how much. With `before`, it corrects that result."""

    def __init__(
        self,
        kiosk: Kiosk,
        pair: tuple[str, str],
        entered: Callable[[ClubResult], object],
        before: ClubResult | None = None,
    ) -> None:
        super().__init__(kiosk, "Correct a game" if before else "Record a game")
        self._pair, self._entered, self._before = pair, entered, before
        self._winner = pair.index(before.winner) if before else None
        self._typed = str(before.losing_score) if before else ""
        self._left = self._right = FRect()

    @property
    def _result(self) -> ClubResult | None:
        if self._winner is None or not self._typed or int(self._typed) >= TARGET:
            return None
        result = ClubResult(self._pair[self._winner], self._pair[1 - self._winner], int(self._typed))
        return replace(result, id=self._before.id, made=self._before.made) if self._before else result

    def fill(self, canvas: Canvas, page: FRect) -> Sequence[Widget]:
        self._left, self._right = columns(page, 2)
        left, right = self._left.inflate(-56, -48), self._right.inflate(-56, -48)
        winners = []
        for side, name in enumerate(self._pair):
            row = FRect(left.x, left.y + 52 + side * 96, left.w, 84)
            choose = partial(setattr, self, "_winner", side)
            words, tone = (f"{name} won", Tone.PICKED) if side == self._winner else (name, Tone.PAPER)
            winners.append(Button(("winner", side), row, choose, words, tone, 28))
        pad = number_pad(FRect(right.x, right.y + 148, right.w, 352), self._typed, self._retype)
        label, result = "Save" if self._before else "Record it", self._result
        foot, ready = FRect(right.x, right.bottom - FINGER, right.w, FINGER), result is not None
        done = KeyCap(
            label, foot, self._submit, label, Tone.PRIMARY_ON_PAPER, 22, keys=("enter",), enabled=ready
        )
        return [*winners, *pad, done]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        left, right = self._left.inflate(-56, -48), self._right.inflate(-56, -48)
        canvas.paper(self._left)
        canvas.paper(self._right)
        canvas.text("Who won?", _QUESTION, (left.x, left.y + 18))
        loser = "the loser" if self._winner is None else self._pair[1 - self._winner]
        canvas.text(f"Where did {loser} finish?", _QUESTION, (right.x, right.y + 18), width=right.w)
        field = FRect(right.x, right.y + 52, right.w, 84)
        canvas.box(field, theme.CARD, 10, theme.RULE)
        if self._typed:
            canvas.text(self._typed, theme.TITLE.sized(54), field.center, "centre")
        else:
            canvas.text(f"A hole from 0 to {TARGET - 1}", theme.SMALL.sized(21), field.center, "centre")
        self._paint_meaning(canvas, FRect(left.x, left.y + 262, left.w, left.h - 262))

    def _paint_meaning(self, canvas: Canvas, rect: FRect) -> None:
        result = self._result
        if result is None:
            too_far = bool(self._typed) and int(self._typed) >= TARGET
            words = f"The loser is short of {TARGET}." if too_far else "A loser short of hole 91 is skunked."
            canvas.block(
                words, theme.BODY.sized(21).inked(theme.RED if too_far else theme.MUTED), rect, "centre"
            )
            return
        won = result.outcome
        picture = art.drawing("skunk" if won.skunk else "trophy", (canvas.px(156), canvas.px(130)))
        canvas.picture(picture, (rect.centerx, rect.y + 76))
        headline = FRect(rect.x, rect.y + 156, rect.w, 84)
        canvas.block(result.words, theme.TITLE.sized(30), headline, "centre", terms=False)
        worth = f"{plural(won.game_points, 'game point')}, and a spread of {signed(won.spread, 0)}"
        canvas.paragraph(worth, theme.BODY.sized(21), headline.bottomleft, rect.w, "centre")

    def _retype(self, digits: str) -> None:
        self._typed = str(int(digits[:3])) if digits else ""

    def _submit(self) -> None:
        assert self._result
        self._entered(self._result)

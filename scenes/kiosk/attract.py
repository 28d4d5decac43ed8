"""The screen that waits for a player: a game that plays itself, beside the night's tables."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.features.kiosk.leaderboards import Leaderboard, leaderboards
from game.session.new_games import game_to_watch
from game.shell import toolbar
from game.shell.scene import Scene
from game.shell.toolbar import Tool
from game.ui import theme
from game.ui.draw.canvas import Canvas, centred
from game.ui.draw.cloth import paint_cloth
from game.ui.inputs import Input, Release
from game.ui.widgets.widget import Tone, Widget
from scenes.kiosk.checker import CountChecker
from scenes.kiosk.director_desk import open_director_desk
from scenes.kiosk.hub import ask_who
from scenes.kiosk.keyboards import KeyCap
from scenes.kiosk.kiosk import Kiosk
from scenes.kiosk.kiosk_scene import FINGER
from scenes.kiosk.standings import Standings, paint_leaderboard, rows_in
from scenes.table.scene import TableScene

_PAGE_SECONDS = 8


class _Exhibition(TableScene):
    has_words = False
    over = False

    def show_result(self) -> None:
        self.over = True


class WaitingScreen(Scene):
    explains_terms = False

    def __init__(self, kiosk: Kiosk, *, playing: bool = True) -> None:
        self._table: _Exhibition | None = None
        super().__init__(kiosk.app)
        self._kiosk, self._playing, self._age = kiosk, playing, 0.0
        self._pages: list[tuple[Leaderboard, int]] = []
        self._panel = self._leaderboard = FRect()

    @property
    def animating(self) -> bool:
        return self._playing

    def uncovered(self) -> None:
        self._age, self._table = 0.0, None  # the director may have changed the board or the rules

    def update(self, seconds: float) -> None:
        turned = (self._age + seconds) // _PAGE_SECONDS != self._age // _PAGE_SECONDS
        self._age += seconds
        if table := self._table:
            table.update(seconds)
            if table.turns.pause and not table.turns.pause.running:
                table.turns.end_pause()
            if table.over:
                self._table = None
        if turned or (table and table.over):
            self.refresh()

    def arrange(self, canvas: Canvas) -> Sequence[Widget]:
        kiosk, stack = self._kiosk, self.app.stack
        self._panel = centred(canvas.area.center, 640, 580)
        if self._playing:
            self._table = self._table or _Exhibition(self.app, game_to_watch(self.app.settings))
            self._table.ensure_arranged()
            self._panel = self._table.regions.panel
        inner = self._panel.inflate(-28, -28)
        play = FRect(inner.x, inner.bottom - FINGER - 8, inner.w, FINGER + 8)
        self._leaderboard = FRect(inner.x + 2, inner.y + 36, inner.w - 4, play.top - inner.y - 40)
        rows, every = rows_in(self._leaderboard), leaderboards(kiosk.night)
        self._pages = [(it, first) for it in every for first in range(0, len(it.rows), rows)] or [
            (every[0], 0)
        ]
        tools = (
            Tool("Count checker", "c", lambda: stack.push(CountChecker(kiosk))),
            Tool("Standings", "s", lambda: stack.push(Standings(kiosk))),
            Tool("Director", "d", partial(open_director_desk, kiosk)),
        )
        ask = partial(ask_who, kiosk)
        begin = KeyCap("Play", play, ask, "Touch to begin", Tone.PRIMARY_ON_PAPER, 28, keys=("enter",))
        return [begin, *toolbar.toolbar_buttons(canvas, tools[0], tools)[1:]]

    def handle(self, event: Input) -> None:
        self.ensure_arranged()
        if isinstance(event, Release) and event.at.y > toolbar.HEIGHT and not self.controls.under(event.at):
            # Not for the tail of a double tap on whatever brought this screen back.
            if self._age > 0.4:
                ask_who(self._kiosk)
        else:
            super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        kiosk, panel = self._kiosk, self._panel
        if self._table:
            self._table.ensure_arranged()
            self._table.paint(canvas)
        else:
            paint_cloth(canvas)
            canvas.paper(panel)
        toolbar.paint_toolbar(canvas, "")
        middle = toolbar.HEIGHT / 2
        x = 20 + canvas.text(kiosk.club, theme.HEADING.sized(26).inked(theme.CREAM), (20, middle), width=440)
        x += 16 + canvas.text(kiosk.night.title, theme.BODY.inked(theme.MIST), (x + 16, middle + 2))
        if kiosk.notices or kiosk.stale:
            words = "A message for the director" if kiosk.notices else "Director: is this a new night?"
            canvas.pill(words, theme.STRONG.sized(15).inked("#ffffff"), (x + 16, middle), theme.RED, "left")
        leaderboard, first = self._pages[int(self._age // _PAGE_SECONDS) % len(self._pages)]
        canvas.text(leaderboard.title, theme.TITLE.sized(28), (self._leaderboard.x, panel.y + 32))
        paint_leaderboard(canvas, self._leaderboard, leaderboard, first)

"""The table scene, for games, drills and scenarios: joins their flow to widgets, cards and pegs."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import ClassVar

from pygame import FRect

from engine.cards import Card
from engine.state import Phase
from game.features.coach.tutor import Lesson
from game.session.session import Session
from game.settings import catalogue
from game.shell import toolbar
from game.shell.app import App
from game.shell.audio import Sound
from game.shell.scene import Scene
from game.ui.boards.view import BoardView
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Pose, Sprites
from game.ui.inputs import Input, Key, Press
from game.ui.widgets.widget import Widget
from scenes.main import router
from scenes.shared.seats import board_sides
from scenes.table import buttons, hand_log, surface
from scenes.table.advice import TableAdvice
from scenes.table.layout import CardHandling, deck_pose, lay_out, play_spread
from scenes.table.painter import TablePainter
from scenes.table.panel import LogTab, tab_of
from scenes.table.player_input import PlayerInput
from scenes.table.practice import Practice
from scenes.table.regions import Regions, divide
from scenes.table.snapshot import TableSnapshot
from scenes.table.trays import PlaySpread
from scenes.table.turns import TurnController


class TableScene(Scene):
    opens_board: ClassVar[bool] = True  # which leads on to its settings
    has_words: ClassVar[bool] = True  # on the toolbar and the panel

    def __init__(self, app: App, session: Session, practice: Practice | None = None) -> None:
        super().__init__(app)
        self.session, self.practice = session, practice
        self.opening = session.record
        tutored = bool(practice and practice.tutor)
        self.turns = TurnController(app, session, self.show_result, tutored=tutored, coached=self.has_words)
        self.advice = TableAdvice(app, self.turns)
        self.player_input = PlayerInput(app, self.turns, self.advice)
        self.sprites = Sprites()
        state = session.state
        self.board = BoardView(
            app.settings, state.rules, board_sides(app.settings, session), state.scores, state.back_pegs
        )
        self.poses: dict[Hashable, Pose] = {}
        self.spread = PlaySpread()
        self.regions = self.divide(app.canvas)
        self.graded = False  # whether a drill has recorded this hand
        self._painter = TablePainter(self)
        # A resumed game is simply there; a new one has its cards come from the deck.
        self._snap_next = bool(session.record.actions) and practice is None
        self._seen: object = None

    @property
    def snapshot(self) -> TableSnapshot:
        return self.turns.animator.snapshot

    @property
    def animating(self) -> bool:
        return self.turns.ticking or self.sprites.moving or self.board.moving or self._painter.celebrating

    @property
    def lesson(self) -> Lesson | None:
        return self.practice.tutor(self) if self.practice and self.practice.tutor else None

    @property
    def has_action(self) -> bool:
        """Whether a button stands at the foot of the readout."""
        return any(
            widget.rect == surface.action_rect(self.regions, False) for widget in self.controls.widgets
        )

    def update(self, seconds: float) -> None:
        turns = self.turns
        turns.update(seconds)
        seen = (
            self.snapshot,
            turns.animator.busy,
            turns.pause is None,
            turns.grader.settled,
            self._painter.clocks,
        )
        if seen != self._seen:
            self._seen = seen
            self.refresh()
        self.ensure_arranged()
        if turns.pace < math.inf:
            holes = [int(position) for position in self.board.positions]
            self.sprites.advance(seconds * turns.pace)
            self.board.advance(seconds * turns.pace)
            if holes != [int(position) for position in self.board.positions]:
                self.app.audio.play(Sound.PEG)

    def refresh(self) -> None:
        self.turns.follow_levels()
        super().refresh()

    def other_keys(self) -> Sequence[tuple[str, str]]:
        return [("Digits, Del", "Type a total")] * bool(self.player_input.pad) + [
            ("Any key", "Hurry what is moving")
        ]

    def handle(self, event: Input) -> None:
        self.ensure_arranged()
        if self.turns.animator.busy and not self.turns.decision:
            if isinstance(event, Press) and not self.controls.under(event.at):
                if not self.app.pointer.is_stray_second_click(event.at, "hurry", self.app.now):
                    self._hurry()
                return
            if isinstance(event, Key):
                self._hurry()
                # These would press whatever the hurry has just brought up, unseen.
                if event.name in ("enter", "space"):
                    return
        pad = self.player_input.pad
        typed = pad and pad.typed
        if not (isinstance(event, Key) and pad and pad.type(event.name)):
            super().handle(event)
        if pad and pad.typed != typed:
            self.controls.focus = None  # so that Enter goes to Claim
            self.refresh()

    def arrange(self, canvas: Canvas) -> Sequence[Widget]:
        regions = self.divide(canvas)
        resized = (regions.surface, regions.slots) != (self.regions.surface, self.regions.slots)
        self.regions = regions
        self.board.sides = board_sides(self.app.settings, self.session)
        cards, actions = buttons.hand_cards(self), buttons.actions(self)
        self.controls.widgets = widgets = [*cards, *actions, *self._log_tab(), *self.toolbar(canvas)]
        in_hand = [card for card in cards if card.name not in self.player_input.unplayable]
        starts = (
            in_hand
            if self.turns.decision in (Phase.THROW, Phase.PLAY)
            else [a for a in actions if "enter" in a.keys]
        )
        self.controls.first_focus = starts[0].name if starts else None
        # Once the screen is to be passed, no card may still be turning over.
        passing = self.turns.hand_off is not None
        self._aim(snap=resized or passing or self._snap_next or self.turns.pace == math.inf)
        self._snap_next = False
        self._painter.prepare()
        return widgets

    def toolbar(self, canvas: Canvas) -> Sequence[Widget]:
        return buttons.toolbar(self, canvas)

    def paint(self, canvas: Canvas) -> None:
        self._painter.paint(canvas)

    def tap(self, card: Card) -> None:
        if not self.turns.decision:
            self._hurry()
        self.player_input.tap(card)

    def undo(self) -> None:
        if self.session.can_undo:
            self.player_input.undo()
            self._snap_next = True
        else:
            self._hurry()

    def show_result(self) -> None:
        self._painter.celebrate_win()
        if self.practice:
            (self.practice.at_end or router.play_review)(self)
            return
        # A game that has a next one in its match waits on the menu until that is begun.
        if not (self.session.result_seen or self.session.match_goes_on):
            self.session.result_seen = True
            self.turns.save()
        self.open_game_over(self._clear_of_board)

    def open_game_over(self, room: Callable[[], FRect]) -> None:
        router.game_over(self.app, self.session, room)

    def divide(self, canvas: Canvas) -> Regions:
        session, variant = self.session, self.session.record.rules.variant
        # The far hand keeps its row if it is played face up, or a drill's button stands beside it.
        hidden = session.hot_seat or len(session.people) == 1
        may_tuck = hidden and not (self.practice and self.practice.swap_role)
        return divide(canvas.area, variant, self.turns.near, self.app.settings, self.board, may_tuck=may_tuck)

    def _log_tab(self) -> list[Widget]:
        told = self.snapshot.log or self.snapshot.state.hand_number > 1
        # The claim pad for a card stands at the foot of the panel.
        if not (self.has_words and told) or self.turns.decision is Phase.CLAIM_PLAY:
            return []

        def open_log() -> None:
            self.app.stack.push(hand_log.HandLog(self.app, self.session, self.snapshot))

        label = "This hand in full" if self.snapshot.state.hand_number == 1 else "This hand and earlier ones"
        rect = tab_of(self.regions.panel)
        return [LogTab("Hand log", rect, open_log, label, keys=(hand_log.KEY,))]

    def _clear_of_board(self) -> FRect:
        self.ensure_arranged()
        area, board = self.app.canvas.area, self.regions.board
        left, top = (board.right + 8, toolbar.HEIGHT) if self.board.upright else (0, board.bottom + 8)
        return FRect(left, top, area.right - left, area.bottom - top)

    def _aim(self, snap: bool) -> None:
        settings, state = self.app.settings, self.snapshot.state
        under = self.controls.under(self.app.pointer.at)
        hovered = under.name if under and self.turns.decision in (Phase.THROW, Phase.PLAY) else None
        handling = CardHandling(
            settings[catalogue.SPACING],
            settings[catalogue.PLAYED_CARDS],
            self.turns.open_seats,
            self.app.deck_style.index_width,
            selected=self.player_input.selected,
            dimmed=self.player_input.dimmed,
            hovered=hovered if isinstance(hovered, Card) else None,
        )
        self.poses = lay_out(self.snapshot, self.regions, handling)
        self.spread = play_spread(self.snapshot, self.regions, handling)
        self.sprites.aim(self.poses, deck_pose(self.regions, cutting=not state.hand_number))
        self.board.aim(state.scores, state.back_pegs)
        if snap:
            self.sprites.settle()
            self.board.advance(math.inf)

    def _hurry(self) -> None:
        self.turns.animator.finish()
        self.turns.update(0)
        self._snap_next = True
        self.refresh()
        self.ensure_arranged()

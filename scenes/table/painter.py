"""Draws the table, from the cloth up."""

import math
from typing import TYPE_CHECKING

from pygame import Vector2

from engine.coach.par import Stance
from engine.state import Phase
from game.session.cast import Character, sides_of
from game.session.clocks import ACC_PACE_SECONDS, minutes
from game.session.descriptions import game_title, match_tally
from game.settings import catalogue, seating
from game.settings.training import Activity
from game.shell import toolbar
from game.ui import theme
from game.ui.boards.race import paint_race
from game.ui.draw import confetti
from game.ui.draw.backdrop import Backdrop
from game.ui.draw.canvas import Canvas
from game.ui.draw.cloth import paint_cloth
from game.ui.draw.streak import paint_streak
from game.ui.pages.blocks import Bars, Block, Words, eyebrow, headline
from game.ui.widgets.hand_card import HandCard
from scenes.shared.seats import SeatedPlayer, seated_players
from scenes.table import prompts, surface, trays
from scenes.table.hand_off import paint_hand_off
from scenes.table.panel import SidePanel
from scenes.table.plates import paint_plate, paint_tags
from scenes.table.storyboard import showing_title

if TYPE_CHECKING:
    from scenes.table.scene import TableScene

FLASH_SECONDS = 4.5
_PILL = theme.STRONG.sized(15)
_RIGHT, _WRONG, _CAUTION = (
    (theme.MINT_INK, theme.MINT),
    ("#8a1c21", "#f9dcd6"),
    (theme.BRASS_INK, theme.BRASS_PALE),
)


class TablePainter:
    def __init__(self, table: "TableScene") -> None:
        self._table, self._app, self._turns = table, table.app, table.turns
        self._won_at = self._cheered_at = -math.inf
        self._backdrop = Backdrop()
        self._advice: list[Block] = []
        self._seats: list[SeatedPlayer] = []
        self._sides: list[Character] = []
        self._tally: list[str] = []
        self._throw_prompt: tuple[str, str] | None = None

    @property
    def clocks(self) -> list[tuple[str, bool]]:
        """Each clock that is shown, and whether it has run over."""
        clocks, settings, shown = self._table.session.clocks, self._app.settings, []
        if settings[seating.SHOW_GAME_CLOCK]:
            words = f"{minutes(clocks.game)} of {minutes(ACC_PACE_SECONDS)}"
            shown.append((words, clocks.game > ACC_PACE_SECONDS))
        if settings[seating.SHOW_DECISION_CLOCK] and self._turns.decision in (Phase.THROW, Phase.PLAY):
            shown.append((f"Move {minutes(clocks.deciding)}", False))
        return shown

    @property
    def celebrating(self) -> bool:
        now = self._app.now
        return now - self._won_at < FLASH_SECONDS or now - self._cheered_at < confetti.SECONDS

    def celebrate_win(self) -> None:
        if self._table.session.state.winner is not None:
            self._won_at = self._app.now

    def prepare(self) -> None:
        """Word the panel once for each change, not once a frame."""
        table, person = self._table, self._table.player_input
        self._seats, self._sides = seated_players(self._app.settings, table.session), sides_of(table.session)
        self._tally = match_tally(table.session, table.snapshot.state)
        self._advice, self._throw_prompt = [], None
        if self._turns.decision is Phase.THROW:
            cast, ready = [player.who for player in self._seats], person.throw or person.still_to_pick
            self._throw_prompt = prompts.throw_prompt(table.session.state, cast, person.seat, ready)
        if hint := person.hint:
            self._advice += [
                headline(hint.headline),
                Words(hint.reason),
                eyebrow("Master’s chance to win"),
                Bars(hint.chances),
            ]
        elif person.wants_hint:
            self._advice.append(Words("Working out a hint…"))
        elif lesson := table.lesson:
            self._advice += [eyebrow(lesson.step), headline(lesson.headline), Words(lesson.words, theme.BODY)]
        elif not table.practice:
            tap_twice = self._app.settings[catalogue.TAP_TWICE]
            if words := prompts.instruction(table.snapshot.state, self._turns.decision, tap_twice):
                self._advice.append(Words(words))
        self._advice += table.advice.notes(person.selected, hinted=person.wants_hint)
        if table.session.hot_seat and self._advice and self._turns.open_seats:
            self._advice.insert(0, eyebrow(f"For {self._seats[self._turns.near].who.name}"))

    def paint(self, canvas: Canvas) -> None:
        table, regions, snapshot = self._table, self._table.regions, self._table.snapshot
        seats, plain = self._seats, self._app.settings[catalogue.CLASSIC]
        cast = [player.who for player in seats]
        still = (regions.surface, regions.slots, table.board.still_key)
        self._backdrop.paint(canvas, still, lambda: self._paint_furniture(canvas))
        if table.has_words:
            self._paint_toolbar(canvas)
        self._paint_pegs(canvas)
        trays.paint_owners(canvas, table.spread, seats, plain=plain)
        surface.paint_cloth_marks(canvas, regions, snapshot, cast, self._turns.decision is Phase.CUT)
        self._paint_readout(canvas, cast)
        if table.has_words:
            self._paint_panel(canvas, cast)
        self._paint_plates(canvas)
        table.sprites.paint(canvas, self._app.deck_style)
        trays.paint_order(canvas, table.spread)
        for seat, seat_area in enumerate(regions.seat_areas):
            warn = self._app.settings[catalogue.WARN_NEAR_END]
            paint_tags(canvas, seat_area, snapshot, seat, self._turns.animator.age, warn_near_end=warn)
        if (taker := self._turns.hand_off) is not None:
            paint_hand_off(canvas, regions, snapshot.state, seats[taker], seats[taker - 1], plain=plain)
        if snapshot.showing:
            surface.paint_show_labels(canvas, regions, snapshot, cast, table.poses[snapshot.state.starter])
        if snapshot.cheer and not self.celebrating:
            self._cheered_at = self._app.now
        confetti.paint_confetti(
            canvas, Vector2(regions.cloth.center), self._app.now - self._cheered_at, 70, 330
        )

    def _paint_furniture(self, canvas: Canvas) -> None:
        regions = self._table.regions
        paint_cloth(canvas)
        self._table.board.paint_still(canvas)
        surface.paint_outlines(canvas, regions)
        canvas.paper(regions.panel)

    def _paint_toolbar(self, canvas: Canvas) -> None:
        table, hand = self._table, self._table.snapshot.state.hand_number
        right = toolbar.free_until(table.controls.widgets)
        if table.practice:
            left = toolbar.paint_toolbar(canvas, table.practice.title)
            if table.practice.results:
                paint_streak(canvas, table.practice.results.ranks, (right, toolbar.HEIGHT / 2), right - left)
            return
        pills = [(words, *(_CAUTION if late else (theme.CREAM, "#ffffff1c"))) for words, late in self.clocks]
        if self._app.games.unsaved:
            pills = [("Not saved", "#ffffff", theme.RED)]
        style = _PILL if len(pills) < 2 else _PILL.sized(14)  # two stand one above the other
        taken = max((canvas.text_width(words, style) + 28 for words, *_ in pills), default=0)
        title = game_title(table.session) if table.session.people else "Watching a game"
        toolbar.paint_toolbar(canvas, title + f", hand {hand}" * bool(hand), right - taken - toolbar.TITLE_X)
        for row, (words, ink, fill) in enumerate(pills):
            y = toolbar.HEIGHT / 2 + 24 * (row - (len(pills) - 1) / 2)
            canvas.pill(words, style.inked(ink), (right, y), fill, "right")

    def _paint_pegs(self, canvas: Canvas) -> None:
        state, flash = self._table.snapshot.state, None
        if state.winner is not None:
            # Under two flashes a second, and then steady.
            flash = abs(math.cos(min(FLASH_SECONDS, self._app.now - self._won_at) * math.pi * 4 / 3))
        dealer = None if state.dealer is None else state.rules.variant.sides[state.dealer]
        board = self._table.board
        board.paint(canvas, dealer=dealer, flash=flash, badge=self._tally, flags=board.upright)
        if race := self._table.regions.race:
            paint_race(canvas, race, board.sides, board.positions, state.rules)

    def _paint_plates(self, canvas: Canvas) -> None:
        table, plain = self._table, self._app.settings[catalogue.CLASSIC]
        for seat, (player, seat_area) in enumerate(zip(self._seats, table.regions.seat_areas, strict=True)):
            score = round(table.board.positions[player.side])
            paint_plate(canvas, seat_area.plate, table.snapshot.state, seat, player, score, plain=plain)
        if street := table.advice.street:
            ink, fill = _RIGHT if street.stance is Stance.OFFENSE else _CAUTION
            at = table.regions.street
            title = "Situation Score" if table.session.activity is Activity.PEGGING else "The board says"
            canvas.text(title.upper(), theme.EYEBROW.inked(theme.MIST), at - (0, 28), "centre")
            canvas.pill(street.stance, theme.STRONG.inked(ink), at, fill, term=True)

    def _paint_readout(self, canvas: Canvas, cast: list[Character]) -> None:
        table, turns, regions, snapshot = self._table, self._turns, self._table.regions, self._table.snapshot
        state, pad = snapshot.state, table.player_input.pad
        if self._throw_prompt:
            surface.paint_throw_prompt(canvas, regions, *self._throw_prompt)
        elif pad and snapshot.showing:
            surface.paint_readout(
                canvas, regions, showing_title(snapshot.showing, cast), pad.typed or "?", ""
            )
        elif snapshot.showing:
            surface.paint_readout(canvas, regions, "Total", surface.shown_total(snapshot), "")
        elif state.starter:
            status = ""
            if (
                state.phase is Phase.PLAY
                and state.turn is not None
                and not (table.has_action or turns.animator.busy)
            ):
                status = f"{cast[state.turn].owns} {'turn' if state.pile else 'lead'}"
            surface.paint_readout(
                canvas, regions, "Count", str(snapshot.count), status, urgent=bool(turns.decision)
            )

    def _paint_panel(self, canvas: Canvas, cast: list[Character]) -> None:
        app, snapshot, pad = self._app, self._table.snapshot, self._table.player_input.pad
        state, plain = snapshot.state, app.settings[catalogue.CLASSIC]
        call = snapshot.call or ("Cut for the deal" if not state.cuts and not state.hand_number else "")
        if pad:
            call = "What do you make it?" if snapshot.showing else f"{call}. What do you peg?"
        panel = SidePanel(canvas, self._table.regions.panel, call, app.settings, plain=plain)
        if not app.worker.ready:
            panel.note(
                f"The engine is getting ready: {app.worker.progress:.0%}", theme.MUTED, theme.PAPER_SHADE
            )
        if app.settings[catalogue.WARN_NEAR_END] and (
            warning := prompts.near_end_warning(state, cast, self._sides)
        ):
            panel.note(warning, *_CAUTION)
        if snapshot.verdict and not snapshot.showing:
            panel.note(snapshot.verdict, *(_WRONG if snapshot.miscounted else _RIGHT))
        if pad and pad.objection:
            panel.note(pad.objection, *_WRONG)
        if self._turns.decision is Phase.CLAIM_PLAY:
            panel.blocks([Words("Tap or type what your card scores, then Claim. The go is paid for you.")])
            return
        panel.blocks(self._advice)
        if not state.hand_number and len(cast) == 2 and cast[-1].about:
            panel.introduce(cast[-1], self._seats[-1].colour, plain=plain)
        if snapshot.showing:
            panel.count(snapshot, showing_title(snapshot.showing, cast))
        panel.tag_key([it for it in self._table.controls.widgets if isinstance(it, HandCard)])
        panel.log(snapshot, cast)

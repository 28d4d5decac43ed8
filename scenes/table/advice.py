"""Chooses what the coach shows at the table, from the aids that are on."""

from dataclasses import replace

from engine.actions import Play
from engine.cards import Card, Cards, labels
from engine.coach.findings import ThrowStudy
from engine.coach.par import Street, read_street
from engine.players.levels import Level
from engine.state import Phase
from engine.variants import KEPT
from engine.view import view_of
from game.features.coach import board, plans, plays, throws
from game.features.coach.aids import is_on
from game.features.coach.cribs import basis_of
from game.features.coach.grader import Decision
from game.features.coach.notes import Basis, Note
from game.session.cast import cast_of
from game.settings import training
from game.settings.setting import Preferences
from game.settings.storage import Settings
from game.settings.training import Activity, Aid
from game.store.profiles import ProfileStore
from game.ui.pages.blocks import Block, FigureTable, eyebrow
from scenes.coach.note_block import NoteBlock
from scenes.table.turns import TurnController

_AS_GOOD = 0.01  # in the chance to win


class TableAdvice:
    def __init__(self, turns: TurnController, settings: Settings, profiles: ProfileStore) -> None:
        self._turns, self._grader = turns, turns.grader
        self._settings, self._profiles = settings, profiles

    @property
    def preferences(self) -> Preferences:
        """Of whoever sits nearest."""
        session = self._turns.session
        if session.friend is not None and self._turns.near != session.person:
            return self._profiles.of(session.friend)
        return self._settings

    @property
    def in_a_game(self) -> bool:
        return self._turns.session.activity is Activity.GAME

    def on(self, aid: Aid) -> bool:
        turns = self._turns
        coached = bool(turns.open_seats) and not turns.tutored
        return coached and is_on(self.preferences, turns.session.activity, aid)

    @property
    def _level(self) -> Level:
        return self.preferences[training.OWN_LEVEL[self._turns.session.activity]]

    def note_blocks(self, *notes: Note) -> list[Block]:
        return [NoteBlock(note, self._level) for note in notes]

    def spelled_out(self, *notes: Note) -> list[Block]:
        """For a sheet that is there to give reasons, to an expert too."""
        return [
            NoteBlock(note, Level.AVERAGE if self._level is Level.EXPERT else self._level) for note in notes
        ]

    @property
    def current(self) -> Decision | None:
        """The decision on the table, once the cards have landed."""
        turns = self._turns
        landed = not turns.animator.busy if turns.watched else turns.decision in (Phase.THROW, Phase.PLAY)
        return self._grader.current if landed else None

    @property
    def gives_the_answer(self) -> bool:
        return self.on(Aid.GUIDANCE) or self.on(Aid.INTERACTIVE)

    @property
    def street(self) -> Street | None:
        session, state = self._turns.session, self._turns.animator.snapshot.state
        seat = session.person if session.actor is None else session.actor
        seat = self._turns.near if session.hot_seat else seat
        if seat is None or not state.hand_number or state.shown or state.winner is not None:
            return None
        return read_street(view_of(state, seat), self._grader.at_deal) if self.on(Aid.STREET) else None

    def street_of(self, decision: Decision) -> Street | None:
        """Whichever aids are on."""
        neutral = self._turns.session.activity is Activity.FULL_HAND
        return None if neutral else read_street(decision.view, self._grader.at_deal)

    def tag(self, card: Card) -> tuple[str, bool]:
        """A legal card's Losers and Winners, and whether it has the tick."""
        study = self.current.play_study if self.current and self.on(Aid.PEGGING) else None
        if study is None or card not in study.view.legal_cards:
            return "", False
        read = study.read(card)
        tag = f"{'Field' if read.field else 'Out'} {read.losers} · Win {read.winners:.0f}"
        return tag, card in study.ticked

    def notes(self, selected: Cards, *, hinted: bool) -> list[Block]:
        """For the side panel, the most pressing first."""
        if self._turns.watched:
            return self._commentary()
        blocks = self.note_blocks(
            *self._on_this_decision(selected, hinted), *([] if hinted else self._last_verdict())
        )
        return [*blocks[:1], *self.note_blocks(*self._thrown_for_me()), *blocks[1:]]

    def _commentary(self) -> list[Block]:
        """The coach speaks to each watched seat in turn, so a heading says to which."""
        cast, blocks = cast_of(self._turns.session), list[Block]()
        if (now := self.current) and self.on(Aid.GUIDANCE):
            street = self.street_of(now) if self.on(Aid.STREET) else None
            stance = f", on {street.stance}" if street else ""
            blocks += [eyebrow(f"For {cast[now.view.seat].name}{stance}")]
            blocks += self.note_blocks(*self._on_this_decision((), hinted=False)[:1])
            if (play := now.play_study) and self.on(Aid.PEGGING):
                rows = [(read.card.label, str(read.losers), f"{read.winners:.0f}") for read in play.reads]
                blocks.append(FigureTable(rows, ("Card", "Out", "Win"), 56))
        if verdict := self._last_verdict():
            blocks += [
                eyebrow(f"For {cast[self._grader.made[-1].view.seat].name}"),
                *self.note_blocks(*verdict),
            ]
        return blocks

    def _thrown_for_me(self) -> list[Note]:
        session, state = self._turns.session, self._turns.animator.snapshot.state
        seat = session.person
        if seat is None or not (session.seats[seat].auto_throw and state.starter):
            return []
        return [Note("thrown", Basis.EXACT, f"Thrown for you: {labels(sorted(state.thrown[seat]))}")]

    def _on_this_decision(self, selected: Cards, hinted: bool) -> list[Note]:
        notes: list[Note] = []
        guided = self.on(Aid.GUIDANCE) and not hinted
        if self.current and (throw := self.current.throw_study):
            if self.on(Aid.INTERACTIVE) and len(selected) == len(throw.view.hand) - KEPT:
                notes.append(throws.nudge(throw, selected))
            notes += self._throw_guidance(throw) if guided else ()
        elif self.current and (play := self.current.play_study):
            if self.on(Aid.INTERACTIVE) and selected:
                notes.append(plays.nudge(play, selected[0]))
            notes += plays.guidance(play) if guided else ()
            if self.on(Aid.TIPS):
                notes += plays.tips(play)
                if play.plan and play.plan.traps:
                    names = ", ".join(trap.name for trap in play.plan.traps)
                    notes.append(
                        Note("traps", Basis.RULE, names, "You hold the cards for it. Coach (G) shows how.")
                    )
            if play.plan and self._turns.session.activity in (Activity.PEGGING, Activity.FULL_HAND):
                notes.append(plans.potential(play.plan))
        if self.current and self.on(Aid.STREET) and (skunk := board.skunk_note(self.current.view)):
            notes.append(skunk)
        return notes

    def _throw_guidance(self, study: ThrowStudy) -> list[Note]:
        """A beginner is spared the figures that part two throws which are as good as each other."""
        close = study.masters.master.win - study.rows[0].master.win < _AS_GOOD
        spared = close and self._level is Level.BEGINNER and not self._turns.watched
        return [
            replace(note, text="Either throw is good. Coach (G) compares them.", primer="")
            if spared and note.topic == "master"
            else note
            for note in throws.guidance(study)
        ]

    def _last_verdict(self) -> list[Note]:
        made = [decision for decision in self._grader.made if decision.view.seat in self._turns.open_seats]
        if not made or self._turns.animator.snapshot.showing or not (verdict := made[-1].verdict):
            return []
        last = made[-1]
        if isinstance(last.action, Play):
            speaks = (self.on(Aid.PEGGING) or self.on(Aid.INTERACTIVE)) and verdict.headline != plays.FORCED
            return [plays.play_remark(last.action.card, verdict)] if speaks else []
        if not (self.on(Aid.DISCARD) and (study := last.throw_study) and last.action):
            return []
        return [
            *throws.throw_remark(verdict, basis_of(study)),
            *throws.coaching(study, last.given_up, last.action.starter),
        ]

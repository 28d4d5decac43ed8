"""Everything at the table that can be pressed."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from engine.cards import Card
from engine.state import Phase
from game.settings import catalogue, training
from game.settings.setting import Setting
from game.shell.toolbar import Tool, intermission_tool, toolbar_buttons
from game.ui.draw.canvas import Canvas, centred
from game.ui.widgets.countdown import Countdown
from game.ui.widgets.hand_card import HandCard
from game.ui.widgets.widget import Button, Tone, Widget
from scenes.main import router
from scenes.shared.activity_options import ActivityOptions
from scenes.shared.reading_sheet import PracticeLog
from scenes.table import hand_off, panel, surface
from scenes.table.coach_sheet import CoachSheet
from scenes.table.layout import LIFT, hand_poses

if TYPE_CHECKING:
    from scenes.table.scene import TableScene


def hand_cards(table: "TableScene") -> list[Widget]:
    snapshot, person, decision = table.snapshot, table.player_input, table.turns.decision
    if table.session.person is None or not snapshot.state.hands or snapshot.dealt_so_far is not None:
        return []
    if person.seat not in table.turns.open_seats:
        return []
    hint, cards = person.hint or table.lesson, list[Widget]()
    poses = hand_poses(snapshot.state.hands[person.seat], table.regions.seat_areas[person.seat])
    lefts = [pose.rect.left for pose in poses.values()]
    for number, (card, pose) in enumerate(poses.items(), 1):
        tag, ticked = ("Over 31", False) if card in person.dimmed else table.advice.tag(card)
        cards.append(
            HandCard(
                card, pose.rect, partial(table.tap, card),
                numbered=decision in (Phase.THROW, Phase.PLAY), hinted=bool(hint and card in hint.cards),
                # The far hand has no room for tags; Coach lists its figures.
                tag=tag if person.seat == table.regions.near else "", ticked=ticked,
                lift=LIFT * pose.width * (card in person.selected),
                covered=max(0, pose.rect.right - lefts[number]) if number < len(lefts) else 0,
                keys=(str(number),), enabled=not person.pad,
                # Space holds a countdown, and must not play a card when it comes a moment late.
                takes_enter=decision is Phase.PLAY, takes_space=decision is Phase.THROW,
            )
        )  # fmt: skip
    return cards


def actions(table: "TableScene") -> list[Widget]:
    """The main button first, then whatever else the moment needs."""
    turns, person, regions = table.turns, table.player_input, table.regions
    decision, pause, widgets = turns.decision, turns.pause, list[Widget]()
    # In a name, this makes it a new widget at each step, so that a double click cannot take two.
    step = len(table.session.record.actions)

    def main(label: str, action: router.Action, enabled: bool = True, alone: bool = False) -> None:
        rect = surface.action_rect(regions, alone)
        widgets.append(
            Button((label, step), rect, action, label, Tone.PRIMARY, keys=("enter",), enabled=enabled)
        )

    def tap_the_cloth(name: str, action: router.Action) -> None:
        widgets.append(Widget((name, step), regions.cloth.inflate(-12, -12), action))

    state = table.session.state
    if turns.hand_off is not None:
        widgets.append(hand_off.reveal_button(regions, turns.reveal, step))
    elif decision is Phase.CUT:
        main("Cut", turns.cut, alone=True)
        tap_the_cloth("deck", turns.cut)
    elif decision is Phase.THROW and state.rules.variant.pickup and person.seat == state.dealer:
        widgets += _starter_choices(table, step)
    elif decision is Phase.THROW:
        main("Lay away", person.lay_away, enabled=bool(person.throw), alone=True)
    elif pad := person.pad:
        main(
            "Claim" if pad.total is None else f"Claim {pad.total}", pad.submit, enabled=pad.total is not None
        )
        body = panel.body_of(regions.panel)
        in_panel = centred((body.centerx, body.bottom - 84), body.w, 156)
        widgets += pad.buttons(
            regions.cloth.inflate(-28, -16) if decision is Phase.CLAIM_SHOW else in_panel, step
        )
    elif pause and not decision:
        main("Continue", turns.end_pause)
        tap_the_cloth("cloth", turns.end_pause)
    elif table.session.finished and not turns.ticking:
        main("Result" if not table.practice or table.practice.at_end else "Review", table.show_result)
    if pause and pause.timed and not turns.paused:
        widgets.append(Countdown(surface.countdown_rect(regions), pause))
    if table.practice and table.practice.swap_role:
        label = "You: dealer" if state.dealer == regions.near else "You: pone"
        widgets.append(
            Button("role", surface.role_rect(regions), table.practice.swap_role, label, keys=("d",))
        )
    if table.board.shown and table.opens_board:
        widgets.append(Widget("board", table.board.rect, partial(router.board, table), keys=("b",)))
    return widgets


def _starter_choices(table: "TableScene", step: int) -> list[Button]:
    """The Crib Player lays two cards away by choosing the starter: a cut, or one of the two."""
    person, middle = table.player_input, surface.action_rect(table.regions, alone=True)
    choices: list[tuple[Hashable, str, str, Card | None]] = [("Cut", "Cut the deck", "enter", None)]
    choices += [
        (f"Turn {card}", f"Turn {card.label}", key, card)
        for key, card in zip("az", sorted(person.selected), strict=False)
    ]
    return [
        Button(
            (name, step), middle.move(0, (index - 1) * (middle.h + 8)), partial(person.lay_away, card), label,
            Tone.DARK if card else Tone.PRIMARY, keys=(key,), enabled=not person.still_to_pick,
        )
        for index, (name, label, key, card) in enumerate(choices)
    ]  # fmt: skip


def helping_tools(table: "TableScene") -> list[Tool]:
    app, session, person = table.app, table.session, table.player_input

    def open_coach() -> None:
        person.count_a_hint()
        app.stack.push(CoachSheet(app, table.advice))

    coach = Tool("Coach", "Coach", "g", open_coach, person.can_ask_hint)
    if session.person is None:
        turns = table.turns
        return [
            Tool("Pause", "Play" if turns.paused else "Pause", "p", turns.toggle_pause, not session.finished),
            Tool("Step", "Step", "s", turns.step, not session.finished),
            coach,
        ]
    # Greying Undo as soon as the rules know of a win would give the ending away.
    undoable = session.has_decision and table.snapshot.state.winner is None
    return [
        *[Tool("Undo", "Undo", "u", table.undo, undoable)] * (not session.hot_seat),
        Tool("Hint", "Hint", "h", person.toggle_hint, person.can_ask_hint),
        coach,
    ]


def toolbar(table: "TableScene", canvas: Canvas) -> list[Button]:
    app, session, practice = table.app, table.session, table.practice

    def toggle(setting: Setting[bool], name: str, key: str) -> Tool:
        label = f"{name} {'on' if app.settings[setting] else 'off'}"
        return Tool(name, label, key, lambda: app.settings.__setitem__(setting, not app.settings[setting]))

    tools = helping_tools(table)
    if practice is None:
        tools += [toggle(catalogue.CLASSIC, "Classic", "c"), toggle(catalogue.SOUND, "Sound", "m")]
        tools += intermission_tool(app)
        return toolbar_buttons(canvas, Tool("Menu", "Menu", "esc", partial(router.table_menu, table)), tools)
    if results := practice.results:
        tools.append(Tool("Log", "Log", "l", lambda: app.stack.push(PracticeLog(app, results))))
    own = (training.OPPONENT[session.activity], *practice.options)
    if not practice.tutor:
        options = partial(ActivityOptions, app, session.activity, *own)
        tools.append(Tool("Options", "Options", "o", lambda: app.stack.push(options())))
    tools += intermission_tool(app)
    return toolbar_buttons(canvas, Tool("Back", "Back", "esc", app.stack.pop), tools)

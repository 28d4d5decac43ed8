"""What the covers show."""

import ast
from datetime import date, datetime, timedelta

import pygame
import pytest

from game.settings.intermission import CoverName
from scenes.covers import dashboard, editor_text, inbox, plan, spreadsheet
from scenes.covers.catalogue import COVERS
from scenes.covers.office_pen import Pen
from scenes.harness.stages.catalogue import STAGES

NOON = datetime(2028, 2, 29, 12)
DAYS = [date(2027, 12, 27) + timedelta(n) for n in range(7)]  # each weekday, over a new year


def drawn(cover, monkeypatch, size):
    lines, text = [], Pen.text

    def record(pen, words, *rest, **named):
        lines.append(words)
        return text(pen, words, *rest, **named)

    with monkeypatch.context() as patch:
        patch.setattr(Pen, "text", record)
        surface = pygame.Surface(size)
        surface.fill("#ff00ff")
        cover.draw(surface, 1, NOON)
    return surface, lines


def number(cell):
    return int(cell.replace(",", "").replace("(", "-").rstrip(")"))


@pytest.mark.parametrize("name", CoverName)
def test_each_cover_is_reached_fills_the_window_ticks_and_gives_nothing_away(launch, monkeypatch, name):
    me = launch((960, 600))
    STAGES[f"cover-{name}"](me)
    cover = me.intermission.cover
    assert type(cover) is COVERS[name]
    for size in ((1600, 900), (960, 1100)):
        surface, lines = drawn(cover, monkeypatch, size)
        assert not (pygame.surfarray.pixels2d(surface) == surface.map_rgb((255, 0, 255))).any()
        words = " ".join([*lines, me.app.display.window.title]).lower()
        assert not any(word in words for word in ("pegwise", "crib", "intermission"))
    first = surface.get_buffer().raw
    monkeypatch.setattr(cover, "paint", lambda pen: pytest.fail("a tick should not paint the page again"))
    cover.draw(surface, 1, NOON + timedelta(seconds=1.5))
    assert surface.get_buffer().raw != first


def test_a_cover_is_drawn_only_when_its_clock_moves(me, monkeypatch):
    class Clock(datetime):
        time = NOON
        now = classmethod(lambda cls: cls.time)

    monkeypatch.setattr("game.shell.disguise.datetime", Clock)
    STAGES["cover-curtain"](me)
    me.draws = True
    me.step()
    before = me.app.frames_drawn
    for _ in range(20):
        Clock.time += timedelta(seconds=0.1)
        me.step(0.1)
    me.step()  # a change that a frame job finds is drawn in the next frame
    assert me.app.frames_drawn - before == 4


def test_the_editor_types_sound_code_for_as_long_as_keys_come(me):
    STAGES["cover-editor"](me)
    editor, before = me.intermission.cover, me.pixels()
    for key in "qwerty":
        me.key(key)
    assert editor.written.endswith("if it.due < cut")
    assert me.pixels()[: len(before) * 3 // 4] != before[: len(before) * 3 // 4]
    while len(editor.written) < 3 * len(editor_text.TYPED) or not editor.written.endswith("it.due)"):
        editor.type()
    assert ast.parse(editor.written + editor_text.BELOW).body


def test_the_spreadsheet_adds_up_across_and_down_and_the_report_agrees(me, monkeypatch):
    lines, totals = [], []
    for cells in (row.cells for row in spreadsheet.rows(NOON.year, NOON.month)[2:] if len(row.cells) > 2):
        total, budget, variance, *months = figures = [number(cell) for cell in (*cells[3:6], *cells[7:])]
        assert (sum(months), budget - total) == (total, variance)
        if cells[0]:
            lines.append(figures)
        else:
            assert figures == [sum(column) for column in zip(*(lines or totals), strict=True)]
            lines, totals = [], [*totals, figures]
    assert len(totals) == 9
    assert f"{totals[-1][0]:,}" in drawn(COVERS[CoverName.REPORT](), monkeypatch, (960, 600))[1]


def test_the_dashboards_depots_add_up_to_its_headline(me, monkeypatch):
    lines = drawn(dashboard.Dashboard(), monkeypatch, (960, 600))[1]
    table = lines[lines.index("Depot") + 6 : lines.index("Late deliveries")]
    for column, tile in ((1, "Average order"), (2, "On time")):
        headline = lines[lines.index(tile) - 7]
        assert sum(map(number, table[column::6])) == number(headline)


@pytest.mark.parametrize("today", DAYS)
def test_the_plan_and_the_mail_follow_the_date(today):
    tasks = plan.tasks(today)
    assert any(0 < task.done < 1 for task in tasks)
    for task in tasks:
        span = [task.start + timedelta(n) for n in range((task.finish - task.start).days + 1)]
        assert sum(day.weekday() < 5 for day in span) == task.days
        assert (task.done == 1) == (task.finish < today)
        assert task.follows is None or tasks[task.follows].finish < task.start
    now = datetime(today.year, today.month, today.day, 7)
    sent = [message.sent for message in inbox.messages(now)]
    assert [now, *sent] == sorted([now, *sent], reverse=True)
    assert all(it.weekday() < 5 and 8 <= it.hour < 18 for it in sent)

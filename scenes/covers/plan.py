"""A project's tasks beside their Gantt chart, with today part of the way through."""

from datetime import date, timedelta
from typing import NamedTuple

from pygame import FRect

from scenes.covers import chrome, firm
from scenes.covers.chrome import BAD, FAINT, GOOD, GRID, PANEL, RULE, TEXT, WHITE
from scenes.covers.office_pen import Ink, Pen
from scenes.covers.program import CoverProgram

_TOOLS = (
    "save", "back", "forward", "|", "plus Add task", "flag Milestone", "link Link", "trash", "|",
    "person Assign", "tick Mark on track", "|", "[Gantt chart]", "[Weeks]", "filter Filter", "sort Group",
    "|", "gantt Critical path", "calendar Go to today", "copy Set baseline", "chart Workload", "print Print",
)  # fmt: skip
# Each phase's first working day, and its tasks with their days. One that starts with + runs beside the last.
_PHASES = {
    "Discovery": (0, "Confirm scope 3,Survey both sites 4,+Interview shift leads 3,Agree requirements 3"),
    "Design": (
        7, "Draft floor layout 5,+Model pick routes 4,Review fire exits 2,Specify racking 4,Approve design 2",
    ),
    "Procurement": (
        12, "Issue tenders 3,Compare quotes 5,+Check references 3,Agree contracts 4,Place orders 2",
    ),
    "Systems": (
        15, "Map stock locations 6,Configure scanners 5,+Clean item records 7,Rehearse migration 4,"
        "Test carrier labels 4,Acceptance tests 5",
    ),
    "Fit-out": (
        26, "Seal and mark floor 4,Install racking 8,+Run network cabling 5,Fit packing benches 3,"
        "Safety inspection 2",
    ),
    "Training": (30, "Write procedures 6,Train team leads 4,Train day shift 4,+Train night shift 5"),
    "Cutover": (
        43, "Count stock 2,Move slow lines 4,Move fast lines 3,+Redirect deliveries 2,Support first week 5",
    ),
    "Close": (52, "Clear old site 4,Settle final invoices 3,+Hand back keys 1,Review lessons 2"),
}  # fmt: skip
_COLOURS = ("#4d84c4", "#8a6dbd", "#3d9a8b", "#d08a3c")
_ROW = 22
_HEAD = 40
_WEEKS_GONE = 4
_WEEKS = 13


class ProjectTask(NamedTuple):
    name: str
    owner: str  # none for a phase
    start: date
    finish: date
    days: int
    done: float
    phase: int
    follows: int | None = None  # the row of the task that it waits for


def first_monday(today: date) -> date:
    return today - timedelta(today.weekday() + 7 * _WEEKS_GONE)


def tasks(today: date) -> list[ProjectTask]:
    monday, worked = first_monday(today), 5 * _WEEKS_GONE + min(5, today.weekday())

    def task(
        name: str, owner: str, begins: int, days: int, phase: int, follows: int | None = None
    ) -> ProjectTask:
        start, finish = (monday + timedelta(day // 5 * 7 + day % 5) for day in (begins, begins + days - 1))
        return ProjectTask(
            name, owner, start, finish, days, min(1, max(0, (worked - begins) / days)), phase, follows
        )

    found: list[ProjectTask] = []
    for phase, (title, (opens, entries)) in enumerate(_PHASES.items()):
        heading, begins, ends = len(found), opens, opens
        latest: int | None = None
        found.append(task(title, "", opens, 1, phase))
        for entry in entries.split(","):
            name, days = entry.lstrip("+").rsplit(" ", 1)
            begins, follows = (begins, None) if entry[0] == "+" else (ends, latest)
            if begins + int(days) > ends:
                ends, latest = begins + int(days), len(found)
            owner = firm.initialled(firm.PEOPLE[len(found) * 3 % len(firm.PEOPLE)])
            found.append(task(name, owner, begins, int(days), phase, follows))
        found[heading] = task(title, "", opens, ends - opens, phase)
    return found


class ProjectPlan(CoverProgram):
    sign, accent = "gantt", "#5a4a9c"

    @property
    def title(self) -> str:
        return "Depot relocation - Project plan"

    def paint(self, pen: Pen) -> None:
        listed = tasks(self.today)
        work, finish = [it for it in listed if it.owner], max(it.finish for it in listed)
        complete = sum(it.done == 1 for it in work)
        status = f"{len(work)} tasks      {complete} complete      Finishes {finish:%d %b %Y}"
        menus = "File Task Resource Report Project View Help"
        room = chrome.frame(pen, self.accent, "Depot relocation", menus, _TOOLS, status)
        split = 500 if room.w < 1200 else 610
        chart = FRect(split, room.y, room.w - split - chrome.SCROLL_BAR, room.h)
        with pen.within(room):
            pen.fill((0, room.y, room.w, _HEAD), PANEL)
            with pen.within(chart):
                self._paint_chart(pen, chart, listed)
            _paint_list(pen, FRect(0, room.y, split, room.h), listed)
        pen.across(0, room.y + _HEAD, room.w, RULE)
        chrome.scroll_bar(pen, room, 0, room.h / _ROW / (len(listed) + 8))

    def _paint_chart(self, pen: Pen, chart: FRect, listed: list[ProjectTask]) -> None:
        origin, step = first_monday(self.today), max(9.0, chart.w / 7 / _WEEKS)
        top = chart.y + _HEAD

        def x_of(day: date) -> float:
            return chart.x + step * ((day - origin).days + 2)

        for week in range(-1, _WEEKS):
            monday = origin + timedelta(weeks=week)
            x = x_of(monday)
            pen.fill((x + 5 * step, top, 2 * step, chart.h), "#f6f7f9")
            pen.down(x, chart.y + 20, chart.h, GRID)
            if week >= 0:
                pen.text(f"{monday:%d %b}", FAINT, (x + 5, chart.y + 30))
            if week >= 0 and (monday.day <= 7 or (week == 0 and monday.day <= 21)):
                pen.text(f"{monday:%B %Y}", TEXT.bold, (x + 5, chart.y + 11))
        for row in range(int(chart.h / _ROW)):
            pen.across(chart.x, top + row * _ROW, chart.w, "#eff1f4")
        for row, task in enumerate(listed):
            left, right, y = x_of(task.start), x_of(task.finish) + step, top + (row + 0.5) * _ROW
            colour = _COLOURS[task.phase % len(_COLOURS)]
            if task.follows is not None:
                since, above = x_of(listed[task.follows].finish) + step, top + (task.follows + 0.5) * _ROW
                pen.across(since, above, left + 4 - since, "#8b949e")
                pen.down(left + 4, above, y - above - 8, "#8b949e")
                pen.polygon([(left + 1, y - 10), (left + 7, y - 10), (left + 4, y - 7)], "#8b949e")
            if task.owner:
                pen.box((left, y - 6, right - left, 13), colour + "70", 3)
                if task.done:
                    pen.box((left, y - 6, (right - left) * task.done, 13), colour, 3)
                # Clear of any link that comes down through this row.
                links = [
                    x_of(it.start) for it in listed[row + 1 :] if it.follows is not None and it.follows <= row
                ]
                pen.text(task.owner, Ink(FAINT.colour, 11), (max([right, *links]) + 10, y))
            else:
                pen.fill((left, y - 4, right - left, 5), "#39414b")
                for end, inward in ((left, 6), (right - 1, -6)):
                    pen.polygon([(end, y), (end + inward, y), (end, y + 6)], "#39414b")
        pen.fill((x_of(self.today) + step / 2, top, 1.5, chart.h), BAD)


def _paint_list(pen: Pen, rect: FRect, listed: list[ProjectTask]) -> None:
    heads = {"Task": 34, "Days": 200, "Start": 244, "Finish": 330, "Done": 416}
    heads |= {"Owner": 504} if rect.w > 560 else {}
    for head, x in heads.items():
        pen.down(x, rect.y, rect.h, GRID)
        pen.text(head, TEXT.bold, (x + 8, rect.y + _HEAD - 13))
    for row in range(int(rect.h / _ROW)):
        top = rect.y + _HEAD + row * _ROW
        task, y = listed[row] if row < len(listed) else None, top + _ROW / 2 + 0.5
        if task and not task.owner:
            pen.fill((0, top, rect.w, _ROW), "#eeecf6")
            pen.icon("down", (46, y), TEXT.colour, 12)
        pen.across(0, top, rect.w, GRID)
        pen.text(str(row + 1), FAINT, (17, y), "centre")
        if task is None:
            continue
        ink = TEXT if task.owner else TEXT.bold
        pen.text(task.name, ink, (64 if task.owner else 56, y), room=134)
        pen.text(str(task.days), ink, (234, y), "right")
        for head, day in (("Start", task.start), ("Finish", task.finish)):
            pen.text(f"{day:%a %d %b}", ink, (heads[head] + 8, y))
        pen.box((424, y - 3, 36, 6), GRID, 3)
        if task.done:
            pen.box((424, y - 3, 36 * task.done, 6), GOOD if task.done == 1 else _COLOURS[0], 3)
        pen.text(f"{task.done:.0%}", FAINT, (494, y), "right")
        if "Owner" in heads:
            pen.text(task.owner, ink, (heads["Owner"] + 8, y))
    pen.fill((rect.right - 1, rect.y, 3, rect.h), RULE)
    pen.down(rect.right, rect.y, rect.h, WHITE)

"""Every cover, by its name in Settings."""

from game.settings.intermission import CoverName
from scenes.covers.curtain import Curtain
from scenes.covers.dashboard import Dashboard
from scenes.covers.editor import Editor
from scenes.covers.inbox import Inbox
from scenes.covers.plan import ProjectPlan
from scenes.covers.program import CoverProgram
from scenes.covers.report import Report
from scenes.covers.spreadsheet import Spreadsheet

COVERS: dict[CoverName, type[CoverProgram]] = {
    CoverName.EDITOR: Editor, CoverName.SPREADSHEET: Spreadsheet, CoverName.PLAN: ProjectPlan,
    CoverName.INBOX: Inbox, CoverName.REPORT: Report, CoverName.DASHBOARD: Dashboard,
    CoverName.CURTAIN: Curtain,
}  # fmt: skip

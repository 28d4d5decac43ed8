"""Prints the Guide: asks for a name, shows progress, and offers to open the file."""

from pathlib import Path

from game.base.progress import Progress
from game.base.text import plural
from game.settings.log import PAPER
from game.shell.app import App
from scenes.shared.file_sheets import FileWrittenSheet, SaveSheet
from scenes.shared.progress_sheet import ProgressSheet


def print_guide(app: App) -> None:
    def write(path: Path) -> None:
        paper, deck = app.settings[PAPER], app.deck_style

        def job(progress: Progress) -> int:
            from game.export.guide_pdf import write_guide_pdf  # reportlab is slow to import

            return write_guide_pdf(path, paper, app.stores.folder, deck, progress)

        def done(pages: int) -> None:
            text = f"The whole Guide is on {plural(pages, 'page')}, in"
            app.stack.push(FileWrittenSheet(app, "Ready to print", text, path))

        app.stack.push(ProgressSheet(app, "Printing the Guide", job, done, "The Guide was not printed"))

    app.stack.push(SaveSheet(app, "Print the Guide", "Pegwise Guide.pdf", write))

"""The Version history that `--dev` adds."""

from importlib.resources import files

from game.shell.app import App
from game.ui.pages.blocks import Block, Words, headline
from scenes.shared.reading_sheet import ReadingSheet


def version_history(app: App) -> None:
    lines = files("assets").joinpath("changelog.md").read_text("utf-8").splitlines()
    blocks: list[Block] = [
        headline(line.removeprefix("## "))
        if line.startswith("## ")
        else Words(f"• {line.removeprefix('- ')}")
        for line in lines
        if line.startswith(("## ", "- "))
    ]
    app.stack.push(ReadingSheet(app, "Version history", lambda: blocks))

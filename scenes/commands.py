"""The commands that need the screens. Each imports only its own, so that the first frame comes soon."""

from argparse import Namespace


def run_command(arguments: Namespace) -> None:
    if arguments.command is None:
        from scenes.launch import play

        play(arguments)
    else:
        from scenes.harness.checks.commands import bench, screenshot, selfcheck

        {"screenshot": screenshot, "selfcheck": selfcheck, "bench": bench}[arguments.command](arguments)

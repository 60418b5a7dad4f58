"""The `seotda-bot` command."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path
from typing import NoReturn

from bot import __version__
from bot.problem import Problem


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A path may have letters that the terminal lacks.
    # Before NumPy is imported. Its threads would otherwise take every core from the tables for each review.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    options = _parser().parse_args(arguments)
    try:
        sys.exit(_run_demo(options) if options.command == "demo" else _run_command(options))
    except Problem as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="seotda-bot",
        description="Deals Seotda and Seka in Discord. With no command, it runs the bot.",
        epilog="Settings come from the environment, or from .env in the current folder.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    commands.add_parser("doctor", help="check the settings, database, fonts, token and application")
    commands.add_parser("audit", help="rebuild every balance from the ledger")
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("path", metavar="PATH", help="a new file, or a folder/ to put one in")
    restore = commands.add_parser("restore", help="put a backup in place, and keep what it replaces")
    restore.add_argument("path", metavar="PATH", type=Path, help="the backup")
    demo = commands.add_parser("demo", help="play in a browser, with no token and no Discord")
    demo.add_argument("--port", type=_port, help="the local port to serve on (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="print the address without opening it")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65_535):
        raise ArgumentTypeError("a port is a whole number from 1 to 65535")
    return int(text)


def _run_command(options: Namespace) -> int:
    # This import takes a second. Done here, it does not delay --help, and Ctrl-C during it is caught.
    from bot.host import commands, doctor

    match options.command:
        case "doctor":
            return doctor.run()
        case "audit":
            return commands.audit()
        case "backup":
            return commands.backup(options.path)
        case "restore":
            return commands.restore(options.path)
    return commands.run()


def _run_demo(options: Namespace) -> int:
    if not find_spec("simcord"):
        install = f'{sys.executable} -m pip install ".[demo]"'
        raise Problem(f"The demo needs more packages. In the source folder, run: {install}")
    from bot import demo

    return demo.run(options.port, not options.no_browser)

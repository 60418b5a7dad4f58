"""The `seotda-bot` command."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path
from typing import NoReturn

from bot.config import Settings
from bot.env_file import BadSettings
from bot.host import doctor, process
from bot.host.reaching_discord import NotConnected
from bot.host.shard_locks import AlreadyRunning
from bot.store import health
from bot.store.audit import audit
from bot.store.backup import NoBackup, back_up
from bot.store.schema import UnusableDatabase

_DEMO_MODULES = ("simcord", "linkify_it", "markdown_it", "regex")


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A path may have letters that the terminal lacks.
    options = _parser().parse_args(arguments)
    try:
        sys.exit(options.command(options))
    except (BadSettings, UnusableDatabase, AlreadyRunning, NotConnected, NoBackup) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="seotda-bot",
        description="Deals Seotda and Seka in Discord. With no command, it runs the bot.",
        epilog="Settings come from the environment, or from .env in the current folder.",
    )
    parser.set_defaults(command=lambda _: process.run(Settings()))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    commands.add_parser("doctor", help="check the settings, database, fonts and token").set_defaults(
        command=lambda _: doctor.examine()
    )
    commands.add_parser("audit", help="rebuild every balance from the ledger").set_defaults(command=_audit)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("path", metavar="PATH", type=Path, help="a new file, or a folder to put one in")
    backup.set_defaults(command=_backup)

    demo = commands.add_parser("demo", help="play in a browser, with no token and no Discord")
    demo.add_argument("--port", type=_port, help="the local port to serve on (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="print the address without opening it")
    demo.set_defaults(command=_demo)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65_535):
        raise ArgumentTypeError("a port is a whole number from 1 to 65535")
    return int(text)


def _audit(_: Namespace) -> int:
    database = Settings().database
    with health.reading(database) as connection:
        health.require_intact(connection, database)
        differences = audit(connection)
    if differences:
        print(
            *differences, f"Differences in {database}: {len(differences):,}. Nothing was changed.", sep="\n"
        )
        return 1
    print(f"Every balance and every hand in {database} agrees with the ledger.")
    return 0


def _backup(options: Namespace) -> int:
    print(f"Wrote {back_up(Settings().database, options.path)}")
    return 0


def _demo(options: Namespace) -> int:
    if not all(map(find_spec, _DEMO_MODULES)):
        install = f'{sys.executable} -m pip install ".[demo]"'
        sys.exit(f"The demo needs more packages. In the source folder, run: {install}")
    from bot import demo

    return demo.run(options.port, not options.no_browser)

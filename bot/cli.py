"""The `seotda-bot` command."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import NoReturn

from bot.config import Settings
from bot.env_file import BadSettings
from bot.host import process
from bot.host.reaching_discord import NotConnected
from bot.host.shard_locks import AlreadyRunning
from bot.store.schema import UnusableDatabase

_DEMO_MODULES = ("simcord", "linkify_it", "markdown_it", "regex")


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    options = _parser().parse_args(arguments)
    try:
        sys.exit(options.command(options))
    except (BadSettings, UnusableDatabase, AlreadyRunning, NotConnected) as error:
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

    demo = commands.add_parser("demo", help="play in a browser, with no token and no Discord")
    demo.add_argument("--port", type=_port, help="the local port to serve on (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="print the address without opening it")
    demo.set_defaults(command=_demo)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65_535):
        raise ArgumentTypeError("a port is a whole number from 1 to 65535")
    return int(text)


def _demo(options: Namespace) -> int:
    if not all(map(find_spec, _DEMO_MODULES)):
        install = f'{sys.executable} -m pip install ".[demo]"'
        sys.exit(f"The demo needs more packages. In the source folder, run: {install}")
    return int(import_module("bot.demo").run(options.port, not options.no_browser))

"""Checking everything the bot needs, without starting it."""

import os
from collections.abc import Callable
from functools import partial

import discord

import card_images
from bot import proxy
from bot.config import Settings
from bot.games.catalog import GAMES
from bot.host import application, shard_locks
from bot.problem import Problem
from bot.store.db import health, schema
from bot.ui.core.commands import ENTRY_POINT
from bot.ui.core.permissions import invite_link
from card_images import glyphs

_SAMPLES = {"English": "Seotda", "Korean": "섯다", "Russian": "Сека"}


class Caution(Problem):
    """Worth fixing, but the bot works in spite of it."""


def run() -> int:
    """Print a line for each check, and return the exit status."""
    try:
        settings = Settings()
        used = proxy.find(settings)
    except Problem as error:
        print(f"FAIL settings: {error}")
        _report("fonts", _fonts)
        print("The database and the token can be checked once the settings are right.")
        return 1
    shards = ", ".join(map(str, shard_locks.shards_of(settings)))
    print(f"ok   settings: serves {shards}" + (f", through the proxy {used.origin()}" if used else ""))
    passed = [
        _report("database", partial(_database, settings)),
        not settings.backup_folder or _report("backups", partial(_backups, settings)),
        _report("fonts", _fonts),
        _check_discord(settings),
    ]
    return 0 if all(passed) else 1


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok   {name}: {check()}", flush=True)
    except Caution as caution:
        print(f"warn {name}: {caution}", flush=True)
    except Problem as error:
        print(f"FAIL {name}: {error}", flush=True)
        return False
    return True


def _database(settings: Settings) -> str:
    path = settings.database
    if not (version := health.require_usable(path)):
        return f"{path.absolute()} will be created at the first start"
    with health.reading(path, any_version=True) as connection:
        health.require_intact(connection, path)
    upgrade = ", to be backed up and upgraded at the next start" if version < len(schema.migrations()) else ""
    return f"{path.absolute()} is intact and writable (format {version}{upgrade})"


def _backups(settings: Settings) -> str:
    assert settings.backup_folder
    folder = settings.backup_folder.absolute()
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))  # noqa: PTH110 (it never raises)
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise Problem(f"{nearest} is not a folder that can be written. Check SEOTDA_BACKUP_FOLDER.")
    return f"one a day goes to {folder}, and the newest {settings.backups_kept} are kept"


def _fonts() -> str:
    advice = "Install seotda-bot and Pillow again."
    try:
        missing = [name for name, sample in _SAMPLES.items() if not all(map(glyphs.can_draw, sample))]
        card_images.warm_up()
        for game in GAMES.values():
            card_images.hand_png(game.default_rules.pack[:2])
    except (OSError, ImportError, ValueError) as error:
        raise Problem(f"A picture cannot be drawn: {error}. {advice}") from error
    if missing:
        raise Problem(f"The font has no {' or '.join(missing)} letters. {advice}")
    return f"both decks can be drawn, with letters for {', '.join(_SAMPLES)}"


def _check_discord(settings: Settings) -> bool:
    try:
        found = application.fetch(settings)
    except Problem as error:
        print(f"FAIL token: {error}")
        return False
    print(f"ok   token: belongs to {found.name}. Invite it with {invite_link(found.id)}", flush=True)
    passed = [
        _report("application", partial(_application, found)),
        _report("commands", partial(_commands, settings, found.id)),
    ]
    return all(passed)


def _application(found: discord.AppInfo) -> str:
    if faults := " ".join(application.faults(found)):
        raise Problem(faults)
    if warning := application.install_warning(found):
        raise Caution(warning)
    return "its settings in the Developer Portal suit the bot"


def _commands(settings: Settings, application_id: int) -> str:
    commands = application.fetch_commands(settings, application_id)
    entry_points = [each["name"] for each in commands if each.get("type") == ENTRY_POINT]
    ordinary = [each["name"] for each in commands if each["name"] not in entry_points]
    kept = "".join(f". The Entry Point command /{name} will be kept" for name in entry_points)
    if GAMES.keys() <= set(ordinary):
        return f"{len(ordinary)} are registered{kept}"
    replaced = f", in place of /{', /'.join(ordinary)}" if ordinary else ""
    raise Caution(
        f"The bot's commands are not registered. It registers them when it starts{replaced},"
        f" and names any field that Discord refuses{kept}."
    )

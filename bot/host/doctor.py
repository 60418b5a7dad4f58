"""Checking everything the bot needs, without starting it."""

import asyncio
import logging
from collections.abc import Callable

import discord

import card_images
from bot.config import Settings
from bot.games.catalog import GAMES
from bot.host import connection_errors, shard_locks
from bot.problem import Problem
from bot.store.db import health
from bot.ui.core.permissions import invite_link
from card_images import glyphs

_LOGIN_TIMEOUT = 20
_SAMPLES = {"English": "Seotda", "Korean": "섯다", "Russian": "Сека"}


def run() -> int:
    """Print a line for each check, and return the exit status."""
    logging.getLogger("discord").setLevel(logging.ERROR)
    try:
        settings = Settings()
    except Problem as error:
        print(f"FAIL settings: {error}")
        _report("fonts", _fonts)
        print("The database and the token can be checked once the settings are right.")
        return 1
    passed = [
        _report("settings", lambda: f"serves {', '.join(map(str, shard_locks.shards_of(settings)))}"),
        _report("database", lambda: _database(settings)),
        _report("fonts", _fonts),
        _report("token", lambda: _token(settings)),
    ]
    return 0 if all(passed) else 1


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok   {name}: {check()}", flush=True)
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
    return f"{path.absolute()} is intact and writable (format {version})"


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


def _token(settings: Settings) -> str:
    token = settings.require_token()
    with connection_errors.explained():
        application = asyncio.run(_application(token))
    if application.interactions_endpoint_url:
        raise Problem(
            "Discord sends this bot's commands to a web address."
            " In the Developer Portal, clear the Interactions Endpoint URL."
        )
    return f"belongs to {application.name}. Invite it with {invite_link(application.id)}"


async def _application(token: str) -> discord.AppInfo:
    # No gateway is opened, so a running bot is not disturbed and none of the day's logins is used.
    async with (
        discord.Client(intents=discord.Intents(guilds=True)) as client,
        asyncio.timeout(_LOGIN_TIMEOUT),
    ):
        await client.login(token)
        assert client.application
        return client.application

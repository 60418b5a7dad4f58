"""The bot's application in Discord's Developer Portal: fetching it, and checking its settings."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import discord

from bot import proxy
from bot.config import Settings
from bot.host import connection_errors, logs
from bot.ui.core.permissions import NEEDED

_TIMEOUT = 20

Answer = TypeVar("Answer")


def fetch(settings: Settings) -> discord.AppInfo:
    return _ask(settings, discord.Client.application_info)


def fetch_commands(settings: Settings, application_id: int) -> Sequence[Mapping[str, Any]]:
    return _ask(settings, lambda client: client.http.get_global_commands(application_id))


def faults(application: discord.AppInfo) -> Iterator[str]:
    """Settings with which the bot cannot work."""
    if application.interactions_endpoint_url:
        yield (
            "Discord sends this bot's commands to a web address."
            " In the Developer Portal, clear the Interactions Endpoint URL."
        )
    if application.user_integration_config and not application.guild_integration_config:
        yield (
            "The application cannot be installed in servers, so its commands cannot be registered."
            " In the Developer Portal, under Installation, tick Guild Install."
        )
    if application.bot_require_code_grant:
        yield (
            "The invite link will not add the bot."
            " In the Developer Portal, under Bot, turn off Requires OAuth2 Code Grant."
        )


def install_warning(application: discord.AppInfo) -> str | None:
    """What is wrong with Discord's own Add App button. The bot's invite link does not depend on it."""
    config = application.guild_integration_config
    defaults = (config and config.oauth2_install_params) or application.install_params
    if not defaults or application.custom_install_url:
        return None
    where = "In the Developer Portal, under Installation, Guild Install,"
    missing = [
        name.replace("_", " ").title() for name, is_missing in NEEDED & ~defaults.permissions if is_missing
    ]
    permissions = ", ".join(missing).replace("Read Messages", "View Channels")
    if "bot" not in defaults.scopes:
        return (
            "Discord's Add App button installs the commands without the bot, which then cannot deal."
            f" {where} add the scope bot" + (f", with {permissions}." if missing else ".")
        )
    if missing and not defaults.permissions.administrator:
        return f"Discord's Add App button asks for too few permissions. {where} add {permissions}."
    return None


def _ask(settings: Settings, question: Callable[[discord.Client], Awaitable[Answer]]) -> Answer:
    """No gateway is opened, so a running bot is not disturbed and none of the day's logins is used."""

    async def ask() -> Answer:
        client = discord.Client(intents=discord.Intents(guilds=True), proxy=proxy.url_for(settings))
        async with client, asyncio.timeout(_TIMEOUT):
            await client.http.static_login(settings.require_token())
            return await question(client)

    logging.getLogger("discord.client").addFilter(logs.is_worth_logging)
    with connection_errors.explained(settings):
        return asyncio.run(ask())

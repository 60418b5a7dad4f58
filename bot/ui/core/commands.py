"""Slash commands' names and descriptions in each language, and registering them when they have changed."""

import hashlib
import json
import logging
from contextlib import suppress
from http import HTTPStatus
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.http import Route

from bot.problem import Problem
from bot.store import discord_ids
from bot.store.db.connection import NotSaved
from bot.store.db.database import Database
from bot.ui.core.texts import LANGUAGES, Texts, bundle, language_of

log = logging.getLogger(__name__)

ENTRY_POINT = 4
"""The type of the command that Discord creates when Activities are turned on."""

Declared = TypeVar("Declared", app_commands.Command[Any, ..., None], app_commands.Group)


def anywhere(command: Declared) -> Declared:
    """Let a command or a group work in DMs too, and in servers that the bot is not in.

    Its handlers and its buttons' routes use `Reply.server_id`, since `Reply.guild_id` refuses in a DM.
    """
    command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
    return command


def works_anywhere(command: app_commands.Command[Any, ..., Any] | app_commands.Group) -> bool:
    return (command.root_parent or command).allowed_contexts is not None


def described(key: str) -> app_commands.locale_str:
    """A description, or the name of a choice, by its Fluent id."""
    return app_commands.locale_str(str(Texts(LANGUAGES[0]).plain(key)), key=key)


def command_name(name: str, t: Texts) -> str:
    """A top-level command's name, as someone who reads that language sees it."""
    return str(t.plain(_name_key(name))) if bundle(t.language).has_message(_name_key(name)) else name


def _name_key(*names: str) -> str:
    return "-".join(["slash", *names]).replace(" ", "-").replace("_", "-")


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: Any
    ) -> str | None:
        language, key = language_of(locale), string.extras.get("key")
        if context.location in (Location.command_name, Location.group_name):
            key = _name_key(context.data.qualified_name)
        elif context.location is Location.parameter_name:
            key = _name_key("option", context.data.name)
        if language == LANGUAGES[0] or key is None or not bundle(language).has_message(key):
            return None
        return str(Texts(language).plain(key))


async def register(tree: app_commands.CommandTree[Any], db: Database, application_id: int) -> None:
    translator, commands = Translator(), tree.get_commands()
    await tree.set_translator(translator)
    # Discord refuses a command that names a kind of install which the application has not turned on.
    if tree.client.application and tree.client.application.user_integration_config:
        for command in filter(works_anywhere, tree.get_commands(type=discord.AppCommandType.chat_input)):
            command.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            )
    payload = [await command.get_translated_payload(tree, translator) for command in commands]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()

    # CommandTree.sync would leave out an Entry Point command, and Discord refuses that.
    http, path = tree.client.http, f"/applications/{application_id}/commands"
    registered = await http.request(Route("GET", path), params={"with_localizations": "true"})
    entry_points = [command for command in registered if command["type"] == ENTRY_POINT]
    # The digest alone is not enough: another program may have replaced the commands under the same token.
    names = {command["name"] for command in registered if command not in entry_points}
    same_names = names == {command.name for command in commands}
    if same_names and digest == await db.read(discord_ids.commands_digest, application_id):
        return
    try:
        await http.request(Route("PUT", path), json=[*payload, *entry_points])
    except discord.HTTPException as error:
        if error.status != HTTPStatus.BAD_REQUEST:
            raise
        # discord.py turns the positions in Discord's answer into the names of commands and options.
        fields = str(app_commands.CommandSyncFailure(error, commands)).splitlines()[1:]
        reason = ", ".join(line.strip() for line in fields or error.text.splitlines())
        raise Problem(
            f"Discord refused to register the slash commands (code {error.code}). {reason}"
        ) from error
    log.info("Registered %d commands", len(commands))
    with suppress(NotSaved):
        await db.write(discord_ids.keep_commands_digest, application_id, digest)

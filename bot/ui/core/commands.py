"""Slash commands' descriptions in each language, and registering the commands when they have changed."""

import hashlib
import json
import logging
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.store import discord_ids
from bot.store.db.connection import Database, NotSaved
from bot.ui.core.texts import LANGUAGES, Texts, language_of

log = logging.getLogger(__name__)


def described(key: str) -> app_commands.locale_str:
    """A description, or the name of a choice, by its Fluent id."""
    return app_commands.locale_str(str(Texts(LANGUAGES[0]).plain(key)), key=key)


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: Any
    ) -> str | None:
        language = language_of(locale)
        if language == LANGUAGES[0] or "key" not in string.extras:
            return None
        return str(Texts(language).plain(string.extras["key"]))


async def register(tree: app_commands.CommandTree[Any], db: Database, application_id: int) -> None:
    translator, commands = Translator(), tree.get_commands()
    await tree.set_translator(translator)
    payload = [await command.get_translated_payload(tree, translator) for command in commands]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    if digest == await discord_ids.commands_digest(db.reader, application_id):
        # Another program may have replaced them under the same token.
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command.name for command in commands}:
            return
    await tree.sync()
    log.info("Registered %d commands", len(commands))
    with suppress(NotSaved):
        await discord_ids.keep_commands_digest(db, application_id, digest)

"""How to start, and the commands that this member can use."""

from typing import Any

from discord import AppCommandOptionType, AppCommandType, Locale, Permissions
from discord.app_commands import CommandTree

from bot.reference.catalog import BOOKS, TOPICS
from bot.ui.core.commands import Translator, works_anywhere
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import Message, embed
from bot.ui.core.texts import Texts
from bot.ui.pages.rules import links
from bot.ui.solo.course import learn_button

_SUBCOMMANDS = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)
_FIRST = ("learn", "play", "seotda", "seka", "rules")
"""What a newcomer needs first. The other commands follow in the order of their cogs."""
_ON_YOUR_OWN = _FIRST[:2]
"""These need no table and no friend, so they come before the steps that open one."""


async def help_message(
    tree: CommandTree[Any], locale: Locale, t: Texts, invite: str | None, allowed: Permissions
) -> Message:
    """The commands come from the command tree, so that the list is never out of date.

    `invite` is the bot's invite link, given outside its servers, where only some commands work.
    """
    usable = [
        command
        for command in tree.get_commands(type=AppCommandType.chat_input)
        if (not invite or works_anywhere(command))
        and (command.default_permissions or Permissions()) <= allowed
    ]
    usable.sort(key=lambda command: _FIRST.index(command.name) if command.name in _FIRST else len(_FIRST))
    commands = [await command.get_translated_payload(tree, Translator()) for command in usable]
    start = t("help-outside", link=Markup(invite)) if invite else t("help-start")
    described = {command["name"]: _line(command, locale, t) for command in commands}
    lead = lines([described.pop(name, None) for name in _ON_YOUR_OWN])
    listed = lines([t("help-commands"), *described.values()])
    return Message(
        embed=embed(t("help-title"), lines([lead, start, listed], "\n\n"), footer=t.plain("help-play-money")),
        rows=[
            [learn_button(game, t) for game in BOOKS],
            links([TOPICS[key] for key in (*BOOKS, "table", "chips", "tournament")], t),
        ],
    )


def _line(command: dict[str, Any], locale: Locale, t: Texts) -> str:
    parts = [f"`{_name(part, locale)}`" for part in command["options"] if part["type"] in _SUBCOMMANDS]
    usage = lines([f"`/{_name(command, locale)}`", lines(parts, " · ")], " ")
    description = command["description_localizations"].get(locale.value, command["description"])
    return t("help-command", usage=usage, description=Markup(description))


def _name(command: dict[str, Any], locale: Locale) -> str:
    """As the member's own list of commands shows it."""
    return str(command["name_localizations"].get(locale.value, command["name"]))

"""The bot's registered slash commands, in one language, as the page's command box needs them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType, AppCommandType
from discord.ext.commands import AutoShardedBot

from bot.ui.core.texts import language_of

_GROUPING = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)

Payload = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Choice:
    name: str
    value: str | int | float | bool


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    name: str
    spellings: Sequence[str]
    """Its name in every language, any of which may be typed."""
    description: str
    type: str
    required: bool
    autocomplete: bool
    choices: Sequence[Choice]
    least: float | None
    most: float | None
    longest: int | None


@dataclass(frozen=True, slots=True)
class Command:
    id: str
    """Its English name, with that of any group: `chips give`."""
    name: str
    spellings: Sequence[str]
    description: str
    options: Sequence[Option]


async def registered_commands(bot: AutoShardedBot, language: str) -> dict[str, Command]:
    """By id. They are fetched from the simulated Discord, so they are what a real client would be given."""
    roots = [
        each.to_dict() for each in await bot.tree.fetch_commands() if each.type is AppCommandType.chat_input
    ]
    commands = [_command(path, language) for root in roots for path in _paths([root])]
    return {command.id: command for command in commands}


def _paths(path: list[Payload]) -> Iterator[list[Payload]]:
    """From a top-level command, through any groups, to each command that can be run."""
    children = [each for each in path[-1].get("options", ()) if each["type"] in _GROUPING]
    if not children:
        yield path
    for child in children:
        yield from _paths([*path, child])


def _command(path: list[Payload], language: str) -> Command:
    def name_in(language: str) -> str:
        return " ".join(_localized(part, "name", language) for part in path)

    locales = {locale for part in path for locale in part.get("name_localizations") or {}}
    english = " ".join(part["name"] for part in path)
    return Command(
        id=english,
        name=name_in(language),
        spellings=sorted({english, *(name_in(language_of(locale)) for locale in locales)}),
        description=_localized(path[-1], "description", language),
        options=[_option(each, language) for each in path[-1].get("options", ())],
    )


def _option(option: Payload, language: str) -> Option:
    return Option(
        id=option["name"],
        name=_localized(option, "name", language),
        spellings=sorted({option["name"], *(option.get("name_localizations") or {}).values()}),
        description=_localized(option, "description", language),
        type=AppCommandOptionType(option["type"]).name,
        required=bool(option.get("required")),
        autocomplete=bool(option.get("autocomplete")),
        choices=[choice_of(each, language) for each in option.get("choices") or ()],
        least=option.get("min_value"),
        most=option.get("max_value"),
        longest=option.get("max_length"),
    )


def choice_of(choice: Payload, language: str) -> Choice:
    return Choice(_localized(choice, "name", language), choice["value"])


def _localized(payload: Payload, field: str, language: str) -> str:
    return str((payload.get(f"{field}_localizations") or {}).get(language, payload[field]))

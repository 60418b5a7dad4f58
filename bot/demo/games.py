"""The top bar's choices, which are read from the bot's registered commands."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.demo.commands import Command
from bot.games.catalog import GAMES
from bot.ui.core.texts import Texts

TOURNAMENT_COMMAND = "tournament open"

# Patterns for the ids of the buttons that bring in the computers.
_TABLE_BUTTONS = ("^add-computer:.*easy", "^add-computer:.*hard")
_TOURNAMENT_BUTTONS = ("^tournament-enter:", "^tournament-start:.*fill")


@dataclass(frozen=True, slots=True)
class NewGame:
    """A command to run in the visitor's name, and the buttons to press on its answer."""

    group: str
    name: str
    command: str
    options: Mapping[str, object]
    buttons: Sequence[str]


def new_games(commands: Mapping[str, Command], t: Texts) -> list[NewGame]:
    tables = [variant for game in GAMES for variant in _variants(commands[game], t)]
    option, group = commands[TOURNAMENT_COMMAND].options[0], t("demo-tournament")  # It names the game.
    return tables + [
        NewGame(group, choice.name, TOURNAMENT_COMMAND, {option.id: choice.value}, _TOURNAMENT_BUTTONS)
        for choice in option.choices
    ]


def _variants(command: Command, t: Texts) -> Iterator[NewGame]:
    """The plain command, then each choice of each option but its first, which is the default."""
    group = t(f"game-{command.id}")
    yield NewGame(group, t("demo-usual-rules"), command.id, {}, _TABLE_BUTTONS)
    for option in command.options:
        for choice in option.choices[1:]:
            yield NewGame(group, choice.name, command.id, {option.id: choice.value}, _TABLE_BUTTONS)

"""The top bar's choices, which are read from the bot's registered commands."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.demo.commands import Command
from bot.games.catalog import GAMES
from bot.ui.core.texts import Texts

TOURNAMENT_COMMAND = "tournament open"

# Patterns for the ids of the buttons that bring in the computers.
_TABLE_BUTTONS = ("^add-computer:.*easy", "^add-computer:.*hard")
_TOURNAMENT_BUTTONS = ("^tournament-enter:", "^tournament-fill:")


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
    return [*tables, *_tournaments(commands[TOURNAMENT_COMMAND], t)]


def _variants(command: Command, t: Texts) -> Iterator[NewGame]:
    """The plain command, then each choice of each option but its first, which is the default."""
    group = t(f"game-{command.id}")
    yield NewGame(group, t("demo-usual-rules"), command.id, {}, _TABLE_BUTTONS)
    for option in command.options:
        for choice in option.choices[1:]:
            yield NewGame(group, choice.name, command.id, {option.id: choice.value}, _TABLE_BUTTONS)


def _tournaments(command: Command, t: Texts) -> Iterator[NewGame]:
    """One for each choice of the command's first option, which names the game."""
    game = command.options[0]
    for choice in game.choices:
        yield NewGame(
            t("demo-tournament"), choice.name, command.id, {game.id: choice.value}, _TOURNAMENT_BUTTONS
        )

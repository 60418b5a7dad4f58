"""What the page can ask a member to do."""

from dataclasses import asdict
from functools import partial
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, validate_call
from simcord import InteractionResult

from bot.demo.client import Client
from bot.demo.commands import Command, choice_of
from bot.demo.visit import Visit
from bot.i18n import Refusal

Options = dict[str, str | int | float | bool]
Outcome = dict[str, Any]
"""What the page needs besides the messages: a form to open, or suggestions."""

KINDS = ("say", "run", "autocomplete", "click", "select", "submit", "dismiss", "start")


class Actions:
    """A method for each of `KINDS`. What the page sends is checked against its annotations."""

    def __init__(self, visit: Visit, client: Client, channel: object) -> None:
        """`channel` is the id of the one that the page has open."""
        self._visit, self._client = visit, client
        self._channel = partial(client.channel, TypeAdapter(int).validate_python(channel))

    @validate_call
    async def say(self, text: Annotated[str, Field(min_length=1, max_length=2000)]) -> None:
        await self._client.say(self._channel(), text)

    @validate_call
    async def run(self, command: str, options: Options) -> Outcome:
        return _outcome(await self._client.run(self._channel(), self._command(command), options))

    @validate_call
    async def autocomplete(self, command: str, option: str, text: str, options: Options) -> Outcome:
        asked = self._client.autocomplete(self._channel(), self._command(command), option, text, options)
        return {"choices": [asdict(choice_of(each, self._visit.texts.language)) for each in await asked]}

    @validate_call
    async def click(self, message: int, control: str) -> Outcome:
        return _outcome(await self._client.click(self._channel(), message, control))

    @validate_call
    async def select(self, message: int, control: str, values: list[str]) -> Outcome:
        return _outcome(await self._client.select(self._channel(), message, control, values))

    @validate_call
    async def submit(self, form: str, values: dict[str, str]) -> Outcome:
        return _outcome(await self._client.submit(form, values))

    @validate_call
    async def dismiss(self, message: int) -> None:
        self._client.dismiss(message)

    @validate_call
    async def start(self, game: int) -> None:
        if game not in range(len(self._visit.games)):
            raise Refusal("demo-gone")
        await self._visit.start(self._visit.games[game])

    def _command(self, name: str) -> Command:
        if name not in self._visit.commands:
            raise Refusal("demo-command-not-here")
        return self._visit.commands[name]


def _outcome(result: InteractionResult) -> Outcome:
    if not result.acknowledged:
        raise Refusal("demo-no-answer")
    return {"form": result.modal}

"""What the page can ask a member to do, checked as it arrives."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter
from simcord import InteractionResult

from bot.demo.client import Client
from bot.demo.commands import Command, choice_of
from bot.demo.visit import Visit
from bot.i18n import Refusal

Options = dict[str, str | int | float | bool]


class Say(BaseModel):
    kind: Literal["say"]
    channel: int
    text: str = Field(min_length=1, max_length=2000)


class Run(BaseModel):
    kind: Literal["run"]
    channel: int
    command: str
    options: Options


class Autocomplete(BaseModel):
    kind: Literal["autocomplete"]
    channel: int
    command: str
    option: str
    text: str
    options: Options


class Click(BaseModel):
    kind: Literal["click"]
    channel: int
    message: int
    control: str


class Select(BaseModel):
    kind: Literal["select"]
    channel: int
    message: int
    control: str
    values: list[str]


class Submit(BaseModel):
    kind: Literal["submit"]
    form: str
    values: dict[str, str]


class Dismiss(BaseModel):
    kind: Literal["dismiss"]
    message: int


class Start(BaseModel):
    kind: Literal["start"]
    game: int


Action = Say | Run | Autocomplete | Click | Select | Submit | Dismiss | Start
ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="kind")])


async def perform(action: Action, visit: Visit, client: Client) -> dict[str, Any]:
    """Return what the page needs besides the messages: a form to open, or suggestions."""
    match action:
        case Say():
            await client.say(client.channel(action.channel), action.text)
        case Run():
            channel, command = client.channel(action.channel), _command(visit, action.command)
            return _outcome(await client.run(channel, command, action.options))
        case Autocomplete():
            channel, command = client.channel(action.channel), _command(visit, action.command)
            choices = await client.autocomplete(channel, command, action.option, action.text, action.options)
            return {"choices": [asdict(choice_of(each, visit.texts.language)) for each in choices]}
        case Click():
            return _outcome(
                await client.click(client.channel(action.channel), action.message, action.control)
            )
        case Select():
            channel = client.channel(action.channel)
            return _outcome(await client.select(channel, action.message, action.control, action.values))
        case Submit():
            return _outcome(await client.submit(action.form, action.values))
        case Dismiss():
            client.dismiss(action.message)
        case Start():
            if action.game not in range(len(visit.games)):
                raise Refusal("demo-gone")
            await visit.start(visit.games[action.game])
    return {}


def _command(visit: Visit, name: str) -> Command:
    if name not in visit.commands:
        raise Refusal("demo-command-not-here")
    return visit.commands[name]


def _outcome(result: InteractionResult) -> dict[str, Any]:
    if not result.acknowledged:
        raise Refusal("demo-no-answer")
    return {"form": result.modal}

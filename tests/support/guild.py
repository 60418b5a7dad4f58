"""The `Driver` for SimCord: a server with the real bot in it, and people to play there."""

from contextlib import asynccontextmanager

import discord
import simcord

from bot.client import create_bot
from bot.config import Settings
from tests.support.driver import Driver
from tests.support.simcord_internals import SimCordInternals, timers_wait_for_the_test
from tests.support.stacked import StackedRng
from tests.support.taps import Taps

EPHEMERAL = discord.MessageFlags(ephemeral=True).value
PATIENCE = 30
"""Real seconds that the bot has to go quiet in, which is generous for the sake of busy machines."""


def text_of(message):
    """All that a message says, alt text included."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
        parts += [text for field in embed.fields for text in (field.name, field.value)]
    parts += [attachment.description for attachment in message.attachments]
    return "\n".join(filter(None, parts)).replace("\N{VARIATION SELECTOR-15}", "")


def answer(result):
    """The message that an interaction was answered with, and not one that its token carried later."""
    if result.response and result.ephemeral and not result.deferred:
        return result.response.message
    notes = [
        each.message
        for each in result.followups
        if not (_is_from_the_table(each.message) or is_welcome(each.message))
    ]
    return notes[-1] if notes else (result.response or result.followups[-1]).message


def _is_from_the_table(message):
    routes = {item.custom_id.split(":")[0] for row in message.components for item in row.children}
    is_panel = bool(message.attachments) and routes <= {"pick"}
    return is_panel or bool(routes & {"join", "cards", "how-to-play"})


def is_welcome(message):
    return any(words in message.content for words in ("Welcome to", "환영해요", "добро пожаловать"))


def said(result):
    """What an interaction was told in private."""
    message = answer(result)
    assert message.flags.ephemeral, f"the answer is public: {text_of(message)}"
    return text_of(message)


def rows_of(message):
    """The labels of a message's buttons, row by row."""
    return [[button.label for button in row.children if _is_button(button)] for row in message.components]


def labels_of(message):
    return [label for row in rows_of(message) for label in row]


def button_id(message, label):
    """Of the first button whose label starts with `label`."""
    for row in message.components:
        for button in filter(_is_button, row.children):
            if button.label.startswith(label):
                return button.custom_id
    raise AssertionError(f"no {label} among {labels_of(message)} on:\n{text_of(message)}")


def route_id(message, route):
    """Of the first control with that route, whatever the language of its label."""
    ids = [item.custom_id for row in message.components for item in row.children]
    return next(each for each in ids if each.split(":")[0] == route)


def _is_button(component):
    return isinstance(component, discord.Button)


class Guild(Driver):
    def __init__(self, env, settings, rng):
        self.env, self.settings, self.rng = env, settings, rng
        self.internals, self.taps = SimCordInternals(env), Taps(env.backend)
        self.handle = env.create_guild()
        self.id = self.handle.id
        self.channel = self.handle.create_text_channel("cards")

    def member(self, name, *, nick=None, locale=None, **permissions):
        roles = (
            [self.handle.create_role(name, permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        member = self.handle.add_member(self.env.create_user(name), roles=roles, nick=nick)
        if locale:
            self.internals.locales[member.id] = locale
        return member

    @property
    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    @property
    def live(self):
        """The table's newest public message."""
        return self.public[-1]

    @property
    def question(self):
        """The line of the prompt that says whose turn it is."""
        return self.live.content.splitlines()[-1]

    @property
    def text(self):
        return text_of(self.live)

    async def details(self, member):
        """The whole of the last hand's result in words."""
        return said(await self.press_route(member, "details"))

    def pinged(self):
        """Whom the newest message that the bot posted here was allowed to notify."""
        here = (f"/channels/{self.channel.id}/messages", "/interactions/", "/webhooks/")
        sent = [
            each for each in self.env.http_requests if each.method == "POST" and each.path.startswith(here)
        ]
        bodies = [each.json.get("data", each.json) for each in sent if each.json.get("type", 4) == 4]
        posts = [body for body in bodies if not body.get("flags", 0) & EPHEMERAL]
        allowed = posts[-1]["allowed_mentions"]
        assert allowed["parse"] == []
        return [int(user_id) for user_id in allowed.get("users", [])]

    def panels(self, member):
        """The private messages in the channel that show this member their cards, the newest last."""
        private = [each for each in self.channel.history(viewer=member) if each.flags.ephemeral]
        private = [each for each in private if not is_welcome(each)]
        return [each for each in private if any("card" in file.filename for file in each.attachments)]

    def panel(self, member):
        (panel,) = self.panels(member)
        return panel

    def dms(self, member):
        return member.user.dm_channel.history()

    async def slash(self, member, command, /, **options):
        return await member.slash(self.channel, command, **options)

    async def press(self, member, label, message=None):
        message = message or self.live
        return await member.click(message, custom_id=button_id(message, label))

    async def press_route(self, member, route):
        return await member.click(self.live, custom_id=route_id(self.live, route))

    def private_answer(self, result):
        return answer(result) if result.response and result.response.message.flags.ephemeral else None

    async def choose(self, member, message, *values, menu=0):
        menus = [item for row in message.components for item in row.children if not _is_button(item)]
        return await member.select(message, list(values), custom_id=menus[menu].custom_id)

    async def type_in(self, member, form, text):
        return await member.submit_modal(form, {"typed": text})

    async def open_setting(self, host, name):
        """Returns the `/table rules` whose answer now has the menu of that setting's values."""
        panel = await self.slash(host, "table rules")
        if name not in [option.value for option in answer(panel).components[0].children[0].options]:
            await host.click(answer(panel), custom_id=route_id(answer(panel), "rules-page"))
        await self.choose(host, answer(panel), name)
        return panel

    async def set_rules(self, host, **settings):
        """Change settings through the host's menus. The others must then accept."""
        for name, value in settings.items():
            panel = await self.open_setting(host, name)
            await self.choose(host, answer(panel), str(value), menu=1)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self):
        await self.env.bot.close()
        await self.env.restart_bot(create_bot(self.settings, self.rng))


@asynccontextmanager
async def open_guild(database, **settings):
    unhindered = {"flood_burst": 1000, "requests_per_second": 1000, "follow_ups_per_minute": 1000}
    settings = Settings(database=database, _env_file=None, **unhindered | settings)
    rng = StackedRng(1)
    with timers_wait_for_the_test():
        async with simcord.run(create_bot(settings, rng), shard_count=1, settle_timeout=PATIENCE) as env:
            try:
                yield Guild(env, settings, rng)
            finally:
                await env.bot.close()

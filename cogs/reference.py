"""`/rules`, `/judge` and `/help`."""

import asyncio
from functools import cache
from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.reference.book import AmbiguousCard
from bot.reference.catalog import TOPICS, how_to_play
from bot.reference.judging import judge_shorthand, judge_text
from bot.reference.search import Finder
from bot.reference.topic import Topic
from bot.ui.core.commands import described
from bot.ui.core.cooldown import Cooldown
from bot.ui.core.message import Message, custom_id
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.core.texts import Texts, language_of
from bot.ui.pages import rules
from bot.ui.pages.help import help_message
from bot.ui.pages.sharing import fingerprint
from bot.ui.pages.verdict import verdict_message, which_card_message
from cogs.base import Cog, replying

_SUGGESTIONS, _NEAREST = 25, 5
_AUTOCOMPLETE_BURST = 40
"""Discord asks for suggestions at nearly every keystroke, so a member gets many before being slowed."""


class Reference(Cog):
    async def cog_load(self) -> None:
        self._autocompletes = Cooldown(_AUTOCOMPLETE_BURST)

    @app_commands.command(description=described("command-rules"))
    @app_commands.describe(topic=described("option-topic"))
    @replying
    async def rules(self, reply: Reply, topic: str | None = None) -> None:
        await reply.private(await self._look_up(reply, topic or ""))

    @route("rules")
    async def look_up_again(self, reply: Reply, owner: int, text: str) -> None:
        reply.require_owner(owner)
        await reply.update(await self._look_up(reply, text))

    @rules.autocomplete("topic")
    async def suggest_topics(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if not self._autocompletes.admit(interaction.user.id):
            return []
        t, table = Texts(language_of(interaction.locale)), self._setup_at(interaction.channel_id or 0)
        topics = await asyncio.to_thread(lambda: _finder().nearest(typed, table, _SUGGESTIONS))
        return [Choice(name=str(rules.label_of(topic, t)), value=topic.key) for topic in topics]

    @route("topic")
    async def open_page(self, reply: Reply, key: str = "") -> None:
        """A private page is replaced. A shared one stays as it is, and the new page is sent privately."""
        message, clicked = await self._page(reply, _topic(key or reply.chosen[0])), reply.interaction.message
        await (reply.update if clicked and clicked.flags.ephemeral else reply.private)(message)

    @route("share-topic")
    async def share_page(self, reply: Reply, owner: int, key: str, shown_for: str) -> None:
        table = self._setup_as_shown(reply, shown_for)
        await self.share(reply, owner, key, lambda t: rules.page_message(_topic(key), table, t))

    @app_commands.command(description=described("command-judge"))
    @app_commands.describe(hands=described("option-hands"))
    @replying
    async def judge(self, reply: Reply, hands: str) -> None:
        await reply.private(await self._verdict(reply, hands))

    @route("judge")
    async def judge_again(self, reply: Reply, owner: int, hands: str) -> None:
        reply.require_owner(owner)
        await reply.update(await self._verdict(reply, hands))

    @route("share-verdict")
    async def share_verdict(self, reply: Reply, owner: int, game: str, hands: str, shown_for: str) -> None:
        table = self._setup_as_shown(reply, shown_for)
        await self.share(
            reply, owner, hands, lambda t: verdict_message(judge_shorthand(game, hands, table), table, t)
        )

    @app_commands.command(description=described("command-help"))
    @replying
    async def help(self, reply: Reply) -> None:
        tree = cast(commands.Bot, reply.interaction.client).tree
        await reply.private(await help_message(tree, reply.interaction.locale, reply.texts))

    def _setup_at(self, channel_id: int) -> Setup | None:
        table = self.registry.at(channel_id)
        return table.state.setup if table else None

    def _setup_as_shown(self, reply: Reply, shown_for: str) -> Setup | None:
        table = self._setup_at(reply.channel_id)
        if fingerprint(table) != shown_for:
            raise Refusal("reference-table-changed")
        return table

    async def _look_up(self, reply: Reply, text: str) -> Message:
        table, t = self._setup_at(reply.channel_id), reply.texts
        if not text.strip():
            return await self._page(reply, how_to_play(table))
        try:
            topic = await asyncio.to_thread(lambda: _finder().find(text, table))
        except AmbiguousCard as ambiguous:
            return which_card_message(ambiguous, "rules", reply.user_id, t)
        if topic:
            return await self._page(reply, topic)
        nearest = await asyncio.to_thread(_finder().nearest, text, table, _NEAREST)
        return rules.not_found_message(text, nearest, t)

    async def _page(self, reply: Reply, topic: Topic) -> Message:
        table, t = self._setup_at(reply.channel_id), reply.texts
        message = await asyncio.to_thread(rules.page_message, topic, table, t)
        return rules.shareable(
            message, t, custom_id("share-topic", reply.user_id, topic.key, fingerprint(table))
        )

    async def _verdict(self, reply: Reply, hands: str) -> Message:
        table, t = self._setup_at(reply.channel_id), reply.texts
        try:
            judged = await asyncio.to_thread(judge_text, hands, table)
        except AmbiguousCard as ambiguous:
            return which_card_message(ambiguous, "judge", reply.user_id, t)
        message = await asyncio.to_thread(verdict_message, judged, table, t)
        share = custom_id(
            "share-verdict", reply.user_id, judged.book.game.name, judged.shorthand, fingerprint(table)
        )
        return rules.shareable(message, t, share)


@cache
def _finder() -> Finder:
    return Finder(rules.in_every_language)


def _topic(key: str) -> Topic:
    if key not in TOPICS:
        raise Refusal("reference-topic-gone")
    return TOPICS[key]

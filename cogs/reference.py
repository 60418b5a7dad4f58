"""`/rules`, `/judge` and `/help`."""

import asyncio
from functools import cache
from typing import cast

import discord
from discord.app_commands import Choice
from discord.ext import commands

from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.reference.book import Ambiguous
from bot.reference.catalog import BOOKS, TOPICS, how_to_play
from bot.reference.judging import Judgement, judge_shorthand, judge_text
from bot.reference.passages import passages
from bot.reference.search import Answers, Finder
from bot.reference.topic import Topic
from bot.ui.core.commands import anywhere
from bot.ui.core.cooldown import Cooldown
from bot.ui.core.message import Message, custom_id
from bot.ui.core.permissions import invite_link
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.core.texts import Texts, language_of
from bot.ui.pages import rules
from bot.ui.pages.answers import answer_message, build_finder, not_found_message
from bot.ui.pages.help import help_message
from bot.ui.pages.sharing import fingerprint
from bot.ui.pages.verdict import has_conditions, verdict_message, which_message
from cogs.base import Cog, command

_SUGGESTIONS, _LONGEST_CHOICE = 25, 100
_AUTOCOMPLETE_BURST = 40
"""Discord asks for suggestions at nearly every keystroke, so a member gets many before being slowed."""


class Reference(Cog):
    async def cog_load(self) -> None:
        self._autocompletes = Cooldown(_AUTOCOMPLETE_BURST)

    @anywhere
    @command("command-rules", topic="option-topic")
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
        is_question, topics = await asyncio.to_thread(lambda: _finder().suggest(typed, table))
        # Enter picks the first suggestion, so a question must be the first or it could not be asked.
        asked = [Choice(name=typed, value=typed)] if is_question and len(typed) <= _LONGEST_CHOICE else []
        pages = [
            Choice(name=str(rules.label_of(topic, t)), value=topic.key) for topic in topics[:_SUGGESTIONS]
        ]
        return [*asked, *pages][:_SUGGESTIONS]

    @route("topic")
    async def open_page(self, reply: Reply, key: str = "") -> None:
        await _show(reply, await self._page(reply, _topic(key or reply.chosen[0])))

    @route("answer")
    async def open_answer(self, reply: Reply, key: str, game: str) -> None:
        await _show(reply, await self._answer(reply, _one_answer(key, game)))

    @route("share-answer", is_move=True)
    async def share_answer(self, reply: Reply, owner: int, key: str, game: str, shown_for: str) -> None:
        table, server = self._setup_as_shown(reply, shown_for), await self.server_settings(reply)
        await self.share(
            reply, owner, key, lambda t: answer_message(_one_answer(key, game), table, t, server)
        )

    @route("share-topic", is_move=True)
    async def share_page(self, reply: Reply, owner: int, key: str, shown_for: str) -> None:
        table, server = self._setup_as_shown(reply, shown_for), await self.server_settings(reply)
        await self.share(reply, owner, key, lambda t: rules.page_message(_topic(key), table, t, server))

    @anywhere
    @command("command-judge", hands="option-hands")
    async def judge(self, reply: Reply, hands: str) -> None:
        await reply.private(await self._verdict(reply, hands))

    @route("judge")
    async def judge_again(self, reply: Reply, owner: int, hands: str) -> None:
        reply.require_owner(owner)
        await reply.update(await self._verdict(reply, hands))

    @route("share-verdict", is_move=True)
    async def share_verdict(self, reply: Reply, owner: int, game: str, hands: str, shown_for: str) -> None:
        table = self._setup_as_shown(reply, shown_for)
        await self.share(
            reply, owner, hands, lambda t: verdict_message(judge_shorthand(game, hands, table), table, t)
        )

    @anywhere
    @command("command-help")
    async def help(self, reply: Reply) -> None:
        tree = cast(commands.Bot, reply.interaction.client).tree
        invite = None if reply.server_id else invite_link(reply.interaction.application_id)
        locale, allowed = reply.interaction.locale, reply.interaction.permissions
        await reply.private(await help_message(tree, locale, reply.texts, invite, allowed))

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
            found = await asyncio.to_thread(lambda: _finder().find(text, table))
        except Ambiguous as ambiguous:
            return which_message(ambiguous, "rules", reply.user_id, t)
        if isinstance(found, Topic):
            return await self._page(reply, found)
        if isinstance(found, Judgement):
            return await self._shareable_verdict(reply, found, table)
        return await self._answer(reply, found) if found.best_first else not_found_message(text, t)

    async def _page(self, reply: Reply, topic: Topic) -> Message:
        table, t = self._setup_at(reply.channel_id), reply.texts
        message = await asyncio.to_thread(
            rules.page_message, topic, table, t, await self.server_settings(reply)
        )
        return rules.shareable(
            message, t, custom_id("share-topic", reply.user_id, topic.key, fingerprint(table))
        )

    async def _answer(self, reply: Reply, answers: Answers) -> Message:
        table, t = self._setup_at(reply.channel_id), reply.texts
        message = await asyncio.to_thread(
            answer_message, answers, table, t, await self.server_settings(reply)
        )
        key, game = answers.best_first[0].key, answers.game.game.name if answers.game else ""
        share = custom_id("share-answer", reply.user_id, key, game, fingerprint(table))
        return rules.shareable(message, t, share) if answers.is_certain else message

    async def _verdict(self, reply: Reply, hands: str) -> Message:
        table, t = self._setup_at(reply.channel_id), reply.texts
        try:
            judged = await asyncio.to_thread(judge_text, hands, table)
        except Ambiguous as ambiguous:
            return which_message(ambiguous, "judge", reply.user_id, t)
        return await self._shareable_verdict(reply, judged, table)

    async def _shareable_verdict(self, reply: Reply, judged: Judgement, table: Setup | None) -> Message:
        t = reply.texts
        message = await asyncio.to_thread(verdict_message, judged, table, t)
        share = custom_id(
            "share-verdict", reply.user_id, judged.book.game.name, judged.shorthand, fingerprint(table)
        )
        # The button holds only the cards shown, which would post an example as if it were the whole verdict.
        return message if has_conditions(judged) else rules.shareable(message, t, share)


@cache
def _finder() -> Finder:
    """Built at the first lookup, so that it adds nothing to start-up."""
    return build_finder()


async def _show(reply: Reply, message: Message) -> None:
    """A private page is replaced. A shared one stays as it is, and the new page is sent privately."""
    await (reply.update if reply.is_on_private_message else reply.private)(message)


def _one_answer(key: str, game: str) -> Answers:
    if key not in passages():
        raise Refusal("reference-topic-gone")
    return Answers([passages()[key]], is_certain=True, game=BOOKS.get(game))


def _topic(key: str) -> Topic:
    if key not in TOPICS:
        raise Refusal("reference-topic-gone")
    return TOPICS[key]

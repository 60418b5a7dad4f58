"""The member that a command's option names."""

import discord

from bot.i18n import Refusal
from bot.names import readable_name
from bot.state.table import Person
from bot.store.db.database import Database
from bot.store.economy import accounts
from bot.store.economy.accounts import Account
from bot.ui.core.reply import Reply
from bot.ui.core.texts import LANGUAGES
from bot.ui.pages.member_names import names_of


def chip_holder(user: discord.User | discord.Member, may_have_left: bool = False) -> Person:
    """Someone who can have chips here."""
    name = readable_name(user.display_name, user.name)
    if user.bot:
        raise Refusal("chips-no-bots", name=name)
    if not (may_have_left or isinstance(user, discord.Member)):
        raise Refusal("chips-not-a-member", name=name)
    return Person(user.id, user.display_name, user.name, LANGUAGES[0])


def name_for(reply: Reply, member: Account | Person) -> str:
    """Their name, with their username if it could be taken for the asker's."""
    is_asker = (member.user_id if isinstance(member, Account) else member.id) == reply.user_id
    return names_of([member] if is_asker else [member, reply.person], reply.texts)[0]


async def account_asked_for(
    reply: Reply, db: Database, now: float, member: discord.User | None = None
) -> Account:
    """The asker's own is opened if need be. Looking someone else up stores nothing about them."""
    if member is None or member.id == reply.user_id:
        own = (await db.read(accounts.find, reply.guild_id, reply.user_id)).get(reply.user_id)
        return own or await db.write(accounts.open_account, reply.guild_id, reply.person, now)
    other = chip_holder(member)
    found = await db.read(accounts.find, reply.guild_id, other.id)
    if not found:
        # The same words for a newcomer and for someone who has deleted their data, which stays their secret.
        raise Refusal("chips-no-account", name=name_for(reply, other))
    return found[other.id]._replace(name=other.name, username=other.username)

"""Whether the bot is in a server, and whether it may run a table in a channel there."""

import discord
from discord.app_commands import Command

from bot.i18n import Refusal, phrase
from bot.ui.core import errors
from bot.ui.core.commands import works_anywhere
from bot.ui.core.markup import Markup

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,  # Only for a tournament of several tables.
)
"""What the invite link asks for. Only pages such as /rules use embeds, so a table can do without them."""


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def lacks_bot_user(interaction: discord.Interaction) -> bool:
    """Whether it comes from a server that the bot is not in, though its commands can be used there."""
    return interaction.guild_id is not None and interaction.client.get_guild(interaction.guild_id) is None


def require_server(interaction: discord.Interaction) -> None:
    """Refuse a command outside the servers that the bot is in, unless it works anywhere."""
    command = interaction.command
    if not isinstance(command, Command) or works_anywhere(command):
        return
    if interaction.guild_id is None:
        raise Refusal("servers-only")
    if lacks_bot_user(interaction):
        raise Refusal("bot-user-missing", link=Markup(invite_link(interaction.application_id)))


async def require_permissions(interaction: discord.Interaction) -> None:
    """Refuse, naming the cure, unless the bot can post a table here with its own token."""
    channel, allowed = interaction.channel, interaction.app_permissions
    missing = [phrase(f"permission-{name.replace('_', '-')}") for name in _missing(channel, allowed)]
    if missing:
        raise Refusal("permissions-missing", permissions=tuple(missing), count=len(missing))
    if isinstance(channel, discord.Thread) and not allowed.manage_threads:
        if channel.locked:
            raise Refusal("thread-locked")
        if channel.is_private() and await _is_hidden(interaction.client, channel):
            assert interaction.client.user
            raise Refusal("thread-private", bot=Markup(interaction.client.user.mention))


def may_post(where: discord.PartialMessageable) -> bool:
    """Whether the bot is known to be allowed to post there now, from what the gateway has told it."""
    guild = where.guild
    channel = guild.get_channel_or_thread(where.id) if guild and guild.me else None
    if channel is None or (isinstance(channel, discord.Thread) and (channel.locked or not channel.parent)):
        return False
    return not _missing(channel, channel.permissions_for(channel.guild.me))


def _missing(channel: object, allowed: discord.Permissions) -> list[str]:
    in_thread = isinstance(channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages", "attach_files")
    return [name for name in needed if not getattr(allowed, name)]


async def _is_hidden(client: discord.Client, thread: discord.Thread) -> bool:
    """An interaction does not say whether the bot is in a private thread, so Discord is asked."""
    try:
        await client.fetch_channel(thread.id)
    except errors.DISCORD_ERRORS as error:
        return errors.channel_is_lost(error)
    return False

"""Who can see a channel or a thread. One that the bot does not know counts as hidden."""

import discord

from bot.ui.core.reply import Reply


def everyone_can_see(reply: Reply, channel_id: int) -> bool:
    channel, is_private_thread = _channel_or_parent(reply, channel_id)
    if channel is None or is_private_thread:
        return False
    return channel.permissions_for(channel.guild.default_role).view_channel


def asker_can_see(reply: Reply, channel_id: int) -> bool:
    """Who is in a private thread is unknown, so one counts only from inside, or with Manage Threads."""
    if channel_id == reply.channel_id:
        return True
    (channel, is_private_thread), member = _channel_or_parent(reply, channel_id), reply.interaction.user
    if channel is None or not isinstance(member, discord.Member):
        return False
    allowed = channel.permissions_for(member)
    return allowed.view_channel and (allowed.manage_threads or not is_private_thread)


def _channel_or_parent(reply: Reply, channel_id: int) -> tuple[discord.abc.GuildChannel | None, bool]:
    """The channel whose permissions apply, and whether the id is that of a private thread in it."""
    guild, here = reply.interaction.guild, reply.interaction.channel
    is_this_thread = isinstance(here, discord.Thread) and here.id == channel_id
    place = here if is_this_thread else guild.get_channel_or_thread(channel_id) if guild else None
    if isinstance(place, discord.Thread):
        return place.parent, place.is_private()
    return place if isinstance(place, discord.abc.GuildChannel) else None, False

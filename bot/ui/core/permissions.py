"""What the bot must be allowed to do in a channel."""

import discord

from bot.i18n import Refusal, phrase

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def require_permissions(interaction: discord.Interaction) -> None:
    sending = (
        "send_messages_in_threads" if isinstance(interaction.channel, discord.Thread) else "send_messages"
    )
    missing = [
        phrase(f"permission-{name.replace('_', '-')}")
        for name in ("view_channel", sending, "embed_links", "attach_files")
        if not getattr(interaction.app_permissions, name)
    ]
    if missing:
        raise Refusal("permissions-missing", permissions=tuple(missing), count=len(missing))

"""Using the bot outside its servers. SimCord has DMs, but no user installs, so those are made here."""

from contextlib import contextmanager

USER_INSTALL = "1"


@contextmanager
def through_user_install(guild, user):
    """Interactions arrive as from a user's own install, in a server that has never had the bot."""

    def rewrite(event, payload):
        if event == "INTERACTION_CREATE":
            payload["authorizing_integration_owners"] = {USER_INSTALL: str(user.id)}
            payload["guild_id"] = payload["channel"]["guild_id"] = str(strange_server)

    strange_server, subscribers = guild.env.backend.snowflake(), guild.env.backend.subscribers
    subscribers.insert(0, rewrite)
    try:
        yield strange_server
    finally:
        subscribers.remove(rewrite)

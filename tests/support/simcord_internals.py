"""What SimCord has no public way to do: locales, stale or simultaneous clicks, and patient timers.

It uses SimCord's private parts, as a few other harnesses do. That is why SimCord's version is pinned.
"""

from unittest.mock import patch

from simcord import InteractionResult, interactions
from simcord.backend import serializers
from simcord.enums import InteractionType


def timers_wait_for_the_test():
    """Leave every timer to `advance_time`, where SimCord would sit out a short one in real time."""

    def is_parked(state, timer, deadline):
        return timer.when is not None and timer.when > state.virtual_time

    return patch("simcord.env._callback_is_parked", is_parked)


class SimCordInternals:
    def __init__(self, env):
        self._env = env
        self.locales = {}
        """Discord locales by user id, and by server id."""
        env.backend.subscribers.insert(0, self._add_locales)

    def _add_locales(self, event, payload):
        if event == "INTERACTION_CREATE" and "member" in payload:
            payload["locale"] = self.locales.get(int(payload["member"]["user"]["id"]), "en-US")
            payload["guild_locale"] = self.locales.get(int(payload["guild_id"]), "en-US")

    async def click(self, message, *clicks):
        """Send (member, custom id) clicks all at once, whether or not the message still has those buttons."""
        backend, results = self._env.backend, []
        stored = backend.get_message(message.channel.id, message.id)
        for member, custom_id in clicks:
            record, payload = interactions.base_payload(
                backend,
                type=InteractionType.MESSAGE_COMPONENT,
                channel_id=message.channel.id,
                guild_id=member.guild.id,
                user_id=member.id,
                data={"custom_id": custom_id, "component_type": 2},
            )
            record.source_message_id = message.id
            backend.emit(
                "INTERACTION_CREATE", payload | {"message": serializers.message_payload(backend, stored)}
            )
            results.append(InteractionResult(self._env, record))
        await self._env.settle()
        return results

    def unanswered(self):
        return [record for record in self._env.backend.interactions.values() if not record.responded]

"""The databases that released versions left behind, and the Discord servers that they belong to.

Each version's recorder made its two data files. They stand for what hosts have on their disks, so a test that
fails against them is mended in the bot, never in the data.
"""

import gzip
import json
from pathlib import Path
from unittest.mock import patch

import discord

from tests.support.guild import answer

HERE = Path(__file__).parent
RELEASES = {
    version: json.loads((HERE / f"{version}.json").read_text("utf-8")) for version in ("1.0.0", "1.1.0")
}
OLD_TEXT = "Posted before the upgrade"


def copy_database(path, version="1.0.0"):
    for suffix in ("-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    path.write_bytes(gzip.decompress((HERE / f"{version}.db.gz").read_bytes()))


class UpgradedBot:
    """Today's bot on a release's database, with every server, member, channel and message in place."""

    def __init__(self, guild, version):
        self.version, self.release = version, RELEASES[version]
        self.guild, self._env, self._backend = guild, guild.env, guild.env.backend
        self._users, self._members, self.channels = {}, {}, {}

    async def start(self):
        await self.guild.wait(self.release["seconds"] + 60)
        for server in self.release["servers"]:
            self._create_server(server)
        for name, export in self.release["exports"].items():
            if export["dm_channel_id"]:
                with self._next_id(int(export["dm_channel_id"])):
                    self._backend.get_dm_channel(self._users[name].id)
        await self._env.settle()

        await self._env.bot.close()
        copy_database(self.guild.settings.database, self.version)
        await self.guild.restart()

    def member(self, name, server=None):
        return self._members[server or self.release["servers"][0]["id"], name]

    async def export_of(self, name):
        channel = self.channels[self.release["servers"][0]["channel"]]
        (file,) = answer(await self.member(name).slash(channel, "privacy export")).attachments
        return json.loads(await file.read())

    def live(self, table):
        """The newest public message that has buttons."""
        history = self.channels[table["channel"]].history()
        return [message for message in history if message.components and not message.flags.ephemeral][-1]

    async def click(self, member, message, button):
        (result,) = await self.guild.internals.click(message, (member, button))
        return result

    def _create_server(self, server):
        handle = self._env.create_guild(id=server["id"])
        admins = handle.create_role("admins", permissions=discord.Permissions(manage_guild=True))
        for name, user_id in server["members"].items():
            if name not in self._users:
                with self._next_id(user_id):
                    self._users[name] = self._env.create_user(name)
            roles = [admins] if name == server["admin"] else []
            self._members[server["id"], name] = handle.add_member(self._users[name], roles=roles)

        self._create_channel(handle, "cards", server["channel"])
        for table in self.release["tables"]:
            if table["server"] == server["id"]:
                self._create_channel(handle, table["name"], table["channel"])
                self._create_messages(table)
        for tournament in self.release.get("tournaments", []):
            if tournament["server"] == server["id"]:
                self._create_channel(handle, tournament["name"], tournament["channel"])
                self._create_threads(self.channels[tournament["channel"]], tournament["threads"])
                for each in (tournament, *tournament["tables"]):
                    self._create_messages(each)

    def _create_channel(self, server, name, channel_id):
        with self._next_id(channel_id):
            self.channels[channel_id] = server.create_text_channel(name)

    def _create_threads(self, channel, thread_ids):
        for thread_id in thread_ids:
            with self._next_id(thread_id):
                self._backend.create_thread(channel.id, "table", self._backend.bot_user.id, broadcast=False)
        self.channels |= {thread.id: thread for thread in channel.threads}

    def _create_messages(self, place):
        for message in place["messages"]:
            self._create_message(place["channel"], message)

    def _create_message(self, channel_id, message):
        buttons = [{"type": 2, "style": 2, "label": "Old", "custom_id": each} for each in message["buttons"]]
        rows = [{"type": 1, "components": buttons[start : start + 5]} for start in range(0, len(buttons), 5)]
        with self._next_id(message["id"]):
            self._backend.create_message(
                channel_id,
                self._backend.bot_user.id,
                OLD_TEXT,
                embeds=[{"description": OLD_TEXT}],
                components=rows,
                flags=discord.MessageFlags(ephemeral=message["private"]).value,
            )

    def _next_id(self, snowflake):
        # SimCord lets a test choose only a server's id.
        return patch.object(self._backend, "snowflake", side_effect=[self._backend.reserve_id(snowflake)])

"""The `Driver` for the stand-in, with the real bot in the same process. It runs under `time_skips`."""

import asyncio
from fnmatch import fnmatch

from bot.client import create_bot
from bot.config import Settings
from tests.support.driver import Driver
from tests.support.stacked import StackedRng
from tests.support.stand_in.people import buttons_of, until
from tests.support.stand_in.rest import TOKEN, Fault

MOMENT = 0.05


class Harness(Driver):
    """A member acts in their own channel. To send without waiting for the answer, call the member."""

    def __init__(self, discord, database, **settings):
        self.discord, self.rng, self._channel = discord, StackedRng(1), None
        self.settings = Settings(database=database, _env_file=None, **settings)

    async def start(self):
        self.bot = create_bot(self.settings, self.rng)
        await self.bot.login(TOKEN)
        self._running = asyncio.create_task(self.bot.connect())
        await until(lambda: self.discord.gateway.connected, every=MOMENT)

    async def stop(self):
        await self.bot.close()
        await self._running

    async def restart(self):
        await self.stop()
        await self.start()
        await self.wait(1)

    @property
    def channel(self):
        """That of the newest table."""
        self._channel = self._channel or self.discord.channel()
        return self._channel

    @property
    def id(self):
        return self.channel.guild_id

    @property
    def live(self):
        return self.channel.live

    @property
    def text(self):
        return self.channel.text

    def member(self, name, *, locale="en-US", **permissions):
        return self.channel.member(name, locale, **permissions)

    async def slash(self, member, command, /, **options):
        return await done(member.slash(command, **options))

    async def press(self, member, label, message=None):
        return await done(member.press(label, message))

    async def press_route(self, member, route):
        live = member.channel.live
        found = next(each for each in buttons_of(live).values() if each.split(":")[0] == route)
        return await done(member.click(live, found))

    def private_answer(self, interaction):
        record = interaction.record
        message = self.discord.backend.messages[record.channel_id].get(record.message_id)
        return message if message and message.is_ephemeral else None

    async def seat(self, *names, channel=None, **options):
        """In a new server, unless the host is a member already or a channel is given."""
        self._channel = channel or getattr(names[0], "channel", None) or self.discord.channel()
        return await super().seat(*names, **options)

    def fault(self, method, path, **what):
        self.discord.rest.faults.append(Fault(method, path, **what))

    def expire_tokens(self):
        """Every follow-up is refused from now on, so the bot has only answers and its own token."""
        self.fault("*", "/webhooks/*", status=401, code=50027, times=None)

    def heal(self):
        self.discord.rest.faults.clear()

    def requests(self, method, path):
        everything = self.discord.rest.requests
        return [each for each in everything if fnmatch(each.method, method) and fnmatch(each.path, path)]

    def global_requests(self):
        """Those that counted against the global limit: all but replies to interactions and follow-ups."""
        return [request for request in self.discord.rest.requests if request.is_global]

    def hands(self):
        return [status for (status,) in self.sql("SELECT status FROM hands ORDER BY id")]

    def moves(self):
        return [action for (action,) in self.sql("SELECT action FROM hand_steps WHERE action IS NOT NULL")]


async def done(interaction):
    """Wait for its answer, and for what follows at once."""
    await interaction.answered()
    await asyncio.sleep(MOMENT)
    return interaction

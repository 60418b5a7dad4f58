"""The people at one table, who make random legal moves."""

import asyncio
from functools import partial

from tests.support.asking import asked
from tests.support.stand_in.people import buttons_of

_WEIGHTS = {"check": 6, "call": 6, "all-in": 0}
_PATIENCE, _TRIES = 120, 100


class Party:
    def __init__(self, discord, guild_id, players, rng):
        self.channel, self.rng = discord.channel(guild_id), rng
        self.members = [self.channel.member(f"player {number}") for number in range(players)]
        self.dm_channel_ids = [discord.backend.get_dm_channel(member.id).id for member in self.members]
        self.hands = 0
        """Those that they dealt with a click."""
        self.refusals = []
        self.watchers = []
        """Called with each request for this table, and the record of the interaction whose token it used."""
        self._changed = asyncio.Event()

    @property
    def live(self):
        """The table's own message. A notice may follow it, such as that someone has joined a waiting host."""
        newest = self.channel.live
        if newest is None or newest.components:
            return newest
        return next((each for each in reversed(self.channel.messages) if each.components), newest)

    @property
    def buttons(self):
        return buttons_of(live) if (live := self.live) else {}

    @property
    def between_hands(self):
        return "Deal" in self.buttons

    @property
    def moves(self):
        return [each for each in self.buttons.values() if each.startswith("move:")]

    def hear(self, request, record):
        self._changed.set()
        for watch in self.watchers:
            watch(request, record)

    def look_again(self):
        """Something other than a request has changed what they are waiting for."""
        self._changed.set()

    async def until(self, condition, seconds=_PATIENCE):
        """Wait for a request after which it holds."""
        try:
            async with asyncio.timeout(seconds):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"a table is stuck:\n{self.channel.text}") from None

    async def open(self):
        host, *others = self.members
        await self._see_through(partial(host.slash, "seotda"), lambda: self.between_hands)
        for member in others:
            await self._see_through(partial(self._join, member), partial(self._is_seated, member))

    async def close(self):
        self.members[0].slash("table close")
        await self.until(lambda: not self.between_hands)

    async def click(self):
        """Deal or move, wait for the next buttons, and return the interaction."""
        live, buttons, waiting = self.live, self.buttons, self._asked()
        if "Deal" in buttons:
            self.hands += 1
            member, chosen = self.members[0], buttons["Deal"]
        else:
            member, moves = waiting[0], self.moves
            (chosen,) = self.rng.choices(moves, [_WEIGHTS.get(each.split(":")[3], 1) for each in moves])
        # When several are asked at once, one answer leaves the buttons as they were.
        return await self._see_through(
            partial(member.click, live, chosen),
            lambda: self.buttons and (self.buttons, self._asked()) != (buttons, waiting),
        )

    async def _see_through(self, send, is_done):
        """An overloaded bot may refuse in private. That is noted, and the click is made again."""
        for _ in range(_TRIES):
            interaction = send()
            await self.until(lambda sent=interaction: is_done() or _refusal(sent))
            if is_done():
                return interaction
            self.refusals.append(_refusal(interaction))
        raise AssertionError(f"a click is always refused: {self.refusals[-1]}")

    def _join(self, member):
        return member.press("Join", self.live)

    def _is_seated(self, member):
        return member.name in self.live.content

    def _asked(self):
        return asked(self.live, self.members)


def _refusal(interaction):
    message = interaction.message
    # A command that was slow says Done in private, and then posts its table.
    is_note = message and message.is_ephemeral and not (message.attachments or message.components)
    return message.content if is_note and message.content != "Done." else None

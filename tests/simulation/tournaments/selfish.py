"""An organiser, who may be a moderator too, and who uses each power whenever it would pay."""

from contextlib import suppress

from bot.i18n import Refusal
from bot.table.roles import Role
from bot.tournament import actions
from tests.support.tables import CHANNEL, GUILD, PEOPLE, SEOTDA


class Selfish:
    def __init__(self, world):
        self._world, self.person = world, PEOPLE[0]
        self.member = actions.Member(self.person.id, world.rng.choice([Role.MEMBER, Role.MODERATOR]))
        self._renews_pauses = world.rng.random() < 0.5

    async def before_the_start(self):
        """A table in the channel might keep the tournament from starting, or be closed by it."""
        if self._world.rng.random() < 0.4:
            await self._open_a_table(CHANNEL)

    async def act(self):
        world, me = self._world, self.person.id
        tournament, director = world.tournament, world.director
        entrant = tournament.entrant(me)
        if tournament.status != "playing" or not entrant:
            return
        rivals = [each for each in tournament.remaining if each.id != me]
        if entrant.out or entrant.stack < max(rival.stack for rival in rivals):
            await self._try_to_undo_a_loss(tournament)
        if entrant.out or entrant.gave_up:
            return
        if all(rival.absent and not rival.has_clicked for rival in rivals):
            await world.give_up(self.person)
            world.tally["selfish: gave up against no-shows"] += 1
        elif entrant.stack > max(rival.stack for rival in rivals):
            if tournament.pause_asked and self._renews_pauses and world.rng.random() < 0.05:
                await actions.resume(director, world.id, self.member)
            await actions.pause(director, world.id, self.member)
            world.tally["selfish: paused in the lead"] += 1
        elif tournament.pause_asked:
            await actions.resume(director, world.id, self.member)

    async def _try_to_undo_a_loss(self, tournament):
        world, me = self._world, self.person.id
        world.tally["selfish: tried to cancel"] += 1
        with suppress(Refusal):
            await actions.cancel(world.director, world.id, self.member)
        for table in world.all:
            if table.state.tournament and table.dealt_in(me):
                with suppress(Refusal):
                    await table.close(me, self.member.role, void=True)
                    raise AssertionError("an entrant voided their own hand")
                for seat in table.state.seats:
                    with suppress(Refusal):
                        await table.remove_player(me, seat.person.id)
                        raise AssertionError("an entrant removed a rival")
        if world.rng.random() < 0.1:
            await self._open_a_table(world.rng.choice([CHANNEL, *tournament.threads.values()]))

    async def _open_a_table(self, channel_id):
        world = self._world
        if channel_id not in world.lost_channels and not world.registry.at(channel_id):
            with suppress(Refusal):
                await world.registry.open(GUILD, channel_id, self.person, SEOTDA, "en")
                world.tally["selfish: opened a table"] += 1

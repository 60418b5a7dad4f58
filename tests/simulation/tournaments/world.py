"""One seeded tournament through the real director, tables and store, with a failing disk and absences.

It has 2 to 60 entrants, and most are small. It leaves to chance the house rules, the fee, absences, late
entry, giving up, pauses, void hands, lost threads, failing statements, kills and restarts. A referee that
shares none of the tournament's code fails the run unless:

- Each player is dealt in with what their last hand left them, at whichever table that was.
- After every restart each player has one seat, nobody is in a hand at another table, and the auditor finds
  nothing.
- The tournament ends, everyone has one place, and nobody places above a player who outlasted them, no-shows
  aside.
- Nobody enters twice, after the first level, or once someone is out.
- Every balance is what the fee and the rules for prizes make it.
"""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from math import inf
from random import Random

from bot.games.moves import Kind
from bot.i18n import Refusal
from bot.store.db.connection import NotSaved
from bot.tournament import actions
from tests.simulation.tournaments.referee import Referee, check_seats
from tests.simulation.tournaments.selfish import Selfish
from tests.support.disk import Killed
from tests.support.random_play import TieProneRng, random_move, random_setup
from tests.support.tables import CHANNEL, GUILD, MODERATOR, ORGANISER, PEOPLE, Tables
from tests.support.virtual_time import run_in_virtual_time

LONGEST_SECONDS = 12 * 3600
"""Of simulated time. A tournament that needs more has stalled."""
SETUPS = [random_setup(Random(seed)) for seed in range(100)]
"""Scoring is prepared once for each set of house rules, which would otherwise take most of the time."""


def run(seed):
    """A tally of what happened. Raises if anything is amiss."""
    return run_in_virtual_time(_play(seed))


async def _play(seed):
    world = World(seed)
    await world.hold_sign_up()
    deadline = world.now() + LONGEST_SECONDS
    while not world.tournament.is_over:
        assert world.now() < deadline, "the tournament has stalled"
        await (world.play_a_round() if world.now() < world.everyone_leaves_at else world.wait(300))
    await world.finish()
    return world.tally


class World(Tables):
    def __init__(self, seed):
        rng = Random(seed)
        self.tally = Counter()
        self.referee = Referee(self.tally, self.now)
        super().__init__(rng.choice([Random, Random, TieProneRng])(rng.random()), rng.random())
        # Most are small, as real ones are, and every size up to 60 comes up.
        self.people = PEOPLE[: rng.randint(2, rng.choice([4, 8, 8, 14, 14, 60]))]
        absence = rng.choice([0, 0, 0, 0.1, 0.3, 0.9 if len(self.people) < 9 else 0.1])
        self.away = {person.id for person in self.people if rng.random() < absence}
        self.boldness = rng.choice([0.2, 0.5, 0.8])
        """How often a player goes all in, which decides how long it lasts."""
        self.selfish = Selfish(self) if rng.random() < 0.5 else None
        self.everyone_leaves_at = self.now() + (rng.uniform(100, 600) if rng.random() < 0.15 else inf)
        self._late_rng = late = Random(-seed)
        self.latecomers = PEOPLE[len(self.people) :][: late.choice([0, 0, 1, 5])]

    def changed(self, table, events):
        try:
            self.referee.watch(table)
        except AssertionError:  # The table would take it for a listener's fault, and only log it.
            logging.exception("The referee objects")
        super().changed(table, events)

    async def create_thread(self, tournament, table):
        await asyncio.sleep(self.rng.random())
        return None if self.rng.random() < 0.1 else await super().create_thread(tournament, table)

    async def hold_sign_up(self):
        rng, by_itself = self.rng, self.rng.random() < 0.3
        fee = rng.choice([0, 1, 7, 333, 10_000])
        plan = {
            "fee": fee,
            "pace": rng.choice(["fast", "fast", "normal"]),
            "starts_in": 600 if by_itself else None,
        }
        self.id = await self.sign_up(0, rng.choice(SETUPS), **plan)
        self.disk.reliable = False
        for person in self.people:
            await self._until(lambda each=person: self.tournament.entrant(each.id), actions.enter, person)
        if rng.random() < 0.3:
            late = rng.choice(self.people)
            await self._until(lambda: not self.tournament.entrant(late.id), actions.withdraw, late.id)
            await self._until(lambda: self.tournament.entrant(late.id), actions.enter, late)
        self.entering_order = [entrant.id for entrant in self.tournament.entrants]
        if self.selfish:
            await self._attempt(self.selfish.before_the_start())
            if by_itself:  # Starting early catches most of the others away.
                self.away.update(person.id for person in self.people if rng.random() < 0.8)
                self.tally["selfish: started early"] += 1
            self.away.discard(ORGANISER.id)
        if self.selfish or not by_itself:
            computers = "Computer {}".format if not fee and rng.random() < 0.1 else None
            await self._until(
                lambda: self.tournament.status != "sign-up", actions.start, ORGANISER, computers
            )
            self.referee.tries_to_click(ORGANISER.id)
            self.referee.clicked(ORGANISER.id)

    async def play_a_round(self):
        """Everyone who is asked moves. Sometimes they do it at once, and their writes share commits."""
        rng = self.rng
        await self.try_late_entries()
        turns = [
            self._move(table, number)
            for table in self.all
            if table.playing
            for number in table._hand.pending
            if not table.state.players[number].computer
            and table.state.players[number].person.id not in self.away
        ]
        deeds = [*turns, self._something_happens(), *([self.selfish.act()] if self.selfish else [])]
        if rng.random() < 0.05:
            self.disk.slow = True
            await asyncio.gather(*map(self._attempt, deeds))
            self.disk.slow = False
        else:
            for deed in deeds:
                await self._attempt(deed)
        await self.wait(rng.uniform(1, 25) if turns else 9)

    async def wait(self, seconds):
        await asyncio.sleep(seconds)
        if self.disk.dead or self.rng.random() < 0.01:
            await self._restart()

    async def finish(self):
        self.disk.reliable = True
        if self.disk.dead:
            await self._restart()
        await asyncio.sleep(60)
        await self.restart()  # A closed table that the disk would not delete goes at the next start.
        await asyncio.sleep(1)
        tournament = self.tournament
        assert not any(table.state.tournament for table in self.all), "a table outlived its tournament"
        self.referee.check_end(self.disk.sqlite, tournament, self.entering_order)
        await self.director.forget(GUILD, self.id)
        assert (
            self.sql("SELECT * FROM hands")
            == self.sql("SELECT * FROM tournaments WHERE state NOT NULL")
            == []
        )
        self.tally.update([tournament.status, f"{tournament.status}: {tournament.ending}"])
        self.tally["entrants"] += len(tournament.entrants)
        self.tally["with more than 40 entrants"] += len(tournament.entrants) > 40
        self.tally["wholly in threads"] += tournament.in_threads
        self.tally["with computers"] += tournament.has_computers
        self.tally.update(self.disk.tally)
        await self.stop()
        self.disk.sqlite.close()

    async def try_late_entries(self):
        """Latecomers try at any time, and so do no-shows and those who are out, for another stack."""
        tournament, rng = self.tournament, self._late_rng
        gone = [person for person in self.people if not tournament.still_has(person.id)]
        for person in [*self.latecomers, *gone[:2]]:
            if tournament.status != "playing" or self.disk.dead or rng.random() < 0.7:
                continue
            before = self.tournament
            await self._attempt(actions.enter(self.director, self.id, person))
            if not self.tournament.still_has(person.id):  # What is saved decides, as a kill may hide it.
                self.tally["late entries refused"] += 1
                continue
            self.referee.entered_late(person.id, self.entering_order)
            self.latecomers.remove(person)
            self.people.append(person)
            self.entering_order.append(person.id)
            self.tally["late entries"] += 1
            self.tally["late entries that needed a new table"] += len(self.tournament.tables) > len(
                before.tables
            )

    async def _move(self, table, number):
        person, decision = table.state.players[number].person, table.decision
        if not (options := table.playing and table._hand.pending.get(number)):
            return
        all_in = [option for option in options if option.kind is Kind.ALL_IN]
        move = random_move(
            all_in if all_in and self.rng.random() < self.boldness else options, number, self.rng
        )
        await self._click(person, table.refresh_player(person))
        self.referee.chooses(person.id, table.state.hand_id, move.action)
        await table.move(person.id, decision, move.action, move.amount)
        self.tally["moves"] += 1

    async def give_up(self, person):
        self.referee.tries_to_click(person.id)
        self.referee.tries_to_give_up(person.id)
        await actions.give_up(self.director, self.id, person.id)
        self.referee.clicked(person.id)
        self.referee.gave_up(person.id, self.entering_order)
        self.tally["players who gave up"] += 1

    async def _click(self, person, action):
        self.referee.tries_to_click(person.id)
        await action
        if self.tournament.still_has(person.id):  # Otherwise it may have come too late.
            self.referee.clicked(person.id)

    async def _something_happens(self):
        rng, tournament, director = self.rng, self.tournament, self.director
        person, chance = rng.choice(self.people), rng.random()
        if tournament.status != "playing":
            return
        if chance < 0.02:
            self.away.add(person.id)
        elif chance < 0.06:
            if person.id in self.away and person.id % 3 and tournament.still_has(person.id):  # Some never do.
                self.away.remove(person.id)
                await self._click(person, actions.note_click(director, self.id, person))
                self.tally["returns"] += 1
        elif chance < 0.07:
            if person.id not in self.away:
                await self.give_up(person)
        elif chance < 0.075:
            await actions.pause(director, self.id, ORGANISER)
            self.tally["pauses"] += 1
        elif chance < 0.08 and self.all:
            await rng.choice(self.all).void("admin")
            self.tally["void hands"] += 1
        elif chance < 0.09 and tournament.threads:
            self.referee.may_be_cancelled_as.add("unreachable")
            self.lose_channel(rng.choice(list(tournament.threads.values())))
            self.tally["threads lost"] += 1
        elif 0.1 < chance < 0.1002:
            self.referee.may_be_cancelled_as.add("asked")
            await actions.cancel(director, self.id, MODERATOR)
        elif 0.2 < chance < 0.2002:
            self.referee.may_be_cancelled_as.add("unreachable")
            self.lose_channel(CHANNEL)
            director.channel_lost(GUILD, CHANNEL)
        elif 0.3 < chance < 0.31 and not self.disk.slow:
            check_seats(self.disk.sqlite)
        elif chance > 0.8 and tournament.pause_asked and not self.selfish:
            await actions.resume(director, self.id, ORGANISER)

    async def _attempt(self, deed):
        # Refusals are expected: the disk fails, and a table moves on while others act.
        with suppress(Killed, Refusal):
            await deed

    async def _until(self, is_done, action, *arguments):
        while not is_done():
            with suppress(Killed, NotSaved):
                await action(self.director, self.id, *arguments)
            await asyncio.sleep(0.01)
            if self.disk.dead:
                await self._restart()

    async def _restart(self):
        self.tally["kills" if self.disk.dead else "clean restarts"] += 1
        reliable, self.disk.reliable = self.disk.reliable, True
        await self.restart(self.rng.choice([1, 60]))
        check_seats(self.disk.sqlite)
        self.disk.reliable = reliable

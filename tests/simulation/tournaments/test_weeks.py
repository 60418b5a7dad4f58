"""Eight weeks of two weekly nights, with restarts, a clock change, a change of zone and a deleted channel."""

from collections import Counter
from random import Random

import pytest

from bot.store.economy.audit import audit
from bot.tournament import actions
from tests.support.nights import SUNDAY, at, change_zone, play_out, schedule
from tests.support.tables import CHANNEL, GUILD, PEOPLE, Tables
from tests.support.virtual_time import run_in_virtual_time

DAY, PRIZE, OTHER_CHANNEL = 86_400, 7000, 71
# Berlin's clocks go forward on 28 March, and the server moves to Seoul on 12 April. With how many enter.
FRIDAYS = {
    at("2027-03-12T20:00+01:00"): 4,
    at("2027-03-19T20:00+01:00"): 3,
    at("2027-03-26T20:00+01:00"): 6,
    at("2027-04-02T20:00+02:00"): 5,
    at("2027-04-16T20:00+09:00"): 4,
    at("2027-04-23T20:00+09:00"): 2,
    at("2027-04-30T20:00+09:00"): 4,
}
# 02:30 does not exist on the third. The channel is deleted before the fifth, and nobody ever enters.
SUNDAYS = [
    at("2027-03-14T02:30+01:00"),
    at("2027-03-21T02:30+01:00"),
    at("2027-03-28T03:30+02:00"),
    at("2027-04-04T02:30+02:00"),
]
OUTAGE = at("2027-04-08T12:00Z"), at("2027-04-10T12:00Z")
"""It covers the night of 9 April and its whole sign-up."""


class Weeks(Tables):
    epoch = at("2027-03-08T00:00Z")

    def __init__(self, seed):
        super().__init__(Random(seed), seed)
        self.opened, self.started, self.ended, self.steps = {}, {}, {}, 0

    def show(self, tournament):
        self.steps += tournament.status == "sign-up"
        self.opened.setdefault(tournament.id, tournament)
        if tournament.status == "playing":
            self.started.setdefault(tournament.id, self.now())
        if tournament.is_over:
            self.ended[tournament.id] = tournament
            self.registry.services.tasks.start(self.director.forget(GUILD, tournament.id))

    async def live_until(self, moment):
        """With restarts on the way, none of which is still going on at that moment."""
        for _ in range(self.rng.randrange(3)):
            await self.wait(self.rng.uniform(0, moment - self.now()) * 0.9)
            await self.restart(min(self.rng.choice([1, 30]), (moment - self.now()) / 2))
        await self.wait(moment - self.now())

    async def hold_night(self, start, entrants):
        await self.live_until(start - DAY + 120)
        for person in PEOPLE[:entrants]:
            await actions.enter(self.director, max(self.opened), person)
        await self.live_until(start - 500)
        await self.restart()
        await self.live_until(start + 1)
        await self.next_hand()
        await self.restart()
        await play_out(self)


async def eight_weeks(seed):
    world = Weeks(seed)
    await change_zone(world, "Europe/Berlin")
    await schedule(world, fee=100, prize=PRIZE)
    await schedule(world, SUNDAY, 150, OTHER_CHANNEL, prize=PRIZE)
    for week, (start, entrants) in enumerate(FRIDAYS.items()):
        if week == 4:
            await world.live_until(OUTAGE[0])
            world.lose_channel(OTHER_CHANNEL)
            await world.restart(OUTAGE[1] - OUTAGE[0])
            await world.live_until(at("2027-04-12T00:00Z"))
            await change_zone(world, "Asia/Seoul")
        await world.hold_night(start, entrants)
    await world.live_until(world.epoch + 56 * DAY)
    await world.stop()
    return world


@pytest.mark.parametrize("seed", [1, 2])
def test_each_night_and_each_reminder_happens_once_and_every_prize_is_accounted_for(seed):
    world = run_in_virtual_time(eight_weeks(seed))
    opened = world.opened.values()
    assert sorted(each.starts_at for each in opened) == sorted([*FRIDAYS, *SUNDAYS])
    assert all(0 <= each.opened_at - (each.starts_at - DAY) < 61 for each in opened)
    assert list(world.started.values()) == pytest.approx(list(FRIDAYS), abs=31)
    assert Counter(each.ending for each in world.ended.values()) == {"won": 7, "too-few": 4}

    assert [(each.starts_at, len(each.entrants)) for _, each in world.start_reminders] == list(
        FRIDAYS.items()
    )
    assert all(569 < each.starts_at - when <= 600 for when, each in world.start_reminders)

    fridays = [each for each in world.ended.values() if each.channel_id == CHANNEL]
    champions = [each.remaining[0].id for each in fridays]
    named = [each.last_champion and each.last_champion.id for each in opened if each.channel_id == CHANNEL]
    assert named == [None, *champions[:3], None, *champions[4:6]]

    paid = world.sql(
        "SELECT owner_id, amount FROM ledger JOIN accounts ON accounts.id = target"
        " WHERE reason = 'server_prize' ORDER BY ledger.id"
    )
    due = [(user, PRIZE) for user, entrants in zip(champions, FRIDAYS.values(), strict=True) if entrants >= 4]
    assert paid == due and audit(world.disk.sqlite) == []
    assert sum(world.balances(*PEOPLE[:6])) == 6 * 10_000 + 5 * PRIZE

    assert world.sql("SELECT channel_id FROM nights") == [(CHANNEL,)]
    assert world.steps < 60 * len(opened), "a sign-up that waits for a day wakes too often"

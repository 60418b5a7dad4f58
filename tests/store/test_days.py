"""A server's days, in its time zone."""

import random
from itertools import pairwise

import pytest

from bot.i18n import Refusal
from bot.store import guilds
from bot.store.days import Calendar
from bot.store.economy import accounts, refills
from tests.support.bank import GUILD, person
from tests.support.nights import at

HOUR = 3600


async def move(bank, zone, when):
    await bank.db.write(guilds.change_zone, GUILD, zone, at(when))


def test_without_a_zone_days_are_counted_in_utc_from_1970():
    assert [Calendar().day_of(20_000 * 86_400 + seconds) for seconds in (-1, 0)] == [19_999, 20_000]


@pytest.mark.parametrize(
    ("zone", "start", "hours"),
    [
        ("Europe/Berlin", "2027-03-28T00:00+01:00", 23),
        ("Europe/Berlin", "2027-10-31T00:00+02:00", 25),
        ("America/Havana", "2025-03-09T01:00-04:00", 23),  # It has no midnight.
        ("America/Havana", "2025-11-02T00:00-04:00", 25),  # It has two.
        ("UTC+05:30", "2027-03-28T00:00+05:30", 24),
    ],
)
def test_a_day_runs_from_midnight_to_midnight_whatever_the_clocks_do(zone, start, hours):
    calendar, start = Calendar(zone), at(start)
    end, day = start + hours * HOUR, calendar.day_of(start)
    assert [calendar.day_of(now) - day for now in (start - 1, end - 1, end)] == [-1, 0, 1]
    assert [calendar.tomorrow(now).timestamp() for now in (start - 1, start)] == [start, end]


def test_no_changes_of_zone_make_a_day_short_or_bring_one_back():
    rng, zones = random.Random(1), ["UTC", "UTC+14:00", "UTC-12:00", "Asia/Seoul", "UTC-03:30"]
    calendar, start, began = Calendar(), at("2027-01-01T00:00Z"), {}
    for step in range(8_000):
        now = start + step * HOUR / 2
        day = calendar.day_of(now)
        assert day >= max(began, default=0)
        began.setdefault(day, now)
        if rng.random() < 0.05:
            calendar = calendar.moved_to(rng.choice(zones), now)
            assert calendar.day_of(now) == day
    assert len(began) > 50
    assert min(later - earlier for earlier, later in pairwise(began.values())) == 24 * HOUR


def test_a_change_that_is_undone_costs_nothing():
    now = at("2027-01-01T16:00Z")
    undone = Calendar().moved_to("Asia/Seoul", now).moved_to("UTC", now)
    assert undone.tomorrow(now).timestamp() == at("2027-01-02T00:00Z")


async def test_moving_to_where_it_is_already_tomorrow_gives_no_second_claim(bank):
    await bank.claim(1, at("2027-01-01T16:00Z"))
    await move(bank, "Asia/Seoul", "2027-01-01T16:00Z")
    for early in ("2027-01-02T01:00+09:00", "2027-01-02T23:59+09:00"):
        with pytest.raises(Refusal, match="daily-claimed"):
            await bank.claim(1, at(early))
    await bank.claim(1, at("2027-01-03T23:59+09:00"))
    await bank.claim(1, at("2027-01-04T00:00+09:00"))
    assert await bank.balances(1) == [16_000]


async def test_gift_caps_refills_and_the_mark_of_a_deletion_follow_the_zone(bank):
    await bank.db.write(guilds.change, GUILD, gift_cap=100, refills_per_day=1)
    await move(bank, "Asia/Seoul", "2026-12-01T00:00Z")
    early, late, next_day = (at(f"2027-01-{time}+09:00") for time in ("01T08:00", "01T23:59", "02T00:00"))
    await bank.give(1, 2, 100, now=early)
    await bank.claim(2, early)
    await bank.db.write(accounts.DATA.erase, await bank.account(2), early + 2 * HOUR)
    assert await bank.db.write(refills.claim, GUILD, person(2), early + 2 * HOUR) == 5_000
    await bank.take(2, 5_000)

    with pytest.raises(Refusal, match="gift-over-cap"):
        await bank.give(1, 2, 1, now=late)
    with pytest.raises(Refusal, match="daily-claimed"):
        await bank.claim(2, late)
    assert await bank.db.read(refills.offer, GUILD, 2, late) == 0

    await bank.give(1, 2, 100, now=next_day)
    assert await bank.db.read(refills.offer, GUILD, 2, next_day) == 5_000
    await bank.claim(2, next_day)

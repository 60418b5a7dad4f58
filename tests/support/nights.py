"""`Tables` with a calendar: scheduling weekly nights, and playing them out."""

from datetime import datetime

from bot.games.moves import Kind
from bot.store import guilds
from bot.store.tournaments import nights
from bot.table.roles import Role
from bot.tournament import actions, weekly
from tests.support.tables import CHANNEL, GUILD, SEOTDA

ADMIN = actions.Member(998, Role.ADMIN)
FRIDAY, SUNDAY = 4, 6


def at(text):
    return datetime.fromisoformat(text).timestamp()


async def wait_until(tables, text):
    assert at(text) >= tables.now()
    await tables.wait(at(text) - tables.now())


async def schedule(tables, weekday=FRIDAY, minute=20 * 60, channel=CHANNEL, by=ADMIN, **terms):
    night = nights.Night(GUILD, channel, weekly.a_day_that_is(weekday), minute, "en", SEOTDA, **terms)
    return await actions.schedule_night(tables.director, by, night)


async def change_zone(tables, zone):
    await tables.db.write(guilds.change_zone, GUILD, zone, tables.now())
    tables.director.nights.wake(GUILD)


async def enter(tables, *people):
    for person in people:
        await actions.enter(tables.director, tables.tournament.id, person)


async def play_out(tables):
    """Everyone goes all in until one is left."""
    while tables.sql("SELECT 1 FROM tournaments WHERE status = 'playing'"):
        await tables.next_hand()
        while (table := tables.table) and table.playing:
            options = table.view(table.state.seat_number(tables.waiting()[0].id)).options
            boldest = min(options, key=lambda option: (option.kind is not Kind.ALL_IN, option.is_fold))
            await tables.play_at(table, boldest.action)

"""Deleting a member's data, and reading back the hands that had a comparison."""

from bot.i18n import Refusal
from bot.store.play.tables import StillAtTable
from bot.store.privacy import erasure
from bot.table.erasure import withdraw
from tests.simulation import hidden_cards
from tests.simulation.intents import Intent
from tests.simulation.world import GUILD_OF_CHANNEL, PEOPLE


async def delete_data(world, table, person=None):
    """The two steps of `/privacy delete`, in this server or in all."""
    person, where = person or world.rng.choice(PEOPLE), world.rng.choice([table.state.guild_id, None])
    guild_ids, sqlite = [where] if where else set(GUILD_OF_CHANNEL.values()), world.disk.sqlite
    in_a_hand = any(
        each.playing and each.state.guild_id in guild_ids and each.state.seat_number(person.id) is not None
        for each in world.open_tables()
    )
    # A closed table holds its names until its last message has gone out.
    is_closing = sqlite.execute("SELECT 1 FROM tables WHERE closed").fetchone()

    def erase(tx):
        erasure.erase(tx, person.id, where, world.now())
        for guild_id in guild_ids:  # Here, as the next write of the same commit may bring them back.
            _check_no_trace(sqlite, guild_id, person)

    def erased():
        for guild_id in guild_ids:
            world.books.erase((guild_id, person.id))
        world.compared_hands.clear()  # Their seat in those hands is no longer theirs.
        world.tally["deletions"] += 1

    leaving = _refusing(withdraw(world.registry, person.id, where))
    if await world.attempt(leaving, legal=not in_a_hand, intent=Intent("erase", person.id)):
        erasing = _refusing(world.db.write(erase))
        await world.attempt(erasing, legal=None if is_closing else True, when_saved=erased)


async def read_histories(world):
    while world.compared_hands:
        await hidden_cards.check_history(world.db, world.compared_hands.pop(), world.rng)
        world.tally["histories searched for hidden cards"] += 1


async def _refusing(request):
    try:
        await request
    except StillAtTable:
        raise Refusal("delete-at-table") from None


def _check_no_trace(sqlite, guild_id, person):
    for name in ("accounts", "tables"):
        rows = repr(sqlite.execute(f"SELECT * FROM {name} WHERE guild_id = ?", (guild_id,)).fetchall())
        assert person.name not in rows and person.username not in rows, f"{person.name} is still in {name}"

"""How much the database grows with each hand: `python -m tests.benchmarks.disk_space`.

Real tables play hands in which everyone calls to the showdown. Growth is counted in SQLite's pages, free
ones included, so it is the growth of the file.
"""

from bot.games.moves import Kind
from bot.state.table import Person
from bot.store.play import old_hands
from tests.support.tables import with_tables

HANDS, ROUNDS = 200, 3


async def play_a_hand(tables):
    await tables.deal()
    table = tables.table
    while table.playing:
        player = table.waiting()[0].person.id
        options = table.view(table.state.seat_number(player)).options
        option = next((each for each in options if each.kind is Kind.STAY), options[0])
        await table.move(player, table.decision, option.action)


@with_tables
async def report(tables, seats, dropping):
    async def size_after_a_round():
        for _ in range(HANDS):
            await play_a_hand(tables)
        if dropping:
            await old_hands.drop_detail(tables.db, tables.now() + 1)
        sizes = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return tables.disk.sqlite.execute(sizes).fetchone()[0]

    people = [Person(10**18 + number, f"Player {number}", f"player{number}", "en") for number in range(seats)]
    await tables.seat(*people, stake=10, ante=10)
    first, *_, last = [await size_after_a_round() for _ in range(ROUNDS + 1)]
    detail = "dropped" if dropping else "kept"
    print(
        f"{seats} seats, moves {detail}: {(last - first) / (HANDS * ROUNDS) / 1000:.1f} KB a hand", flush=True
    )


if __name__ == "__main__":
    for seats in (2, 6):
        for dropping in (False, True):
            report(seats=seats, dropping=dropping)

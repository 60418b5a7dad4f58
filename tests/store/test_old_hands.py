import pytest

from bot.store.play import old_hands
from tests.support.tables import BORIS, MINA, with_tables


@with_tables
async def test_dropping_moves_frees_pages_of_the_hands_table_for_new_hands(tables):
    def pages():
        return tables.disk.sqlite.execute("SELECT count(*) FROM dbstat WHERE name = 'hands'").fetchone()[0]

    if ("ENABLE_DBSTAT_VTAB",) not in tables.disk.sqlite.execute("PRAGMA compile_options").fetchall():
        pytest.skip("this SQLite cannot count a table's pages")
    await tables.seat(MINA, BORIS)
    for _ in range(60):
        await tables.deal()
        await tables.play(tables.waiting()[0], "die")
    before = pages()
    assert await old_hands.drop_detail(tables.db, tables.now() + 1) == 59
    assert pages() < before
    assert tables.disk.sqlite.execute("SELECT min(id), max(id) FROM hands").fetchone() == (1, 60)

"""Creating, migrating and refusing database files."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.db import schema
from bot.store.db.database import Database
from bot.store.db.schema import UnusableDatabase


def sql(path, script):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in script.split(";")][-1]


async def open_and_close(path):
    await (await Database.open(path)).close()


async def test_the_first_start_creates_the_file_and_its_folder(tmp_path):
    path = tmp_path / "새 папка #1?" / "seotda.db"
    await open_and_close(path)
    assert schema.version_of(path) == len(schema.migrations())
    assert sql(path, "SELECT count(*) FROM ledger") == [(0,)]


async def test_a_newer_database_is_refused_untouched(tmp_path):
    path = tmp_path / "seotda.db"
    await open_and_close(path)
    sql(path, f"PRAGMA user_version = {len(schema.migrations()) + 1}")
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match="newer seotda-bot"):
        await Database.open(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "script",
    [
        None,
        "CREATE TABLE accounts (name)",
        "PRAGMA journal_mode = WAL; CREATE TABLE notes (text)",
        "PRAGMA application_id = 5",
        "PRAGMA user_version = 1",
    ],
)
async def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path, script):
    path = tmp_path / "theirs.db"
    if script:
        sql(path, script)
    else:
        path.write_text("Dear diary, " * 100)
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match="not a seotda-bot database"):
        await Database.open(path)
    assert path.read_bytes() == before


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    """Adds a file beside copies of the real migrations."""
    folder = tmp_path / "migrations"
    folder.mkdir()
    for number, script in enumerate(schema.migrations(), 1):
        (folder / f"{number:04}_real.sql").write_text(script, "utf-8")
    monkeypatch.setattr(schema, "files", lambda package: tmp_path)
    return lambda name, script: (folder / name).write_text(script)


async def test_migrations_are_applied_in_order_and_once(tmp_path, add_migration):
    path = tmp_path / "seotda.db"
    await open_and_close(path)
    sql(path, "INSERT INTO dm_channels VALUES (1, 2)")
    add_migration("0102_add.sql", "UPDATE dm_channels SET channel_id = channel_id + 1;\n")
    add_migration("0101_multiply.sql", "UPDATE dm_channels SET channel_id = channel_id * 10;\n")
    for _ in range(2):
        await open_and_close(path)
    assert sql(path, "SELECT channel_id FROM dm_channels") == [(21,)]


async def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path, add_migration):
    path = tmp_path / "seotda.db"
    await open_and_close(path)
    before = path.read_bytes()
    add_migration("0101_good.sql", "DROP TABLE dm_channels;\n")
    add_migration("0102_bad.sql", "DROP TABLE no_such_table;\n")
    with pytest.raises(UnusableDatabase, match="no_such_table"):
        await Database.open(path)
    assert path.read_bytes() == before

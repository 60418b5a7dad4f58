"""The backups that the bot makes by itself, and restoring one that version 1.0.0 wrote."""

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from bot.problem import Problem
from bot.store.db import automatic_backups, schema
from tests.release.released import copy_database

DATABASE, FOLDER = Path("seotda.db"), Path("backups")


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchall()


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def test_an_old_database_is_backed_up_once_before_it_is_migrated():
    copy_database(DATABASE)
    before = contents(DATABASE)
    with ThreadPoolExecutor() as shards:
        list(shards.map(automatic_backups.migrate, [DATABASE] * 2, [None] * 2))
    (copy,) = FOLDER.iterdir()
    assert schema.version_of(copy) == 1 and contents(copy) == before
    assert schema.version_of(DATABASE) == len(schema.migrations())


def test_a_new_or_current_database_needs_no_backup():
    for _ in range(2):
        automatic_backups.migrate(DATABASE, None)
    assert DATABASE.exists() and not FOLDER.exists()


def test_without_a_backup_there_is_no_migration():
    copy_database(DATABASE)
    FOLDER.write_text("A file is in the way")
    with pytest.raises(Problem, match="backups cannot be written"):
        automatic_backups.migrate(DATABASE, None)
    assert schema.version_of(DATABASE) == 1


def test_a_failing_migration_does_not_leave_a_copy_at_each_try(monkeypatch):
    copy_database(DATABASE)
    scripts = [*schema.migrations(), "DROP TABLE no_such_table;\n"]
    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    with pytest.raises(Problem, match="no_such_table"):
        automatic_backups.migrate(DATABASE, None)
    assert schema.version_of(DATABASE) == 1 and not list(FOLDER.iterdir())


def test_the_newest_daily_backups_are_kept_and_no_other_file_is_deleted(database):
    others = ["seotda-20200101-040000.db", "seotda-before-upgrade-20200101-040000.db", "x-daily-20200101.db"]
    (FOLDER / ".unfinished-killed").mkdir(parents=True)
    os.utime(FOLDER / ".unfinished-killed", (0, 0))
    for name in others:
        (FOLDER / name).touch()
    for day in (1, 2, 2, 3, 5):
        automatic_backups.back_up_daily(database, FOLDER, keep=2, today=date(2027, 1, day))
    kept = {path.name for path in FOLDER.iterdir()}
    assert kept == {*others, "seotda-daily-20270103.db", "seotda-daily-20270105.db"}


def test_a_damaged_database_does_not_push_out_a_good_backup(database):
    automatic_backups.back_up_daily(database, FOLDER, keep=1, today=date(2027, 1, 1))
    database.write_bytes(database.read_bytes()[:10_000])
    with pytest.raises(Problem, match="is damaged"):
        automatic_backups.back_up_daily(database, FOLDER, keep=1, today=date(2027, 1, 2))
    assert [path.name for path in FOLDER.iterdir()] == ["seotda-daily-20270101.db"]


def test_restoring_a_backup_from_the_release_refunds_its_open_hands(seotda_bot):
    copy_database(backup := Path("old.db"))
    members = "FROM accounts WHERE kind = 'member' ORDER BY id"
    owned = sql(backup, f"SELECT id, balance + in_play {members}")
    ((open_hands,),) = sql(backup, "SELECT count(*) FROM hands WHERE status = 'open'")
    assert open_hands and owned != sql(backup, f"SELECT id, balance {members}")

    result = seotda_bot("restore", "old.db")
    assert not result.failed and f"open in the backup: {open_hands}." in result.text
    assert sql(DATABASE, f"SELECT id, balance {members}") == owned
    assert not sql(DATABASE, "SELECT id FROM hands WHERE status = 'open'")
    assert not seotda_bot("audit").failed and schema.version_of(backup) == 1

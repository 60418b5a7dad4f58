"""The subcommands, and the refusals that come before Discord is called."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot import __version__
from bot.store.db import schema
from card_images import glyphs
from tests.support.stand_in.launch import discord_at
from tests.support.stand_in.rest import TOKEN
from tests.support.stand_in.server import StandIn


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def everything_here():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def damage(path):
    data = path.read_bytes()
    (page,) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'ledger'")[0]
    (size,) = sql(path, "PRAGMA page_size")[0]
    path.write_bytes(data[: (page - 1) * size] + b"\xff" * size + data[page * size :])


def truncate(path):
    path.write_bytes(path.read_bytes()[:10_000])


def test_the_version_needs_no_settings(seotda_bot):
    Path(".env").write_text("nonsense")
    assert seotda_bot("--version") == (False, f"seotda-bot {__version__}\n")


def test_without_a_token_or_a_terminal_the_bot_says_where_to_get_one_and_creates_nothing(seotda_bot):
    result = seotda_bot()
    assert result.failed and result.text.startswith("DISCORD_TOKEN is not set") and "\n" not in result.text
    assert not everything_here()


@pytest.mark.parametrize("command", [(), ("audit",), ("backup", "copy.db"), ("doctor",)])
@pytest.mark.parametrize("kind", ["text", "foreign", "newer", "folder"])
def test_a_file_that_is_not_ours_to_use_is_refused_untouched(seotda_bot, monkeypatch, command, kind):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    path = Path("seotda.db")
    if kind == "text":
        path.write_text("A shopping list. " * 20)
    elif kind == "foreign":
        sql(path, "CREATE TABLE recipes (name)")
    elif kind == "newer":
        schema.prepare(path)
        sql(path, "PRAGMA user_version = 999")
    else:
        path.mkdir()
    before = everything_here()
    result = seotda_bot(*command)
    assert result.failed and ("Upgrade" if kind == "newer" else "SEOTDA_DATABASE") in result.text
    assert everything_here() == before


def test_a_database_under_a_file_is_refused(seotda_bot):
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\nSEOTDA_DATABASE=.env/data/seotda.db")
    assert "is not a folder" in seotda_bot().text


@pytest.mark.parametrize("command", [("audit",), ("backup", "copy.db")])
def test_a_missing_database_is_not_taken_for_an_empty_one(seotda_bot, command):
    result = seotda_bot(*command)
    assert result.failed and "There is no database at" in result.text and not everything_here()


@pytest.mark.parametrize("command", [("audit",), ("backup", "copy.db"), ("doctor",)])
@pytest.mark.parametrize("corrupt", [damage, truncate])
def test_a_damaged_database_is_called_so(database, seotda_bot, command, corrupt):
    corrupt(database)
    result = seotda_bot(*command)
    assert result.failed and "is damaged" in result.text and not Path("copy.db").exists()


def test_the_audit_fails_on_a_difference_and_names_it(database, seotda_bot):
    assert not seotda_bot("audit").failed
    sql(database, "UPDATE accounts SET balance = balance + 1 WHERE name = 'Boris'")
    result = seotda_bot("audit")
    assert (
        result.failed
        and "member 2 in server 7 holds 10301, but its ledger rows add up to 10300" in result.text
    )


def test_a_backup_is_one_file_with_what_was_committed_and_nothing_else(database, seotda_bot):
    Path("backups").mkdir()
    with closing(sqlite3.connect(database, isolation_level=None)) as running:
        running.execute("UPDATE accounts SET name = 'Committed' WHERE name = 'Mina'")
        running.execute("BEGIN IMMEDIATE")
        running.execute("UPDATE accounts SET name = 'Pending' WHERE name = 'Boris'")
        result = seotda_bot("backup", "backups")
    (copy,) = Path("backups").iterdir()
    assert result == (False, f"Wrote {copy}\n")
    assert sql(copy, "SELECT name FROM accounts WHERE name != '' ORDER BY id") == [("Committed",), ("Boris",)]
    assert sys.platform == "win32" or copy.stat().st_mode & 0o077 == 0


@pytest.mark.skipif(sys.platform == "win32", reason="it makes a symbolic link")
@pytest.mark.parametrize(
    "target", ["seotda.db", "seotda.db-wal", "notes", "old.db", "link", "nowhere/copy.db"]
)
def test_a_backup_overwrites_nothing(database, seotda_bot, target):
    Path("notes").write_text("Keep me")
    Path("old.db-wal").write_text("Left by another database")
    Path("link").symlink_to("elsewhere")
    seotda_bot("audit")  # Any reader leaves SQLite's own two files.
    before = everything_here().keys(), database.read_bytes()
    result = seotda_bot("backup", target)
    assert result.failed and Path(target).name in result.text and "\n" not in result.text
    assert (everything_here().keys(), database.read_bytes()) == before
    assert Path("notes").read_text() == "Keep me"


def test_a_backup_makes_the_folder_that_it_is_given(database, seotda_bot):
    assert not seotda_bot("backup", "backups/nightly/").failed
    assert len(list(Path("backups/nightly").glob("seotda-*.db"))) == 1


def test_one_backup_after_another_is_restored_and_all_that_they_replace_is_kept(database, seotda_bot):
    def rename(name):
        sql(database, f"UPDATE accounts SET name = '{name}' WHERE owner_id = 1 AND kind = 'member'")

    def name_in(path):
        return sql(path, "SELECT name FROM accounts WHERE owner_id = 1 AND kind = 'member'")[0][0]

    for name in ("Monday", "Tuesday"):
        rename(name)
        seotda_bot("backup", f"{name}.db")
    rename("Wednesday")
    for name in ("Monday", "Tuesday"):
        assert not seotda_bot("restore", f"{name}.db").failed
        assert name_in(database) == name
    assert sorted(map(name_in, Path().glob("replaced-*/seotda.db"))) == ["Monday", "Wednesday"]


@pytest.mark.parametrize("corrupt", [damage, truncate, Path.unlink])
def test_a_lost_or_damaged_database_can_be_restored(database, seotda_bot, corrupt):
    seotda_bot("backup", "copy.db")
    corrupt(database)
    assert not seotda_bot("restore", "copy.db").failed and not seotda_bot("audit").failed


@pytest.mark.parametrize(
    "corrupt", [damage, truncate, Path.unlink, lambda path: path.write_text("Notes " * 50)]
)
def test_a_bad_backup_replaces_nothing(database, seotda_bot, corrupt):
    seotda_bot("backup", "copy.db")
    corrupt(Path("copy.db"))
    before = database.read_bytes()
    result = seotda_bot("restore", "copy.db")
    assert result.failed and "copy.db" in result.text and result.text.endswith("choose another backup.")
    assert database.read_bytes() == before and not list(Path().glob("replaced-*"))


@pytest.mark.skipif(sys.platform == "win32", reason="it reads POSIX modes")
def test_only_its_owner_may_read_a_new_database(database):
    assert database.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("left", ["seotda.db-locks/gate", "seotda.db-wal"])
def test_the_doctor_finds_a_file_that_another_user_left(database, seotda_bot, monkeypatch, left):
    Path("seotda.db-locks").mkdir(exist_ok=True)
    Path(left).touch()
    monkeypatch.setattr("os.access", lambda path, _: path != Path(left).resolve())  # Root may write anything.
    assert f"{Path(left).resolve()} is read-only" in seotda_bot("doctor").text


@pytest.mark.parametrize(
    ("token", "verdict"), [(TOKEN, "ok   token"), ("wrong", "FAIL token: Discord rejected")]
)
async def test_the_doctor_tries_the_token_without_a_login(seotda_bot, monkeypatch, token, verdict):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    async with StandIn() as discord:
        with discord_at(discord.port):
            result = await asyncio.to_thread(seotda_bot, "doctor")
    *others, last = result.text.splitlines()[:4]
    assert [line.split(":")[0] for line in others] == ["ok   settings", "ok   database", "ok   fonts"]
    assert last.startswith(verdict) and result.failed == (token != TOKEN)
    assert token not in result.text and not discord.gateway.logins and not everything_here()


def test_the_doctor_goes_on_past_a_failure(database, seotda_bot, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(glyphs, "_FONT", Path("lost.otf"))
    for cached in (glyphs._font, glyphs.columns, glyphs.can_draw):
        cached.cache_clear()
    result = seotda_bot("doctor")
    assert result.failed and "is intact and writable" in result.text
    assert "FAIL fonts" in result.text and "FAIL token: Discord cannot be reached" in result.text


def test_without_its_extra_the_demo_names_the_command_that_installs_it(seotda_bot, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    result = seotda_bot("demo", "--no-browser")
    assert result.failed and result.text.endswith('-m pip install ".[demo]"')


@pytest.mark.parametrize("port", ["0", "65536", "-1", "eighty"])
def test_the_demo_needs_a_real_port(seotda_bot, port):
    assert "from 1 to 65535" in seotda_bot("demo", "--port", port).text

"""`seotda-bot restore` does not bring back the data that members have deleted since the backup."""

import asyncio
from types import SimpleNamespace

import pytest

from bot import cli
from bot.host import restoring
from tests.support.guild import said
from tests.support.members import delete, remove
from tests.support.tournaments import sign_up


@pytest.fixture
def seotda_bot(guild, tmp_path, monkeypatch, capsys):
    """Runs a command on the server's database, which must succeed, and returns what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SEOTDA_DATABASE", str(guild.settings.database))

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            cli.main(arguments)
        assert not stopped.value.code
        return capsys.readouterr().out

    return lambda *arguments: asyncio.to_thread(run, *arguments)


async def restore(guild, seotda_bot, lose_database=False):
    await guild.env.bot.close()
    if lose_database:
        guild.settings.database.unlink()
    printed = await seotda_bot("restore", "copy.db")
    await seotda_bot("audit")
    await guild.restart()
    return printed


def is_stored(guild, name):
    path = guild.settings.database
    return any(
        name.encode() in file.read_bytes() for file in path.parent.glob(f"{path.name}*") if file.is_file()
    )


@pytest.mark.parametrize("backed_up", ["in a hand", "after it"])
async def test_a_deletion_is_repeated_and_everyone_else_plays_on(guild, seotda_bot, backed_up):
    zebulon, boris, yuna = await guild.seat("zebulon", "boris", "yuna")
    await guild.deal(zebulon)
    if backed_up == "in a hand":
        await seotda_bot("backup", "copy.db")
    await guild.play(zebulon, "Die", boris, "Die")
    if backed_up == "after it":
        await seotda_bot("backup", "copy.db")
    await delete(guild, zebulon)

    for _ in range(2):
        assert "now deleted again: 1." in await restore(guild, seotda_bot)
        assert not is_stored(guild, "zebulon")
    expected = [10_000, 10_000] if backed_up == "in a hand" else [9_900, 10_200]
    assert guild.balances(zebulon, boris, yuna) == [None, *expected]
    assert "**0**" in said(await guild.slash(zebulon, "chips balance"))
    await guild.slash(boris, "table show")
    await guild.deal(boris)
    assert "Pot **200**" in guild.text


async def test_a_member_who_has_come_back_since_stays_deleted_and_removed(guild, seotda_bot):
    mina, boris = await guild.seat("mina", "boris")
    await remove(guild, mina, boris)
    await seotda_bot("backup", "copy.db")
    await delete(guild, boris)
    await guild.slash(boris, "chips daily")
    await restore(guild, seotda_bot)
    assert guild.balances(boris) == [None]
    await guild.slash(mina, "table show")
    assert "has removed you" in said(await guild.press(boris, "Join"))


async def test_with_the_database_lost_the_host_is_told_that_deleted_data_is_back(guild, seotda_bot):
    boris = guild.member("boris")
    await guild.slash(boris, "chips daily")
    await seotda_bot("backup", "copy.db")
    await delete(guild, boris)
    assert "/privacy delete again" in await restore(guild, seotda_bot, lose_database=True)
    assert guild.balances(boris) == [12_000]


async def test_a_reminder_that_fell_due_since_the_backup_is_not_sent_again(guild, seotda_bot, monkeypatch):
    await sign_up(guild, "mina", "boris", starts_in=12)
    await seotda_bot("backup", "copy.db")
    await guild.wait(180)
    monkeypatch.setattr(restoring, "time", SimpleNamespace(time=guild.env.now().timestamp))
    await restore(guild, seotda_bot)
    await guild.wait(60)
    assert len(guild.public) == 2
    assert guild.sql("SELECT json_extract(state, '$.data.reminded') FROM tournaments") == [(True,)]

"""The daily backup and the dropping of old hands' moves, in a running bot."""

import json
import sqlite3
from contextlib import closing

from bot.store.economy.audit import audit
from bot.store.play import old_hands
from tests.support.guild import answer, said
from tests.support.stand_in.people import until

DAY = 24 * 60 * 60


async def restart_with(guild, **settings):
    guild.settings = guild.settings.model_copy(update=settings)
    await guild.restart()


async def play_hands(guild, count):
    members = await guild.seat("mina", "boris")
    for number in range(count):
        await guild.deal(members[0])
        await guild.press(members[number % 2], "Die")
    return members


def audited(path):
    with closing(sqlite3.connect(path)) as connection:
        return audit(connection)


async def test_a_bot_that_is_given_a_folder_backs_up_into_it(guild, tmp_path):
    await play_hands(guild, 1)
    assert not list(tmp_path.rglob("*daily*"))
    await restart_with(guild, backup_folder=tmp_path / "safe")
    (copy,) = await until(lambda: list(tmp_path.glob("safe/seotda-daily-*.db")))
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("SELECT status FROM hands").fetchall() == [("done",)]


async def test_old_hands_lose_their_moves_and_nothing_else(guild, monkeypatch):
    monkeypatch.setattr(old_hands, "BATCH", 2)
    await play_hands(guild, 5)
    # The fourth hand is recent, and the fifth is still on the table.
    guild.sql(
        "UPDATE hands SET started_at = started_at - ?1, ended_at = ended_at - ?1 WHERE id != 4", 31 * DAY
    )

    def everything_else():
        return [
            guild.sql(f"SELECT * FROM {name}") for name in ("accounts", "ledger", "records", "hand_seats")
        ]

    before = everything_else()
    await restart_with(guild, hand_detail_days=30)
    await until(lambda: guild.sql("SELECT DISTINCT hand_id FROM hand_steps") == [(4,), (5,)])
    assert guild.sql("SELECT id FROM hands WHERE story NOT NULL") == [(4,), (5,)]
    assert everything_else() == before and audited(guild.settings.database) == []


async def test_a_hand_without_its_moves_still_has_its_result_and_is_not_called_void(guild):
    mina, _ = await play_hands(guild, 2)
    guild.sql("UPDATE hands SET started_at = started_at - ?1, ended_at = ended_at - ?1", 2 * DAY)
    await restart_with(guild, hand_detail_days=1)
    await until(lambda: guild.sql("SELECT id FROM hands WHERE story IS NULL"))

    told = said(await guild.slash(mina, "hands", number=1))
    assert "no longer kept" in told and "−100" in told and "void" not in told
    export = json.loads(await answer(await guild.slash(mina, "privacy export")).attachments[0].read())
    recent, old = export["servers"][0]["hands"]
    assert (old["events"], old["events_dropped"], old["took"] - old["brought"]) == ([], True, -100)
    assert recent["events"] and "events_dropped" not in recent

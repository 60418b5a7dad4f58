"""`/privacy`, played through Discord."""

import gzip
import json
import sqlite3
from contextlib import closing

from tests.support.guild import answer, button_id, labels_of, said
from tests.support.members import delete

NAME = "Zebulonia"


async def export(guild, member):
    result = await guild.slash(member, "privacy export")
    assert "all that I store" in said(result)
    return await answer(result).attachments[0].read()


def traces(guild, member):
    """Which forms of the member's name and id are anywhere in the database's files."""
    path = guild.settings.database
    stored = b"".join(file.read_bytes() for file in path.parent.rglob("*") if file.is_file())
    forms = (NAME.encode(), NAME.lower().encode(), str(member.id).encode(), member.id.to_bytes(8))
    return [form for form in forms if form in stored]


async def played(guild):
    """The host has won a hand, with its reveal still showing, and has given a gift and ordered a grant."""
    zeb, boris = await guild.seat(guild.member(NAME.lower(), nick=NAME, manage_guild=True), "boris")
    await guild.deal(zeb, "3G 8G", "1R 2A")
    await guild.play(zeb, "Pping", boris, "Die")
    await guild.slash(zeb, "chips daily")
    await guild.slash(zeb, "chips give", member=boris, amount=30)
    await guild.slash(zeb, "admin grant", member=boris, amount=4)
    return zeb, boris


async def test_an_export_has_your_data_and_nobody_elses_cards(guild, monkeypatch):
    zeb, boris = await played(guild)
    content = await export(guild, zeb)
    data = json.loads(content)
    (server,) = data["servers"]
    assert (data["user_id"], data["dm_channel_id"]) == (str(zeb.id), str(zeb.user.dm_channel.id))
    assert (data["tables"][0]["username"], server["name"], server["balance"]) == ("zebulonia", NAME, 12_070)
    assert (data["tables"][0]["net_this_sitting"], data["tables"][0]["is_host"]) == (100, True)
    assert [each["change"] for each in server["movements"]] == [-30, 2000, 5100, -5000, 10_000]
    assert [each["amount"] for each in server["ordered_as_admin"]] == [4]
    assert [event["cards"] for event in server["hands"][0]["events"] if event["cards"]] == [["3G", "8G"]]
    assert str(boris.id).encode() not in content

    monkeypatch.setattr("bot.ui.pages.privacy.PACKED_ABOVE", 100)
    assert gzip.decompress(await export(guild, zeb)) == content


async def test_deleting_leaves_no_trace_and_other_peoples_history_whole(guild):
    zeb, boris = await played(guild)
    before = (
        said(await guild.slash(boris, "chips history")),
        said(await guild.slash(boris, "hands", number=1)),
    )
    assert len(traces(guild, zeb)) == 4

    assert "has been deleted" in said(await delete(guild, zeb))
    assert traces(guild, zeb) == []
    left = json.loads(await export(guild, zeb))
    assert (left["servers"], left["tables"], left["marked_as_deleted_in"]) == ([], [], [str(guild.id)])
    after = said(await guild.slash(boris, "chips history")), said(await guild.slash(boris, "hands", number=1))
    assert after == tuple(text.replace(NAME, "*Former player*") for text in before)
    assert "` 2 `" not in said(await guild.slash(boris, "chips top"))

    await guild.restart()
    await guild.slash(boris, "table show")
    await guild.press(guild.member("vera"), "Join")
    await guild.deal(boris)
    assert guild.balances(boris) == [4_934]
    assert traces(guild, zeb) == []


async def test_deleting_is_no_way_to_claim_starting_or_daily_chips_again(guild):
    zeb, _ = await played(guild)
    for _ in range(2):
        await delete(guild, zeb)
        assert "already claimed today’s chips" in said(await guild.slash(zeb, "chips daily"))
        assert "**0** chips" in said(await guild.slash(zeb, "chips balance"))
    assert "3G" not in said(await guild.slash(zeb, "hands", number=1))
    await guild.wait(86_400)
    assert "now have **2,000**" in said(await guild.slash(zeb, "chips daily"))


async def test_a_hand_in_play_must_end_first_even_for_one_who_has_left_it(guild):
    mina, boris, vera = await guild.seat("mina", "boris", "vera")
    await guild.deal(mina)
    assert (
        f"Nothing was deleted, as a table still holds your cards or your name: <#{guild.channel.id}>"
        in said(await delete(guild, vera))
    )
    await guild.play(vera, "Leave")
    assert "Nothing was deleted" in said(await delete(guild, vera))
    await guild.play(mina, "Die", boris, "Pping")
    assert "has been deleted" in said(await delete(guild, vera))
    assert guild.balances(mina, boris, vera) == [9_900, 10_200, None]


async def test_a_deletion_and_a_deal_at_once_never_both_take_the_chips(guild):
    mina, boris = await guild.seat("mina", "boris")
    question = answer(await guild.slash(boris, "privacy delete"))
    await guild.internals.click(
        guild.live, (boris, button_id(question, "Delete")), (mina, button_id(guild.live, "Deal"))
    )
    assert guild.sql("SELECT id FROM accounts WHERE kind = 'erased' AND (balance OR in_play)") == []
    assert (guild.balances(boris) == [None]) != bool(guild.sql("SELECT id FROM hands"))


async def test_the_last_player_at_a_table_can_delete(guild):
    (zeb,) = await guild.seat(guild.member(NAME))
    assert "has been deleted" in said(await delete(guild, zeb))
    assert "This table is closed" in guild.text
    assert traces(guild, zeb) == []


async def test_deleting_is_for_one_server_or_all_and_only_by_its_owner(guild):
    zeb, boris, elsewhere = guild.member(NAME), guild.member("boris"), guild.env.create_guild()
    await guild.slash(zeb, "chips daily")
    question = answer(await guild.slash(zeb, "privacy delete"))
    assert labels_of(question) == ["Delete in this server", "Cancel"]
    (intruder,) = await guild.internals.click(question, (boris, button_id(question, "Delete")))
    assert "someone else’s" in said(intruder)

    await elsewhere.add_member(zeb.user).slash(elsewhere.create_text_channel("cards"), "chips daily")
    assert len(json.loads(await export(guild, zeb))["servers"]) == 2
    await delete(guild, zeb)
    assert [each["server_id"] for each in json.loads(await export(guild, zeb))["servers"]] == [
        str(elsewhere.id)
    ]
    await delete(guild, zeb, "Delete in every")
    assert traces(guild, zeb) == []


async def test_with_nothing_stored_there_is_nothing_to_delete(guild):
    zeb, elsewhere = guild.member(NAME), guild.env.create_guild()
    nothing = "I store nothing about you, so there is nothing to delete."
    assert said(await guild.slash(zeb, "privacy delete")) == nothing
    assert guild.sql("SELECT * FROM erasures") == []

    await elsewhere.add_member(zeb.user).slash(elsewhere.create_text_channel("cards"), "chips daily")
    first, second = [answer(await guild.slash(zeb, "privacy delete")) for _ in range(2)]
    assert labels_of(first) == ["Delete in every server", "Cancel"]
    assert "has been deleted" in said(await guild.press(zeb, "Delete", first))
    assert said(await guild.press(zeb, "Delete", second)).startswith(f"{nothing} Only the scrambled mark")


async def test_a_name_deleted_during_a_backup_leaves_the_file_when_the_backup_ends(guild, monkeypatch):
    # SimCord sits out a sleep in real time, unless it is longer than its own patience.
    monkeypatch.setattr("bot.store.db.database.WIPE_RETRY_SECONDS", 60)
    zeb, boris = guild.member(NAME), guild.member("boris")
    await guild.slash(zeb, "chips daily")
    with closing(sqlite3.connect(guild.settings.database, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM accounts").fetchall()
        assert "has been deleted" in said(await delete(guild, zeb))
        await guild.wait(61)
        assert "You claimed" in said(await guild.slash(boris, "chips daily"))
        assert (NAME,) in backup.execute("SELECT name FROM accounts").fetchall()
        assert traces(guild, zeb)
    await guild.wait(61)
    assert traces(guild, zeb) == []


async def test_a_member_gets_three_exports_and_then_one_every_ten_minutes(guild):
    zeb, boris = guild.member(NAME), guild.member("boris")
    for _ in range(3):
        await export(guild, zeb)
    assert "Try again in 10 min" in said(await guild.slash(zeb, "privacy export"))
    await export(guild, boris)
    await guild.wait(601)
    await export(guild, zeb)


async def test_a_move_in_advance_is_in_its_owners_export_alone(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.press(boris, "Auto-fold")
    tables = [json.loads(await export(guild, member))["tables"][0] for member in (mina, boris)]
    assert [table.get("move_in_advance") for table in tables] == [None, "fold"]

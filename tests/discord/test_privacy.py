"""`/privacy`, played through Discord."""

import gzip
import json

from tests.discord.club import answer, button_id, labels_of, said

NAME = "Zebulonia"


async def delete(club, member, label="Delete in this"):
    return await club.press(member, label, answer(await club.slash(member, "privacy delete")))


async def export(club, member):
    result = await club.slash(member, "privacy export")
    assert "all that I store" in said(result)
    return await answer(result).attachments[0].read()


def traces(club, member):
    """Which forms of the member's name and id are anywhere in the database's files."""
    path = club.settings.database
    stored = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
    forms = (NAME.encode(), NAME.lower().encode(), str(member.id).encode(), member.id.to_bytes(8))
    return [form for form in forms if form in stored]


async def played(club):
    """The host has won a hand, with its reveal still showing, and has given a gift and ordered a grant."""
    zeb, boris = await club.seat(club.member(NAME.lower(), nick=NAME, manage_guild=True), "boris")
    await club.deal(zeb, "3G 8G", "1R 2A")
    await club.play(zeb, "Pping", boris, "Die")
    await club.slash(zeb, "chips daily")
    await club.slash(zeb, "chips give", member=boris, amount=30)
    await club.slash(zeb, "admin grant", member=boris, amount=4)
    return zeb, boris


async def test_an_export_has_your_data_and_nobody_elses_cards(club, monkeypatch):
    zeb, boris = await played(club)
    content = await export(club, zeb)
    data = json.loads(content)
    (server,) = data["servers"]
    assert (data["user_id"], data["dm_channel_id"]) == (str(zeb.id), str(zeb.user.dm_channel.id))
    assert (data["tables"][0]["username"], server["name"], server["balance"]) == ("zebulonia", NAME, 12_070)
    assert [each["change"] for each in server["movements"]] == [-30, 2000, 5100, -5000, 10_000]
    assert [each["amount"] for each in server["ordered_as_admin"]] == [4]
    assert [event["cards"] for event in server["hands"][0]["events"] if event["cards"]] == [["3G", "8G"]]
    assert str(boris.id).encode() not in content

    monkeypatch.setattr("bot.ui.privacy.PACKED_ABOVE", 100)
    assert gzip.decompress(await export(club, zeb)) == content


async def test_deleting_leaves_no_trace_and_other_peoples_history_whole(club):
    zeb, boris = await played(club)
    before = said(await club.slash(boris, "chips history")), said(await club.slash(boris, "hands", number=1))
    assert len(traces(club, zeb)) == 4

    assert "has been deleted" in said(await delete(club, zeb))
    assert traces(club, zeb) == []
    left = json.loads(await export(club, zeb))
    assert (left["servers"], left["tables"], left["marked_as_deleted_in"]) == ([], [], [str(club.guild.id)])
    after = said(await club.slash(boris, "chips history")), said(await club.slash(boris, "hands", number=1))
    assert after == tuple(text.replace(NAME, "*Former player*") for text in before)
    assert "` 2 `" not in said(await club.slash(boris, "chips top"))

    await club.restart()
    await club.slash(boris, "table show")
    await club.press(club.member("vera"), "Join")
    await club.deal(boris)
    assert club.balances(boris) == [4_934]
    assert traces(club, zeb) == []


async def test_deleting_is_no_way_to_claim_starting_or_daily_chips_again(club):
    zeb, _ = await played(club)
    for _ in range(2):
        await delete(club, zeb)
        assert "already claimed today’s chips" in said(await club.slash(zeb, "chips daily"))
        assert "**0** chips" in said(await club.slash(zeb, "chips balance"))
    assert "3G" not in said(await club.slash(zeb, "hands", number=1))
    await club.wait(86_400)
    assert "now have **2,000**" in said(await club.slash(zeb, "chips daily"))


async def test_a_hand_in_play_must_end_first_even_for_one_who_has_left_it(club):
    mina, boris, vera = await club.seat("mina", "boris", "vera")
    await club.deal(mina)
    assert (
        f"Nothing was deleted, as a table still holds your cards or your name: <#{club.channel.id}>"
        in said(await delete(club, vera))
    )
    await club.press(vera, "Leave")
    assert "Nothing was deleted" in said(await delete(club, vera))
    await club.play(mina, "Die", boris, "Pping")
    assert "has been deleted" in said(await delete(club, vera))
    assert club.balances(mina, boris, vera) == [9_900, 10_200, None]


async def test_a_deletion_and_a_deal_at_once_never_both_take_the_chips(club):
    mina, boris = await club.seat("mina", "boris")
    question = answer(await club.slash(boris, "privacy delete"))
    await club.wire.click(
        club.live, (boris, button_id(question, "Delete")), (mina, button_id(club.live, "Deal"))
    )
    assert club.sql("SELECT id FROM accounts WHERE kind = 'erased' AND (balance OR in_play)") == []
    assert (club.balances(boris) == [None]) != bool(club.sql("SELECT id FROM hands"))


async def test_the_last_player_at_a_table_can_delete(club):
    (zeb,) = await club.seat(club.member(NAME))
    assert "has been deleted" in said(await delete(club, zeb))
    assert "This table is closed" in club.text
    assert traces(club, zeb) == []


async def test_deleting_is_for_one_server_or_all_and_only_by_its_owner(club):
    zeb, boris, elsewhere = club.member(NAME), club.member("boris"), club.env.create_guild()
    await club.slash(zeb, "chips daily")
    question = answer(await club.slash(zeb, "privacy delete"))
    assert labels_of(question) == ["Delete in this server", "Cancel"]
    (intruder,) = await club.wire.click(question, (boris, button_id(question, "Delete")))
    assert "someone else’s" in said(intruder)

    await elsewhere.add_member(zeb.user).slash(elsewhere.create_text_channel("cards"), "chips daily")
    assert len(json.loads(await export(club, zeb))["servers"]) == 2
    await delete(club, zeb)
    assert [each["server_id"] for each in json.loads(await export(club, zeb))["servers"]] == [
        str(elsewhere.id)
    ]
    await delete(club, zeb, "Delete in every")
    assert traces(club, zeb) == []

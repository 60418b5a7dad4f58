"""What play costs in requests, which is what limits the tables of one token."""

from asyncio import gather, sleep

import pytest
from aiohttp import ClientSession, web
from aiohttp.test_utils import RawTestServer

from bot.ui.core.webhook_session import Upload, WebhookSession
from tests.support.asking import first_asked
from tests.support.stand_in.people import buttons_of, text_of


async def play_slowly(harness, members, labels):
    """Too fast for a ping, and too slowly to run short of follow-ups."""
    for member, label in zip(members, labels, strict=False):
        await sleep(9.5)
        await harness.press(member, label)


def panels_of(member):
    return [each for each in member.private_messages if "Your hand" in text_of(each)]


def global_paths(harness):
    return sorted(request.path for request in harness.global_requests())


def dm_paths(members):
    return sorted(f"/channels/{member.dms[-1].channel_id}/messages" for member in members)


@pytest.mark.parametrize(("players", "with_dms"), [(2, 2), (6, 0), (10, 7)])
async def test_a_hand_costs_only_one_global_request_for_each_player_with_dms_on(harness, players, with_dms):
    members = await harness.seat_and_deal(*(f"player {number}" for number in range(players)))
    for member in members[with_dms:]:
        await harness.slash(member, "settings", dms=False)
    await play_slowly(harness, members, ["Die"] * (players - 1))
    harness.discord.rest.forget()

    await sleep(8.1)  # The table deals by itself.
    await play_slowly(harness, members[1:] + members[:1], ["Pping", *["Call"] * players])
    await sleep(5)
    assert harness.hands() == ["done", "done"]
    assert global_paths(harness) == dm_paths(members[:with_dms])


async def test_picks_and_moves_in_advance_cost_no_global_request(harness):
    mina, boris = members = await harness.seat_and_deal("mina", "boris", cards=3)
    harness.discord.rest.latency = 0.3
    harness.discord.rest.forget()

    async def press_on_panel(member, label):
        await sleep(2)
        await harness.press(member, label, member.private_messages[-1])
        await sleep(2)

    for member in members:
        await press_on_panel(member, "")
    for _ in ("two cards", "three cards"):
        await harness.press(mina, "Pping")
        await sleep(2)
        await harness.press(boris, "Auto-call")
        await sleep(2)
    for member in members:
        await press_on_panel(member, "")
    assert harness.hands() == ["done"]
    assert global_paths(harness) == dm_paths(members), "the DMs of the third card"


@pytest.mark.parametrize(("game", "bets"), [("seotda", ("Pping", "Ttadang")), ("seka", ("Bet", "Match"))])
async def test_a_bet_is_shown_by_its_answer_even_if_made_before_the_last_has_returned(harness, game, bets):
    members = await harness.seat_and_deal("mina", "boris", "olga", game=game)
    await sleep(1)  # For the deal's DMs.
    harness.discord.rest.forget()
    harness.fault("POST", "/interactions/*", delay=0.5, carried_out=True, times=None)
    for member, label in zip(members, bets, strict=False):
        await harness.press(member, label)
    await sleep(5)
    assert [each.path.split("/")[1] for each in harness.discord.rest.requests] == ["interactions"] * 2
    assert harness.asks(members[2])


async def test_a_ping_costs_one_global_request_and_a_timeout_none_while_there_is_a_token(harness):
    mina, boris = await harness.seat_and_deal("mina", "boris")
    await sleep(1)
    harness.discord.rest.forget()
    await sleep(10)
    assert mina.channel.live.ping_user_ids == [mina.id] and mina.channel.live.interaction_metadata is None
    await harness.press(harness.member("olga"), "Join")
    await sleep(50)
    assert (harness.moves(), [each.method for each in harness.global_requests()]) == (["time-out"], ["POST"])
    assert harness.asks(boris)


@pytest.mark.parametrize(("raises", "seconds"), [(0, 1), (3, 25)], ids=["short", "long and slow"])
async def test_a_hand_of_four_makes_at_most_eleven_requests_beyond_its_answers(harness, raises, seconds):
    members = await harness.seat("mina", "boris", "olga", "jun", game="seka")
    for member in members:
        await harness.slash(member, "settings", dms=False, ping="never")
    await harness.deal(members[0])
    while "Deal" not in buttons_of(harness.live):
        await harness.press(first_asked(harness.live, members), "Fold")
    await sleep(1)
    harness.discord.rest.forget()

    await sleep(8)  # The table deals by itself, which costs more than a click on Deal.
    assert all(map(panels_of, members))
    moves = ["Bet", *["Raise"] * raises, *["Match"] * raises, "Fold", "Fold", "Fold"]
    for label in moves:
        await sleep(seconds)
        await harness.press(first_asked(harness.live, members), label)
    await sleep(1)
    assert harness.hands() == ["done", "done"] and not any(map(panels_of, members))
    assert len(harness.requests("POST", "/interactions/*")) == len(moves)
    assert len(harness.discord.rest.requests) - len(moves) <= 11


@pytest.mark.parametrize(
    ("extra", "more"), [("Auto-call", 2), ("All in", 2), ("My cards", 1), ("timeout", 2)]
)
async def test_what_adds_requests_to_a_hand_of_four(harness, extra, more):
    mina, boris, olga, jun = members = await harness.seat("mina", "boris", "olga", "jun")
    for member in members:
        await harness.slash(member, "settings", dms=False, ping="never")
    await sleep(60)
    harness.discord.rest.forget()
    await harness.play(mina, "Deal", mina, "Pping")
    await sleep(1)
    if extra == "timeout":
        await sleep(60)
    elif extra == "All in":
        question = harness.private_answer(await harness.press(boris, extra))
        await harness.press(boris, extra, question)
    else:
        await harness.press(olga, extra)
    while "Deal" not in buttons_of(harness.live):
        await sleep(1)
        await harness.press(first_asked(harness.live, members), "Die")
    await sleep(1)
    beyond_answers = [each for each in harness.discord.rest.requests if "/callback" not in each.path]
    # A prompt, four panels and their deletions.
    assert len(beyond_answers) == 9 + more and not panels_of(jun)


async def test_a_clicks_own_edit_names_the_picture_that_it_keeps(harness):
    mina, boris = await harness.seat_and_deal("mina", "boris")
    await harness.play(mina, "Pping", boris, "Call")
    reveal = harness.live
    (picture,) = reveal.attachments
    harness.discord.rest.forget()
    await harness.play(boris, "Sit out", boris, "Join", mina, "Deal")
    edits = [each.body["data"] for each in harness.requests("POST", "/interactions/*")]
    assert [[str(kept["id"]) for kept in each["attachments"]] for each in edits] == [[picture["id"]]] * 3
    assert reveal.attachments[0]["id"] == picture["id"] and not reveal.components


async def test_an_answer_whose_response_leaves_its_message_out_is_asked_for(harness):
    mina = harness.member("mina")
    harness.fault("POST", "/interactions/*", status=200, carried_out=True)
    await harness.slash(mina, "seotda")
    await sleep(1)
    assert len(harness.requests("GET", "/webhooks/*/@original")) == 1
    assert harness.sql("SELECT message_id FROM tables") == [(each.id,) for each in mina.channel.messages]


@pytest.mark.parametrize("settings", [{"requests_per_second": 6}])
async def test_the_totals_of_tables_that_close_together_use_a_third_of_the_global_limit(harness):
    hosts = []
    for _ in range(8):
        mina, boris = await harness.seat("mina", "boris")
        for member in mina, boris:
            await harness.slash(member, "settings", dms=False)
        await harness.play(mina, "Deal", mina, "Die")
        hosts.append(mina)
    harness.discord.rest.forget()
    await gather(*(harness.slash(host, "table close") for host in hosts))
    await sleep(5)
    times = [request.at for request in harness.requests("POST", "/channels/*")]
    assert len(times) == 8 and times[-1] - times[0] > 2.5  # Two at once, and then two a second.


async def test_with_no_token_a_ping_and_a_timeout_cost_four_global_requests(harness):
    mina, _ = await harness.seat_and_deal("mina", "boris")
    harness.expire_tokens()
    harness.discord.rest.forget()
    await sleep(11)
    assert mina.channel.live.ping_user_ids == [mina.id]
    await sleep(50)
    assert [request.method for request in harness.global_requests()] == ["POST", "DELETE", "PATCH", "PATCH"]


async def test_a_restart_with_many_tables_keeps_under_the_global_limit(harness):
    hosts = [(await harness.seat(f"host {number}"))[0] for number in range(25)]
    await harness.stop()
    for host in hosts:
        host.channel.live.components = []
    harness.discord.rest.forget()
    harness.settings = harness.settings.model_copy(update={"requests_per_second": 10})
    await harness.start()
    await sleep(5)
    times = [request.at for request in harness.discord.rest.requests]
    assert all(later - earlier >= 1 for earlier, later in zip(times, times[10:], strict=False))
    assert all("Deal" in buttons_of(host.channel.live) for host in hosts)


@pytest.mark.parametrize("quiet_seconds", [0, 5])
async def test_no_second_holds_more_than_fifty_requests(harness, quiet_seconds):
    channels = [harness.bot.get_partial_messageable(harness.discord.channel().id) for _ in range(120)]
    await sleep(quiet_seconds)
    await gather(*(channel.send("A prompt") for channel in channels))
    times = [request.at for request in harness.global_requests()]
    assert len(times) >= 120 and times[-1] - times[-120] < 3
    assert all(later - earlier > 1 for earlier, later in zip(times, times[50:], strict=False))


async def test_a_form_with_uploads_is_read_back_whole_by_another_parser():
    uploads = [Upload("cards.png", b"\x89PNG\r\n--\r\n"), Upload("SPOILER_card.png", bytes(range(256)))]
    received = []

    async def read(request):
        async for part in await request.multipart():
            received.append((part.name, part.filename, await part.read()))
        return web.Response()

    async with RawTestServer(read) as server, ClientSession() as session:
        url, json = str(server.make_url("/")), {"Content-Type": "application/json"}
        async with WebhookSession(session, True, uploads).request("POST", url, '{"a": "섯다"}', headers=json):
            pass
    files = [(f"files[{number}]", *each[:2]) for number, each in enumerate(uploads)]
    assert received == [("payload_json", None, '{"a": "섯다"}'.encode()), *files]

"""The stand-in behaves as Discord does, where other tests rely on it."""

import io
import sys
from asyncio import gather, sleep

import aiohttp
import pytest
from discord import ChannelType, File, HTTPException, Webhook

from tests.support.stand_in.launch import HOST
from tests.support.stand_in.people import is_silent
from tests.support.stand_in.process import BotProcess
from tests.support.stand_in.rest import TOKEN
from tests.support.stand_in.server import StandIn


@pytest.fixture
async def session():
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        yield session


@pytest.fixture
def call(harness, session):
    """A bare request, with none of discord.py's waiting and retrying."""

    async def call(method, path, **body):
        url = f"http://{HOST}:{harness.discord.port}/api/v10{path}"
        async with session.request(method, url, json=body or None) as response:
            await response.read()
            return response

    return call


def follow_ups(harness, session, interaction):
    data = {"id": harness.bot.application_id, "type": 3, "token": interaction.record.token}
    return Webhook(data, session, state=harness.bot._connection)


async def test_a_channel_takes_five_messages_in_five_seconds_and_says_so(harness, call):
    path, other = (f"/channels/{harness.discord.channel().id}/messages" for _ in range(2))
    replies = [await call("POST", path, content="hello") for _ in range(6)]
    assert [reply.status for reply in replies] == [200] * 5 + [429]
    assert [reply.headers["X-RateLimit-Remaining"] for reply in replies] == list("432100")
    assert (await replies[-1].json())["retry_after"] == pytest.approx(5, abs=0.01)
    assert (await call("POST", other, content="hello")).status == 200
    await sleep(5.01)
    assert (await call("POST", path, content="hello")).status == 200


async def test_discord_py_reads_the_headers_and_is_never_refused(harness):
    channel = harness.discord.channel()
    await gather(*(harness.bot.get_partial_messageable(channel.id).send("hello") for _ in range(7)))
    assert (len(channel.messages), harness.discord.rest.rate_limited) == (7, [])


async def test_the_global_limit_is_fifty_a_second_and_spares_replies_and_follow_ups(harness, call, session):
    mina = harness.discord.channel().member("mina")
    await sleep(2)
    harness.discord.rest.forget()
    replies = [await call("GET", "/users/@me") for _ in range(51)]
    assert [reply.status for reply in replies] == [200] * 50 + [429]
    assert replies[-1].headers["X-RateLimit-Scope"] == "global"
    await follow_ups(harness, session, await harness.slash(mina, "help")).send("hello")
    assert len(harness.global_requests()) == 51


async def test_edits_of_a_message_over_an_hour_old_run_into_a_429_with_code_30046(harness, call):
    channel = harness.discord.channel()
    await call("POST", f"/channels/{channel.id}/messages", content="hello")
    channel.live.timestamp = harness.discord.backend.iso_after(-3601)
    path = f"/channels/{channel.id}/messages/{channel.live.id}"
    replies = [await call("PATCH", path, content="again") for _ in range(4)]
    assert [reply.status for reply in replies] == [200] * 3 + [429]
    assert (await replies[-1].json())["code"] == 30046


async def test_a_file_may_have_ten_mebibytes_and_no_more(harness):
    channel = harness.bot.get_partial_messageable(harness.discord.channel().id)
    await channel.send(file=File(io.BytesIO(bytes(10 * 2**20)), "export.json"))
    with pytest.raises(HTTPException, match=r"413 .*40005"):
        await channel.send(file=File(io.BytesIO(bytes(10 * 2**20 + 1)), "export.json"))


async def test_the_bot_posts_in_a_thread_it_made_but_not_in_a_private_or_locked_one(harness):
    channel = harness.discord.channel()
    parent = await harness.bot.fetch_channel(channel.id)
    made = await parent.create_thread(name="Table 1", type=ChannelType.public_thread)
    await made.send("hello")
    assert channel.threads[0].text == "hello"
    channel.threads[0].lock()
    with pytest.raises(HTTPException, match="160005"):
        await made.send("hello")
    with pytest.raises(HTTPException, match="50001"):
        await harness.bot.get_partial_messageable(channel.thread(private=True).id).send("hello")


async def test_a_private_follow_up_is_for_one_member_and_one_token_for_fifteen_minutes(harness, session):
    channel = harness.discord.channel()
    mina, boris = channel.member("mina"), channel.member("boris")
    first, second = [follow_ups(harness, session, await harness.slash(mina, "help")) for _ in range(2)]
    await sleep(890)
    sent = await first.send("cards", ephemeral=True, wait=True)
    await sent.edit(content="other cards")
    assert mina.private_messages[-1].content == "other cards"
    assert (harness.discord.viewers(mina.private_messages[-1]), boris.private_messages) == ({"mina"}, [])
    with pytest.raises(HTTPException, match="10008"):
        await second.delete_message(sent.id)
    await sent.delete()
    assert len(mina.private_messages) == 2
    await sleep(10)
    with pytest.raises(HTTPException, match=r"401 .*50027"):
        await first.send("cards", ephemeral=True)


async def test_a_channel_and_its_threads_take_thirty_follow_ups_a_minute_with_no_warning(harness, call):
    channel = harness.discord.channel()
    places = [channel, channel.thread()] * 16
    commands = [await harness.slash(each.member(f"member{n}"), "settings") for n, each in enumerate(places)]
    paths = [f"/webhooks/{harness.bot.application_id}/{each.record.token}" for each in commands]
    replies = [await call("POST", path, content="hello", flags=64) for path in paths[:31]]
    assert [reply.status for reply in replies] == [200] * 30 + [429]
    assert {reply.headers["X-RateLimit-Remaining"] for reply in replies} == {"4"}
    await sleep(60)
    assert (await call("POST", paths[31], content="hello")).status == 200


async def test_the_first_follow_up_to_a_public_thinking_reply_is_public_whatever_it_asks(
    harness, call, session
):
    channel = harness.discord.channel()
    mina, _ = channel.member("mina"), channel.member("boris")
    harness.discord.gateway.is_down = True  # So that the bot does not answer first.
    harness.discord.gateway.drop(resumable=False)
    command = mina.slash("help")
    await call("POST", f"/interactions/{command.record.id}/{command.record.token}/callback", type=5)
    for text in "first", "second":
        await follow_ups(harness, session, command).send(text, ephemeral=True)
    first, second = harness.discord.messages()
    assert (first.content, first.id) == ("first", command.record.message_id)
    assert harness.discord.viewers(first) >= {"mina", "boris"}
    assert harness.discord.viewers(second) == {"mina"}


async def test_a_dm_is_seen_by_its_recipient_alone_and_may_be_silent(harness):
    mina, _ = await harness.seat_and_deal("mina", "boris")
    channel = harness.bot.get_partial_messageable(mina.dms[0].channel_id)
    await channel.send("quiet", silent=True)
    await channel.send("loud")
    assert [is_silent(dm) for dm in mina.dms[-2:]] == [True, False]
    assert harness.discord.viewers(mina.dms[-1]) == {"mina"}


async def test_a_launched_process_can_reach_nothing_but_its_stand_in(tmp_path):
    async with StandIn() as discord, StandIn() as other:
        (tmp_path / "stray.py").write_text(
            "import socket\n"
            f"socket.create_connection(('127.0.0.1', {discord.port})).close()\n"
            "print('reached its own')\n"
            f"socket.create_connection(('127.0.0.1', {other.port})).close()\n"
        )
        async with BotProcess(discord, tmp_path, module="stray") as stray:
            assert await stray.exited() == 1
    assert "reached its own" in stray.output
    assert "only the stand-in may be reached" in stray.output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no uvloop")
@pytest.mark.parametrize(
    "call",
    [
        "session.get('http://127.0.0.1:{other}')",
        "session.get('http://localhost:{own}')",
        "asyncio.open_connection('127.0.0.1', {other})",
    ],
)
async def test_a_launched_process_is_confined_on_uvloop_too(tmp_path, call):
    async with StandIn() as discord, StandIn() as other:
        (tmp_path / "stray.py").write_text(
            "import aiohttp, asyncio, uvloop\n"
            "async def main():\n"
            "    async with aiohttp.ClientSession() as session:\n"
            f"        await {call.format(own=discord.port, other=other.port)}\n"
            "uvloop.run(main())\n"
        )
        async with BotProcess(discord, tmp_path, module="stray") as stray:
            assert await stray.exited() == 1
    assert "only the stand-in may be reached" in stray.output

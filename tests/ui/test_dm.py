"""Opening DMs: how fast, and what happens when Discord objects to the bot itself."""

from asyncio import create_task, gather, get_running_loop, sleep
from itertools import pairwise

import pytest

from bot.store import discord_ids
from bot.ui.core.dm import DirectMessages
from bot.ui.core.message import Message
from tests.support.stand_in.people import is_silent

OPENINGS = "POST", "/users/@me/channels"
CARDS = Message("Your cards")

restrictions = pytest.mark.parametrize(
    ("status", "code", "meaning"), [(403, 20026, "quarantined"), (400, 40003, "opening DMs too fast")]
)


@pytest.fixture
async def dms(harness):
    return DirectMessages(harness.bot, harness.bot.registry.services.db, get_running_loop().time, 50)


def members(harness, count):
    channel = harness.discord.channel()
    return [channel.member(f"player {number}") for number in range(count)]


async def send_to_all(dms, members, hand):
    return await gather(*(dms.send(member.id, CARDS, hand) for member in members))


async def test_only_a_silent_dm_arrives_without_a_notification(harness, dms):
    (mina,) = members(harness, 1)
    await dms.send(mina.id, CARDS, 1, silent=True)
    await dms.send(mina.id, CARDS, 2)
    assert [is_silent(dm) for dm in mina.dms] == [True, False]


async def test_after_the_first_ten_dms_are_opened_a_second_apart_and_none_waits_over_half_a_minute(
    harness, dms
):
    arrived = await send_to_all(dms, members(harness, 45), hand=1)
    times = [request.at for request in harness.requests(*OPENINGS)]
    assert times[9] - times[0] < 0.5  # Ten openings and ten DMs, at the pace of all requests.
    assert [later - earlier for earlier, later in pairwise(times[10:])] == pytest.approx([1] * 29)
    assert arrived.count(False) == 5


async def test_more_dms_than_discord_allows_neither_pile_up_nor_hold_up_a_table(harness):
    await harness.stop()
    harness.settings = harness.settings.model_copy(update={"requests_per_second": 2})
    await harness.start()
    loop, db = get_running_loop(), harness.bot.registry.services.db
    dms, (mina,) = DirectMessages(harness.bot, db, loop.time, 2), members(harness, 1)
    others = members(harness, 40)
    for member in others:
        await db.write(
            discord_ids.keep_dm_channel, member.id, harness.discord.backend.get_dm_channel(member.id).id
        )
    started, flood = loop.time(), create_task(send_to_all(dms, others, hand=1))
    await sleep(5)
    await harness.bot.get_partial_messageable(mina.channel.id).send("A prompt")
    assert loop.time() - started < 5 + 2.2
    arrived = await flood
    assert loop.time() - started < 10 + 2.2
    assert 15 <= arrived.count(True) == sum(len(member.dms) for member in others) < 25


@restrictions
async def test_a_restriction_pauses_opening_for_everyone_and_is_logged_once(
    harness, dms, caplog, status, code, meaning
):
    regular, *newcomers = members(harness, 4)
    await dms.send(regular.id, CARDS, 1)
    harness.discord.rest.forget()
    harness.fault(*OPENINGS, status=status, code=code)
    assert await send_to_all(dms, newcomers, hand=2) == [False] * 3
    await sleep(590)
    assert await send_to_all(dms, [regular, *newcomers], hand=3) == [True, False, False, False]
    assert len(harness.requests(*OPENINGS)) == 1
    (logged,) = [message for message in caplog.messages if str(code) in message]
    assert meaning in logged

    await sleep(11)
    assert await send_to_all(dms, newcomers, hand=4) == [True] * 3


@restrictions
async def test_a_restriction_on_the_message_itself_also_pauses_opening(
    harness, dms, caplog, status, code, meaning
):
    mina, boris = members(harness, 2)
    harness.fault("POST", "/channels/*", status=status, code=code)
    assert [await dms.send(member.id, CARDS) for member in (mina, mina, boris)] == [False] * 3
    assert len(harness.requests("POST", "*")) == 2
    assert meaning in caplog.text


async def test_one_members_closed_dms_do_not_affect_another(harness, dms):
    mina, boris = members(harness, 2)
    harness.fault("POST", "/channels/*", status=403, code=50007)
    assert [await dms.send(member.id, CARDS) for member in (mina, mina, boris)] == [False, False, True]

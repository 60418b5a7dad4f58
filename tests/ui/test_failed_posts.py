"""Requests made with the bot's own token fail: prompts, edits and DMs.

The bot would get round most of these faults with follow-ups, so here those are refused.
"""

from asyncio import sleep

import pytest

from tests.support.stand_in.harness import done
from tests.support.stand_in.people import buttons_of, text_of

TRANSIENT_FAULTS = {
    "500": {"status": 500},
    "503": {"status": 503},
    "a short 429": {"status": 429, "retry_after": 2},
    "a long 429": {"status": 429, "retry_after": 40},
    "a global 429": {"status": 429, "retry_after": 2, "is_global": True},
    "a 403 from a proxy": {"status": 403},
    "a reset": {"reset": True},
    "a hang": {"delay": 3600},
    "half a reply": {"stall": True, "carried_out": True},
    "a 500 after it was done": {"status": 500, "carried_out": True},
    "a reset after it was done": {"reset": True, "carried_out": True},
    "a hang after it was done": {"delay": 3600, "carried_out": True},
}

server_errors = pytest.mark.parametrize("status", [500, 502, 503])


@pytest.fixture(autouse=True)
def no_follow_ups(harness):
    harness.expire_tokens()


def posts(channel):
    return "POST", f"/channels/{channel.id}/messages"


def with_buttons(channel):
    return [message for message in channel.messages if buttons_of(message)]


def dms(harness, member):
    return posts(harness.discord.backend.get_dm_channel(member.id))


@pytest.mark.parametrize("fault", TRANSIENT_FAULTS)
async def test_a_prompt_and_a_dm_each_arrive_once_after(harness, fault):
    mina, boris = await harness.seat("mina", "boris")
    harness.fault(*posts(mina.channel), **TRANSIENT_FAULTS[fault])
    if fault != "a long 429":
        harness.fault(*dms(harness, boris), **TRANSIENT_FAULTS[fault])
    await harness.press(mina, "Deal")
    await sleep(45)
    assert len(with_buttons(mina.channel)) == 1
    assert "your turn" in mina.channel.text
    assert (len(mina.dms), len(boris.dms), harness.hands()) == (1, 1, ["open"])


@pytest.mark.parametrize("fault", ["a hang after it was done", "half a reply"])
async def test_a_prompt_whose_arrival_was_never_confirmed_is_played_on_and_not_doubled(harness, fault):
    mina, boris = await harness.seat("mina", "boris")
    harness.fault(*posts(mina.channel), **TRANSIENT_FAULTS[fault])
    await harness.press(mina, "Deal")
    await harness.press(mina, "Pping")
    await sleep(15)
    assert len(with_buttons(mina.channel)) == 1
    assert harness.asks(boris)


async def test_a_turn_is_timed_from_when_its_prompt_appeared(harness):
    mina, _ = await harness.seat("mina", "boris")
    harness.fault(*posts(mina.channel), status=429, retry_after=200)
    await harness.press(mina, "Deal")
    await sleep(199)
    assert len(harness.requests(*posts(mina.channel))) == 1, "the wait that Discord asks for is kept to"
    await sleep(60)
    assert harness.moves() == []
    await sleep(2)
    assert harness.moves() == ["time-out"]


@server_errors
async def test_a_prompt_that_never_appears_is_tried_only_so_often_and_the_hand_refunded(harness, status):
    mina, boris = await harness.seat("mina", "boris")
    harness.fault(*posts(mina.channel), status=status, times=None)
    await harness.press(mina, "Deal")
    await sleep(601)
    assert (harness.hands(), harness.moves()) == (["void"], [])
    await sleep(3600)
    assert len(harness.requests(*posts(mina.channel))) <= 30
    assert harness.sql("SELECT * FROM tables") == []
    assert all("The hand is void" in text_of(member.dms[-1]) for member in (mina, boris))


async def test_the_channel_is_told_of_a_void_hand_when_a_long_outage_ends(harness):
    mina, _ = await harness.seat_and_deal("mina", "boris")
    harness.fault("*", "/channels/*", status=503, times=None)
    await sleep(900)
    harness.heal()
    await sleep(61)
    assert "The hand is void" in mina.channel.text
    assert harness.moves() == []


async def test_many_changes_during_an_outage_do_not_use_up_the_retries(harness):
    mina, boris = await harness.seat("mina", "boris")
    lobby = mina.channel.live
    join = buttons_of(lobby)["Join"]
    harness.fault(*posts(mina.channel), status=503, times=None)
    await harness.press(mina, "Deal")
    for _ in range(10):
        await harness.slash(boris, "table leave")
        await done(boris.click(lobby, join))
        await sleep(1)
    harness.heal()
    await sleep(61)
    assert mina.channel.live is not lobby


@server_errors
async def test_a_reminder_that_cannot_be_posted_does_not_hold_up_the_hand(harness, status):
    mina, boris = await harness.seat_and_deal("mina", "boris")
    harness.fault(*posts(mina.channel), status=status, times=None)
    await sleep(35)
    await harness.press(mina, "Pping")
    assert harness.asks(boris)
    await sleep(61)
    assert harness.moves() == ["pping", "time-out"]


@server_errors
async def test_a_dm_that_keeps_failing_is_given_up_and_its_player_told(harness, status):
    mina, boris = await harness.seat("mina", "boris")
    harness.fault(*dms(harness, boris), status=status, times=None)
    await harness.press(mina, "Deal")
    assert len(mina.dms) == 1
    await sleep(20)
    assert len(harness.requests(*dms(harness, boris))) == 4
    assert "boris: press **My cards**" in mina.channel.text


async def test_the_cards_of_an_earlier_hand_do_not_arrive_after_those_of_the_next(harness):
    mina, boris = await harness.seat("mina", "boris")
    harness.fault(*dms(harness, boris), status=503)
    for label in ("Deal", "Die", "Deal"):
        await harness.press(mina, label)
    await sleep(20)
    assert "hand 2" in text_of(boris.dms[-1])


@pytest.mark.parametrize("fault", [{"delay": 3600}, {"status": 500}, {"status": 429, "retry_after": 25}])
async def test_one_tables_trouble_does_not_slow_another_in_the_same_server(harness, fault):
    mina, _ = await harness.seat("mina", "boris")
    harness.fault("*", f"/channels/{mina.channel.id}/*", times=None, **fault)
    await harness.press(mina, "Deal")
    olga, jun = await harness.seat_and_deal(
        "olga", "jun", channel=harness.discord.channel(mina.channel.guild_id)
    )
    clicks = [await harness.press(olga, "Pping"), await harness.press(jun, "Call")]
    assert [click.took for click in clicks] == [0, 0]
    assert harness.hands() == ["open", "done"]


async def test_an_archived_thread_is_woken_and_the_hand_goes_on(harness):
    mina, boris = await harness.seat_and_deal("mina", "boris", channel=harness.discord.channel().thread())
    await sleep(40)
    mina.channel.model.thread_metadata.archived = True
    await sleep(22)
    assert harness.asks(boris)
    await harness.press(boris, "Die")
    assert harness.hands() == ["done"]


async def test_a_locked_thread_voids_the_hand(harness):
    mina, _ = await harness.seat_and_deal("mina", "boris", channel=harness.discord.channel().thread())
    thread = mina.channel.model.thread_metadata
    thread.archived = thread.locked = True
    await sleep(31)
    assert harness.hands() == ["void"]
    assert "The hand is void" in text_of(mina.dms[-1])


async def test_losing_the_right_to_post_voids_the_hand_after_one_refusal(harness):
    mina, _ = await harness.seat_and_deal("mina", "boris")
    mina.channel.deny("send_messages")
    harness.discord.rest.forget()
    await sleep(3600)
    assert harness.hands() == ["void"]
    assert len(harness.requests("*", f"/channels/{mina.channel.id}/*")) == 1


@pytest.mark.parametrize("retry_after", [5, 3600])
async def test_a_message_too_old_to_edit_is_replaced_without_waiting(harness, retry_after):
    mina, boris = await harness.seat("mina", "boris")
    lobby = mina.channel.live
    harness.fault("PATCH", "/channels/*", status=429, code=30046, retry_after=retry_after, times=None)
    await harness.slash(boris, "table leave")
    assert mina.channel.live is not lobby
    assert with_buttons(mina.channel) == [mina.channel.live]

"""Requests made with the tokens of earlier clicks fail, or would succeed where they should not be made."""

import logging
from asyncio import sleep

import pytest

from tests.support.stand_in.people import buttons_of, is_silent, text_of

FOLLOW_UPS = "POST", "/webhooks/*"
FAULTS = {
    "an expired token": {"status": 401, "code": 50027},
    "a 500": {"status": 500},
    "a long 429": {"status": 429, "retry_after": 3600},
    "a hang": {"delay": 3600},
    "a reset after it was done": {"reset": True, "carried_out": True},
}


def is_private(request):
    return bool(request.body and request.body.get("flags", 0) & 64)


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_hand_goes_on_at_once_though_every_panel_fails(harness, fault):
    mina, boris = await harness.seat("mina", "boris")
    harness.fault(*FOLLOW_UPS, only=is_private, times=None, **FAULTS[fault])
    await harness.press(mina, "Deal")
    assert harness.asks(mina)
    await sleep(2.1)
    assert [is_silent(dm) for member in (mina, boris) for dm in member.dms] == [False, False]
    clicks = [await harness.press(mina, "Pping"), await harness.press(boris, "Call")]
    assert ([click.took for click in clicks], harness.hands()) == ([0, 0], ["done"])
    await sleep(8.1)
    assert "hand 2" in mina.channel.text


async def test_the_prompt_waits_only_a_second_for_a_token_that_a_panel_is_holding(harness):
    mina, boris, _ = await harness.seat("mina", "boris", "olga")
    harness.fault(*FOLLOW_UPS, only=is_private, times=None, delay=3600)
    await harness.press(mina, "Deal")
    await harness.slash(mina, "table leave")
    await sleep(1)
    assert harness.asks(boris)


async def test_a_player_whom_nothing_reaches_is_told_without_waiting_for_anothers_dm(harness):
    mina, boris = await harness.seat("mina", "boris")
    await harness.slash(mina, "settings", dms=False)
    harness.expire_tokens()
    harness.fault("POST", "/users/@me/channels", delay=9)
    await harness.press(mina, "Deal")
    assert "mina: press **My cards**" in mina.channel.text
    assert (mina.dms, boris.dms) == ([], [])
    assert "Your hand" in text_of((await harness.press(mina, "My cards")).message)


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_prompt_whose_follow_up_fails_is_posted_with_the_bots_token(harness, fault):
    mina, boris = await harness.seat("mina", "boris")
    await harness.slash(mina, "settings", ping="never")
    harness.fault(*FOLLOW_UPS, times=None, **FAULTS[fault])
    await harness.press(mina, "Deal")
    await sleep(10.1)
    strays = 1 if FAULTS[fault].get("carried_out") else 0
    prompts = [message for message in mina.channel.messages if buttons_of(message)]
    assert len(prompts) == 1 + strays
    assert len(harness.requests("POST", f"/channels/{mina.channel.id}/messages")) == 1

    await harness.press(mina, "Pping", prompts[0])
    assert (harness.moves(), harness.asks(boris)) == (["pping"], True)


async def test_after_a_pause_longer_than_tokens_last_none_is_tried_and_the_cards_come_by_dm(harness):
    mina, boris = await harness.seat_and_deal("mina", "boris")
    await harness.press(mina, "Pping")
    await harness.press(boris, "Call")
    await harness.bot.registry.at(mina.channel.id).pause(mina.id, 20 * 60)
    await sleep(1)
    harness.discord.rest.forget()
    await sleep(20 * 60 + 8)
    assert "hand 2" in mina.channel.text
    assert harness.requests("*", "/webhooks/*") == []
    assert [is_silent(dm) for dm in boris.dms] == [True, False]


SHUT_OUT = {
    "it may not send": lambda thread: thread.deny("send_messages_in_threads"),
    "it may not see": lambda thread: thread.deny("view_channel"),
    "the thread is locked": lambda thread: thread.lock(),
}


@pytest.mark.parametrize("how", SHUT_OUT)
async def test_the_bot_stops_where_it_is_shut_out_though_follow_ups_would_succeed(harness, how):
    mina, _ = await harness.seat_and_deal("mina", "boris", channel=harness.discord.channel().thread())
    SHUT_OUT[how](mina.channel)
    harness.discord.rest.forget()
    await sleep(11)
    assert (harness.hands(), harness.moves(), harness.requests(*FOLLOW_UPS)) == (["void"], [], [])
    assert "The hand is void" in text_of(mina.dms[-1])


async def test_a_player_who_is_never_pinged_is_not_timed_out_where_the_bot_cannot_see(harness):
    mina, _ = await harness.seat_and_deal("mina", "boris")
    await harness.slash(mina, "settings", ping="never")
    mina.channel.deny("view_channel")
    await sleep(61)
    assert (harness.hands(), harness.moves()) == (["void"], [])


async def test_a_channel_whose_deletion_the_bot_missed_is_noticed_at_the_next_request(harness):
    mina, _ = await harness.seat_and_deal("mina", "boris")
    del harness.discord.backend.channels[mina.channel.id]
    await sleep(11)
    assert (harness.hands(), harness.moves()) == (["void"], [])


async def test_no_token_reaches_the_log_or_the_database(harness, caplog):
    # These are the levels that `bot.host.logs` sets at its most talkative, but nothing is redacted here.
    caplog.set_level(logging.INFO)
    for package in "bot", "cogs":
        caplog.set_level(logging.DEBUG, package)
    for fault in (*FAULTS.values(), {"stall": True}):
        mina, _ = await harness.seat("mina", "boris")
        harness.fault("*", "/webhooks/*", times=None, **fault)
        harness.fault("POST", "/interactions/*", reset=True)
        await harness.press(mina, "Deal")
        await sleep(21)
        harness.heal()
    assert "A follow-up failed" in caplog.text
    files = harness.settings.database.parent.rglob("*")
    stored = b"".join(path.read_bytes() for path in files if path.is_file())
    for token in harness.discord.backend.interaction_tokens:
        assert token not in caplog.text and token.encode() not in stored

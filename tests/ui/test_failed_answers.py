"""Answers to interactions are slow, refused or lost, and the gateway comes and goes."""

import re
from asyncio import sleep

import pytest

from tests.support.stand_in.people import buttons_of, until

ANSWERS = "POST", "/interactions/*"


@pytest.mark.parametrize(
    "fault",
    [
        {"status": 500},
        {"status": 429, "retry_after": 1},
        {"reset": True},
        {"reset": True, "times": 2},
        {"delay": 2},
        {"status": 500, "carried_out": True},
        {"reset": True, "carried_out": True},
        {"delay": 3600, "carried_out": True},
    ],
    ids=str,
)
async def test_a_move_is_answered_in_time_and_made_once_through(harness, fault):
    mina, boris = await harness.seat_and_deal("mina", "boris")
    harness.fault(*ANSWERS, **fault)
    await harness.press(mina, "Pping")
    await sleep(15)
    assert harness.moves() == ["pping"]
    assert harness.asks(boris)


@pytest.mark.parametrize(
    "fault", [{"delay": 4}, {"delay": 3600}, {"status": 500}, {"status": 429, "retry_after": 3600}], ids=str
)
async def test_a_move_is_shown_though_discord_takes_no_answer_in_time(harness, fault):
    mina, boris = await harness.seat_and_deal("mina", "boris")
    harness.fault(*ANSWERS, times=None, **fault)
    click = mina.press("Pping")
    await sleep(11)
    assert harness.discord.unanswered.pop(click.record.id)
    assert harness.asks(boris)


async def test_an_answer_that_came_too_late_is_not_tried_again(harness):
    mina, boris = await harness.seat_and_deal("mina", "boris")
    harness.fault(*ANSWERS, times=None, status=404, code=10062)
    click = mina.press("Pping")
    await sleep(5)
    assert harness.discord.unanswered.pop(click.record.id) and harness.asks(boris)
    assert len(harness.requests("POST", f"/interactions/{click.record.id}/*")) == 1


async def test_a_table_opens_though_its_command_could_not_be_answered_at_first(harness):
    mina = harness.discord.channel().member("mina")
    harness.fault(*ANSWERS, reset=True)
    command = await harness.slash(mina, "seotda")
    assert "Seotda table" in mina.channel.text
    assert not command.record.loading


async def test_every_click_is_answered_in_time_while_the_channel_hangs(harness):
    mina, boris = await harness.seat_and_deal("mina", "boris")
    harness.fault("*", "/channels/*", delay=3600, times=None)
    await sleep(31)
    clicks = [mina.press("Pping"), boris.press("My cards"), boris.slash("table show")]
    await sleep(3)
    assert all(click.took is not None and click.took <= 1.5 + 0.01 for click in clicks)
    (cards,) = harness.requests("POST", f"/interactions/*/{clicks[1].record.token}/*")
    assert "Your hand" in cards.body["data"]["attachments"][0]["description"]


async def test_a_deferral_whose_reply_is_lost_leaves_no_spinner(harness):
    mina, _ = await harness.seat_and_deal("mina", "boris")
    harness.fault("POST", "/channels/*", delay=5)
    await sleep(31)
    harness.fault(*ANSWERS, reset=True, carried_out=True)
    command = await harness.slash(mina, "table show")
    await sleep(10)
    assert not command.record.loading


async def test_a_hand_is_played_out_when_every_request_takes_a_second(harness):
    mina, boris = await harness.seat("mina", "boris")
    harness.discord.rest.latency = 1
    for member, label in (mina, "Deal"), (mina, "Pping"), (boris, "Call"):
        await harness.press(member, label)
        await sleep(1.1)
    assert harness.hands() == ["done"]
    assert "Deal" in buttons_of(mina.channel.live)


async def test_a_click_made_while_the_gateway_was_down_counts_once_after_the_resume(harness):
    mina, _ = await harness.seat_and_deal("mina", "boris")
    harness.discord.gateway.drop()
    await harness.press(mina, "Pping")
    assert (harness.discord.gateway.resumes, harness.moves()) == (1, ["pping"])


async def test_a_hand_goes_on_in_a_new_gateway_session(harness):
    mina, boris = await harness.seat_and_deal("mina", "boris")
    harness.discord.gateway.drop(resumable=False)
    await sleep(15)
    await harness.press(mina, "Pping")
    await harness.press(boris, "Call")
    assert (harness.discord.gateway.logins, harness.hands()) == (2, ["done"])
    assert len(mina.dms) == 1


async def test_nobodys_time_runs_out_while_the_bot_cannot_hear_clicks(harness):
    await harness.seat_and_deal("mina", "boris")
    harness.discord.gateway.is_down = True
    harness.discord.gateway.drop()
    await sleep(200)
    assert (harness.hands(), harness.moves()) == (["open"], [])


@pytest.mark.parametrize("resumable", [True, False], ids=["session resumed", "session lost"])
async def test_a_turn_is_whole_though_the_gateway_was_down_for_most_of_it(harness, resumable):
    mina, _ = await harness.seat_and_deal("mina", "boris")
    gateway = harness.discord.gateway
    gateway.is_down = True
    gateway.drop(resumable)
    await sleep(52)
    gateway.is_down = False
    await until(lambda: gateway.connected, seconds=300, every=0.5)
    deadline = harness.discord.backend.clock.now().timestamp() + 60
    await sleep(59)
    assert harness.moves() == []
    assert int(re.search(r"<t:(\d+)", mina.channel.text)[1]) == pytest.approx(deadline, abs=1.5)
    await sleep(2)
    assert harness.moves() == ["time-out"]


@pytest.mark.parametrize("delay", [1, 3600], ids=["slow", "hanging"])
async def test_a_shutdown_while_a_reply_is_being_deferred_is_clean(harness, caplog, delay):
    mina, _ = await harness.seat_and_deal("mina", "boris")
    harness.fault(*ANSWERS, reset=True)
    harness.fault(*ANSWERS, delay=delay, carried_out=True, times=None)
    command = mina.slash("chips balance")
    await sleep(0.1)
    caplog.clear()
    await harness.stop()
    requests = len(harness.discord.rest.requests)
    await sleep(30)
    assert (caplog.messages, len(harness.discord.rest.requests)) == ([], requests)
    assert command.record.responded

"""What play costs in requests, which is what limits the tables of one token."""

from asyncio import sleep

import pytest

from tests.support.stand_in.harness import done
from tests.support.stand_in.people import buttons_of


async def call_round(members):
    opener, *others = members
    await done(opener.press("Pping"))
    for member in others:
        await done(member.press("Call"))


@pytest.mark.parametrize("players", [2, 6, 10])
async def test_a_prompt_hand_costs_one_global_request_for_each_player_and_one_more(harness, players):
    members = await harness.deal(*(f"player {number}" for number in range(players)))
    for member in members[:-1]:
        await done(member.press("Die"))
    await sleep(5)
    harness.discord.rest.forget()

    await done(members[0].press("Deal"))
    await call_round(members[1:] + members[:1])
    await sleep(5)
    assert harness.hands() == ["done", "done"]
    assert sum(request.is_global for request in harness.discord.rest.requests) == players + 1


@pytest.mark.parametrize(("game", "bets"), [("seotda", ("Pping", "Ttadang")), ("seka", ("Bet", "Match"))])
async def test_a_bet_costs_one_request_even_if_made_before_the_last_answer_has_returned(harness, game, bets):
    members = await harness.deal("mina", "boris", "olga", game=game)
    harness.discord.rest.forget()
    harness.fault("POST", "/interactions/*", delay=0.5, carried_out=True, times=None)
    for member, label in zip(members, bets, strict=False):
        await done(member.press(label))
    await sleep(5)
    assert [request.path.split("/")[1] for request in harness.discord.rest.requests] == ["interactions"] * 2
    assert f"<@{members[2].id}>, your turn" in members[0].channel.text


async def test_a_turn_that_runs_out_costs_four_global_requests(harness):
    await harness.deal("mina", "boris")
    harness.discord.rest.forget()
    await sleep(61)
    assert [request.method for request in harness.discord.rest.requests] == [
        "POST",
        "DELETE",
        "PATCH",
        "PATCH",
    ]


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

"""A channel takes only so many follow-ups in a minute, and gives no warning."""

from asyncio import sleep

import pytest

from tests.support.asking import first_asked
from tests.support.stand_in.people import buttons_of, text_of

FOLLOW_UPS = "*", "/webhooks/*"


def has_panel(member):
    return any("Your hand" in text_of(each) for each in member.private_messages)


def own_requests(harness):
    return [each.method for each in harness.requests("*", f"/channels/{harness.channel.id}/*")]


async def seat(harness, count, **settings):
    """With the minute's whole allowance left."""
    members = await harness.seat(*(f"player{number}" for number in range(count)), stake=10)
    for member in members:
        await harness.slash(member, "settings", dms=False, **settings)
    await sleep(60)
    harness.discord.rest.forget()
    return members


async def test_ten_fast_players_with_pings_at_once_meet_no_429_and_are_never_without_buttons(harness):
    members = await seat(harness, 10, ping="now")
    for _ in range(3):
        await harness.deal(members[0])
        for place in range(10):
            await sleep(0.65)
            member = first_asked(harness.live, members)
            cards = await harness.press(member, "My cards") if place % 3 == 0 else None
            assert not cards or (cards.took == 0 and "Your hand" in text_of(harness.private_answer(cards)))
            click = await harness.press(member, "Call" if place else "Pping")
            assert click.took == 0 and not harness.asks(member)
            assert [each for each in harness.channel.messages if buttons_of(each)] == [harness.live]
        while "Deal" not in (labels := buttons_of(harness.live)):  # A tie, or a gusa.
            await harness.press(first_asked(harness.live, members), "Die" if "Die (fold)" in labels else "")
    assert harness.hands() == ["done"] * 3 and harness.discord.rest.rate_limited == []
    assert len(harness.requests(*FOLLOW_UPS)) == 25, "it wanted more, and all in one minute"
    assert own_requests(harness).count("POST") > 10, "pings went on"


@pytest.mark.parametrize("settings", [{"follow_ups_per_minute": 9}])
async def test_deletions_are_given_up_first_and_then_panels_and_my_cards_still_answers(harness):
    members = await seat(harness, 3, ping="never")

    async def hand():
        harness.discord.rest.forget()
        await harness.deal(members[0])
        for _ in range(2):
            await harness.press(first_asked(harness.live, members), "Die")
        return [each.method for each in harness.requests(*FOLLOW_UPS)], own_requests(harness)

    # A prompt and three panels. Three deletions would not leave three for the next deal, so the reveal is
    # posted below the panels, and only the prompt is deleted.
    assert await hand() == ([*["POST"] * 4, "DELETE"], ["POST"])
    assert await hand() == (["POST"] * 4, ["POST", "DELETE"])
    await harness.deal(members[0])
    assert own_requests(harness)[2] == "POST", "the prompt needs no follow-up"
    assert "press **My cards**" in harness.text and len(harness.requests(*FOLLOW_UPS)) == 4
    cards = await harness.press(members[2], "My cards")
    assert cards.took == 0 and "Your hand" in text_of(cards.message)


async def test_after_a_429_the_prompt_goes_the_other_way_at_once_and_the_token_is_kept(harness):
    mina, boris = await seat(harness, 2, ping="never")
    harness.fault("POST", "/webhooks/*", status=429, retry_after=7)
    await harness.deal(mina)
    assert harness.asks(mina) and len(harness.requests(*FOLLOW_UPS)) == 1
    await harness.press(mina, "Die")
    await sleep(8.1)
    assert has_panel(mina) and has_panel(boris) and harness.live.interaction_metadata


@pytest.mark.parametrize("label", ["Auto-fold", "My cards", "Leave"])
async def test_nothing_public_is_sent_with_the_token_of_a_private_click(harness, label):
    *_, olga = await harness.seat_and_deal("mina", "boris", "olga")
    token = (await harness.press(olga, label)).record.token
    await sleep(145)  # Pings, two timeouts and the next deal.
    assert len(harness.hands()) > 1 or harness.moves().count("time-out") > 1
    used = harness.requests("*", f"/webhooks/*/{token}*")
    assert {(each.method, each.body["flags"]) for each in used if each.body} <= {("POST", 64)}
    assert not any(each.path.endswith("@original") for each in used if label == "Auto-fold")


@pytest.mark.parametrize("settings", [{"follow_ups_per_minute": 5}])
async def test_when_follow_ups_are_short_a_welcome_is_the_answer_to_join(harness):
    await harness.seat("mina")
    click = await harness.press(harness.member("boris"), "Join")
    assert "Welcome" in harness.private_answer(click).content and "boris" in harness.text
    assert harness.requests("POST", "/webhooks/*") == []

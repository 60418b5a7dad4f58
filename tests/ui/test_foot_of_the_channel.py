"""What a player needs is at the foot of the channel, within Discord's real limit on follow-ups."""

from asyncio import gather, sleep

import pytest

from tests.support.asking import first_asked
from tests.support.stand_in.people import buttons_of, text_of

GUSA = "4R 9R 1R 2A 2R 3R 5A 6A 7R 8A 10A 3G"


async def seat(harness, count, dms=False, ping="never", **options):
    """With the minute's whole allowance left."""
    members = await harness.seat(*(f"player{number}" for number in range(count)), stake=10, **options)
    for member in members:
        await harness.slash(member, "settings", dms=dms, ping=ping)
    await sleep(60)
    return members


def under_the_table(harness, member):
    return [each for each in member.private_messages if each.id > harness.live.id]


def table_of(harness):
    return harness.bot.registry.at(harness.channel.id)


def shows_own_cards(harness, member):
    table = table_of(harness)
    cards = table.view(table.state.seat_number(member.id)).holding.cards
    shown = under_the_table(harness, member)
    return bool(shown) and all(f"`{card.code}`" in shown[-1].content for card in cards)


async def stay_in(harness, members, seconds):
    """Everyone calls, until the hand ends or there are new cards."""
    table = table_of(harness)
    cards_id = table.cards_id
    while table.playing and table.cards_id == cards_id:
        await sleep(seconds)
        labels = [each for each in buttons_of(harness.live) if each.startswith(("Call", "Pping"))]
        await harness.press(first_asked(harness.live, members), next(iter(labels), ""))
    await sleep(1)


@pytest.mark.parametrize(("seats", "seconds"), [(4, 4), (6, 4), (6, 1), (10, 4)])
async def test_no_panel_is_left_under_a_reveal(harness, seats, seconds):
    members = await seat(harness, seats)
    for _ in range(3):
        harness.rng.stack("3G 8G")
        await harness.deal(members[0])
        await stay_in(harness, members, seconds)
        assert "wins" in harness.live.content and harness.live.attachments
        assert [each for each in harness.channel.messages if buttons_of(each)] == [harness.live]
        assert not any(under_the_table(harness, member) for member in members)
    assert len(harness.channel.messages) == 4, "the lobby, and one message for each hand"
    assert harness.discord.rest.rate_limited == []


@pytest.mark.parametrize(
    ("settings", "presses"),
    [({"follow_ups_per_minute": most}, presses) for most in (7, 8, 9) for presses in (1, 2)],
)
async def test_a_reveal_goes_below_pages_of_help_that_cannot_be_deleted(harness, presses):
    mina, boris = await seat(harness, 2)
    await harness.play(mina, "Deal", *(mina, "How to play", boris, "How to play") * presses, mina, "Die")
    await sleep(1)
    assert not under_the_table(harness, mina) and not under_the_table(harness, boris)


@pytest.mark.parametrize("settings", [{"follow_ups_per_minute": 5}])
@pytest.mark.parametrize("fault", [{"status": 429, "retry_after": 20}, {"status": 403, "code": 50013}])
async def test_a_reveal_that_cannot_be_posted_again_is_shown_at_once_all_the_same(harness, fault):
    mina, _ = await seat(harness, 2)
    await harness.deal(mina)
    harness.fault("POST", "/channels/*", **fault)
    await harness.press(mina, "Die")
    await sleep(1)
    assert harness.requests("POST", "/channels/*")
    assert any("player1 wins" in each.content for each in harness.channel.messages)


# Three follow-ups are spent. Two deletions would leave two for the next panels, but none for their prompt.
@pytest.mark.parametrize("settings", [{"follow_ups_per_minute": 7}])
async def test_at_the_global_limit_the_panels_and_the_reveal_stay_and_the_next_prompt_is_a_follow_up(harness):
    mina, _ = await seat(harness, 2)
    await harness.deal(mina)
    prompt = harness.live
    channels = [harness.bot.get_partial_messageable(harness.discord.channel().id) for _ in range(50)]
    await gather(*(channel.send("A prompt") for channel in channels), harness.press(mina, "Die"))
    await sleep(1)
    assert harness.live.id == prompt.id and under_the_table(harness, mina)
    await sleep(8)
    assert harness.live.id != prompt.id and harness.live.interaction_metadata


@pytest.mark.parametrize("settings", [{"follow_ups_per_minute": 3}])
@pytest.mark.parametrize(
    ("method", "carried_out"), [("POST", False), ("POST", True), ("DELETE", False), ("DELETE", True)]
)
async def test_a_restart_while_a_reveal_moves_leaves_one_reveal(harness, method, carried_out):
    mina, _ = await seat(harness, 2)
    await harness.deal(mina)
    harness.fault(method, "/channels/*", delay=9, carried_out=carried_out)
    await harness.press(mina, "Die")
    await harness.stop()
    await harness.start()
    await sleep(1)
    assert [each for each in harness.channel.messages if "wins" in each.content] == [harness.live]
    assert not under_the_table(harness, mina)


@pytest.mark.parametrize("settings", [{"follow_ups_per_minute": 3}])
async def test_a_deal_waits_for_a_reveal_that_is_moving(harness):
    mina, boris = await seat(harness, 2)
    await harness.deal(mina)
    harness.fault("POST", "/channels/*", delay=1)
    await harness.press(mina, "Die")
    boris.press("Deal")
    await sleep(0.5)
    assert harness.hands() == ["done"]
    await sleep(2)
    assert harness.hands() == ["done", "open"] and harness.asks(boris)
    assert sum("wins" in each.content for each in harness.channel.messages) == 1


async def test_a_panel_that_its_owner_has_dismissed_does_not_move_the_reveal(harness):
    mina, _ = await seat(harness, 2)
    await harness.deal(mina)
    prompt = harness.live
    harness.fault("DELETE", "/webhooks/*", status=404, code=10008)
    await harness.press(mina, "Die")
    await sleep(1)
    assert harness.live.id == prompt.id and "player1 wins" in harness.text


async def test_the_totals_that_follow_a_last_reveal_say_who_won_it(harness):
    harness.rng.stack("3G 8G", "1R 2A")
    mina, boris = await harness.seat_and_deal("mina", "boris")
    await harness.slash(mina, "table close")
    await harness.play(mina, "Pping", boris, "Call")
    await sleep(1)
    assert "Last hand: **mina wins.** 38 gwangttaeng beats Ali." in harness.live.content


async def test_a_reveal_goes_below_the_panels_from_before_a_restart(harness):
    mina, boris = await harness.seat_and_deal("mina", "boris")
    await harness.stop()
    await harness.start()
    await sleep(1)
    await harness.press(mina, "Die")
    await sleep(1)
    assert "boris wins" in harness.live.content and not under_the_table(harness, boris)


@pytest.mark.parametrize("settings", [{"follow_ups_per_minute": 5}])
async def test_nobody_can_keep_a_reveal_moving(harness):
    mina, boris = await seat(harness, 2)
    await harness.play(mina, "Deal", mina, "Die")
    await sleep(1)
    reveal = harness.live
    for _ in range(2):
        await harness.slash(boris, "cards")
    await harness.press(boris, "Show cards")
    assert harness.live.id == reveal.id and len(under_the_table(harness, boris)) == 2


async def test_the_cards_of_a_rematch_come_by_one_edit_of_each_panel(harness):
    members = await seat(harness, 4)
    harness.rng.stack(GUSA)
    await harness.deal(members[0])
    harness.discord.rest.forget()
    await stay_in(harness, members, 2)
    assert "rematch" in harness.text and all(shows_own_cards(harness, member) for member in members)
    assert [each.method for each in harness.requests("*", "/webhooks/*")] == ["PATCH"] * 4


async def test_new_cards_replace_the_panels_above_a_moved_prompt_without_editing_them(harness):
    mina, boris = members = await seat(harness, 2, preset="tazza")
    await harness.play(mina, "Deal", mina, "Pping")
    await harness.slash(mina, "table show")
    await sleep(1)
    harness.discord.rest.forget()
    await harness.press(boris, "Call")
    await sleep(1)
    assert all(shows_own_cards(harness, member) for member in members)
    methods = sorted(each.method for each in harness.requests("*", "/webhooks/*"))
    assert methods == ["DELETE", "PATCH", "POST"], "only the panel of whoever was to move was below it"


async def test_a_slow_answer_to_a_pick_does_not_cost_its_player_the_cards_of_a_rematch(harness):
    mina, boris = members = await seat(harness, 2, cards=3, preset="online")
    harness.rng.stack("4R 9R", "1R 2A", "5A 6A")
    harness.rng.stack("3G 8G", "7A 7R")

    def pick(member):
        panel = member.private_messages[-1]
        member.press(next(iter(buttons_of(panel))), panel)

    await harness.deal(mina)
    await sleep(1)
    for member in members:
        pick(member)
    await sleep(1)
    await harness.play(mina, "Pping", boris, "Call", mina, "Pping", boris, "Call")
    await sleep(1)
    harness.fault("POST", "/interactions/*", delay=0.8)
    pick(mina)
    await sleep(0.2)
    pick(boris)
    await sleep(4)
    assert "rematch" in harness.text and all(shows_own_cards(harness, member) for member in members)


@pytest.mark.parametrize("settings", [{"follow_ups_per_minute": 4}])
async def test_old_cards_on_a_panel_are_warned_of_despite_a_dm_and_replaced_when_there_is_room(harness):
    mina, boris = members = await seat(harness, 2, dms=True)
    harness.rng.stack(GUSA[:11])
    await harness.deal(mina)
    await stay_in(harness, members, 2)
    assert shows_own_cards(harness, mina) and not shows_own_cards(harness, boris)
    assert len(boris.dms) == 2 and "player1: press **My cards**" in harness.text
    await sleep(55)
    await harness.press(mina, "Pping")
    await sleep(1)
    assert shows_own_cards(harness, boris)


@pytest.mark.parametrize("settings", [{"follow_ups_per_minute": 8}])
async def test_a_lapsed_auto_call_leaves_the_panel_though_follow_ups_are_short(harness):
    mina, boris, olga = await seat(harness, 3)
    await harness.play(mina, "Deal", mina, "Pping", olga, "Auto-call")
    await sleep(1)
    assert "you will pay 10" in text_of(olga.private_messages[-1])
    await harness.press(boris, "Ttadang")
    await sleep(1)
    assert "you will pay" not in text_of(olga.private_messages[-1])


@pytest.mark.parametrize("how", ["ping", "table show"])
async def test_after_the_prompt_has_moved_each_players_cards_follow_it_on_their_turn(harness, how):
    mina, boris, olga = await seat(harness, 3, ping="soon")
    await harness.deal(mina)
    await (sleep(11) if how == "ping" else harness.slash(olga, how))
    for member, label, later in (mina, "Pping", boris), (boris, "Call", olga):
        await sleep(1)
        assert shows_own_cards(harness, member) and not under_the_table(harness, later)
        await harness.press(member, label)
    await sleep(1)
    assert shows_own_cards(harness, olga)
    assert sum("Your hand" in text_of(each) for each in olga.private_messages) == 1


async def test_a_ping_does_not_scroll_away_how_to_play_on_its_readers_turn(harness):
    mina, boris = await seat(harness, 2, ping="soon")
    await harness.deal(mina)
    page = harness.private_answer(await harness.press(mina, "How to play"))
    await sleep(30)
    assert under_the_table(harness, mina)[-1].id == page.id
    await harness.play(mina, "Pping", mina, "How to play")
    await sleep(11)
    assert harness.live.ping_user_ids == [boris.id], "reading stops nobody else's ping"

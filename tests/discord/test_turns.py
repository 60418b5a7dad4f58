"""Stale and simultaneous clicks, the turn clock, closed DMs and floods."""

import pytest

from tests.discord.club import button_id, said, text_of


async def test_a_button_pressed_twice_acts_once_and_the_other_press_gets_a_note(club):
    mina, _ = await club.seat("mina", "boris")
    await club.deal(mina)
    pping = button_id(club.live, "Pping")
    _, second = await club.wire.click(club.live, (mina, pping), (mina, pping))
    assert "moved on" in said(second)
    assert "Pot **300**" in club.text


async def test_two_people_who_deal_at_once_get_one_hand(club):
    mina, boris = await club.seat("mina", "boris")
    deal = button_id(club.live, "Deal")
    await club.wire.click(club.live, (mina, deal), (boris, deal))
    assert club.sql("SELECT count(*) FROM hands") == [(1,)]
    assert club.balances(mina, boris) == [5_000, 5_000]


async def test_a_button_of_an_earlier_hand_does_nothing_in_this_one(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    old, all_in = club.live, button_id(club.live, "All in")
    await club.press(mina, "Die")
    await club.deal(mina)
    (stale,) = await club.wire.click(old, (boris, all_in))
    assert "moved on" in said(stale) and "Pot **200**" in club.text


async def test_a_click_out_of_turn_changes_nothing(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    before = club.text
    assert "not waiting for you" in said(await club.press(boris, "Die"))
    assert club.text == before


async def test_at_half_time_the_prompt_is_posted_afresh_with_a_mention(club):
    mina, _ = await club.seat("mina", "boris")
    await club.deal(mina)
    first = club.live
    await club.wait(29)
    assert club.live.id == first.id
    await club.wait(2)
    assert first.id not in [message.id for message in club.channel.history()]
    assert club.live.content == first.content and club.pinged() == [mina.id]


async def test_time_running_out_checks_where_it_can_and_otherwise_folds(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    await club.wait(60)
    assert "Check · away" in club.text
    await club.press(boris, "Pping")
    assert mina.mention not in club.live.content
    await club.wait(9)
    assert "wins" not in club.text
    await club.wait(1)
    assert "boris wins" in club.text and "lost the seat, which **Join** gets back: mina" in club.text


async def test_a_table_whose_players_are_all_away_closes_and_says_why(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    await club.wait(130)
    assert "ran out of time and lost their seats" in club.text
    assert club.balances(mina, boris) == [9_900, 10_100]


async def test_any_click_brings_an_away_player_back(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    await club.wait(60)
    await club.press(boris, "Pping")
    await club.press(mina, "My cards")
    await club.wait(50)
    assert club.live.content.startswith(mina.mention) and "away" not in club.text
    await club.press(mina, "Call")
    assert "Seated for the next hand" not in club.text


@pytest.mark.parametrize("wait", [59.9, 60])
async def test_a_move_at_the_last_moment_leaves_the_next_player_a_full_turn(club, wait):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    check = button_id(club.live, "Check")
    await club.wait(wait)
    await club.wire.click(club.live, (mina, check))
    await club.wait(59)
    assert club.live.content.startswith(boris.mention)
    assert club.sql("SELECT action FROM hand_steps WHERE number > 0") == [("check",)]


async def test_a_player_who_vanishes_while_picking_gets_the_default(club):
    mina, boris = await club.seat("mina", "boris", cards=3)
    await club.deal(mina, "3G 5A", "1R 2A")
    await club.wait(40)
    picks = (await club.press(mina, "Pick")).response.message
    (stolen,) = await club.wire.click(picks, (boris, button_id(picks, "5A")))
    assert "someone else’s" in said(stolen)
    await club.press(mina, "5A", picks)
    await club.wait(20)
    assert "5A" in club.text and "1R" in club.text and "2A" not in club.text
    assert club.live.content.startswith(f"{mina.mention}, your turn")


async def test_a_table_closes_after_ten_idle_minutes(club):
    (mina,) = await club.seat("mina")
    await club.wait(599)
    await club.press(club.member("boris"), "Join")
    await club.wait(599)
    assert club.live.components
    await club.wait(1)
    assert "10 idle minutes" in club.text and not club.live.components
    assert "no table here" in said(await club.slash(mina, "table show"))


async def test_a_closed_dm_is_told_of_once_and_stops_no_hand(club):
    mina, boris = await club.seat("mina", "boris")
    closed = f"/channels/{boris.user.dm_channel.id}/messages"
    club.env.inject_error("POST", closed, status=403, code=50007, times=None)
    await club.deal(mina, "3G 8G", "1R 2A")
    assert "boris: I could not send you a DM" in club.text
    assert "Ali" in said(await club.press(boris, "My cards"))
    await club.play(mina, "Pping", boris, "Call")

    await club.deal(mina)
    assert "could not send" not in club.text and "Your cards" in text_of(club.dms(mina)[1])
    assert [request.path for request in club.env.http_requests].count(closed) == 1


@pytest.mark.parametrize("settings", [{"flood_burst": 5}])
async def test_a_member_who_hammers_is_slowed_down_and_the_others_play_on(club):
    mina, boris = await club.seat("mina", "boris", game="seka")
    await club.deal(mina)
    pest = club.member("pest")
    answers = await club.wire.click(club.live, *[(pest, button_id(club.live, "My cards"))] * 8)
    assert sum("too fast" in said(each) for each in answers) == 3
    assert "too fast" in said(await club.slash(pest, "table show"))

    await club.play(mina, "Bet 100", *[boris, "Match", mina, "Match"] * 6)
    assert "Pot **1,500**" in club.text, "moves in turn never count as a flood"
    await club.wait(3)
    assert "no cards" in said(await club.press(pest, "My cards"))

"""Stale and simultaneous clicks, the turn clock, closed DMs and floods."""

import pytest

from tests.support.guild import button_id, said, text_of


async def test_a_button_pressed_twice_acts_once_and_the_other_press_gets_a_note(guild):
    mina, _ = await guild.seat("mina", "boris")
    await guild.deal(mina)
    pping = button_id(guild.live, "Pping")
    _, second = await guild.internals.click(guild.live, (mina, pping), (mina, pping))
    assert "moved on" in said(second)
    assert "Pot **300**" in guild.text


async def test_a_click_out_of_turn_changes_nothing(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    before = guild.text
    assert "not waiting for you" in said(await guild.press(boris, "Die"))
    assert guild.text == before


async def test_time_running_out_checks_where_it_can_and_otherwise_folds(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.wait(60)
    assert "Check · away" in guild.text
    await guild.press(boris, "Pping")
    assert mina.mention not in guild.live.content
    await guild.wait(9)
    assert "wins" not in guild.text
    await guild.wait(1)
    assert "boris wins" in guild.text and "lost the seat, which **Join** gets back: mina" in guild.text


async def test_a_table_whose_players_are_all_away_closes_and_says_why(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.wait(130)
    assert "ran out of time and lost their seats" in text_of(guild.public[-2])
    assert guild.balances(mina, boris) == [9_900, 10_100]


async def test_any_click_brings_an_away_player_back(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.wait(60)
    await guild.press(boris, "Pping")
    await guild.press(mina, "My cards")
    await guild.wait(50)
    assert guild.asks(mina) and "away" not in guild.text
    await guild.press(mina, "Call")
    assert "Seated for the next hand" not in guild.text


@pytest.mark.parametrize(("wait", "move"), [(59.9, "check"), (60, "time-out")])
async def test_a_move_at_the_last_moment_leaves_the_next_player_a_full_turn(guild, wait, move):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    check = button_id(guild.live, "Check")
    await guild.wait(wait)
    await guild.internals.click(guild.live, (mina, check))
    await guild.wait(59)
    assert guild.asks(boris)
    assert guild.sql("SELECT action FROM hand_steps WHERE number > 0") == [(move,)]


async def test_a_player_who_vanishes_while_picking_gets_the_default(guild):
    mina, boris = await guild.seat("mina", "boris", cards=3)
    await guild.deal(mina, "3G 5A", "1R 2A")
    await guild.wait(40)
    picks = (await guild.press(mina, "Pick")).response.message
    (stolen,) = await guild.internals.click(picks, (boris, button_id(picks, "5A")))
    assert "someone else’s" in said(stolen)
    await guild.press(mina, "5A", picks)
    await guild.wait(20)
    assert "5A" in guild.text and "1R" in guild.text and "2A" not in guild.text
    assert guild.asks(mina)


async def test_a_table_closes_after_ten_idle_minutes(guild):
    (mina,) = await guild.seat("mina")
    await guild.wait(599)
    await guild.press(guild.member("boris"), "Join")
    await guild.wait(599)
    assert guild.public[0].components  # The lobby. After it comes the mention of its waiting host.
    await guild.wait(1)
    assert "nobody was playing" in guild.public[0].content and not guild.public[0].components
    assert "no table here" in said(await guild.slash(mina, "table show"))


async def test_a_closed_dm_is_tried_once_and_stops_no_hand(guild):
    mina, boris = await guild.seat("mina", "boris")
    closed = f"/channels/{boris.user.dm_channel.id}/messages"
    guild.env.inject_error("POST", closed, status=403, code=50007, times=None)
    await guild.deal(mina, "3G 8G", "1R 2A")
    assert "Ali" in text_of(guild.panel(boris)) and "My cards** to see" not in guild.text
    await guild.play(mina, "Pping", boris, "Call")

    await guild.deal(mina)
    assert "Your cards" in text_of(guild.dms(mina)[1])
    assert [request.path for request in guild.env.http_requests].count(closed) == 1


@pytest.mark.parametrize("settings", [{"flood_burst": 5}])
async def test_a_member_who_hammers_is_slowed_down_and_the_others_play_on(guild):
    mina, boris = await guild.seat("mina", "boris", game="seka")
    await guild.deal(mina)
    pest = guild.member("pest")
    await guild.internals.click(guild.live, *[(pest, button_id(guild.live, "My cards"))] * 8)
    assert sum("too fast" in str(each.json) for each in guild.env.http_requests) == 3
    assert "too fast" in said(await guild.slash(pest, "table show"))

    await guild.play(mina, "Bet 100", *[boris, "Match", mina, "Match"] * 6)
    assert "Pot **1,500**" in guild.text, "moves in turn never count as a flood"
    await guild.wait(3)
    assert "no cards" in said(await guild.press(pest, "My cards"))

"""Auto-fold and Auto-call, which are on the prompt that everyone sees."""

import pytest

from tests.support.guild import button_id, labels_of, said

CHOSEN = "When your turn comes"


async def test_auto_fold_is_secret_until_it_is_played(guild):
    mina, boris, yuna = await guild.seat_and_deal("mina", "boris", "yuna")
    before = guild.text, labels_of(guild.live), guild.live.edited_at
    await guild.press(boris, "Auto-fold")
    assert (guild.text, labels_of(guild.live), guild.live.edited_at) == before
    assert "you will fold" in guild.panel(boris).content
    await guild.press(mina, "Pping")
    assert "~~boris~~" in guild.text and guild.asks(yuna)


async def test_auto_fold_checks_where_that_is_free_and_lasts_for_one_decision(guild):
    mina, boris = await guild.seat_and_deal("mina", "boris")
    await guild.play(boris, "Auto-fold", mina, "Check", mina, "Pping")
    assert guild.asks(boris) and CHOSEN not in guild.panel(boris).content


async def test_with_nothing_bet_auto_call_says_that_it_checks(guild):
    mina, boris, yuna = await guild.seat_and_deal("mina", "boris", "yuna")
    await guild.press(boris, "Auto-call (check)")
    assert "you will check" in guild.panel(boris).content
    await guild.press(mina, "Check")
    assert guild.asks(yuna)


async def test_auto_call_names_its_price_and_lapses_when_the_price_changes(guild):
    mina, boris, yuna = await guild.seat_and_deal("mina", "boris", "yuna")
    await guild.play(mina, "Pping", yuna, "Auto-call 100", boris, "Ttadang")
    assert guild.asks(yuna) and CHOSEN not in guild.panel(yuna).content

    await guild.press(mina, "Auto-call ≤ 200")
    assert "you will pay 100" in guild.panel(mina).content, "she has bet 100 already"
    await guild.press(yuna, "Call")
    assert "Deal" in labels_of(guild.live) and "Folded" not in guild.text


@pytest.mark.parametrize("late", [0, 2], ids=["she would owe no more than it said", "she would owe more"])
async def test_an_auto_call_pressed_before_a_raise_was_seen_sets_nothing(guild, late):
    mina, boris, yuna = players = await guild.seat_and_deal("mina", "boris", "yuna")
    await guild.press(mina, "Pping")
    old = button_id(guild.live, "Auto-call 100")
    await guild.press(boris, "Ttadang")
    (click,) = await guild.internals.click(guild.live, (players[late], old))
    assert "price has changed" in said(click) and guild.asks(yuna)
    assert CHOSEN not in guild.panel(players[late]).content


async def test_a_second_press_withdraws_a_move_in_advance_and_the_other_button_replaces_it(guild):
    mina, boris = await guild.seat_and_deal("mina", "boris")
    await guild.play(boris, "Auto-call", boris, "Auto-fold")
    assert "you will fold" in guild.panel(boris).content
    await guild.play(boris, "Auto-fold", mina, "Pping")
    assert guild.asks(boris)


async def test_on_their_own_turn_it_is_played_at_once(guild):
    mina, boris = await guild.seat_and_deal("mina", "boris")
    await guild.play(mina, "Pping", boris, "Auto-fold")
    assert "mina wins" in guild.text


async def test_only_those_who_can_still_bet_can_choose_one(guild):
    mina, _, _ = await guild.seat_and_deal("mina", "boris", "yuna")
    await guild.press(mina, "Die")
    for label in "Auto-fold", "Auto-call":
        assert "no turn to come" in said(await guild.press(mina, label))
        assert "not in this hand" in said(await guild.press(guild.member("onlooker"), label))


async def test_a_move_in_advance_survives_a_restart(guild):
    mina, boris = await guild.seat_and_deal("mina", "boris", game="seka")
    await guild.press(boris, "Auto-fold")
    await guild.restart()
    await guild.press(mina, "Bet 100")
    assert "mina wins" in guild.text

"""A move is ignored if it comes within 0.6 s of the same member's last click."""

import pytest

from tests.support import tournaments
from tests.support.guild import answer, button_id, labels_of


def moves(guild):
    return [action for (action,) in guild.sql("SELECT action FROM hand_steps WHERE action IS NOT NULL")]


async def tap_again(guild, member, label, seconds=0.2, message=None):
    guild.taps.next_after(member, seconds)
    return await guild.press(member, label, message)


@pytest.mark.parametrize("label", ["Fold", "Bet 100", "All in", "Auto-fold", "Leave"])
async def test_a_double_tap_on_deal_is_one_deal_wherever_it_lands(guild, label):
    mina, _ = await guild.seat_and_deal("mina", "boris", game="seka")
    second = await tap_again(guild, mina, label)
    assert second.deferred and not second.followups
    assert moves(guild) == [] and guild.asks(mina)


async def test_two_taps_that_both_land_on_deal_get_no_complaint(guild):
    mina, _ = await guild.seat("mina", "boris")
    lobby, deal = guild.live, button_id(guild.live, "Deal")
    await guild.press(mina, "Deal")
    guild.taps.next_after(mina, 0.15)
    (second,) = await guild.internals.click(lobby, (mina, deal))
    assert second.deferred and not second.followups and guild.sql("SELECT count(*) FROM hands") == [(1,)]


@pytest.mark.parametrize(("seconds", "made"), [(0.599, []), (0.6, ["pping"])])
async def test_a_move_counts_from_six_tenths_of_a_second_on(guild, seconds, made):
    mina, _ = await guild.seat_and_deal("mina", "boris")
    await tap_again(guild, mina, "Pping", seconds)
    assert moves(guild) == made


async def test_an_ignored_tap_does_not_put_off_the_next(guild):
    mina, _ = await guild.seat_and_deal("mina", "boris")
    await tap_again(guild, mina, "Die", 0.4)
    await tap_again(guild, mina, "Pping", 0.4)
    assert moves(guild) == ["pping"]


async def test_a_double_tap_on_look_bets_nothing(guild):
    anya, _ = await guild.seat_and_deal("anya", "boris", game="seka", preset="online")
    await guild.press(anya, "Look")
    await tap_again(guild, anya, "Bet 100")
    assert moves(guild) == ["look"]


async def test_a_double_tap_confirms_no_all_in_and_skips_no_reveal(guild):
    mina, _ = await guild.seat_and_deal("mina", "boris")
    await tap_again(guild, mina, "All in", message=answer(await guild.press(mina, "All in")))
    await guild.press(mina, "Die")
    await tap_again(guild, mina, "Deal")
    assert moves(guild) == ["die"] and "Deal" in labels_of(guild.live)


async def test_a_double_tap_does_not_withdraw_a_move_in_advance(guild):
    mina, boris = await guild.seat_and_deal("mina", "boris")
    await guild.press(boris, "Auto-fold")
    await tap_again(guild, boris, "Auto-fold")
    await guild.press(mina, "Pping")
    assert moves(guild) == ["pping", "die"]


async def test_my_cards_is_never_ignored(guild):
    mina, _ = await guild.seat_and_deal("mina", "boris")
    assert answer(await tap_again(guild, mina, "My cards")).attachments


async def test_a_double_tap_on_give_up_does_not_confirm_it(guild):
    mina, *_ = await tournaments.start(guild, "mina", "boris", "yuna")
    question = answer(await guild.press(mina, "Give up"))
    second = await tap_again(guild, mina, "Give up", message=question)
    assert second.deferred and not second.followups
    assert not (await guild.press(mina, "Give up", question)).deferred


async def test_a_double_tap_on_enter_does_not_start_the_tournament(guild):
    mina, _ = await tournaments.sign_up(guild, "mina", "boris")
    await guild.press(mina, "Enter", tournaments.standings(guild))
    await tap_again(guild, mina, "Start", message=tournaments.standings(guild))
    assert guild.sql("SELECT status FROM tournaments") == [("sign-up",)]
    await guild.press(mina, "Start", tournaments.standings(guild))
    assert guild.sql("SELECT status FROM tournaments") == [("playing",)]

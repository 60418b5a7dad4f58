"""A press that changes something is ignored if it comes within 0.6 s of the same member's last click."""

import pytest

from tests.support import tournaments
from tests.support.guild import answer, button_id, labels_of, route_id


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


async def test_a_double_tap_seats_or_removes_one_computer(guild):
    (mina,) = await guild.seat("mina")
    await guild.press(mina, "Add computer")
    await tap_again(guild, mina, "Add computer")
    assert "Computer 1" in guild.text and "Computer 2" not in guild.text
    await tap_again(guild, mina, "Add computer", 0.4)
    assert "Computer 2" in guild.text
    await guild.press(mina, "Remove computer")
    await tap_again(guild, mina, "Remove computer")
    assert "Computer 1" in guild.text and "Computer 2" not in guild.text


@pytest.mark.parametrize(
    ("command", "route"),
    [
        *(("table rules", route) for route in ("lock", "auto-deal", "rules-page")),
        ("chips top", "board-by"),
        ("play", "ladder"),
    ],
)
async def test_a_double_tap_does_not_switch_back(guild, command, route):
    (mina,) = await guild.seat("mina")
    page, switches = await guild.slash(mina, command), []
    for seconds in 1, 0.2, 0.4:
        guild.taps.next_after(mina, seconds)
        await mina.click(answer(page), custom_id=route_id(answer(page), route))
        switches.append(route_id(answer(page), route))
    assert switches[0] == switches[1] != switches[2]


async def test_a_double_tap_neither_withdraws_an_entry_nor_pays_for_one(guild):
    (mina,) = await tournaments.sign_up(guild, "mina", fee=500)
    await tap_again(guild, mina, "Withdraw")
    assert guild.balances(mina) == [9_500]
    await guild.press(mina, "Withdraw")
    await tap_again(guild, mina, "Enter")
    assert guild.balances(mina) == [10_000]


@pytest.mark.parametrize(("first", "second"), [("Notify me", "Stop notifying"), ("Join", "Stop DMs")])
async def test_a_double_tap_presses_nothing_on_the_private_answer_that_comes_under_it(guild, first, second):
    await guild.seat("mina")
    await guild.press(boris := guild.member("boris"), first)
    ignored = await tap_again(guild, boris, second, message=guild.channel.history(viewer=boris)[-1])
    assert ignored.deferred and not ignored.followups


async def test_a_double_tap_on_leave_does_not_dismiss_its_question(guild):
    mina, _ = await guild.seat_and_deal("mina", "boris")
    question = answer(await guild.press(mina, "Leave"))
    await tap_again(guild, mina, "Keep playing", message=question)
    assert guild.channel.history(viewer=mina)[-1].content == question.content

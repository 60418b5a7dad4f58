"""`/table rules`."""

import pytest

from tests.discord.club import answer, button_id, labels_of, said


async def type_setting(club, host, setting, text):
    panel = await club.slash(host, "table rules")
    await club.choose(host, answer(panel), setting)
    return await club.type_in(host, await club.press(host, "Type it", answer(panel)), text)


async def test_anyone_reads_the_rules_in_plain_words_and_only_the_host_gets_menus(club):
    mina, boris = await club.seat("mina", "boris", preset="online")
    guests = await club.press(boris, "House rules")
    assert "Tied players play again for the pot." in said(guests) and not answer(guests).components
    assert answer(await club.slash(mina, "table rules")).components


async def test_a_change_is_announced_and_those_who_have_not_accepted_sit_out(club):
    mina, boris, yuna = await club.seat("mina", "boris", "yuna")
    await club.deal(mina)
    await club.play(mina, "Die", boris, "Die")
    reveal = club.live
    await club.set_rules(mina, stake=200, ties="replay")
    assert club.live.id != reveal.id and "Stake **200** · ante 200 · limit 10,000" in club.text
    assert "Tied players play again" in club.text and "press **Accept**: boris, yuna" in club.text
    assert "yet to press **Accept**" in said(await club.press(mina, "Deal"))
    assert "Accept" in said(await club.press(yuna, "Deal"))

    await club.play(boris, "Accept", mina, "Deal")
    assert "Pot **400**" in club.text and "not in this hand: yuna" in club.text
    assert club.balances(yuna) == [10_200]


async def test_accepting_terms_that_have_changed_again_accepts_nothing(club):
    mina, boris = await club.seat("mina", "boris")
    await club.set_rules(mina, stake=50)
    accept = button_id(club.live, "Accept")
    await club.set_rules(mina, stake=1000)
    (stale,) = await club.wire.click(club.live, (boris, accept))
    assert "moved on" in said(stale) and "Accept" in labels_of(club.live)


async def test_rules_do_not_change_during_a_hand_or_for_a_former_host(club):
    mina, boris, _ = await club.seat("mina", "boris", "yuna")
    panel = await club.slash(mina, "table rules")
    await club.choose(mina, answer(panel), "deck")
    await club.deal(mina)
    assert "only between hands" in said(await club.choose(mina, answer(panel), "40", menu=1))
    await club.play(mina, "Leave", boris, "Die")
    assert "Only the host, boris" in said(await club.choose(mina, answer(panel), "40", menu=1))


async def test_seven_players_cannot_play_three_cards_from_twenty(club):
    mina, *_ = await club.seat(*(f"player{number}" for number in range(7)))
    panel = await club.slash(mina, "table rules")
    await club.choose(mina, answer(panel), "cards")
    assert "6 players, and 7 are seated" in said(await club.choose(mina, answer(panel), "3", menu=1))
    await club.set_rules(mina, deck=40, cards=3)
    assert "Three cards each" in club.text


@pytest.mark.parametrize(
    ("setting", "text", "cause"),
    [
        ("limit", "50", "below the stake of 100"),
        ("ante", "5k", "from 0 to 4,999"),
        ("stake", "0", "stake must be from 1"),
        ("turn_seconds", "5", "from 15 to 300 seconds"),
        ("stake", "*lots*", "“\\*lots\\*” is not a whole number"),
    ],
)
async def test_a_setting_that_cannot_work_is_refused_with_the_reason(club, setting, text, cause):
    (mina,) = await club.seat("mina")
    before = club.text
    assert cause in said(await type_setting(club, mina, setting, text))
    assert club.text == before


async def test_the_ante_the_limit_and_the_turn_time_are_played_by(club):
    (mina,) = await club.seat("mina")
    await club.set_rules(mina, ante=0, turn_seconds=15)
    await type_setting(club, mina, "limit", "1.5k")
    await club.press(boris := club.member("boris"), "Join")
    await club.deal(mina)
    assert "Pot **0**" in club.text and "All in 1,500" in labels_of(club.live)
    await club.wait(15)
    assert club.live.content.startswith(boris.mention)


async def test_jokers_are_picked_from_two_menus(club):
    (anya,) = await club.seat("anya", game="seka")
    panel = await club.slash(anya, "table rules")
    await club.choose(anya, answer(panel), "jokers")
    await club.choose(anya, answer(panel), "6S", menu=1)
    await club.choose(anya, answer(panel), "7C", menu=2)
    assert "`6♠` `7♣` are jokers" in club.text
    assert "at most 2" in said(await club.choose(anya, answer(panel), "7C", "8C", menu=2))
    await club.choose(anya, answer(panel), menu=1)
    assert "`7♣` is a joker" in club.text


async def test_a_channel_remembers_its_last_settings_for_each_game(club):
    (mina,) = await club.seat("mina", stake=50, cards=3)
    await club.press(mina, "Leave")
    await club.seat(mina, game="seka", jokers="7C")
    assert "Stake **100**" in club.text
    await club.press(mina, "Leave")
    await club.restart()

    await club.seat(mina)
    assert "Stake **50**" in club.text and "Three cards each" in club.text
    await club.press(mina, "Leave")
    await club.seat(mina, game="seka", jokers="none")
    assert "joker" not in club.text


async def test_a_join_pressed_under_older_terms_has_the_new_ones_to_accept(club):
    (mina,) = await club.seat("mina", stake=5000)
    await club.press(mina, "Add computer")
    join = button_id(club.live, "Join")
    await club.press(mina, "Remove computer")
    await club.wire.click(club.live, (club.member("boris"), join))
    assert "now plays for your own chips" in club.text and "press **Accept**: boris" in club.text
    assert "yet to press **Accept**" in said(await club.press(mina, "Deal"))


async def test_someone_who_never_accepts_becomes_no_host_and_loses_the_seat_after_three_hands(club):
    mina, _, yuna, vera = await club.seat("mina", "absent", "yuna", "vera")
    await club.set_rules(mina, stake=50)
    assert "has changed:** Stake (the smallest bet), Ante" in club.text
    await club.play(yuna, "Accept", vera, "Accept", mina, "Leave")
    assert "yuna (host)" in club.text
    for folder in (yuna, vera, yuna):
        assert "absent" in club.text
        await club.play(yuna, "Deal", folder, "Die")
    assert "absent" not in club.text


async def test_the_terms_do_not_change_while_a_reveal_is_owed(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    club.env.inject_error("PATCH", "/channels/*", status=503, times=1)
    await club.slash(mina, "table leave")
    panel = await club.slash(boris, "table rules")
    await club.choose(boris, answer(panel), "deck")
    assert "between hands" in said(await club.choose(boris, answer(panel), "40", menu=1))
    await club.wait(1)
    assert "boris wins" in club.text


async def test_a_stake_that_the_opener_cannot_pay_is_pointed_out_and_not_passed_on(club):
    opened = await club.slash(mina := club.member("mina"), "seotda", stake=1_000_000)
    assert "Lower the stake" in said(opened)
    await club.press(mina, "Leave")
    await club.seat("boris")
    assert "Stake **100**" in club.text

"""`/table rules`."""

import pytest

from tests.support.guild import answer, button_id, labels_of, said


async def type_setting(guild, host, setting, text):
    panel = await guild.open_setting(host, setting)
    return await guild.type_in(host, await guild.press(host, "Type it", answer(panel)), text)


async def test_anyone_reads_the_rules_in_plain_words_and_only_the_host_gets_menus(guild):
    mina, boris = await guild.seat("mina", "boris", preset="online")
    page = answer(await guild.press(boris, "House rules"))
    assert "House rules: Online\nStake **100**" in page.content and labels_of(page) == ["All rules"]
    page = answer(await guild.press(boris, "All rules", page))
    assert "Tied players play again for the pot." in page.content and len(page.components) == 1
    assert len(answer(await guild.slash(mina, "table rules")).components) > 1


async def test_the_first_page_has_the_preset_and_its_differences_and_no_other_rule(guild):
    (mina,) = await guild.seat("mina", cards=3)
    page = answer(await guild.slash(mina, "table rules"))
    assert "Classic, except:\n- Three cards each" in page.content and page.content.count("\n- ") == 1
    offered = [option.value for option in page.components[0].children[0].options]
    assert offered == ["stake", "ante", "limit", "turn_seconds", "preset", "cards"]


async def test_a_refused_choice_is_told_on_the_page_whose_menu_goes_back_to_what_is_in_force(guild):
    (anya,) = await guild.seat("anya", game="seka", preset="online")
    page = answer(await guild.open_setting(anya, "sevens"))
    refused = answer(await guild.choose(anya, page, "on", menu=1))
    assert refused.id == page.id and "**Nothing was changed.** Three sixes and three" in refused.content
    assert [option.value for option in refused.components[1].children[0].options if option.default] == ["off"]


async def test_a_change_is_announced_and_those_who_have_not_accepted_sit_out(guild):
    mina, boris, yuna = await guild.seat("mina", "boris", "yuna")
    await guild.deal(mina)
    await guild.play(mina, "Die", boris, "Die")
    reveal = guild.live
    await guild.set_rules(mina, stake=200, ties="replay")
    assert guild.live.id != reveal.id and "Stake **200** · ante 200 · limit 10,000" in guild.text
    assert "Tied players play again" in guild.text and "press **Accept**: boris, yuna" in guild.text
    assert "yet to press **Accept**" in said(await guild.press(mina, "Deal"))
    assert "Accept" in said(await guild.press(yuna, "Deal"))

    await guild.play(boris, "Accept", mina, "Deal")
    assert "Pot **400**" in guild.text and "press **Accept**: yuna" in guild.text
    assert guild.balances(yuna) == [10_200]


async def test_accepting_terms_that_have_changed_again_accepts_nothing(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.set_rules(mina, stake=50)
    accept = button_id(guild.live, "Accept")
    await guild.set_rules(mina, stake=1000)
    (stale,) = await guild.internals.click(guild.live, (boris, accept))
    assert "moved on" in said(stale) and "Accept" in labels_of(guild.live)


async def test_rules_do_not_change_during_a_hand_or_for_a_former_host(guild):
    mina, boris, _ = await guild.seat("mina", "boris", "yuna")
    panel = await guild.open_setting(mina, "deck")
    await guild.deal(mina)
    assert "only between hands" in said(await guild.choose(mina, answer(panel), "40", menu=1))
    await guild.play(mina, "Leave", boris, "Die")
    assert "Only the host, boris" in said(await guild.choose(mina, answer(panel), "40", menu=1))


async def test_seven_players_cannot_play_three_cards_from_twenty(guild):
    mina, *_ = await guild.seat(*(f"player{number}" for number in range(7)))
    panel = await guild.open_setting(mina, "cards")
    assert "6 players, and 7 are seated" in said(await guild.choose(mina, answer(panel), "3", menu=1))
    await guild.set_rules(mina, deck=40, cards=3)
    assert "Three cards each" in guild.text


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
async def test_a_setting_that_cannot_work_is_refused_with_the_reason(guild, setting, text, cause):
    (mina,) = await guild.seat("mina")
    before = guild.text
    assert cause in said(await type_setting(guild, mina, setting, text))
    assert guild.text == before


async def test_the_ante_the_limit_and_the_turn_time_are_played_by(guild):
    (mina,) = await guild.seat("mina")
    await guild.set_rules(mina, ante=0, turn_seconds=15)
    await type_setting(guild, mina, "limit", "1.5k")
    await guild.press(boris := guild.member("boris"), "Join")
    await guild.deal(mina)
    assert "Pot **0**" in guild.text and "All in 1,500" in labels_of(guild.live)
    await guild.wait(15)
    assert guild.asks(boris)


async def test_jokers_are_picked_from_two_menus(guild):
    (anya,) = await guild.seat("anya", game="seka")
    panel = await guild.open_setting(anya, "jokers")
    await guild.choose(anya, answer(panel), "6S", menu=1)
    await guild.choose(anya, answer(panel), "7C", menu=2)
    assert "`6♠` `7♣` are jokers" in guild.text
    assert "at most 2" in said(await guild.choose(anya, answer(panel), "7C", "8C", menu=2))
    await guild.choose(anya, answer(panel), menu=1)
    assert "`7♣` is a joker" in guild.text


async def test_a_channel_remembers_its_last_settings_for_each_game(guild):
    (mina,) = await guild.seat("mina", stake=50, cards=3)
    await guild.press(mina, "Leave")
    await guild.seat(mina, game="seka", jokers="7C")
    assert "Stake **100**" in guild.text
    await guild.press(mina, "Leave")
    await guild.restart()

    await guild.seat(mina)
    assert "Stake **50**" in guild.text and "Three cards each" in guild.text
    await guild.press(mina, "Leave")
    await guild.seat(mina, game="seka", jokers="none")
    assert "joker" not in guild.text


async def test_a_join_pressed_under_older_terms_has_the_new_ones_to_accept(guild):
    (mina,) = await guild.seat("mina", stake=1000)
    await guild.press(mina, "Add computer")
    join = button_id(guild.live, "Join")
    await guild.press(mina, "Remove computer")
    await guild.internals.click(guild.live, (guild.member("boris"), join))
    assert "now plays for your own chips" in guild.text and "press **Accept**: boris" in guild.text
    assert "yet to press **Accept**" in said(await guild.press(mina, "Deal"))


async def test_someone_who_never_accepts_becomes_no_host_and_loses_the_seat_after_three_hands(guild):
    mina, _, yuna, vera = await guild.seat("mina", "absent", "yuna", "vera")
    await guild.set_rules(mina, stake=50)
    assert "has changed:** Stake (the smallest bet), Ante" in guild.text
    await guild.play(yuna, "Accept", vera, "Accept", mina, "Leave")
    assert "yuna (host)" in guild.text
    for folder in (yuna, vera, yuna):
        assert "absent" in guild.text
        await guild.play(yuna, "Deal", folder, "Die")
    assert "lost the seat, which **Join** gets back: absent" in guild.text


async def test_the_terms_do_not_change_while_a_reveal_is_owed(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    guild.env.inject_error("PATCH", "/webhooks/*", status=503, times=1)
    guild.env.inject_error("PATCH", "/channels/*", status=503, times=1)
    await guild.slash(mina, "table leave")
    panel = await guild.open_setting(boris, "deck")
    assert "between hands" in said(await guild.choose(boris, answer(panel), "40", menu=1))
    await guild.wait(1)
    assert "boris wins" in guild.text


async def test_a_stake_that_the_opener_cannot_pay_is_pointed_out_and_not_passed_on(guild):
    opened = await guild.slash(mina := guild.member("mina"), "seotda", stake=1_000_000)
    assert "Lower the stake" in said(opened)
    await guild.press(mina, "Leave")
    await guild.seat("boris")
    assert "Stake **100**" in guild.text


async def test_online_without_its_rules_on_checks_and_calls_is_still_named_after_online(guild):
    mina, _ = await guild.seat("mina", "boris", preset="online")
    await guild.set_rules(mina, only_opener_checks="off", no_raise_after_call="off")
    assert "House rules: Online, except:" in guild.text
    assert "Anyone may check" in guild.text and "may still raise" in guild.text

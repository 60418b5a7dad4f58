"""What the host can do besides changing the house rules."""

from tests.support.guild import answer, labels_of, said
from tests.support.members import controls, pick


async def after_a_hand(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.press(mina, "Die")
    return mina, boris


async def test_a_preset_is_picked_from_one_menu_in_the_lobby_by_the_host_alone(guild):
    mina, boris = await guild.seat("mina", "boris", game="seka")
    assert "Only the host" in said(await pick(boris, guild.live, "preset", "svara"))
    await pick(mina, guild.live, "preset", "svara")
    assert "House rules: Svara" in guild.text and "press **Accept**: boris" in guild.text


async def test_a_menu_hides_the_rules_that_do_not_apply(guild):
    (mina,) = await guild.seat("mina", cards=5)
    page = answer(await guild.press(mina, "All rules", await controls(guild, mina)))
    offered = [option.value for option in page.components[0].children[0].options]
    assert "ttaeng_bonus" in offered and "specials" not in offered and "deal" not in offered


async def test_a_locked_table_takes_no_newcomer_until_it_is_unlocked(guild):
    mina, _ = await guild.seat("mina", "boris")
    await guild.press(mina, "Lock", await controls(guild, mina))
    yuna = guild.member("yuna")
    assert "has locked" in guild.text and "has locked" in said(await guild.press(yuna, "Join"))
    await guild.press(mina, "Unlock", await controls(guild, mina))
    await guild.press(yuna, "Join")
    assert "3. yuna" in guild.text


async def test_automatic_deals_can_be_turned_off(guild):
    mina, _ = await after_a_hand(guild)
    await guild.press(mina, "Turn automatic deals off", await controls(guild, mina))
    await guild.wait(60)
    assert "boris wins" in guild.text and "next hand is dealt" not in guild.text


async def test_a_pause_of_an_hour_outlives_a_restart_and_ends_with_a_deal(guild):
    mina, boris = await after_a_hand(guild)
    await pick(mina, await controls(guild, mina), "pause", 60)
    assert "has paused" in guild.text and "is paused" in said(await guild.press(boris, "Deal"))
    await guild.wait(1800)
    await guild.restart()
    await guild.wait(1790)
    assert "Deal" in labels_of(guild.live)
    await guild.wait(11)
    assert "has paused" not in guild.text and "next hand is dealt" in guild.text
    await guild.wait(8)
    assert "hand 2" in guild.text


async def test_the_host_can_end_a_pause_early(guild):
    mina, boris = await after_a_hand(guild)
    await pick(mina, await controls(guild, mina), "pause", 10)
    await guild.wait(60)
    await guild.slash(boris, "table show")
    await guild.press(mina, "End the pause", await controls(guild, mina))
    assert "next hand is dealt" in guild.text
    await guild.wait(8)
    assert "hand 2" in guild.text


async def test_a_former_hosts_controls_do_nothing(guild):
    mina, _, yuna = await guild.seat("mina", "boris", "yuna")
    old = await controls(guild, mina)
    await guild.play(mina, "Leave")
    assert "Only the host, boris" in said(await pick(mina, old, "remove-player", yuna.id))
    assert "yuna" in guild.text


async def test_the_hosts_page_itself_says_what_each_control_did(guild):
    mina, boris = await guild.seat("mina", "boris")
    page = await controls(guild, mina)
    for label, result in {
        "Add computer": "**Seated now:** mina, boris, Computer 1",
        "Lock": "**The table is locked.**",
        "Turn automatic deals off": "**Automatic deals are off.**",
    }.items():
        page = answer(await guild.press(mina, label, page))
        assert page.content.endswith(result)
    assert said(await pick(mina, page, "pause", 5)).endswith("waits for the pause.**")
    assert said(await pick(mina, page, "remove-player", boris.id)).endswith("Removed by the host: boris")

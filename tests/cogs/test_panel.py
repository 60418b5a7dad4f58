"""The private panel, DMs, and the settings that choose between them."""

import pytest

from tests.card_images.pixels import opened
from tests.support.guild import answer, said, text_of


async def test_each_players_cards_appear_under_the_prompt_by_themselves(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.wait(300)
    await guild.deal(mina, "4A 6A", "3G 8G")
    panel = guild.panel(mina)
    assert panel.id > guild.live.id and panel.flags.ephemeral
    assert panel.content == "**Seryuk** `4A` `6A`" and not panel.components
    assert "4 + 6. It outranks" in panel.attachments[0].description
    assert "38 gwangttaeng" in text_of(guild.panel(boris))
    assert guild.panels(guild.member("onlooker")) == []


async def test_a_player_has_one_panel_at_a_time(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "4A 6A", "3G 8G")
    await guild.press(mina, "My cards")
    await guild.slash(mina, "cards")
    assert "Seryuk" in guild.panel(mina).content

    await guild.press(mina, "Die")
    await guild.deal(boris, "1R 2A", "5A 5R")
    assert "Ali" in guild.panel(mina).content and "5-ttaeng" in guild.panel(boris).content


async def test_three_card_picks_are_made_on_the_panel(guild):
    mina, boris = await guild.seat("mina", "boris", cards=3)
    await guild.deal(mina, "3G 5A", "1R 2A", "8G 6R")
    await guild.press(mina, "5A", guild.panel(mina))
    assert "You picked" in guild.panel(mina).content
    await guild.press(boris, "1R", guild.panel(boris))
    assert not any("You picked" in guild.panel(each).content for each in (mina, boris))
    await guild.play(mina, "Pping", boris, "Call", mina, "Pping", boris, "Call")

    await guild.press(mina, "8-kkeut", guild.panel(mina))
    assert "**8-kkeut**" in said(await guild.slash(mina, "cards")), "the pair played, not the best one"
    await guild.press(boris, "Ali", guild.panel(boris))
    assert "Ali beats 8-kkeut" in guild.text


async def test_a_dm_is_silent_when_the_panel_has_arrived_and_sounds_when_it_has_not(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.restart()
    await guild.deal(mina)
    assert [dm.flags.silent for dm in (*guild.dms(mina), *guild.dms(boris))] == [True, False]
    assert guild.panels(boris) == [] and "press **My cards**" not in guild.text


@pytest.mark.parametrize("lost_by", ["restart", "expiry"])
async def test_a_player_with_dms_off_and_no_token_is_told_to_press_my_cards(guild, lost_by):
    mina, boris = await guild.seat("mina", "boris")
    await guild.slash(boris, "settings", dms=False)
    if lost_by == "restart":
        await guild.restart()
    else:
        for _ in range(2):
            await guild.wait(460)
            await guild.press(mina, "How to play")
    await guild.deal(mina, "4A 6A", "3G 8G")
    assert guild.dms(boris) == [] and "boris: press **My cards**" in guild.text
    assert "38 gwangttaeng" in said(await guild.press(boris, "My cards"))


async def test_with_dms_off_the_panel_is_all_that_comes(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.slash(boris, "settings", dms=False)
    await guild.deal(mina)
    assert guild.dms(boris) == [] and guild.panel(boris) and "press **My cards**" not in guild.text


async def test_squeezing_hides_the_last_card_and_the_name_behind_spoilers(guild):
    mina, _ = await guild.seat("mina", "boris")
    await guild.slash(mina, "settings", squeeze=True)
    await guild.deal(mina, "8G 3G", "1R 2A")
    for message, covered in (guild.panel(mina), [True]), (*guild.dms(mina), [False, True]):
        in_the_open = "".join(message.content.split("||")[::2])
        in_the_open += "".join(picture.description for picture in message.attachments)
        assert "8G" in in_the_open and "3G" not in in_the_open and "gwangttaeng" not in in_the_open
        assert "38 gwangttaeng" in message.content
        assert [picture.is_spoiler() for picture in message.attachments] == covered


async def test_the_panels_picture_is_small_and_the_dms_is_full_size(guild):
    mina, _ = await guild.seat_and_deal("mina", "boris")
    pictures = [await each.attachments[0].read() for each in (guild.panel(mina), *guild.dms(mina))]
    in_panel, in_dm = (opened(png).height for png in pictures)
    assert in_panel <= 120 and in_dm > 2 * in_panel


async def test_the_lobby_the_prompt_and_the_reveal_tell_how_to_play(guild):
    mina, _ = await guild.seat("mina", "boris", game="seka")
    for label in "Deal", "Fold":
        assert "**Match** the bet" in said(await guild.press(guild.member("onlooker"), "How to play"))
        await guild.press(mina, label)
    page = answer(await guild.press(mina, "How to play"))
    assert answer(await guild.press(mina, "Ranking", page)).attachments


async def test_a_panel_stays_still_through_other_peoples_bets_and_goes_with_the_hand(guild):
    mina, boris, yuna = await guild.seat("mina", "boris", "yuna")
    await guild.deal(mina, "3G 8G", "1R 2A", "5A 5R")
    await guild.play(mina, "Pping", boris, "Ttadang", yuna, "Die")
    assert [guild.panel(each).edited_at for each in (mina, boris, yuna)] == [None] * 3
    await guild.press(mina, "Call")
    assert [guild.panels(each) for each in (mina, boris, yuna)] == [[]] * 3
    assert "5-ttaeng" in said(await guild.slash(yuna, "cards")), "it can still be asked for"

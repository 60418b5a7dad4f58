"""Blinds, comparing, one card at a time, the ttaeng bonus and five cards, as they are played in a channel."""

from tests.support.guild import labels_of, rows_of, said, text_of


async def test_blinds_come_before_any_cards_and_survive_a_restart(guild):
    anya, boris, vera = await guild.seat("anya", "boris", "vera", game="seka", preset="online")
    await guild.deal(anya)
    assert [label.split()[0] for label in rows_of(guild.live)[0]] == ["Blind", "Look"]
    await guild.press(anya, "Blind 100")
    assert guild.panels(anya) == guild.dms(anya) == []
    assert "no cards just now" in said(await guild.press(anya, "My cards"))

    await guild.restart()
    await guild.play(boris, "Blind 200", vera, "Look")
    assert guild.panel(vera) and len(guild.dms(anya)) == 1
    await guild.play(vera, "Match 400", anya, "Fold", boris, "Fold")
    assert guild.balances(anya, boris, vera) == [9_800, 9_700, 10_500]


async def test_a_comparison_shows_the_two_each_others_cards_and_everyone_else_only_who_is_out(guild):
    anya, boris, vera = await guild.seat("anya", "boris", "vera", game="seka", preset="online")
    await guild.deal(anya, "AS KS 10S", "9D 8D JH", "QH 9H 8C")
    await guild.play(anya, "Look", anya, "Bet 100", boris, "Match", vera, "Match", anya, "Compare")
    assert "~~vera~~" in guild.text and guild.asks(boris)
    assert "Q♥" in text_of(guild.panel(anya)) and "A♠" in text_of(guild.panel(vera))
    assert "A♠" in text_of(guild.dms(vera)[-1])

    others = [*guild.public, *guild.panels(boris), *guild.dms(boris)]
    assert not any(card in text_of(message) for message in others for card in ("A♠", "Q♥"))


async def test_at_tazza_the_cards_come_one_at_a_time_and_a_ttaeng_collects_its_bonus(guild):
    mina, boris = await guild.seat("mina", "boris", preset="tazza")
    await guild.deal(mina, "7A", "1R", "7R 2A")
    assert "ttaeng" in text_of(guild.panel(mina)) and "7R" not in text_of(guild.panel(mina))
    await guild.play(mina, "Pping", boris, "Call")
    assert "**7-ttaeng**" in text_of(guild.panel(mina))
    await guild.play(mina, "Pping", boris, "Call")
    assert "bonus" in guild.text and "boris (30)" in guild.text
    assert guild.balances(mina, boris) == [10_330, 9_670]


async def test_at_five_cards_the_bot_builds_the_hand_and_the_showdown_shows_all_five(guild):
    mina, boris = await guild.seat("mina", "boris", cards=5)
    assert "(2 of 4)" in guild.text
    await guild.deal(mina, "1G 2A 7A 8G 8A", "4A 6A 10A 2R 7R")
    assert "**8-ttaeng**" in text_of(guild.panel(mina)) and "Pick" not in labels_of(guild.live)
    await guild.play(mina, "Pping", boris, "Call")
    assert "8-ttaeng beats Gabo" in guild.text
    assert guild.balances(mina, boris) == [10_200, 9_800]

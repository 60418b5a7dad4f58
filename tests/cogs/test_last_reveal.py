"""A closed table has no Details button, so its last reveal has the whole result in its text."""

from tests.support import tournaments
from tests.support.guild import answer, route_id


async def test_a_reveal_gains_the_details_above_the_winner_when_its_table_closes(guild):
    mina, boris, yuna = await guild.seat("mina", "boris", "yuna")
    await guild.deal(mina, "5A 5R", "1R 2A", "3G 8G")
    await guild.play(mina, "Pping", boris, "Call", yuna, "Die")
    _title, headline, _next_deal = guild.live.content.splitlines()
    await guild.slash(mina, "table close")
    reveal, _totals = guild.public[-2:]
    assert reveal.attachments and reveal.content.splitlines()[1:-1] == [
        "-# ★ mina **+300** · `5A` `5R` (5-ttaeng) · total +300",
        "-# • boris **−200** · `1R` `2A` (Ali) · total −200",
        "-# • yuna **−100** · Folded · total −100",
        headline,
    ]


async def test_a_tournaments_deciding_hand_can_be_read_without_its_picture(guild):
    guild.rng.stack("5A 5R", "1R 2A")
    entrants = await tournaments.start(guild, "mina", "boris")
    await tournaments.finish_hands(guild, entrants)
    assert "**+5,000** · `5A` `5R` (5-ttaeng) · stack 10,000" in guild.live.content
    assert "**−5,000** · `1R` `2A` (Ali) · knocked out" in guild.live.content


async def test_twelve_long_names_are_cut_until_every_seat_and_the_showdown_before_a_svara_fit(guild):
    guild.internals.locales[guild.id] = "ru"
    players = [guild.member(f"player{n}", nick=f"{n:02}{'*' * 30}") for n in range(12)]
    await guild.seat(*players, game="seka")
    tied = "AS 6H 7D AH 6D 7C AD 6C 7S AC 6S 7H"
    beaten = "8S 9H 10D 8H 9D 10C 8D 9C 10S 8C 9S 10H JS QH KD JH QD KC JD QC KS JC QS KH"
    await guild.deal(players[0], tied, beaten)
    await guild.slash(players[0], "table close")

    async def press(player, action):
        ids = [item.custom_id for row in guild.live.components for item in row.children]
        result = await player.click(guild.live, custom_id=next(each for each in ids if f":{action}:" in each))
        if answer(result).flags.ephemeral:
            await player.click(answer(result), custom_id=route_id(answer(result), "all-in"))

    for player in players:
        await press(player, "all-in")
    guild.rng.stack("AS AH AD")
    await press(players[0], "svara")
    text = guild.public[-2].content
    assert len(text) <= 2000 and "\n…" not in text and "-# -#" not in text
    assert all(text.count(f" {n:02}\\*") == 2 for n in range(1, 12))
    assert text.splitlines()[-2].startswith("**") and "00\\*" in text.splitlines()[-2]

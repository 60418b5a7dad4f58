"""Whole hands of Seotda, from the command to the payout."""

import io

import pytest
from PIL import Image

from tests.support.guild import answer, labels_of, route_id, rows_of, said, text_of


async def test_two_people_play_from_the_lobby_to_the_payout(guild):
    mina, boris = await guild.seat("mina", "boris")
    lobby = guild.live
    assert "Stake **100**" in guild.text and "limit 5,000" in guild.text and "for you alone" in guild.text
    assert "mina (host)" in guild.text and "boris" in guild.text

    await guild.deal(boris, "3G 8G", "1R 2A")
    assert guild.asks(mina)
    assert guild.balances(mina, boris) == [5_000, 5_000]
    assert "Stake **100**" in guild.public[0].content and "Join" not in guild.public[0].content
    await guild.play(mina, "Pping", boris, "Ttadang", mina, "Call")

    assert "mina wins" in guild.text and "38 gwangttaeng beats Ali" in guild.text
    assert "+300" not in guild.live.content and "3G" not in guild.live.content, "the picture has those"
    assert "mina: 3G 8G, 38 gwangttaeng, +300" in guild.live.attachments[0].description
    assert "boris **−300** · `1R` `2A` (Ali)" in await guild.details(guild.member("onlooker"))
    assert guild.balances(mina, boris) == [10_300, 9_700]
    assert rows_of(guild.live)[-1] == ["Deal", "Join", "Leave"]
    assert [(message.id == lobby.id, bool(message.components)) for message in guild.public] == [
        (True, False),
        (False, True),
    ]


async def test_ten_people_play_a_hand(guild):
    players = await guild.seat(*(f"player{number}" for number in range(10)))
    assert "All 10 seats are taken" in said(await guild.press(guild.member("late"), "Join"))
    hands = ["1R 2A", "1G 4R", "2R 3R", "3G 8G", "4A 6A", "5A 5R", "6R 7A", "7R 8A", "9A 10A", "9R 10R"]
    await guild.deal(players[0], *hands)
    assert [len(guild.dms(player)) for player in players] == [1] * 10

    await guild.press(players[0], "Pping")
    for player in players[1:]:
        await guild.press(player, "Call")
    assert guild.balances(*players) == [9_800] * 3 + [11_800] + [9_800] * 6


async def test_the_dm_has_the_picture_the_name_the_strength_and_the_way_back(guild):
    mina, _ = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 7A", "1R 2A")
    (dm,) = guild.dms(mina)
    assert "Ttaengjabi catches any ttaeng" in text_of(dm) and "`3G` `7A`" in text_of(dm)
    assert f"discord.com/channels/{guild.id}/{guild.channel.id}" in text_of(dm)
    assert not dm.components
    assert Image.open(io.BytesIO(await dm.attachments[0].read())).format == "PNG"
    assert "3G" in dm.attachments[0].description


async def test_my_cards_and_the_command_show_a_hand_to_its_owner_alone(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 8G", "1R 2A")
    assert "38 gwangttaeng" in said(await guild.press(mina, "My cards"))
    assert "Ali" in said(await guild.slash(boris, "cards"))
    assert "no cards" in said(await guild.press(guild.member("onlooker"), "My cards"))


async def test_folded_and_unshown_cards_are_in_no_request_but_their_owners(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 8G", "1R 2A")
    await guild.play(mina, "Pping", boris, "Die")
    assert "Everyone else folded" in guild.text

    public = str([(text_of(m), m.components, [a.filename for a in m.attachments]) for m in guild.public])
    assert not any(secret in public for secret in ("3G", "8G", "1R", "2A", "gwangttaeng", "Ali"))
    assert "1R" not in text_of(guild.dms(mina)[0])


async def test_the_buttons_are_the_legal_moves_in_their_places_with_their_costs(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    # In a pot of 200, Quarter is below the stake. It keeps its place, greyed out.
    assert rows_of(guild.live) == [
        ["Check", "Die (fold)", "Pping (min) 100"],
        ["Quarter", "Half 100", "Full 200", "All in 4,900"],
        ["Auto-fold", "Auto-call (check)"],
        ["My cards", "How to play", "Join", "Leave", "Sit out"],
    ]
    assert [each.disabled for each in guild.live.components[1].children] == [True, False, False, False]
    await guild.play(mina, "Pping", boris, "Ttadang")
    assert rows_of(guild.live)[:2] == [
        ["Call 100", "Die (fold)", "Ttadang (double) 300"],
        ["Quarter", "Half 150", "Full 400", "All in 4,800"],
    ]


async def test_after_a_check_there_is_nothing_to_double_and_die_keeps_its_place(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.press(mina, "Check")
    assert not any(label.startswith("Ttadang") for label in labels_of(guild.live))
    await guild.press(boris, "Check")
    assert rows_of(guild.live)[0] == ["Pping (min) 100", "Die (fold)"]
    assert "You can check only once" in guild.text


@pytest.mark.parametrize(("game", "fold"), [("seotda", "Die (fold)"), ("seka", "Fold")])
async def test_against_an_all_in_the_fold_keeps_its_place(guild, game, fold):
    mina, _ = await guild.seat("mina", "boris", game=game)
    await guild.deal(mina)
    await guild.play(mina, "All in")
    assert rows_of(guild.live)[0] == ["All in 4,900 (to stay in)", fold]


async def test_an_all_in_player_is_paid_only_the_pot_they_contend_for(guild):
    mina, boris, yuna = await guild.seat("mina", "boris", "yuna", stake=200)
    await guild.deal(mina, "1R 2A", "5A 5R", "3G 8G")
    await guild.play(mina, "Full", boris, "Call", yuna, "Die")
    assert guild.balances(mina, boris, yuna) == [9_200, 11_000, 9_800]

    await guild.deal(mina, "3G 8G", "1R 2A", "5A 5R")
    await guild.play(boris, "All in", yuna, "All in", mina, "All in")
    assert guild.balances(mina, boris, yuna) == [27_600, 1_200, 1_200]
    assert "main pot goes to mina" in guild.text and "A pot of 1,200 goes to yuna" in guild.text
    details = await guild.details(boris)
    assert "A pot of 27,600 goes to mina" in details and "200 goes back to boris" in details


async def test_a_tie_splits_the_pot(guild):
    mina, boris, yuna = await guild.seat("mina", "boris", "yuna")
    await guild.deal(mina, "1R 2A", "1G 2R", "5A 6A")
    await guild.play(mina, "Pping", boris, "Call", yuna, "Call")
    assert "split: mina, boris" in guild.text
    assert guild.balances(mina, boris, yuna) == [10_100, 10_100, 9_800]


async def test_the_opening_rotates_even_when_a_hand_ends_in_the_middle_of_a_lap(guild):
    players = await guild.seat("mina", "boris", "yuna")
    for opener in (0, 1, 2, 0):
        await guild.deal(players[0])
        assert guild.asks(players[opener])
        await guild.play(players[opener], "Die", players[(opener + 1) % 3], "Die")


@pytest.mark.parametrize(("choice", "balances"), [("Rematch", [10_300, 9_700]), ("Stand", [9_800, 10_200])])
async def test_a_gusa_chooses_between_a_rematch_and_standing(guild, choice, balances):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "4R 9A", "1R 2A")
    await guild.play(mina, "Pping", boris, "Call")
    assert rows_of(guild.live)[0] == ["Rematch", "Stand"] and "`1R` `2A` (Ali)" in guild.text
    assert "not waiting for you" in said(await guild.press(boris, "Stand"))

    guild.rng.stack("10A 10R", "5A 6A")
    await guild.press(mina, choice)
    if choice == "Rematch":
        assert "Pot **400**" in guild.text and "mina: `4R` `9A` (Gusa)" in guild.text
        assert "Jangttaeng" in text_of(guild.dms(mina)[1])
        await guild.play(mina, "Pping", boris, "Call")
    assert guild.balances(mina, boris) == balances


async def test_the_online_preset_replays_a_tie_and_the_winner_opens(guild):
    mina, boris, yuna = await guild.seat("mina", "boris", "yuna", preset="online")
    await guild.deal(mina, "1R 2A", "1G 2R", "5A 6A")
    await guild.play(mina, "Check", boris, "Pping", yuna, "Call", mina, "Call")
    assert rows_of(guild.live)[0] == ["Buy in 300", "Pass"]

    guild.rng.stack("5A 6A", "5R 7A", "3G 8G")
    await guild.play(yuna, "Buy in", mina, "Pping", boris, "Call", yuna, "Call")
    assert guild.balances(mina, boris, yuna) == [9_700, 9_700, 10_600]
    await guild.deal(mina)
    assert guild.asks(yuna)


async def test_the_40_card_deck_and_free_amounts(guild):
    (mina,) = await guild.seat("mina")
    await guild.set_rules(mina, deck=40, amounts="free")
    await guild.press(boris := guild.member("boris"), "Join")
    await guild.deal(mina, "9P 9Q", "8P 8G")
    await guild.type_in(mina, await guild.press(mina, "Bet…"), "250")
    await guild.type_in(boris, await guild.press(boris, "Raise…"), "700")
    await guild.press(mina, "Call 450")
    assert "9-ttaeng beats 8-ttaeng" in guild.text
    assert guild.balances(mina, boris) == [10_800, 9_200]


async def test_three_card_seotda_shows_one_card_and_plays_two(guild):
    mina, boris = await guild.seat("mina", "boris", cards=3)
    await guild.deal(mina, "3G 5A", "1R 2A", "8G 6R")
    assert rows_of(guild.live)[0][0] == "Pick"

    choice = answer(await guild.press(mina, "Pick"))
    assert choice.flags.ephemeral and "3G" not in str([b.custom_id for b in choice.components[0].children])
    await guild.press(mina, "5A", choice)
    assert "5A" not in guild.text, "the cards turn over together"
    await guild.press(boris, "1R", answer(await guild.press(boris, "Pick")))
    assert "5A" in guild.text and "1R" in guild.text and not guild.live.attachments

    await guild.play(mina, "Pping", boris, "Call")
    assert "8G" in text_of(guild.dms(mina)[1]) and "Shown: `5A`" in text_of(guild.dms(mina)[1])
    await guild.play(mina, "Pping", boris, "Call")
    choice = answer(await guild.press(mina, "Pick"))
    assert rows_of(choice)[0] == [
        "8-kkeut (3G 5A)",
        "38 gwangttaeng (3G 8G)",
        "3-kkeut (5A 8G)",
    ]
    await guild.press(mina, "38", choice)
    await guild.press(boris, "Ali", answer(await guild.press(boris, "Pick")))

    assert "38 gwangttaeng beats Ali" in guild.text and "6R" not in guild.text
    assert guild.balances(mina, boris) == [10_300, 9_700]


async def test_with_no_raise_left_a_line_says_why_and_a_new_round_starts_clean(guild):
    (mina,) = await guild.seat("mina")
    await guild.set_rules(mina, laps=1, rounds=2)
    await guild.press(boris := guild.member("boris"), "Join")
    await guild.play(mina, "Deal", mina, "Pping", boris, "Ttadang")
    assert rows_of(guild.live)[0] == ["Call 100", "Die (fold)"] and rows_of(guild.live)[1][0] == "Auto-fold"
    assert "No raise: you have had your turns to raise." in guild.text
    await guild.press(mina, "Call")
    assert "round 2 of 2" in guild.text and "Ttadang" not in guild.text


async def test_shown_cards_are_just_above_the_pot_and_a_folded_players_name_is_struck_out(guild):
    mina, boris, yuna = await guild.seat("mina", "boris", "yuna", cards=3)
    await guild.deal(mina, "3G 5A", "1R 2A", "7A 9R")
    for member, card in (mina, "5A"), (boris, "1R"), (yuna, "9R"):
        await guild.press(member, card, guild.panel(member))
    await guild.play(mina, "Pping", boris, "Die")
    shown, pot, _ = guild.live.content.replace("\xa0", " ").splitlines()[-3:]
    assert shown == "-# mina `5A`, ~~boris~~ `1R`, yuna `9R`" and pot.startswith("Pot **400**")


async def test_the_five_card_builds_name_is_in_the_text_of_the_panel_and_the_reveal(guild):
    mina, boris = await guild.seat("mina", "boris", cards=5)
    await guild.deal(mina, "1G 2A 7A 8G 8A", "4A 6A 10A 2R 7R")
    assert guild.panel(mina).content == "**8-ttaeng** `8G` `8A`\n-# Ppirichil 10: `1G` `2A` `7A`"
    await guild.play(mina, "Pping", boris, "Call")
    assert "Ppirichil 10: `1G` `2A` `7A`" in guild.live.content


async def test_details_of_a_hand_that_has_been_followed_by_another_show_nothing_of_the_new_one(guild):
    mina, _ = await guild.seat_and_deal("mina", "boris")
    await guild.press(mina, "Die")
    details = route_id(guild.live, "details")
    await guild.deal(mina)
    (late,) = await guild.internals.click(guild.live, (mina, details))
    assert "moved on" in said(late)

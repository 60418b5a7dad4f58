"""Whole hands of Seotda, from the command to the payout."""

import io

import pytest
from PIL import Image

from tests.discord.club import answer, labels_of, rows_of, said, text_of


async def test_two_people_play_from_the_lobby_to_the_payout(club):
    mina, boris = await club.seat("mina", "boris")
    lobby = club.live
    assert "Stake **100**" in club.text and "limit 5,000" in club.text and "by DM" in club.text
    assert "mina (host)" in club.text and "boris" in club.text

    await club.deal(boris, "3G 8G", "1R 2A")
    assert club.live.content.startswith(f"{mina.mention}, your turn.")
    assert club.balances(mina, boris) == [5_000, 5_000]
    await club.play(mina, "Pping", boris, "Ttadang", mina, "Call")

    assert "mina wins" in club.text and "38 gwangttaeng beats Ali" in club.text
    assert "mina **+300**" in club.text and "boris **−300**" in club.text
    assert club.balances(mina, boris) == [10_300, 9_700]
    assert labels_of(club.live)[:3] == ["Deal", "Join", "Leave"]
    assert [(message.id == lobby.id, bool(message.components)) for message in club.channel.history()] == [
        (True, False),
        (False, True),
    ]


async def test_ten_people_play_a_hand(club):
    players = await club.seat(*(f"player{number}" for number in range(10)))
    assert "All 10 seats are taken" in said(await club.press(club.member("late"), "Join"))
    hands = ["1R 2A", "1G 4R", "2R 3R", "3G 8G", "4A 6A", "5A 5R", "6R 7A", "7R 8A", "9A 10A", "9R 10R"]
    await club.deal(players[0], *hands)
    assert [len(club.dms(player)) for player in players] == [1] * 10

    await club.press(players[0], "Pping")
    for player in players[1:]:
        await club.press(player, "Call")
    assert club.balances(*players) == [9_800] * 3 + [11_800] + [9_800] * 6


async def test_the_dm_has_the_picture_the_name_the_strength_and_the_way_back(club):
    mina, _ = await club.seat("mina", "boris")
    await club.deal(mina, "3G 7A", "1R 2A")
    (dm,) = club.dms(mina)
    assert "Ttaengjabi catches any ttaeng" in text_of(dm) and "3G (cherry bright)" in text_of(dm)
    assert f"discord.com/channels/{club.guild.id}/{club.channel.id}" in text_of(dm)
    assert not dm.components
    assert Image.open(io.BytesIO(await dm.attachments[0].read())).format == "PNG"
    assert "3G" in dm.attachments[0].description


async def test_my_cards_and_the_command_show_a_hand_to_its_owner_alone(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina, "3G 8G", "1R 2A")
    assert "38 gwangttaeng" in said(await club.press(mina, "My cards"))
    assert "Ali" in said(await club.slash(boris, "cards"))
    assert "no cards" in said(await club.press(club.member("onlooker"), "My cards"))


async def test_folded_and_unshown_cards_are_in_no_request_but_their_owners_dm(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina, "3G 8G", "1R 2A")
    await club.play(mina, "Pping", boris, "Die")
    assert "Everyone else folded" in club.text

    public = str(
        [(text_of(m), m.components, [a.filename for a in m.attachments]) for m in club.channel.history()]
    )
    assert not any(secret in public for secret in ("3G", "8G", "1R", "2A", "gwangttaeng", "Ali"))
    assert "1R" not in text_of(club.dms(mina)[0])


async def test_the_buttons_are_the_legal_moves_in_their_places_with_their_costs(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    # In a pot of 200, Quarter is below the stake and Half costs the same as Pping.
    assert rows_of(club.live) == [
        ["Check", "Die (fold)"],
        ["Pping (min) 100", "Full 200"],
        ["All in 4,900"],
        ["My cards", "Join", "Leave"],
    ]
    await club.play(mina, "Pping", boris, "Ttadang")
    assert rows_of(club.live)[:2] == [
        ["Call 100", "Die (fold)"],
        ["Half 150", "Ttadang (double) 300", "Full 400"],
    ]


async def test_after_a_check_there_is_nothing_to_double_and_die_keeps_its_place(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    await club.press(mina, "Check")
    assert not any(label.startswith("Ttadang") for label in labels_of(club.live))
    await club.press(boris, "Check")
    blank, die = club.live.components[0].children
    assert blank.disabled and die.label.startswith("Die")


async def test_an_all_in_player_is_paid_only_the_pot_they_contend_for(club):
    mina, boris, yuna = await club.seat("mina", "boris", "yuna", stake=200)
    await club.deal(mina, "1R 2A", "5A 5R", "3G 8G")
    await club.play(mina, "Full", boris, "Call", yuna, "Die")
    assert club.balances(mina, boris, yuna) == [9_200, 11_000, 9_800]

    await club.deal(mina, "3G 8G", "1R 2A", "5A 5R")
    await club.play(boris, "All in", yuna, "All in", mina, "All in")
    assert club.balances(mina, boris, yuna) == [27_600, 1_200, 1_200]
    assert "A pot of 27,600 goes to mina" in club.text and "A pot of 1,200 goes to yuna" in club.text
    assert "200 goes back to boris" in club.text


async def test_a_tie_splits_the_pot(club):
    mina, boris, yuna = await club.seat("mina", "boris", "yuna")
    await club.deal(mina, "1R 2A", "1G 2R", "5A 6A")
    await club.play(mina, "Pping", boris, "Call", yuna, "Call")
    assert "split: mina, boris" in club.text
    assert club.balances(mina, boris, yuna) == [10_100, 10_100, 9_800]


async def test_the_opening_rotates_even_when_a_hand_ends_in_the_middle_of_a_lap(club):
    players = await club.seat("mina", "boris", "yuna")
    for opener in (0, 1, 2, 0):
        await club.deal(players[0])
        assert club.live.content.startswith(players[opener].mention)
        await club.play(players[opener], "Die", players[(opener + 1) % 3], "Die")


@pytest.mark.parametrize(("choice", "balances"), [("Rematch", [10_300, 9_700]), ("Stand", [9_800, 10_200])])
async def test_a_gusa_chooses_between_a_rematch_and_standing(club, choice, balances):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina, "4R 9A", "1R 2A")
    await club.play(mina, "Pping", boris, "Call")
    assert rows_of(club.live)[0] == ["Rematch", "Stand"] and "1R 2A (Ali)" in club.text
    assert "not waiting for you" in said(await club.press(boris, "Stand"))

    club.rng.stack("10A 10R", "5A 6A")
    await club.press(mina, choice)
    if choice == "Rematch":
        assert "Pot **400**" in club.text and "mina: 4R 9A (Gusa)" in club.text
        assert "Jangttaeng" in text_of(club.dms(mina)[1])
        await club.play(mina, "Pping", boris, "Call")
    assert club.balances(mina, boris) == balances


async def test_the_online_preset_replays_a_tie_and_the_winner_opens(club):
    mina, boris, yuna = await club.seat("mina", "boris", "yuna", preset="online")
    await club.deal(mina, "1R 2A", "1G 2R", "5A 6A")
    await club.play(mina, "Check", boris, "Check", yuna, "Check")
    assert rows_of(club.live)[0] == ["Buy in 150", "Pass"]

    club.rng.stack("5A 6A", "5R 7A", "3G 8G")
    await club.play(yuna, "Buy in", mina, "Check", boris, "Check", yuna, "Check")
    assert club.balances(mina, boris, yuna) == [9_900, 9_900, 10_200]
    await club.deal(mina)
    assert club.live.content.startswith(yuna.mention)


async def test_the_40_card_deck_and_free_amounts(club):
    (mina,) = await club.seat("mina")
    await club.set_rules(mina, deck=40, amounts="free")
    await club.press(boris := club.member("boris"), "Join")
    await club.deal(mina, "9P 9Q", "8P 8G")
    await club.type_in(mina, await club.press(mina, "Bet…"), "250")
    await club.type_in(boris, await club.press(boris, "Raise…"), "700")
    await club.press(mina, "Call 450")
    assert "9-ttaeng beats 8-ttaeng" in club.text
    assert club.balances(mina, boris) == [10_800, 9_200]


async def test_three_card_seotda_shows_one_card_and_plays_two(club):
    mina, boris = await club.seat("mina", "boris", cards=3)
    await club.deal(mina, "3G 5A", "1R 2A", "8G 6R")
    assert rows_of(club.live)[0] == ["Pick"]

    choice = answer(await club.press(mina, "Pick"))
    assert choice.flags.ephemeral and "3G" not in str([b.custom_id for b in choice.components[0].children])
    await club.press(mina, "5A", choice)
    assert "5A" not in club.text, "the cards turn over together"
    await club.press(boris, "1R", answer(await club.press(boris, "Pick")))
    assert "5A" in club.text and "1R" in club.text and club.live.attachments

    await club.play(mina, "Pping", boris, "Call")
    assert "8G" in text_of(club.dms(mina)[1]) and "Shown: 5A" in text_of(club.dms(mina)[1])
    await club.play(mina, "Pping", boris, "Call")
    choice = answer(await club.press(mina, "Pick"))
    assert labels_of(choice) == ["8-kkeut (3G 5A)", "38 gwangttaeng (3G 8G)", "3-kkeut (5A 8G)"]
    await club.press(mina, "38", choice)
    await club.press(boris, "Ali", answer(await club.press(boris, "Pick")))

    assert "38 gwangttaeng beats Ali" in club.text and "6R" not in club.text
    assert club.balances(mina, boris) == [10_300, 9_700]


async def test_with_no_raise_left_the_rows_keep_their_places_and_a_new_round_starts_clean(club):
    (mina,) = await club.seat("mina")
    await club.set_rules(mina, laps=1, rounds=2)
    await club.press(boris := club.member("boris"), "Join")
    await club.play(mina, "Deal", mina, "Pping", boris, "Ttadang")
    assert rows_of(club.live)[:3] == [["Call 100", "Die (fold)"], ["———"], ["———"]]
    await club.press(mina, "Call")
    assert "round 2 of 2" in club.text and "Ttadang" not in club.text

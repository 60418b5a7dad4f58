"""Whole hands of Seka."""

import pytest

from tests.support.guild import answer, route_id, rows_of, said, text_of


async def test_every_turn_costs_the_standing_bet_until_someone_reveals(guild):
    anya, boris = await guild.seat("anya", "boris", game="seka")
    await guild.deal(anya, "AS KS 10S", "9S 8S AH")
    await guild.play(anya, "Bet 100", boris, "Raise 200")
    assert rows_of(guild.live)[0] == ["Match 200", "Fold", "Raise 300", "Reveal 200 (showdown)"]
    await guild.play(anya, "Match", boris, "Reveal")
    assert "31 points beat 17" in guild.text
    assert guild.balances(anya, boris) == [10_500, 9_500]


async def test_the_dm_says_the_score_which_cards_make_it_and_which_is_a_joker(guild):
    anya, _ = await guild.seat("anya", "boris", game="seka", jokers="7♣ 6c")
    await guild.deal(anya, "7C 8S AD", "9S 10S AH")
    dm = text_of(guild.dms(anya)[0])
    assert "22 points" in dm and "comes from `7♣` `A♦`" in dm and "Joker: `7♣`" in dm


@pytest.mark.parametrize(
    ("jokers", "cause"),
    [
        ("7C 6C 8C", "at most 2 jokers"),
        ("7C 7c", "comes twice"),
        ("2C", "not a Seka card"),
        ("K", "needs a suit"),
    ],
)
async def test_bad_jokers_open_no_table(guild, jokers, cause):
    assert cause in said(await guild.slash(guild.member("anya"), "seka", jokers=jokers))
    assert guild.sql("SELECT * FROM tables") == []


async def test_typed_bets_are_read_as_people_type_them(guild):
    anya, boris = await guild.seat("anya", "boris", game="seka")
    for typed in ("1,000", "1 000", " 1000 ", "1k", "１０００"):
        await guild.deal(anya)
        await guild.type_in(anya, await guild.press(anya, "Bet…"), typed)
        assert "standing bet **1,000**" in guild.text
        await guild.press(boris, "Fold")
        anya, boris = boris, anya


async def test_a_typed_bet_that_cannot_be_made_gets_the_reason_and_moves_nothing(guild):
    anya, _ = await guild.seat("anya", "boris", game="seka")
    await guild.deal(anya)
    before = guild.text
    for typed in ("99", "4901", "1만"):
        assert "from 100 to 4,899" in said(await guild.type_in(anya, await guild.press(anya, "Bet…"), typed))
    for typed in ("150.5", "a lot"):
        refusal = said(await guild.type_in(anya, await guild.press(anya, "Bet…"), typed))
        assert typed in refusal and "4,899" not in refusal
    assert guild.text == before


@pytest.mark.parametrize(
    ("typed", "standing"),
    [("all", "4,900"), ("올인", "4,900"), ("4900", "4,900"), ("half", "100"), ("오백", "500")],
)
async def test_a_bet_can_be_typed_in_words(guild, typed, standing):
    anya, _ = await guild.seat("anya", "boris", game="seka")
    await guild.deal(anya)
    await guild.type_in(anya, await guild.press(anya, "Bet…"), typed)
    assert f"standing bet **{standing}**" in guild.text


async def test_a_form_left_open_past_its_turn_bets_nothing(guild):
    anya, boris = await guild.seat("anya", "boris", game="seka")
    await guild.deal(anya)
    form = await guild.press(anya, "Bet…")
    await guild.play(anya, "Bet 100", boris, "Match")
    assert "moved on" in said(await guild.type_in(anya, form, "500"))
    assert "Pot **400**" in guild.text


async def test_nobody_reveals_before_a_third_player_has_paid_an_all_in(guild):
    anya, boris, vera = await guild.seat("anya", "boris", "vera", game="seka", stake=200)
    await guild.deal(anya)
    await guild.play(anya, "Fold", boris, "Bet 200", vera, "Fold")
    await guild.deal(anya)
    await guild.play(boris, "Fold", vera, "Fold")
    assert guild.balances(anya, boris, vera) == [10_200, 10_200, 9_600]

    await guild.deal(anya)
    await guild.play(vera, "All in 9,400")
    assert rows_of(guild.live)[0] == ["Match 9,400", "Fold", "Raise 9,600"]
    assert "Reveal comes once the others have paid" in guild.text
    await guild.press(anya, "Match")
    assert rows_of(guild.live)[0] == ["Match 9,400", "Fold", "Raise 9,600", "Reveal 9,400 (showdown)"]


async def test_the_reveal_says_what_went_back(guild):
    anya, boris = await guild.seat("anya", "boris", game="seka")
    await guild.deal(anya)
    await guild.play(anya, "Bet 100", boris, "Match", anya, "Match", boris, "Fold")
    assert guild.balances(anya, boris) == [10_200, 9_800]

    await guild.set_rules(anya, limit=20_000)
    await guild.press(boris, "Accept")
    await guild.deal(anya, "6S 7H 8D", "AS KS 10S")
    await guild.play(boris, "Bet 100", anya, "All in", boris, "All in")
    assert "400 goes back to anya" in await guild.details(anya)
    assert guild.balances(anya, boris) == [400, 19_600]


async def test_a_tie_splits_unless_someone_asks_for_a_svara(guild):
    anya, boris = await guild.seat("anya", "boris", game="seka")
    await guild.deal(anya, "AS KS 6H", "AD QD 6C")
    await guild.play(anya, "Bet 100", boris, "Reveal", anya, "Split")
    assert guild.question.startswith("boris: it is a tie")
    await guild.press(boris, "Split")
    assert guild.balances(anya, boris) == [10_000, 10_000]


async def test_two_buy_into_a_svara_at_one_price_and_lose_it(guild):
    anya, *others = await guild.seat("anya", "boris", "vera", "gleb", game="seka")
    boris, vera, gleb = others
    await guild.set_rules(anya, buy_in="on")
    for player in others:
        await guild.press(player, "Accept")
    await guild.deal(anya, "AS KS 6H", "AD QD 6C")
    await guild.play(
        anya, "Bet 100", boris, "Match", vera, "Fold", gleb, "Fold", anya, "Reveal", boris, "Svara"
    )

    guild.rng.stack("AS AH AD", "6S 7H 8D", "6H 7D 8C", "6D 7C 9S")
    await guild.play(vera, "Buy in 350", gleb, "Buy in 350")
    assert "Pot **1,400**" in guild.text and "led to a svara" in guild.text
    await guild.play(anya, "Bet 100", boris, "Fold", vera, "Fold", gleb, "Reveal")
    assert guild.balances(anya, boris, vera, gleb) == [11_200, 9_800, 9_550, 9_450]


async def test_tied_players_with_no_chips_left_replay_for_free(guild):
    anya, boris = await guild.seat("anya", "boris", game="seka")
    await guild.deal(anya, "AS KS 6H", "AD QD 6C")
    guild.rng.stack("6S 7H 8D", "AS AH AD")
    await guild.play(anya, "All in", boris, "All in 4,900 (to stay in)", anya, "Svara")
    assert "33 points beat 8" in guild.text
    assert "anya: `A♠` `K♠` `6♥` (21 points)" in await guild.details(anya)
    assert guild.balances(anya, boris) == [5_000, 15_000]


@pytest.mark.parametrize("locale", ["en-US", "ru"])
async def test_twelve_players_with_the_longest_names_fit_in_discords_limits(guild, locale):
    guild.internals.locales[guild.id] = locale
    players = [guild.member(f"player{n}", nick=f"{'*' * 30}{n:02}") for n in range(12)]
    await guild.seat(*players, game="seka")
    tied = ["AS 6H 7D", "AH 6D 7C", "AD 6C 7S", "AC 6S 7H"]
    beaten = [
        "8S 9H 10D",
        "8H 9D 10C",
        "8D 9C 10S",
        "8C 9S 10H",
        "JS QH KD",
        "JH QD KC",
        "JD QC KS",
        "JC QS KH",
    ]
    await guild.deal(players[0], *tied, *beaten)

    async def press(player, action):
        ids = [item.custom_id for row in guild.live.components for item in row.children]
        result = await player.click(guild.live, custom_id=next(each for each in ids if f":{action}:" in each))
        if answer(result).flags.ephemeral:
            await player.click(answer(result), custom_id=route_id(answer(result), "all-in"))
        assert len(guild.live.content) <= 2000
        assert "*11" in guild.live.content or guild.balances(players[0]) == [65_000]

    for player in players:
        await press(player, "all-in")
    guild.rng.stack("AS AH AD")
    await press(players[0], "svara")
    details, (picture,) = await guild.details(players[0]), guild.live.attachments
    assert all(f"*{n:02}" in details for n in range(12))
    assert (
        sum("−5" in seat for seat in picture.description.split("; ")) == 11 and "+55" in picture.description
    )
    assert guild.balances(*players) == [65_000] + [5_000] * 11


async def test_a_player_beaten_before_a_svara_is_not_said_to_have_folded(guild):
    anya, boris, vera = await guild.seat("anya", "boris", "vera", game="seka")
    await guild.deal(anya, "AS KS 6H", "AD QD 6C", "7S 8H 9D")
    guild.rng.stack("6S 7H 8D", "AS AH AD")
    await guild.play(anya, "All in", boris, "All in", vera, "All in", anya, "Svara")
    assert "Out of the svara" in guild.text and "Folded" not in guild.text


async def test_an_open_form_still_works_after_the_time_for_a_reminder(guild):
    anya, _ = await guild.seat("anya", "boris", game="seka")
    await guild.deal(anya)
    form = await guild.press(anya, "Bet…")
    await guild.wait(45)
    await guild.type_in(anya, form, "250")
    assert "standing bet **250**" in guild.text


async def test_an_open_form_keeps_its_prompt_in_place_through_a_restart(guild):
    anya, _ = await guild.seat_and_deal("anya", "boris", game="seka")
    prompt, form = guild.live.id, await guild.press(anya, "Bet…")
    await guild.restart()
    await guild.wait(45)
    assert guild.live.id == prompt
    await guild.type_in(anya, form, "250")
    assert "standing bet **250**" in guild.text


async def test_a_double_tap_on_a_forms_submit_makes_no_second_move(guild):
    anya, boris = await guild.seat_and_deal("anya", "boris", game="seka")
    await guild.type_in(anya, await guild.press(anya, "Bet…"), "250")
    guild.taps.next_after(anya, 0.3)
    await guild.press(anya, "Auto-fold")
    await guild.press(boris, "Match")
    assert guild.asks(anya)


async def test_one_line_says_why_there_is_no_check_or_no_reveal_yet(guild):
    anya, boris, vera = await guild.seat_and_deal("anya", "boris", "vera", game="seka")
    assert "Seka has no check" in guild.text
    await guild.play(anya, "Bet 100", boris, "Match", vera, "Match")
    assert "Reveal comes when only two are left" in guild.text
    await guild.press(anya, "Fold")
    assert "Reveal comes" not in guild.text and "Reveal 100 (showdown)" in rows_of(guild.live)[0]

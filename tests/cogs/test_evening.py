"""From hand to hand: mentions, automatic deals, sitting out, totals and refills."""

import json
from random import Random

import pytest

from tests.support.guild import answer, labels_of, rows_of, said, text_of

RAISES = ("Pping", "Ttadang", "Bet", "Raise")


@pytest.mark.parametrize("game", ["seotda", "seka"])
async def test_twenty_hands_at_six_seats_take_no_click_but_decisions(guild, game):
    players = await guild.seat(*(f"player{number}" for number in range(6)), game=game, stake=10)
    for player in players:
        await guild.slash(player, "settings", dms=False)
    await guild.deal(players[0])
    rng, clicks = Random(1), 0
    for number in range(1, 21):
        assert f"hand {number} ·" in guild.text
        while "Deal" not in labels_of(guild.live):
            player = next(each for each in players if guild.asks(each))
            assert guild.panel(player).id > guild.live.id, "their cards are under the prompt"
            first, *others = rows_of(guild.live)[0]
            moves = [first, *(label for label in others if not label.startswith(RAISES))]
            await guild.press(player, moves[-1] if rng.random() < 0.8 else moves[0])
            clicks += 1
        await guild.wait(8)
    assert guild.sql("SELECT count(*) FROM hand_steps WHERE action IS NOT NULL") == [(clicks,)]


async def test_a_player_who_has_not_moved_in_ten_seconds_is_mentioned_once_at_the_foot(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    first = guild.live
    assert guild.pinged() == []
    chat = await boris.send(guild.channel, "some chat")
    await guild.wait(9)
    assert guild.public[-2].id == first.id
    await guild.wait(1)
    again = guild.live
    assert again.id > chat.id and first.id not in [message.id for message in guild.public]
    assert again.content == first.content.replace(
        "mina, your", f"{mina.mention}, your"
    ) and guild.pinged() == [mina.id]
    assert guild.panel(mina).id > again.id
    await guild.wait(45)
    assert guild.live.id == again.id


@pytest.mark.parametrize(("ping", "after_seconds"), [("now", 0), ("soon", 10), ("never", None)])
async def test_a_player_chooses_when_they_are_mentioned(guild, ping, after_seconds):
    mina, boris = await guild.seat("mina", "boris")
    await guild.slash(boris, "settings", ping=ping)
    await guild.deal(mina)
    await guild.press(mina, "Pping")
    assert guild.pinged() == ([boris.id] if after_seconds == 0 else [])
    posted = guild.live.id
    await guild.wait(30)
    assert (guild.live.id != posted) == (after_seconds == 10)


async def test_the_table_deals_by_itself_eight_seconds_after_a_reveal(guild):
    mina, _ = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.press(mina, "Die")
    reveal = guild.live
    assert "The next hand is dealt" in guild.text and len(reveal.components) <= 2
    await guild.wait(7.9)
    assert guild.live.id == reveal.id
    await guild.wait(0.1)
    assert "hand 2" in guild.text
    record = guild.public[-2]
    assert "boris wins" in record.content and "next hand" not in record.content and not record.components


async def test_a_folded_player_can_sit_out_before_the_hand_ends(guild):
    mina, boris, _ = await guild.seat("mina", "boris", "yuna")
    await guild.deal(mina)
    await guild.press(mina, "Die")
    await guild.press(mina, "Sit out")
    await guild.press(boris, "Die")
    await guild.wait(8)
    assert "Pot **200**" in guild.text and guild.panels(mina) == []


async def test_a_learner_alone_has_no_clock_and_no_automatic_deal(guild):
    (mina,) = await guild.seat("mina")
    await guild.play(mina, "Add computer", mina, "Deal")
    prompt = guild.live
    assert "Time runs out" not in guild.text
    await guild.wait(500)
    assert guild.live.id == prompt.id and guild.asks(mina)
    await guild.press(mina, "Die")
    await guild.wait(500)
    assert "Computer 1 wins" in guild.text and "total −100" in guild.text


async def test_whoever_wins_by_folds_may_show_their_cards(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "1R 2A", "2R 8A")
    await guild.press(mina, "Die")
    assert "Only the player who won" in said(await guild.press(mina, "Show cards"))
    await guild.wait(6)
    await guild.press(boris, "Show cards")
    assert "Mangtong" in guild.text and "Ali" not in guild.text and "Show cards" not in labels_of(guild.live)
    await guild.wait(7)
    assert "Mangtong" in guild.text, "the others have time to look"


async def test_a_single_card_that_is_shown_is_nobodys_best_hand(guild):
    mina, boris = await guild.seat("mina", "boris", preset="tazza")
    await guild.deal(mina)
    await guild.play(mina, "Die", boris, "Show cards")
    assert "Best hand" not in said(await guild.slash(boris, "stats"))
    await guild.slash(mina, "table close")
    assert "+100" in guild.text and "best hand" not in guild.text.lower()


async def test_totals_run_through_a_restart_and_are_posted_with_the_best_shown_hand(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "5A 5R", "1R 2A")
    await guild.play(mina, "Pping", boris, "Call")
    await guild.restart()
    await guild.deal(mina, "3G 8G", "1R 2A")
    await guild.press(boris, "Die")
    details = await guild.details(mina)
    assert "mina **+100** · total +300" in details and "Folded · total −300" in details

    await guild.slash(mina, "table close")
    assert "totals after 2 hands\n1. mina **+300**\n2. boris **−300**" in guild.text
    assert "Best hand: mina, with **5-ttaeng**" in guild.text


async def lose_everything(guild, winner, loser):
    await guild.deal(winner, "3G 8G", "1R 2A")
    await guild.play(winner, "All in", loser, "All in")


async def test_a_broke_player_is_offered_a_refill_and_is_then_dealt_in(guild):
    mina, boris = await guild.seat("mina", "boris", stake=200)
    await lose_everything(guild, mina, boris)
    assert "Out of chips: boris" in guild.text and "next hand is dealt" not in guild.text
    assert len(guild.live.components) == 2
    await guild.press(boris, "Refill")
    assert guild.balances(boris) == [5_000] and "Refill" not in labels_of(guild.live)
    await guild.wait(8)
    assert "hand 2" in guild.text and guild.panel(boris)


async def test_a_broke_player_with_no_refill_is_told_the_way_back(guild):
    mina, boris = await guild.seat("mina", "boris", stake=200)
    await guild.slash(boris, "chips give", member=mina, amount=1)
    await guild.slash(boris, "table show")
    await lose_everything(guild, mina, boris)
    assert "boris. The host can lower the stake" in guild.text and "Refill" not in labels_of(guild.live)
    await guild.slash(boris, "chips daily")
    await guild.wait(8)
    assert "hand 2" in guild.text


async def test_someone_too_poor_to_join_is_offered_a_refill_in_private(guild):
    mina, boris = await guild.seat("mina", "boris", stake=200)
    await lose_everything(guild, mina, boris)
    await guild.play(boris, "Leave")
    refusal = answer(await guild.press(boris, "Join"))
    assert "you have 0" in text_of(refusal)
    await guild.press(boris, "Refill", refusal)
    await guild.play(boris, "Join", boris, "Deal")
    assert "hand 2" in guild.text


async def test_what_a_table_remembers_of_a_member_is_exported_and_deleted(guild):
    mina, boris, yuna = await guild.seat("mina", "boris", "yuna")
    await guild.deal(mina, "5A 5R", "1R 2A", "6A 7A")
    await guild.press(mina, "Pping")
    await guild.press(yuna, "Auto-call")

    async def tables_of(member):
        (file,) = answer(await guild.slash(member, "privacy export")).attachments
        return json.loads(await file.read())["tables"]

    assert (await tables_of(yuna))[0]["move_in_advance"] == "call 100"
    await guild.play(boris, "Call", mina, "Leave", boris, "Deal")
    (table,) = await tables_of(mina)
    assert (table["net_this_sitting"], table["best_hand_of_the_sitting"]) == (400, ["5A", "5R"])

    await guild.press(mina, "Delete", answer(await guild.slash(mina, "privacy delete")))
    ((saved,),) = guild.sql("SELECT state FROM tables")
    assert "mina" not in saved and str(mina.id) not in saved

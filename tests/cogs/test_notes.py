"""A player has one private note at a time, which goes when it is out of date, and one page."""

from dataclasses import replace
from random import Random

from discord import ButtonStyle

from bot.computer import advise
from bot.games.moves import Move
from bot.ui.core.texts import Texts
from bot.ui.table.hint import hint_message
from tests.support import tournaments
from tests.support.guild import answer, button_id, labels_of, said


def notes(guild, member):
    private = [each for each in guild.channel.history(viewer=member) if each.flags.ephemeral]
    return [each.content for each in private if not each.attachments]


async def test_a_second_hint_replaces_the_first_and_goes_with_the_move(guild):
    (mina,) = await guild.seat("mina")
    await guild.play(mina, "Add computer", mina, "Deal", mina, "Hint", mina, "Hint")
    assert len(notes(guild, mina)) == 1
    await guild.press(mina, "Pping")
    assert notes(guild, mina) == []


async def test_a_hints_button_makes_the_move_that_it_names_and_takes_the_hint_away(guild):
    (mina,) = await guild.seat("mina", game="seka")
    await guild.press(mina, "Add computer")
    await guild.deal(mina, "AS AH AD")
    hint = answer(await guild.press(mina, "Hint"))
    (label,) = labels_of(hint)
    assert f"would choose **{label}**" in hint.content and label.startswith("Bet ")
    await guild.press(mina, label, hint)
    amount = int(label.split()[1].replace(",", ""))
    assert guild.sql("SELECT action, amount FROM hand_steps WHERE seat = 0") == [("bet", amount)]
    assert notes(guild, mina) == [] and not guild.asks(mina)


async def test_a_hint_to_go_all_in_has_a_red_button(guild):
    await guild.seat_and_deal("mina", "boris", game="seka")
    table = guild.env.bot.registry.at(guild.channel.id)
    advice = replace(advise(view := table.view(0), Random(1)), move=Move(0, "all-in"))
    ((button,),) = hint_message(table.state, view, table.decision, advice, Texts("en")).rows
    assert button.label.startswith("All in") and button.style is ButtonStyle.danger


async def test_a_hints_button_picks_a_card_without_naming_it_in_its_id(guild):
    (mina,) = await guild.seat("mina", cards=3)
    await guild.press(mina, "Add computer")
    await guild.deal(mina, "3G 8G")
    hint = answer(await guild.press(mina, "Hint"))
    (label,) = labels_of(hint)
    assert label in ("3G", "8G") and label not in button_id(hint, label)
    await guild.press(mina, label, hint)
    await guild.wait(2)
    assert label in guild.text and labels_of(guild.panel(mina)) == []


async def test_the_all_in_question_replaces_a_refused_amount_and_goes_once_it_is_answered(guild):
    mina, boris = await guild.seat_and_deal("mina", "boris", game="seka")
    assert said(await guild.type_in(mina, await guild.press(mina, "Bet…"), "1"))
    question = answer(await guild.press(mina, "All in"))
    assert notes(guild, mina) == [question.content]
    await guild.press(mina, "Cancel", question)
    assert notes(guild, mina) == [] and guild.asks(mina)
    await guild.play(mina, "All in")
    assert notes(guild, mina) == [] and guild.asks(boris)


async def test_not_your_turn_stays_until_it_is(guild):
    mina, boris, yuna = await guild.seat_and_deal("mina", "boris", "yuna")
    await guild.play(yuna, "Pping", mina, "Pping")
    assert len(notes(guild, yuna)) == 1
    await guild.press(boris, "Call")
    assert notes(guild, yuna) == []


async def test_leave_asks_first_during_a_hand_and_the_question_outlasts_a_turn(guild):
    mina, boris, yuna = await guild.seat_and_deal("mina", "boris", "yuna")
    question = answer(await guild.press(boris, "Leave"))
    assert labels_of(question) == ["Keep playing", "Sit out", "Leave"]
    await guild.press(mina, "Pping")
    assert guild.asks(boris)
    await guild.press(boris, "Leave", question)
    assert guild.asks(yuna)


async def test_a_player_who_is_asked_about_leaving_can_play_on_or_sit_out(guild):
    mina, boris, yuna = await guild.seat_and_deal("mina", "boris", "yuna")
    await guild.press(mina, "Keep playing", answer(await guild.press(mina, "Leave")))
    assert guild.asks(mina) and notes(guild, mina) == []
    await guild.press(mina, "Sit out", answer(await guild.press(mina, "Leave")))
    await guild.play(mina, "Pping", boris, "Die", yuna, "Die")
    await guild.wait(8)
    assert "Pot **200**" in guild.text and guild.panels(mina) == []


async def test_leave_does_not_ask_between_hands(guild):
    _, boris = await guild.seat("mina", "boris")
    await guild.press(boris, "Leave")
    assert "boris" not in guild.text


async def test_an_onlookers_refusals_replace_one_another(guild):
    await guild.seat_and_deal("mina", "boris")
    yuna = guild.member("yuna")
    await guild.play(yuna, "Pping", yuna, "My cards", yuna, "Auto-fold")
    assert len(notes(guild, yuna)) == 1


async def test_no_button_of_a_lobby_or_a_reveal_piles_up_its_answers(guild):
    mina, boris = await guild.seat("mina", "boris")

    async def press_twice(*labels):
        for member in mina, guild.member("onlooker"):
            for label in labels:
                await guild.play(member, label)
                once = len(notes(guild, member))
                await guild.play(member, label)
                assert 1 <= len(notes(guild, member)) == once <= 2, label

    await press_twice("House rules", "Notify me", "How to play")
    await guild.play(mina, "Deal", mina, "Pping", boris, "Call")
    await press_twice("Details", "Review", "How to play", "House rules")
    assert len(notes(guild, mina)) == 1


async def test_a_page_outlasts_a_note_and_the_next_deal(guild):
    mina, boris = await guild.seat_and_deal("mina", "boris")
    await guild.press(mina, "Die")
    page = answer(await guild.press(mina, "House rules"))
    await guild.play(boris, "Deal", mina, "Pping")
    assert len(notes(guild, mina)) == 2
    await guild.press(boris, "Die")
    assert notes(guild, mina) == [page.content]


async def test_a_page_in_use_for_over_15_minutes_is_still_replaced(guild):
    mina, _ = await tournaments.sign_up(guild, "mina", "boris", starts_in=60)
    page = answer(await guild.slash(mina, "tournament status"))
    await guild.wait(600)
    await guild.press(mina, "Withdraw", page)
    await guild.wait(600)
    await guild.slash(mina, "tournament status")
    assert len(notes(guild, mina)) == 1


async def test_a_tournament_leaves_one_note_and_keep_playing_takes_that_away(guild):
    mina, _ = await tournaments.start(guild, "mina", "boris")
    standings = tournaments.standings(guild)
    for label, message in 2 * [("Standings", None)] + 2 * [("I’m here", standings)] + 2 * [("Give up", None)]:
        question = answer(await guild.press(mina, label, message))
    page, note = notes(guild, mina)
    assert page == standings.content and note == question.content
    await guild.press(mina, "Keep playing", question)
    assert notes(guild, mina) == [page]


async def test_the_next_hand_takes_away_im_here_but_not_the_question_about_giving_up(guild):
    mina, boris = entrants = await tournaments.start(guild, "mina", "boris")
    await tournaments.arrive(guild, boris)
    question = answer(await guild.press(mina, "Give up"))
    await guild.press(tournaments.to_move(guild.live, entrants), "Die")
    await guild.wait(8.1)
    assert (notes(guild, mina), notes(guild, boris)) == ([question.content], [])


async def test_notes_do_not_pile_up_in_a_channel_with_no_table(guild):
    mina, *_ = await tournaments.sign_up(guild, *"abcdefg", fee=100)
    await guild.play(mina, "Withdraw", mina, "Enter", mina, "Notify me", mina, "Notify me")
    assert len(notes(guild, mina)) == 1
    await guild.press(mina, "Start")
    await tournaments.arrive(guild, mina, mina)
    question = answer(await guild.press(mina, "Give up", tournaments.standings(guild)))
    await guild.press(mina, "Keep playing", question)
    assert notes(guild, mina) == []


async def test_the_receipts_of_commands_stay(guild):
    admin, mina = guild.member("admin", manage_guild=True), guild.member("mina")
    for amount in 100, 200:
        await guild.slash(admin, "admin grant", member=mina, amount=amount)
    assert len(notes(guild, admin)) == 2

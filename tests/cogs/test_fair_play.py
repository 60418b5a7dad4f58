"""What a selfish host, moderator, player or onlooker gets by using a power at the worst moment."""

import re

import pytest

from bot.games import seka, seotda
from tests.support.guild import answer, button_id, labels_of, route_id, said, text_of
from tests.support.members import controls, delete, pause, pick, remove, type_setting

MANGTONG, GWANGTTAENG = "2A 8A", "3G 8G"
WORST_AND_BEST = {"seotda": (MANGTONG, GWANGTTAENG), "seka": ("6D 7C 8H", "AS AH AD")}
FOLD = {"seotda": "Die", "seka": "Fold"}
both_games = pytest.mark.parametrize("game", FOLD)


def to_act(guild, members):
    return next(member for member in members if guild.asks(member))


async def fold_to_the_end(guild, members, game="seotda"):
    while "Deal" not in labels_of(guild.live):
        await guild.press(to_act(guild, members), FOLD[game])


def private_notes(guild, member):
    return "\n".join(text_of(each) for each in guild.channel.history(viewer=member) if each.flags.ephemeral)


async def let_back(guild, host, name):
    page = await controls(guild, host)
    menu = next(row.children[0] for row in page.components if "remove-player" in row.children[0].custom_id)
    (value,) = [option.value for option in menu.options if option.label == f"Let back: {name}"]
    await pick(host, page, "remove-player", value)


# The host


@both_games
async def test_a_rival_whom_the_host_removes_plays_the_hand_out_and_wins_it(guild, game):
    mina, boris = await guild.seat("mina", "boris", game=game)
    await guild.deal(mina, *WORST_AND_BEST[game])
    await guild.play(mina, "All in")
    await remove(guild, mina, boris)
    assert "leaving once this hand is over: boris" in guild.text
    assert "Play this hand out" in private_notes(guild, boris)
    await guild.restart()
    await guild.play(boris, "All in")
    assert guild.balances(mina, boris) == [5_000, 15_000]
    assert "Removed by the host: boris" in guild.text and "Folded" not in guild.text
    assert "has removed you" in said(await guild.press(boris, "Join"))


async def test_a_removed_player_who_cannot_be_told_in_private_is_mentioned(guild):
    mina, boris = await guild.seat("mina", guild.member("boris", locale="ru"))
    await guild.restart()
    await remove(guild, mina, boris)
    assert guild.pinged() == [boris.id] and re.search("[а-я]", guild.text)


async def test_the_host_can_undo_a_removal_during_the_hand_or_after_it(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await remove(guild, mina, boris)
    await let_back(guild, mina, "boris")
    await guild.press(mina, "Die")
    assert "Removed" not in guild.text and "next hand is dealt" in guild.text

    await remove(guild, mina, boris)
    assert "Removed by the host: boris" in guild.text
    await let_back(guild, mina, "boris")
    await guild.press(boris, "Join")
    await guild.deal(mina)
    assert "hand 2" in guild.text and "Removed" not in guild.text


async def test_a_host_who_is_losing_can_neither_change_the_terms_nor_stop_the_hand(guild):
    mina, boris = await guild.seat("mina", "boris")
    lobby, add_computer = guild.live, button_id(guild.live, "Add computer")
    page = await guild.slash(mina, "table rules")
    await guild.choose(mina, answer(page), "stake")
    await guild.deal(mina, MANGTONG, GWANGTTAENG)
    await guild.play(mina, "All in")
    assert "only between hands" in said(await guild.choose(mina, answer(page), "50", menu=1))
    (added,) = await guild.internals.click(lobby, (mina, add_computer))
    assert "only between hands" in said(added)
    assert "Only a moderator" in said(await guild.slash(mina, "table close", void=True))
    await pause(guild, mina, 60)
    assert "closes after this hand" in said(await guild.slash(mina, "table close"))
    await guild.play(boris, "All in")
    assert guild.balances(mina, boris) == [5_000, 15_000]
    assert "has been closed" in text_of(guild.public[-2])


async def test_a_pause_cut_short_deals_in_only_those_who_are_back(guild):
    mina, boris, yuna = everyone = await guild.seat("mina", "boris", "yuna")
    await guild.deal(mina)
    await pause(guild, mina, 60)
    await fold_to_the_end(guild, everyone)
    await guild.wait(60)
    await guild.slash(yuna, "table show")
    await guild.press(mina, "End the pause", await controls(guild, mina))
    await guild.wait(8)
    assert "hand 2" in guild.text and "Sitting out until they press **Join**: boris" in guild.text
    assert guild.balances(boris) == [9_900]


async def test_a_host_cannot_deal_in_a_pause_to_someone_who_has_walked_away(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.press(mina, "Die")
    await pause(guild, mina, 30)
    assert "Not back from the pause yet: boris" in said(await guild.press(mina, "Deal"))
    await guild.slash(boris, "table show")
    await guild.deal(mina)
    assert "hand 2" in guild.text and "paused" not in guild.text


async def host_three_tables(guild, member):
    for number in range(3):
        await member.slash(guild.handle.create_text_channel(f"room-{number}"), "seotda")


async def test_a_table_that_nobody_may_inherit_closes(guild):
    mina, boris = await guild.seat("mina", "boris")
    await host_three_tables(guild, boris)
    await guild.play(mina, "Leave")
    assert "hosts as many tables as one may" in guild.text
    assert "host of 3 tables" in said(await guild.slash(boris, "seotda"))


# The price of a seat


async def steep_table(guild, game="seotda"):
    """Two rich players are looking at a reveal, at an ante of 9,999."""
    mina, boris = guild.member("mina", manage_guild=True), guild.member("boris")
    for member in (mina, boris):
        await guild.slash(mina, "admin grant", member=member, amount=1_000_000)
    await guild.seat(mina, boris, game=game, stake=9_999)
    await guild.deal(mina)
    assert "stake 9,999 · ante 9,999" in guild.text
    await guild.press(mina, FOLD[game])
    assert "stake 9,999 · ante 9,999" in guild.text
    return mina, guild.member("yuna")


@both_games
@pytest.mark.parametrize("again_on", ["the table", "the question"])
async def test_a_newcomer_is_told_a_steep_ante_and_presses_join_again(guild, game, again_on):
    mina, yuna = await steep_table(guild, game)
    question = await guild.press(yuna, "Join")
    assert "costs 9,999" in said(question) and "You have 10,000" in said(question)
    assert "yuna" not in guild.text
    await guild.wait(2)
    await guild.press(yuna, "Join", answer(question) if again_on == "the question" else None)
    await guild.deal(mina)
    assert "yuna · stack 1" in guild.text.replace("**", "")


async def test_a_double_tap_on_join_is_not_an_answer_to_the_question(guild):
    _, yuna = await steep_table(guild)
    await guild.press(yuna, "Join")
    guild.taps.next_after(yuna, 0.3)
    await guild.press(yuna, "Join")
    await guild.wait(8)
    assert "hand 2" in guild.text and "yuna" not in guild.text


@pytest.mark.parametrize(("stake", "seated"), [(1_000, True), (1_001, False)])
async def test_an_ante_is_steep_when_it_is_over_a_tenth_of_your_chips(guild, stake, seated):
    await guild.seat("mina", "boris", stake=stake)
    assert ("2. boris" in guild.text) == seated


async def test_accept_tells_a_steep_ante_too(guild):
    mina, boris = await guild.seat("mina", "boris")
    await type_setting(guild, mina, "ante", "4999")
    question = await guild.press(boris, "Accept")
    assert "costs 4,999" in said(question)
    assert "yet to press **Accept**" in said(await guild.press(mina, "Deal"))
    await guild.press(boris, "Accept", answer(question))
    await guild.deal(mina)
    assert "Pot **9,998**" in guild.text


async def test_the_host_cannot_raise_the_ante_between_the_question_and_its_answer(guild):
    (mina,) = await guild.seat("mina", stake=2_000)
    boris = guild.member("boris")
    question = answer(await guild.press(boris, "Join"))
    await type_setting(guild, mina, "ante", "9999")
    assert "changed the terms" in text_of(answer(await guild.press(boris, "Join", question)))
    assert "yet to press **Accept**" in said(await guild.press(mina, "Deal"))


async def test_someone_who_cannot_join_is_told_why_and_not_the_price(guild):
    (mina,) = await guild.seat("mina", stake=2_000)
    await guild.press(mina, "Lock", await controls(guild, mina))
    assert "has locked" in said(await guild.press(guild.member("boris"), "Join"))


# Moderators and admins


@pytest.mark.parametrize("permission", ["manage_messages", "manage_channels"])
async def test_a_moderator_cannot_void_a_hand_that_they_have_chips_in(guild, permission):
    mina, *_ = await guild.seat(guild.member("mina", **{permission: True}), "boris", "yuna")
    await guild.deal(mina)
    await guild.play(mina, "All in")
    assert "You have chips in this hand" in said(await guild.slash(mina, "table close", void=True))
    assert "closes after this hand" in said(await guild.slash(mina, "table close"))
    assert "your turn" in guild.question


@pytest.mark.parametrize("who", ["a moderator who looks on", "an admin who plays"])
async def test_a_hand_can_be_voided_by(guild, who):
    mina, boris = await guild.seat(guild.member("mina", manage_guild=True), "boris")
    await guild.deal(mina)
    await guild.play(mina, "All in")
    member = mina if "admin" in who else guild.member("vera", manage_messages=True)
    await guild.slash(member, "table close", void=True)
    assert "declared the hand void" in guild.text and guild.balances(mina, boris) == [10_000, 10_000]


@pytest.mark.parametrize("seconds", [15, 60, 300])
async def test_deleting_every_prompt_does_not_get_a_losing_player_their_chips_back(guild, seconds):
    mina, boris = await guild.seat(guild.member("mina", manage_messages=True), "boris")
    await type_setting(guild, mina, "turn_seconds", str(seconds))
    await guild.play(
        *([] if seconds == 60 else [boris, "Accept"]), mina, "Deal", mina, "Full", boris, "All in"
    )
    for _ in range(900 // seconds):
        if "your turn" in guild.text:
            guild.env.backend.delete_message(guild.channel.id, guild.live.id)
            await guild.wait(seconds + 0.1)
    assert guild.balances(mina, boris) == [9_700, 10_300]


# Players and onlookers


@pytest.mark.parametrize("command", ["table show", "seotda", "seka"])
async def test_an_onlooker_cannot_move_the_table_from_under_an_open_form(guild, command):
    mina, _ = await guild.seat("mina", "boris", game="seka")
    await guild.deal(mina)
    prompt, form = guild.live.id, await guild.press(mina, "Bet…")
    await guild.wait(20)
    pest = guild.member("pest")
    await guild.slash(pest, command)
    assert guild.live.id == prompt
    await guild.type_in(mina, form, "250")
    assert "Pot **450**" in guild.text
    await guild.slash(pest, command)
    assert guild.live.id != prompt


async def test_a_player_who_has_closed_the_form_can_still_bring_the_table_down(guild):
    mina, boris = await guild.seat("mina", "boris", game="seka")
    await guild.deal(mina)
    prompt = guild.live.id
    await guild.press(mina, "Bet…")
    assert f"/{prompt})" in said(await guild.slash(boris, "table show"))
    await guild.slash(mina, "table show")
    assert guild.live.id != prompt


async def test_an_onlooker_can_neither_deal_nor_close_nor_use_the_hosts_controls(guild):
    mina, boris = await guild.seat("mina", "boris")
    pest, page = guild.member("pest"), await controls(guild, mina)
    assert "not seated" in said(await guild.press(pest, "Deal"))
    assert "Only the host or a moderator" in said(await guild.slash(pest, "table close"))
    (locked,) = await guild.internals.click(page, (pest, route_id(page, "lock")))
    assert "Only the host" in said(locked)
    assert "Only the host or a moderator" in said(await guild.slash(boris, "table close"))


# Deleting and coming back


async def test_deleting_does_not_undo_a_removal_but_the_host_can(guild):
    mina, boris = await guild.seat("mina", "boris")
    await remove(guild, mina, boris)
    await delete(guild, boris)
    assert (
        guild.sql("SELECT 1 FROM tables WHERE instr(state, ?) OR instr(state, 'boris')", str(boris.id)) == []
    )
    await guild.restart()
    await guild.slash(boris, "chips daily")
    assert "has removed you" in said(await guild.press(boris, "Join"))
    await let_back(guild, mina, "Former player")
    await guild.press(boris, "Join")
    assert "2. boris" in guild.text


async def test_deleting_does_not_put_a_member_back_on_the_leaderboard(guild):
    vera, boris = guild.member("vera", manage_guild=True), guild.member("boris")
    await guild.slash(boris, "chips daily")
    await guild.choose(vera, answer(await guild.slash(vera, "admin leaderboard")), str(boris.id))
    for _ in range(2):
        await delete(guild, boris)
        await guild.slash(vera, "admin grant", member=boris, amount=50_000)
        assert "boris" not in said(await guild.slash(vera, "chips top"))
    await guild.choose(vera, answer(await guild.slash(vera, "admin leaderboard")), str(boris.id), menu=1)
    assert "boris" in said(await guild.slash(vera, "chips top"))


async def test_deleting_does_not_renew_the_days_gift_cap(guild):
    vera, boris = guild.member("vera", manage_guild=True), guild.member("boris")
    await guild.slash(vera, "admin gifts", allowed=True, cap=500)
    await guild.slash(vera, "chips give", member=boris, amount=400)
    await delete(guild, boris)
    assert "**100** more today" in said(await guild.slash(vera, "chips give", member=boris, amount=101))
    await guild.wait(86_400)
    await guild.slash(vera, "chips give", member=boris, amount=500)
    assert guild.balances(boris) == [500]


async def test_deleting_waits_for_the_end_of_a_hand_that_is_being_lost(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, MANGTONG, GWANGTTAENG)
    await guild.play(mina, "All in", mina, "Leave")
    assert guild.channel.mention in said(await delete(guild, mina))
    await guild.play(boris, "All in")
    assert guild.balances(mina, boris) == [5_000, 15_000]


# What is shared, and what is typed


@pytest.mark.parametrize(
    ("command", "options"), [("judge", {"hands": "666 vs AAA"}), ("rules", {"topic": "sixes"})]
)
@pytest.mark.parametrize("change", ["closes", "changes its rules"])
async def test_a_page_is_not_shared_once_the_table_that_it_was_for_has_changed(
    guild, command, options, change
):
    (mina,) = await guild.seat("mina", game="seka", preset="online")
    page = answer(await guild.slash(mina, command, **options))
    if change == "closes":
        await guild.play(mina, "Leave")
    else:
        await guild.set_rules(mina, sixes="off")
    assert "Nothing was posted" in said(await guild.press(mina, "Share", page))
    assert "Shared by" not in guild.text


async def test_a_verdict_is_shared_as_it_was_shown_though_the_bot_has_restarted(guild):
    (mina,) = await guild.seat("mina", game="seka", preset="online")
    page = answer(await guild.slash(mina, "judge", hands="666 vs AAA"))
    await guild.restart()
    await guild.press(mina, "Share", page)
    assert all(
        "Hand 1 wins\n34 points beat 33." in text for text in (text_of(page), text_of(guild.public[-1]))
    )


@pytest.mark.parametrize(("rules", "size"), [(seka.Rules(), 3), (seotda.Rules(deck=40, cards=5), 5)])
async def test_a_showdown_of_the_whole_deck_can_be_shared(guild, rules, size):
    mina, codes = guild.member("mina"), [card.code for card in rules.pack]
    hands = " vs ".join(" ".join(codes[start : start + size]) for start in range(0, len(codes), size))
    await guild.press(mina, "Share", answer(await guild.slash(mina, "judge", hands=hands)))
    assert "Shared by mina" in guild.text


@pytest.mark.parametrize(
    ("standing", "words"),
    [
        (800, ["풀", "Full", "Полный банк"]),
        (500, ["하프", "Half", "Полбанка"]),
        (400, ["따당", "2배", "в два раза больше", "Ttadang (double)", "Ттадан (вдвое)"]),
    ],
)
async def test_a_typed_name_bets_what_the_button_of_that_name_does(guild, standing, words):
    mina, boris = everyone = await guild.seat("mina", "boris", preset="online")
    await guild.set_rules(mina, amounts="free")
    await guild.press(boris, "Accept")
    for word in words:
        await guild.deal(mina)
        opener = to_act(guild, everyone)
        await guild.type_in(opener, await guild.press(opener, "Bet…"), "200")
        assert {"Full 800", "Half 500", "Ttadang (double) 400"} <= set(labels_of(guild.live))
        raiser = to_act(guild, everyone)
        await guild.type_in(raiser, await guild.press(raiser, "Raise…"), word)
        assert f"Pot **{400 + standing:,}**" in guild.text, word
        await guild.press(opener, "Die")


async def test_a_double_in_seka_is_of_the_standing_bet_and_needs_one(guild):
    mina, boris = await guild.seat("mina", "boris", game="seka")
    await guild.deal(mina)
    assert "nothing to double" in said(await guild.type_in(mina, await guild.press(mina, "Bet…"), "вдвое"))
    await guild.press(mina, "Bet 200")
    await guild.type_in(boris, await guild.press(boris, "Raise…"), "в два раза больше")
    assert "Match 400" in labels_of(guild.live)


async def test_a_pause_set_in_a_hand_cannot_be_taken_back_from_those_who_have_folded_and_gone(guild):
    mina, boris, _ = await guild.seat("mina", "boris", "cho")
    await guild.deal(mina)
    controls = await guild.slash(mina, "table rules")
    await guild.choose(mina, answer(controls), "60", menu=1)
    await guild.play(mina, "Pping", boris, "Die")

    assert "only between hands" in said(await guild.press(mina, "End the pause", answer(controls)))
    assert "paused the table after this hand" in guild.text

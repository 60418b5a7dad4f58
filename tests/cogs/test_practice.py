"""Tables with computers."""

import pytest

from tests.support.guild import answer, labels_of, said, text_of


async def play_out(guild, person):
    """Stay in with the first button until the reveal."""
    for _ in range(200):
        if "Deal" in labels_of(guild.live):
            return
        if not guild.asks(person):
            await guild.wait(1.5)
        elif "Pick" in labels_of(guild.live):
            await guild.press(person, "", answer(await guild.press(person, "Pick")))
        else:
            staying = ("Reveal", "Check", "Call", "Match", "Pping", "Bet", "All in", "")
            await guild.press(
                person, next(s for s in staying if any(x.startswith(s) for x in labels_of(guild.live)))
            )
    raise AssertionError(f"the hand does not end:\n{guild.text}")


@pytest.mark.parametrize(
    "options", [{}, {"cards": 3}, {"preset": "online"}, {"game": "seka", "jokers": "7C"}], ids=str
)
async def test_one_person_plays_computers_for_practice_chips_and_no_history_is_kept(guild, options):
    (mina,) = await guild.seat("mina", **options)
    await guild.play(mina, "Add computer (easy)", mina, "Add computer (hard)")
    assert "Practice table" in guild.text and "Computer 2 (hard)" in guild.text
    for _ in range(2):
        await guild.deal(mina)
        assert guild.text.count("stack 4,900") == 3, "stacks start afresh"
        await play_out(guild, mina)
    await guild.play(mina, "Leave")
    assert "closed" in text_of(guild.public[-2]) and "totals after 2 practice hands" in guild.text
    assert guild.sql("SELECT * FROM hands") == guild.sql("SELECT * FROM ledger") == []


async def test_only_the_host_adds_or_removes_a_computer(guild):
    mina, boris = await guild.seat("mina", "boris")
    assert "Only the host" in said(await guild.press(boris, "Add computer"))
    await guild.press(mina, "Add computer")
    assert "Only the host" in said(await guild.press(boris, "Remove computer"))


async def test_going_back_to_real_chips_has_to_be_accepted(guild):
    mina, _ = await guild.seat("mina", "boris")
    await guild.play(mina, "Add computer", mina, "Remove computer")
    assert "Practice table" not in guild.text and "press **Accept**: boris" in guild.text


async def test_a_table_that_has_dealt_for_real_chips_takes_no_computer_and_gives_no_hint(guild):
    mina, _ = await guild.seat("mina", "boris")
    lobby = guild.live
    add = lobby.components[1].children[0].custom_id
    await guild.deal(mina)
    assert "Hint" not in labels_of(guild.live)
    (hint,) = await guild.internals.click(guild.live, (mina, "hint:1"))
    assert "practice tables only" in said(hint)
    await guild.press(mina, "Die")
    (late,) = await guild.internals.click(lobby, (mina, add))
    assert "takes no computers" in said(late)


async def test_a_computer_pauses_and_carries_on_after_a_restart(guild):
    (mina,) = await guild.seat("mina", game="seka")
    await guild.play(mina, "Add computer", mina, "Deal", mina, "Bet 100")
    await guild.wait(1)
    assert "Computer 1 is thinking" in guild.text
    assert all(move.disabled for move in guild.live.components[0].children)
    await guild.restart()
    await guild.wait(1.5)
    assert "thinking" not in guild.text


async def test_computers_keep_within_a_channels_message_rate(guild):
    (mina,) = await guild.seat("mina", game="seka")
    await guild.play(*[mina, "Add computer"] * 11, mina, "Deal", mina, "Fold")
    before = len(guild.env.http_requests)
    await guild.wait(10)
    assert 0 < len(guild.env.http_requests) - before <= 10


async def test_the_table_closes_when_the_last_person_leaves_in_mid_hand(guild):
    (mina,) = await guild.seat("mina")
    await guild.play(mina, "Add computer", mina, "Add computer", mina, "Deal", mina, "Leave")
    assert "everyone has left" in guild.text
    assert guild.sql("SELECT * FROM tables") == guild.sql("SELECT * FROM hands") == []


async def test_a_hint_gives_the_chance_the_move_and_the_reason_in_private(guild):
    (mina,) = await guild.seat("mina")
    await guild.press(mina, "Add computer")
    await guild.deal(mina, "3G 8G", "1R 2A")
    chance, move, frequencies, why = said(await guild.press(mina, "Hint")).splitlines()
    assert "100%" in chance and why.endswith(".")
    assert move.startswith("The computer would choose") and "Die" not in move + frequencies

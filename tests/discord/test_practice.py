"""Tables with computers."""

import pytest

from tests.discord.club import answer, labels_of, said


async def play_out(club, person):
    """Stay in with the first button until the reveal."""
    for _ in range(200):
        if "Deal" in labels_of(club.live):
            return
        if person.mention not in club.live.content:
            await club.wait(1.5)
        elif "Pick" in labels_of(club.live):
            await club.press(person, "", answer(await club.press(person, "Pick")))
        else:
            staying = ("Reveal", "Check", "Call", "Match", "Pping", "Bet", "All in", "")
            await club.press(
                person, next(s for s in staying if any(x.startswith(s) for x in labels_of(club.live)))
            )
    raise AssertionError(f"the hand does not end:\n{club.text}")


@pytest.mark.parametrize(
    "options", [{}, {"cards": 3}, {"preset": "online"}, {"game": "seka", "jokers": "7C"}], ids=str
)
async def test_one_person_plays_computers_for_practice_chips_and_nothing_is_kept(club, options):
    (mina,) = await club.seat("mina", **options)
    await club.play(mina, "Add computer (easy)", mina, "Add computer (hard)")
    assert "Practice table" in club.text and "Computer 2 (hard)" in club.text
    for _ in range(2):
        await club.deal(mina)
        assert club.text.count("stack 4,900") == 3, "stacks start afresh"
        await play_out(club, mina)
    await club.press(mina, "Leave")
    assert "closed" in club.text
    assert club.sql("SELECT * FROM hands") == club.sql("SELECT * FROM ledger") == []


async def test_only_the_host_adds_or_removes_a_computer(club):
    mina, boris = await club.seat("mina", "boris")
    assert "Only the host" in said(await club.press(boris, "Add computer"))
    await club.press(mina, "Add computer")
    assert "Only the host" in said(await club.press(boris, "Remove computer"))


async def test_going_back_to_real_chips_has_to_be_accepted(club):
    mina, _ = await club.seat("mina", "boris")
    await club.play(mina, "Add computer", mina, "Remove computer")
    assert "Practice table" not in club.text and "press **Accept**: boris" in club.text


async def test_a_table_that_has_dealt_for_real_chips_takes_no_computer_and_gives_no_hint(club):
    mina, _ = await club.seat("mina", "boris")
    lobby = club.live
    add = lobby.components[1].children[0].custom_id
    await club.deal(mina)
    assert "Hint" not in labels_of(club.live)
    (hint,) = await club.wire.click(club.live, (mina, "hint:1"))
    assert "practice tables only" in said(hint)
    await club.press(mina, "Die")
    (late,) = await club.wire.click(lobby, (mina, add))
    assert "takes no computers" in said(late)


async def test_a_computer_pauses_and_carries_on_after_a_restart(club):
    (mina,) = await club.seat("mina", game="seka")
    await club.play(mina, "Add computer", mina, "Deal", mina, "Bet 100")
    await club.wait(1)
    assert "Computer 1 is thinking" in club.text
    assert all(move.disabled for move in club.live.components[0].children)
    await club.restart()
    await club.wait(1.5)
    assert "thinking" not in club.text


async def test_computers_keep_within_a_channels_message_rate(club):
    (mina,) = await club.seat("mina", game="seka")
    await club.play(*[mina, "Add computer"] * 11, mina, "Deal", mina, "Fold")
    before = len(club.env.http_requests)
    await club.wait(10)
    assert 0 < len(club.env.http_requests) - before <= 10


async def test_the_table_closes_when_the_last_person_leaves_in_mid_hand(club):
    (mina,) = await club.seat("mina")
    await club.play(mina, "Add computer", mina, "Add computer", mina, "Deal", mina, "Leave")
    assert "everyone has left" in club.text
    assert club.sql("SELECT * FROM tables") == club.sql("SELECT * FROM hands") == []


async def test_a_hint_gives_the_chance_the_move_and_the_reason_in_private(club):
    (mina,) = await club.seat("mina")
    await club.press(mina, "Add computer")
    await club.deal(mina, "3G 8G", "1R 2A")
    chance, move, why = said(await club.press(mina, "Hint")).splitlines()
    assert "100%" in chance and why.endswith(".")
    assert move.startswith("The computer would choose") and "Die" not in move

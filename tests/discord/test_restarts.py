"""A restart loses nothing."""

import pytest

from tests.discord.club import answer, button_id, said

# Each step is a button for the seat's player, and "Pick" is followed by the private button.
SCRIPTS = {
    "2-card with a rematch": (
        {},
        [["4R 9A", "1R 2A"], ["10A 10R", "5A 6A"]],
        [(0, "Pping"), (1, "Call"), (0, "Rematch"), (0, "Pping"), (1, "Call")],
        [10_300, 9_700],
    ),
    "3-card": (
        {"cards": 3},
        [["3G 5A", "1R 2A", "8G 6R"]],
        [(0, "Pick", "5A"), (1, "Pick", "2A")]
        + [(0, "Pping"), (1, "Call")] * 2
        + [(1, "Pick", "Ali"), (0, "Pick", "8-kkeut")],
        [9_700, 10_300],
    ),
    "a replayed tie with a buy-in": (
        {"preset": "online"},
        [["1R 2A", "1G 2R", "5A 6A"], ["5A 6A", "5R 7A", "3G 8G"]],
        [(0, "Check"), (1, "Check"), (2, "Die"), (2, "Buy in"), (0, "Check"), (1, "Check"), (2, "Check")],
        [9_900, 9_900, 10_200],
    ),
    "seka with a svara": (
        {"game": "seka", "jokers": "7C"},
        [["7C KS 6H", "AD QD 6C"], ["6S 7H 8D", "AS AH 7C"]],
        [(0, "Bet 100"), (1, "Reveal"), (0, "Split"), (1, "Svara"), (0, "Bet 200"), (1, "Reveal")],
        [9_600, 10_400],
    ),
}


@pytest.mark.parametrize(("options", "deals", "steps", "balances"), SCRIPTS.values(), ids=SCRIPTS)
async def test_a_hand_goes_on_after_a_restart_in_every_phase(club, options, deals, steps, balances):
    players = await club.seat(*(f"player{number}" for number in range(len(balances))), **options)
    for hands in deals:
        club.rng.stack(*hands)
    await club.restart()
    await club.deal(players[0])

    for seat, label, *private in steps:
        before = club.text
        await club.restart()
        assert club.text == before
        result = await club.press(players[seat], label)
        if private:
            await club.restart()
            await club.press(players[seat], *private, answer(result))

    reveal = club.text
    await club.restart()
    assert club.text == reveal and club.balances(*players) == balances
    assert len(club.dms(players[0])) == 2, "one for each time that cards were dealt, and none again"
    await club.deal(players[0])
    assert "hand 2" in club.text


async def test_a_restart_gives_a_fresh_turn(club):
    mina, _ = await club.seat("mina", "boris")
    await club.deal(mina)
    await club.wait(55)
    await club.restart()
    await club.wait(55)
    assert club.live.content.startswith(mina.mention)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE hand_steps SET action = 'juggle' WHERE number = 1",
        "UPDATE hand_steps SET shuffles = '3G 8G' WHERE number = 0",
        "UPDATE hands SET setup = '{}'",
        "DELETE FROM hand_steps",
    ],
)
async def test_a_hand_that_cannot_be_restored_is_void_and_everyone_is_told(club, damage):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    await club.press(mina, "Full")
    club.sql(damage)
    await club.restart()
    assert "is void" in club.text and club.balances(mina, boris) == [10_000, 10_000]
    await club.deal(boris)
    assert "Pot **200**" in club.text


async def test_a_table_that_cannot_be_read_is_refunded(club, caplog):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    club.sql("UPDATE tables SET state = 'rubbish'")
    await club.restart()
    assert club.balances(mina, boris) == [10_000, 10_000]
    assert "has closed" in said(await club.press(mina, "Pping"))
    assert "cannot be restored" in caplog.text


async def test_commands_are_registered_only_when_they_have_changed(club):
    def registrations():
        return sum(request.method == "PUT" for request in club.env.http_requests)

    await club.restart()
    assert registrations() == 1
    club.sql("UPDATE registered_commands SET digest = 'of older commands'")
    await club.restart()
    assert registrations() == 2


async def test_a_shutdown_finishes_the_click_in_hand_and_turns_the_next_away(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)

    async def shut_down(_):
        await club.env.bot.close()

    club.env.bot.add_listener(shut_down, "on_interaction")
    clicks = (mina, button_id(club.live, "Pping")), (boris, button_id(club.live, "My cards"))
    _, late = await club.wire.click(club.live, *clicks)
    assert "Pot **300**" in club.text and "shutting down" in said(late)

"""A restart loses nothing."""

import pytest

from tests.support.guild import answer, button_id, said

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
        [(0, "Pping"), (1, "Call"), (2, "Die"), (2, "Buy in"), (0, "Pping"), (1, "Call"), (2, "Call")],
        [9_700, 9_700, 10_600],
    ),
    "seka with a svara": (
        {"game": "seka", "jokers": "7C"},
        [["7C KS 6H", "AD QD 6C"], ["6S 7H 8D", "AS AH 7C"]],
        [(0, "Bet 100"), (1, "Reveal"), (0, "Split"), (1, "Svara"), (0, "Bet 200"), (1, "Reveal")],
        [9_600, 10_400],
    ),
}


@pytest.mark.parametrize(("options", "deals", "steps", "balances"), SCRIPTS.values(), ids=SCRIPTS)
async def test_a_hand_goes_on_after_a_restart_in_every_phase(guild, options, deals, steps, balances):
    players = await guild.seat(*(f"player{number}" for number in range(len(balances))), **options)
    for hands in deals:
        guild.rng.stack(*hands)
    await guild.restart()
    await guild.deal(players[0])

    for seat, label, *private in steps:
        before = guild.text
        await guild.restart()
        assert guild.text == before
        result = await guild.press(players[seat], label)
        if private:
            await guild.restart()
            await guild.press(players[seat], *private, answer(result))

    reveal = guild.text
    await guild.restart()
    assert guild.text == reveal and guild.balances(*players) == balances
    assert len(guild.dms(players[0])) == 2, "one for each time that cards were dealt, and none again"
    await guild.deal(players[0])
    assert "hand 2" in guild.text


async def test_a_restart_gives_a_fresh_turn(guild):
    mina, _ = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.wait(55)
    await guild.restart()
    await guild.wait(55)
    assert guild.asks(mina)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE hand_steps SET action = 'juggle' WHERE number = 1",
        "UPDATE hand_steps SET shuffles = '3G 8G' WHERE number = 0",
        "UPDATE hands SET setup = '{}'",
        "DELETE FROM hand_steps",
    ],
)
async def test_a_hand_that_cannot_be_restored_is_void_and_everyone_is_told(guild, damage):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.press(mina, "Full")
    guild.sql(damage)
    await guild.restart()
    assert "is void" in guild.text and guild.balances(mina, boris) == [10_000, 10_000]
    await guild.deal(boris)
    assert "Pot **200**" in guild.text


async def test_a_table_that_cannot_be_read_is_refunded_and_its_channel_told(guild, caplog):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    prompt = guild.live
    guild.sql("UPDATE tables SET state = 'rubbish'")
    await guild.restart()
    assert guild.balances(mina, boris) == [10_000, 10_000]
    assert "Everyone has their stack back" in guild.text
    assert "has closed" in said(await guild.press(mina, "Pping", prompt))
    assert "cannot be restored" in caplog.text


async def test_commands_are_registered_only_when_they_have_changed(guild):
    def registrations():
        return sum(request.method == "PUT" for request in guild.env.http_requests)

    await guild.restart()
    assert registrations() == 1
    guild.sql("UPDATE registered_commands SET digest = 'of older commands'")
    await guild.restart()
    assert registrations() == 2


async def test_a_shutdown_finishes_the_click_in_hand_and_turns_the_next_away(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)

    async def shut_down(_):
        await guild.env.bot.close()

    guild.env.bot.add_listener(shut_down, "on_interaction")
    clicks = (mina, button_id(guild.live, "Pping")), (boris, button_id(guild.live, "My cards"))
    _, late = await guild.internals.click(guild.live, *clicks)
    assert "Pot **300**" in guild.text and "shutting down" in said(late)

"""One script runs unchanged on SimCord and on the stand-in."""


async def an_evening(driver):
    mina, boris = await driver.seat("mina", "boris")
    await driver.deal(mina, "3G 8G", "1R 2A")
    await driver.play(mina, "All in")
    await driver.restart()
    await driver.play(boris, "All in")
    assert "mina wins" in driver.text and driver.balances(mina, boris) == [15_000, 5_000]
    await driver.press(driver.member("yuna"), "Join")
    await driver.wait(8.5)
    assert "hand 2" in driver.text and "Pot **300**" in driver.text
    await driver.slash(mina, "table close")
    assert "closes after this hand" in driver.text


async def test_on_simcord(guild):
    await an_evening(guild)


async def test_on_the_stand_in(harness):
    await an_evening(harness)

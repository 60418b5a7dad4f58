"""A database written by version 1.0.0 opens with nothing lost, and its tables play on.

Only commands and buttons are used, and only facts are compared, so wording and layout are free to change.
"""

import re

import pytest

from tests.release.facts import CARD, LISTS, assert_keeps, assert_shows
from tests.release.recording import next_page
from tests.release.released import OLD_TEXT, RELEASES
from tests.support.guild import answer, text_of

RELEASE = RELEASES["1.0.0"]
TABLES = {table["name"]: table for table in RELEASE["tables"]}


@pytest.fixture
def version():
    return "1.0.0"


def button_for(message, action):
    """The id of the first button that makes this move. A button that only opens a form does not count."""
    ids = [item.custom_id for row in message.components for item in row.children if not item.disabled]
    return next((each for each in ids if action in each.split(":") and not each.startswith("amount:")), None)


async def press(bot, table, member, action):
    """Press the button for this move on the table as today's bot has drawn it."""
    message = bot.live(table)
    if action.startswith("pick"):
        message = answer(await member.slash(bot.channels[table["channel"]], "cards"))
    button = button_for(message, action)
    assert button, f"{table['name']} does not offer {action}:\n{text_of(message)}"
    return await click_and_confirm(bot, member, message, button)


async def click_and_confirm(bot, member, message, button):
    """Today an all-in that raises asks again."""
    result = await bot.click(member, message, button)
    if ":all-in:" in button and answer(result).flags.ephemeral:
        await bot.click(member, answer(result), button_for(answer(result), "all-in"))


async def test_every_balance_history_record_and_setting_is_as_the_release_showed_it(bot, audit):
    assert audit() == 0
    for name, released in RELEASE["exports"].items():
        assert_keeps(await bot.export_of(name), released, name)

    for page in RELEASE["pages"]:
        member, is_list = bot.member(page["member"], page["server"]), page["command"] in LISTS
        result = await member.slash(bot.channels[page["channel"]], page["command"], **page["options"])
        assert_shows(answer(result), page["lines"], is_list)
        for following in page["next"]:
            await bot.click(member, answer(result), next_page(answer(result)))
            assert_shows(answer(result), following["lines"], is_list)

    korean = RELEASE["servers"][1]
    allowed = bot.channels[TABLES["korean-server"]["channel"]]  # Gifts keep to the server's chosen channels.
    gift = await bot.member("boris", korean["id"]).slash(
        allowed, "chips give", member=bot.member("mina", korean["id"]), amount=1
    )
    assert re.search("[가-힣]", text_of(answer(gift))), "the server's language is kept"


async def test_every_table_plays_its_hand_to_the_same_end_and_none_deals_by_itself(bot, audit, monkeypatch):
    monkeypatch.setattr("bot.table.seating.MOST_TABLES_OF_A_HOST", 10)  # The recording has few members.
    restored = {name: table for name, table in TABLES.items() if "command" not in table}
    # Long enough for an automatic deal, and too short for anyone's turn to run out.
    await bot.guild.wait(9)
    for table in TABLES.values():
        if not table["practice"]:
            await repeat_the_releases_clicks(bot, table)
    await play_the_practice_hands(bot)
    await bot.guild.wait(60)

    for name, table in restored.items():
        assert button_for(bot.live(table), "deal"), f"{name} is not between hands"
        assert OLD_TEXT not in text_of(bot.live(table)), f"{name} still shows part of its old message"
    assert re.search("[가-힣]", text_of(bot.live(TABLES["korean-server"])))
    for name, accounts in RELEASE["at_the_end"].items():
        assert_keeps((await bot.export_of(name))["servers"], renumbered(accounts), name)
    assert audit() == 0


def renumbered(released):
    """The release counted hands across servers, and gave 40 to the second. Later ones are now one lower."""
    if isinstance(released, list):
        return list(map(renumbered, released))
    if not isinstance(released, dict):
        return released
    return {
        key: value - 1 if key in ("number", "hand_id") and (value or 0) > 40 else renumbered(value)
        for key, value in released.items()
    }


async def repeat_the_releases_clicks(bot, table):
    if "command" in table:  # Only its house rules were saved.
        await bot.member(table["players"][0]).slash(bot.channels[table["channel"]], table["command"])
    for step in table["steps"]:
        for pack in step["shuffles"]:
            bot.guild.rng.stack(pack)
        await press(bot, table, bot.member(step["member"], table["server"]), step["action"])
    assert button_for(bot.live(table), "deal"), f"{table['name']} goes on:\n{text_of(bot.live(table))}"
    if "command" in table:  # It is a new table, which would go on dealing.
        await bot.member(table["players"][0]).slash(bot.channels[table["channel"]], "table close")


async def play_the_practice_hands(bot):
    """Computers may play differently now, so these hands need only keep their cards and come to an end."""
    tables = [table for table in TABLES.values() if table["practice"]]
    for table in tables:
        member = bot.member(table["players"][0])
        cards = text_of(answer(await member.slash(bot.channels[table["channel"]], "cards")))
        assert set(re.findall(CARD, " ".join(table["cards"]))) <= set(re.findall(CARD, cards))

    for name, route in {
        "seotda-practice": "move",
        "three-card-practice": "pick0",
        "seka-practice": "move",
        "practice-lobby": "deal",
    }.items():
        table, before = TABLES[name], text_of(bot.live(TABLES[name]))
        await press(bot, table, bot.member(table["players"][0]), route)
        assert text_of(bot.live(table)) != before, f"{name} ignored its button"

    for _ in range(30):
        tables = [table for table in tables if not button_for(bot.live(table), "deal")]
        for table in tables:
            await stay_in_if_it_is_cheap(bot, table)
        await bot.guild.wait(1.5)
    assert [table["name"] for table in tables] == []


async def stay_in_if_it_is_cheap(bot, table):
    member, live = bot.member(table["players"][0]), bot.live(table)
    for action in ("reveal", "check", "call", "die", "fold", "stand", "split"):
        if button_for(live, action):
            await press(bot, table, member, action)
            return
    panel = answer(await member.slash(bot.channels[table["channel"]], "cards"))
    if pick := button_for(panel, "pick0"):
        await bot.click(member, panel, pick)

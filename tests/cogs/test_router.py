"""Buttons that the bot cannot read, such as those that another version posted."""

import pytest

from tests.support.guild import answer, text_of


@pytest.mark.parametrize(
    "button",
    [
        "no-such-route:1",
        "leave",
        "leave:1:2",
        "leave:one",
        "leave:",
        "add-computer:1:genius",
        "advance:1:2:a:x",
    ],
)
async def test_a_button_that_is_not_understood_says_so_and_changes_nothing(guild, caplog, button):
    (mina,) = await guild.seat("mina")
    page, before = await guild.slash(mina, "help"), guild.sql("SELECT state FROM tables")
    (result,) = await guild.internals.click(answer(page), (mina, button))
    assert "I don't understand that button" in text_of(answer(result)) and answer(result).flags.ephemeral
    assert guild.sql("SELECT state FROM tables") == before
    assert not [record for record in caplog.records if record.levelname == "ERROR"]

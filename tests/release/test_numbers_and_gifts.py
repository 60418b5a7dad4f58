"""Hand numbers and the day's gifts, which an upgrade works out from what the released databases hold."""

import pytest

from tests.release.released import RELEASES
from tests.support.guild import said

HIGHEST_HAND = {"1.0.0": 39, "1.1.0": 33}
"""In the first server. In 1.0.0 the other server has hand 40."""


@pytest.fixture(params=RELEASES)
def version(request):
    return request.param


@pytest.fixture
def server(bot, guild):
    """The `guild` fixture, moved to the empty channel of the release's first server."""
    guild.channel = bot.channels[bot.release["servers"][0]["channel"]]
    return guild


async def test_hands_keep_their_numbers_and_the_next_follows_the_servers_highest(bot, server, version):
    assert server.sql("SELECT id FROM hands WHERE number IS NOT iif(practice, NULL, id)") == []
    warden, mina = bot.member("warden"), bot.member("mina")
    assert "hand 1\n" in said(await server.slash(mina, "hands", number=1))
    await server.slash(warden, "admin grant", member=mina, amount=10_000)
    await server.seat(warden, mina, stake=10)
    await server.deal(warden)
    assert f"hand {HIGHEST_HAND[version] + 1} ·" in server.text


async def test_gifts_of_the_day_of_the_upgrade_count_towards_its_cap(bot, server):
    warden, boris = bot.member("warden"), bot.member("boris")
    await server.slash(warden, "admin gifts", allowed=True, cap=2_000)
    refusal = said(await server.slash(warden, "chips give", member=boris, amount=767))
    assert "can receive **766** more today" in refusal  # He was given 1,234 before the upgrade.

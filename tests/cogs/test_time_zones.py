"""`/admin timezone`, and what people type into it."""

import pytest

from bot.i18n import Refusal
from bot.ui.pages import time_zones
from tests.support.guild import said

MEANT = {
    "Asia/Seoul": [
        "seoul",
        " SEOUL ",
        "서울",
        "Сеул",
        "KST",
        "asia/seoul",
        "대한민국",
        "Asia/Seoul · 서울 · 21:00",
    ],
    "Europe/Moscow": ["Москва", "мск", "Санкт-Петербург"],
    "America/Sao_Paulo": ["São Paulo", "sao paulo"],
    "UTC+09:00": ["UTC+9", "gmt +09:00", "+0900", "ＵＴＣ＋９"],
    "UTC-03:30": ["UTC−3:30"],
    "UTC": ["utc", "GMT+0"],
    "US/Eastern": ["us/eastern"],
}


@pytest.mark.parametrize("zone", MEANT)
def test_a_zone_is_found_by_any_of_its_names(zone):
    assert {time_zones.read(typed) for typed in MEANT[zone]} == {zone}


def test_a_name_for_several_zones_or_for_none_is_refused():
    for typed in ("Россия", "CST", "seo"):
        with pytest.raises(Refusal, match="zone-which"):
            time_zones.read(typed)
    for typed in ("Atlantis", "UTC+15", "../zones", "?"):
        with pytest.raises(Refusal, match="zone-unknown"):
            time_zones.read(typed)


async def test_an_admin_picks_a_suggested_zone_and_nobody_claims_twice(guild):
    owner = guild.member("owner", manage_guild=True)
    await guild.slash(owner, "chips daily")
    assert len(await owner.autocomplete(guild.channel, "admin timezone", "zone", "")) == 25
    first, *_ = await owner.autocomplete(guild.channel, "admin timezone", "zone", "서우")
    assert "**Asia/Seoul**" in said(await guild.slash(owner, "admin timezone", zone=first["value"]))
    assert "Time zone: **Asia/Seoul**" in said(await guild.slash(owner, "admin settings"))
    await guild.slash(owner, "chips daily")
    assert guild.sql("SELECT count(*) FROM ledger WHERE reason = 'daily'") == [(1,)]

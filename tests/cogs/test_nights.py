"""`/tournament schedule`, reminders and late entry, played through Discord."""

from datetime import timedelta

import pytest

from bot.ui.tournament import clock_times
from tests.support.guild import answer, labels_of, rows_of, said
from tests.support.playing import refused
from tests.support.tournaments import finish_hands, public, sign_up, standings, start

TYPED = {
    "20:00": ["20:00", "20", "2000", "20.00", "20-00", "20h", "8pm", "8 P.M.", "at 8 in the evening",
              "２０：００", "20시", "오후 8시", "저녁 8시에", "8 вечера",
              "в 20:00", "20 часов", "8 часов вечера"],
    "20:30": ["8:30pm", "830pm", "20h30", "밤 8시 반", "20시 30분", "20 ч 30 мин"],
    "08:05": ["08:05", "8:05 am", "오전 8시 5분", "8.05 утра"],
    "12:00": ["noon", "12pm", "낮 12시", "полдень", "12:00"],
    "24:00": ["midnight", "24:00", "밤 12시", "자정", "12 ночи"],
    "00:00": ["0:00", "12am"],
    "02:00": ["2 ночи", "새벽 2시"],
    "14:00": ["2 in the afternoon", "2 часа дня"],
}  # fmt: skip


@pytest.mark.parametrize("time", TYPED)
def test_a_time_is_read_as_people_type_it(time):
    assert [typed for typed in TYPED[time] if clock_times.written(clock_times.read(typed)) != time] == []


def test_a_time_that_could_be_either_or_is_none_is_refused():
    for typed in "8", "8:30", "8시", "11":
        with refused("night-time-which"):
            clock_times.read(typed)
    for typed in "", "25:00", "20:60", "20:00 KST", "20 am", "8 am pm", "soon", "20:5":
        with refused("night-time-unknown"):
            clock_times.read(typed)


async def test_a_night_from_its_scheduling_to_next_weeks_sign_up(guild):
    owner = guild.member("owner", manage_guild=True)
    members = [guild.member(name) for name in ("mina", "boris", "cho", "daria")]
    begins = (guild.env.now() + timedelta(hours=25)).replace(second=0, microsecond=0)
    options = {"weekday": begins.weekday(), "time": f"{begins:%H:%M}", "game": "seotda", "prize": 500}

    async def wait_until(**from_start):
        await guild.wait((begins + timedelta(**from_start) - guild.env.now()).total_seconds())

    assert "Manage Server" in said(await guild.slash(members[0], "tournament schedule", **options))
    scheduled = said(await guild.slash(owner, "tournament schedule", **options))
    assert f"<t:{int(begins.timestamp())}:F>" in scheduled and not public(guild.channel)
    await guild.restart()
    await wait_until(hours=-23)
    assert rows_of(standings(guild))[0] == ["Enter", "Withdraw"] and "**500**" in standings(guild).content
    for member in members[:3]:
        await guild.press(member, "Enter", standings(guild))
    await wait_until(minutes=-9)
    assert guild.pinged() == [member.id for member in members[:3]]
    assert "You have entered" in said(await guild.press(members[3], "Enter"))

    await wait_until(seconds=9)
    while not any("wins the tournament" in each.content for each in public(guild.channel)):
        await finish_hands(guild, members)
        await guild.wait(9)
    (champion,) = [each for each in members if guild.balances(each) == [10_500]]
    assert f"<@{champion.id}> gets the server’s prize of **500**" in guild.text
    assert "server’s prize" in said(await guild.slash(champion, "chips history"))
    await wait_until(days=6, minutes=2)
    assert f"Last week’s champion: **{champion.name}**" in guild.text

    assert not answer(await guild.slash(champion, "tournament nights")).components
    listed = answer(await guild.slash(owner, "tournament nights"))
    await guild.choose(owner, listed, f"{guild.channel.id}:{begins.weekday()}")
    assert "no weekly night" in said(await guild.slash(champion, "tournament nights"))


async def test_a_server_that_turns_nothing_on_sees_no_new_post_but_the_entrants_reminder(guild):
    await guild.slash(guild.member("cho"), "chips daily")
    await guild.wait(8 * 86_400)
    assert not public(guild.channel)
    mina, boris = await sign_up(guild, "mina", "boris", starts_in=30)
    await guild.wait(19 * 60)
    assert len(public(guild.channel)) == 1
    await guild.wait(2 * 60)
    await guild.restart()
    await guild.wait(8 * 60)
    assert len(public(guild.channel)) == 2 and guild.pinged() == [mina.id, boris.id]


async def test_the_standings_offer_late_entry_until_it_closes(guild):
    await start(guild, "mina", "boris", fee=300)
    cho = guild.member("cho")
    assert "You can still **Enter**, for 300" in standings(guild).content
    (note,) = (await guild.press(cho, "Enter", standings(guild))).followups
    assert note.message.flags.ephemeral and "next hand" in note.message.content
    await guild.wait(1)
    assert not guild.panels(cho) and not guild.dms(cho)
    assert not any("final table" in each.content for each in public(guild.channel))
    await guild.wait(190)
    assert "Enter" not in labels_of(standings(guild))

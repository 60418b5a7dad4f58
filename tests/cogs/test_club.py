"""Finding players and moderating, through Discord."""

import json

import discord

from bot.store.privacy import export
from tests.support.guild import answer, labels_of, said, text_of
from tests.support.members import delete, pick
from tests.support.tournaments import sign_up


def own_posts(guild):
    path = f"/channels/{guild.channel.id}/messages"
    return [
        each.json["content"] for each in guild.env.http_requests if (each.method, each.path) == ("POST", path)
    ]


def hidden_channel(guild, *allowed):
    seen = {each: discord.PermissionOverwrite(view_channel=True) for each in (*allowed, guild.env.bot.user)}
    hidden = {guild.handle.default_role: discord.PermissionOverwrite(view_channel=False)}
    return guild.handle.create_text_channel("staff", overwrites=hidden | seen)


async def test_a_server_that_turns_nothing_on_sees_only_the_mention_of_a_waiting_host(guild):
    (mina,) = await guild.seat("mina")
    lobby, admin = guild.live, guild.member("admin", manage_guild=True)
    assert "nobody to call" in said(await guild.press(mina, "Call players"))
    await guild.wait(480)
    for name in ("boris", "cho"):
        await guild.press(boris := guild.member(name), "Join", lobby)
    assert guild.pinged() == [mina.id]
    await guild.slash(admin, "admin ban", member=boris)
    assert [each.content for each in guild.public[1:]] == own_posts(guild)
    assert own_posts(guild) == [f"<@{mina.id}>, **boris** has joined your table."]


async def test_one_press_asks_to_be_called_and_the_call_itself_joins_or_stops(guild):
    (mina,) = await guild.seat("mina")
    boris, cho, lobby = guild.member("boris"), guild.member("cho"), guild.live
    for member in (mina, boris, cho):
        assert "I will mention you" in said(await guild.press(member, "Notify me"))
    await guild.press(mina, "Call players")
    call = guild.live
    assert guild.pinged() == [boris.id, cho.id] and own_posts(guild) == [call.content]
    assert "once an hour" in said(await guild.press(mina, "Call players", lobby))
    await guild.press(boris, "Join", call)
    assert "2. boris" in text_of(guild.public[0])
    await guild.press(cho, "Stop notifying me", call)
    assert "Notify me" in labels_of(answer(await guild.slash(cho, "table list")))
    assert "Stop notifying me" in labels_of(answer(await guild.slash(boris, "table list")))


async def test_a_sign_up_calls_with_its_fee_and_a_way_in(guild):
    (mina,) = await sign_up(guild, "mina", fee=500)
    await guild.press(boris := guild.member("boris"), "Notify me")
    await guild.press(mina, "Call players")
    assert guild.pinged() == [boris.id] and "500" in guild.text
    await guild.press(boris, "Enter")
    assert guild.balances(boris) == [9_500]


async def test_hidden_channels_and_their_threads_and_private_threads_neither_call_nor_are_listed(guild):
    mina, boris = guild.member("mina"), guild.member("boris")
    staff, bot = hidden_channel(guild, mina), guild.env.bot
    await bot.get_channel(staff.id).create_thread(name="in staff", type=discord.ChannelType.public_thread)
    for kind in (discord.ChannelType.private_thread, discord.ChannelType.public_thread):
        await bot.get_channel(guild.channel.id).create_thread(name=kind.name, type=kind)
    await guild.env.settle()
    (in_staff,), (private, public) = staff.threads, guild.channel.threads
    await guild.press(boris, "Notify me", answer(await guild.slash(boris, "table list")))
    owner = guild.member("owner", administrator=True)
    for place, host in ((staff, mina), (in_staff, mina), (private, owner), (public, mina)):
        lobby = (await host.slash(place, "seotda")).response.message
        pressed = await guild.press(host, "Call players", lobby)
        if place is not public:
            assert "everyone in the server can see" in said(pressed)
    assert f"<@{boris.id}>" in public.history()[-1].content
    for member, visible in ((boris, 1), (mina, 3), (owner, 4)):
        listed = said(await guild.slash(member, "table list"))
        assert [each.mention in listed for each in (public, staff, in_staff, private)] == [
            n < visible for n in range(4)
        ]


async def test_a_hidden_channels_tournament_and_night_are_shown_only_to_those_who_can_see_it(guild):
    mina, boris = guild.member("mina"), guild.member("boris")
    staff, owner = hidden_channel(guild, mina), guild.member("owner", administrator=True)
    await guild.env.settle()
    in_three_days = (guild.env.now().weekday() + 3) % 7
    await owner.slash(staff, "tournament schedule", weekday=in_three_days, time="20:00", game="seka")
    await owner.slash(staff, "tournament open", game="seotda")
    assert "Enter" in labels_of(answer(await guild.slash(mina, "tournament status")))
    for command in ("tournament nights", "tournament pause"):
        assert staff.mention in said(await guild.slash(mina, command))
    for command in ("tournament status", "tournament pause"):
        assert "no tournament" in said(await guild.slash(boris, command))
    assert "no weekly night" in said(await guild.slash(boris, "tournament nights"))


async def test_27000_chips_passed_in_six_hands_are_the_first_line_of_inspect(guild):
    admin, mina, second = (
        guild.member("admin", manage_guild=True),
        guild.member("mina"),
        guild.member("second"),
    )
    await guild.slash(admin, "admin grant", member=second, amount=50_000)
    await guild.slash(admin, "admin grant", member=mina, amount=50_000)
    await guild.slash(guild.member("friend"), "chips give", member=mina, amount=9_000)
    await guild.seat(second, mina, stake=4500)
    for _ in range(6):
        await guild.deal(second)
        if guild.asks(mina):
            await guild.press(mina, "Check")
        await guild.press(second, "Die")
    first, gift, *_ = said(await guild.slash(admin, "admin inspect", member=mina)).splitlines()
    assert (first, gift) == ("**+27,000** against second, in 6 hands", "**+9,000** in 1 gift with friend")
    await delete(guild, second)
    page = said(await guild.slash(admin, "admin inspect", member=mina))
    assert page.startswith("**+27,000** against former players") and "second" not in page


async def test_the_log_lists_what_was_done_newest_first_and_a_deletion_takes_names_off_it(guild):
    admin, moderator = guild.member("ada", manage_guild=True), guild.member("mod", manage_messages=True)
    mina, boris = await guild.seat("mina", "boris")
    assert "for moderators" in said(await guild.slash(mina, "table remove"))
    menu = await guild.slash(moderator, "table remove")
    await pick(moderator, answer(menu), "moderate", boris.id)
    assert "Removed by a moderator: boris" in guild.text
    await pick(moderator, answer(menu), "moderate", f"back-{boris.id}")
    await guild.slash(moderator, "table close")
    guild.handle.remove_member(boris)
    for command, options in (
        ("admin ban", {"member": boris.user}),
        ("admin unban", {"member": boris.user}),
        ("admin grant", {"member": mina, "amount": 1500}),
        ("admin grant", {"member": mina, "amount": 0}),
        ("admin gifts", {"allowed": False}),
        ("admin gifts", {"allowed": False}),
        ("admin stakes", {"most": 500}),
        ("admin chips", {"daily": 5}),
        ("admin timezone", {"zone": "Asia/Seoul"}),
        ("tournament schedule", {"weekday": 4, "time": "20:00", "game": "seka", "prize": 900}),
    ):
        await guild.slash(admin, command, **options)
    db, here = guild.env.bot.registry.services.db, guild.channel.mention
    done = (await export.everything_about(db, moderator.id))["logged_as_done_by_you"]
    assert [each["action"] for each in done] == ["close", "let-back", "remove"] and "boris" not in json.dumps(
        done
    )
    await delete(guild, moderator)

    log = await guild.slash(admin, "admin log")
    first_page = said(log)
    await guild.press(admin, "Next", answer(log))
    lines = [line.partition(" · ")[2] for line in f"{first_page}\n{said(log)}".splitlines() if " · " in line]
    assert [line.replace("\u200b", "") for line in lines] == [
        f"ada scheduled a weekly night in {here}: Friday 20:00, fee 0, prize 900",
        "ada set the time zone to Asia/Seoul",
        "ada set the starting chips to 10,000 and the daily chips to 5",
        "ada set the stakes from 1 to 500",
        "ada turned gifts off",
        "ada granted **1,500** to mina",
        "ada lifted the ban on boris",
        "ada banned boris",
        f"*Former player* closed the table in {here}",
        f"*Former player* let boris back to the table in {here}",
        f"*Former player* removed boris from the table in {here}",
    ]

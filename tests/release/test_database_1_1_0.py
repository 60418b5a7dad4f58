"""A database written by version 1.1.0 opens with nothing lost, and its tables and tournaments play on.

Only commands, labels and plain SQL are used. A tournament that had not ended follows today's rules.
"""

import re
from types import SimpleNamespace

import pytest

from tests.release.facts import LISTS, assert_keeps, assert_shows
from tests.release.released import RELEASES
from tests.support.asking import first_asked
from tests.support.guild import answer, labels_of, text_of

RELEASE = RELEASES["1.1.0"]
TABLES = {table["name"]: table for table in RELEASE["tables"]}
TOURNAMENTS = {tournament["name"]: tournament for tournament in RELEASE["tournaments"]}
FINISHED = ("won", "ended-by-a-pause")
UNFINISHED = {name: tournament for name, tournament in TOURNAMENTS.items() if name not in FINISHED}
ALL_TABLES = [*TABLES.values(), *(table for each in UNFINISHED.values() for table in each["tables"])]
ADMINS = {server["id"]: server["admin"] for server in RELEASE["servers"]}

NEXT_DEAL = 9
"""Seconds that are enough for an automatic deal, and too few for anyone's turn to run out."""


@pytest.fixture
def version():
    return "1.1.0"


async def slash(bot, place, name, command):
    """Use a command in the channel of a table or a tournament, and return its answer."""
    return answer(await bot.member(name, place["server"]).slash(bot.channels[place["channel"]], command))


async def press(bot, place, name, label, message=None):
    return await bot.guild.press(bot.member(name, place["server"]), label, message or bot.live(place))


async def standings(bot, tournament):
    """As the admin sees them, since an entrant who asks is no longer absent."""
    return await slash(bot, tournament, ADMINS[tournament["server"]], "tournament status")


async def press_on_standings(bot, tournament, name, label):
    return await press(bot, tournament, name, label, await slash(bot, tournament, name, "tournament status"))


def prompt_in(channel):
    """The message of the hand in play, if there is one."""
    public = [message for message in channel.history() if not message.flags.ephemeral]
    return next((message for message in reversed(public) if "My cards" in labels_of(message)), None)


def is_playing(bot, table):
    return prompt_in(bot.channels[table["channel"]]) is not None


def to_act(bot, place, prompt):
    (server,) = [each for each in RELEASE["servers"] if each["id"] == place["server"]]
    members = [SimpleNamespace(id=user_id, name=name) for name, user_id in server["members"].items()]
    member = first_asked(prompt, members)
    return member and member.name


def status_of(bot, tournament):
    """None once a tournament that leaves no record has ended."""
    rows = bot.guild.sql("SELECT status FROM tournaments WHERE channel_id = ?", tournament["channel"])
    return rows[0][0] if rows else None


def entries_of(bot, tournament):
    """Each entrant's fee, place and prize, by name."""
    rows = bot.guild.sql(
        "SELECT name, fee, place, prize FROM tournament_entries"
        " JOIN tournaments ON tournaments.id = tournament_id JOIN accounts ON accounts.id = account_id"
        " WHERE channel_id = ?",
        tournament["channel"],
    )
    return {name: tuple(entry) for name, *entry in rows}


async def seat_at(bot, table, name):
    tables = (await bot.export_of(name))["tables"]
    return next((each.get("seat") for each in tables if each["channel_id"] == str(table["channel"])), None)


async def repeat_the_releases_clicks(bot, table):
    for step in table["steps"]:
        for pack in step["shuffles"]:
            bot.guild.rng.stack(pack)
        await press(bot, table, step["member"], step["label"], prompt_in(bot.channels[table["channel"]]))
    assert not is_playing(bot, table), f"{table['name']} goes on:\n{text_of(bot.live(table))}"


async def go_all_in(bot, tournament):
    """Everyone does, at each of its tables, until the hands in play have ended or a computer is to act."""
    channel = bot.channels[tournament["channel"]]
    for each in (channel, *channel.threads):
        while (prompt := prompt_in(each)) and (name := to_act(bot, tournament, prompt)):
            offered = "\n".join(labels_of(prompt))
            label = next(each for each in ("All in", "Call", "Reveal", "Look", "Split") if each in offered)
            result = await press(bot, tournament, name, label, prompt)
            if label == "All in" and result.response and result.response.message.flags.ephemeral:
                await press(bot, tournament, name, label, answer(result))


async def play_to_the_end(bot, *tournaments):
    for _ in range(40):
        unfinished = [each for each in tournaments if status_of(bot, each) in ("sign-up", "playing")]
        if not unfinished:
            return
        for tournament in unfinished:
            await go_all_in(bot, tournament)
        await bot.guild.wait(NEXT_DEAL)
    pytest.fail(f"{[each['name'] for each in unfinished]} did not end")


async def close_the_tables(bot):
    """Otherwise they would deal and time out all through the test."""
    for table in TABLES.values():
        await slash(bot, table, table["players"][0], "table close")
        await repeat_the_releases_clicks(bot, table)


async def end_all_but(bot, kept):
    await close_the_tables(bot)
    for tournament in UNFINISHED.values():
        if tournament is not kept:
            await slash(bot, tournament, ADMINS[tournament["server"]], "tournament cancel")


def balance_of(bot, place, name):
    statement = "SELECT balance FROM accounts WHERE guild_id = ? AND name = ?"
    return bot.guild.sql(statement, place["server"], name)[0][0]


async def test_every_balance_history_record_and_setting_is_as_the_release_showed_it(bot, audit):
    assert audit() == 0
    for name, released in RELEASE["exports"].items():
        # The rest of what is exported of a tournament is its working state, which may change.
        kept = ("number", "server_id", "channel_id", "organiser", "stack")
        tournaments = [{key: each[key] for key in kept} for each in released["tournaments"]]
        assert_keeps(await bot.export_of(name), released | {"tournaments": tournaments}, name)

    for page in RELEASE["pages"]:
        member, is_list = bot.member(page["member"], page["server"]), page["command"] in LISTS
        result = await member.slash(bot.channels[page["channel"]], page["command"], **page["options"])
        assert_shows(answer(result), page["lines"], is_list)
        for following in page["next"]:
            await bot.guild.press(member, "Next", answer(result))
            assert_shows(answer(result), following["lines"], is_list)

    assert entries_of(bot, TOURNAMENTS["ended-by-a-pause"])["gleb"] == (5000, 1, 20_000)
    assert entries_of(bot, TOURNAMENTS["won"])["boris"] == (300, 1, 975)


async def test_every_open_hand_keeps_its_pot_stacks_and_turn_and_comes_to_the_same_end(bot, audit):
    for table in ALL_TABLES:
        prompt = prompt_in(bot.channels[table["channel"]])
        assert bool(prompt) == ("hand" in table), table["name"]
        if hand := table.get("hand"):
            text = text_of(prompt)
            assert to_act(bot, table, prompt) == hand["to_act"]
            assert re.search(rf"(?i)pot\D*{hand['pot']:,}\b", text), text
            for name, stack in hand["stacks"].items():
                assert re.search(rf"{name}\b.*\b{stack:,}\b", text), text
            await repeat_the_releases_clicks(bot, table)

    for name, released in RELEASE["at_the_end"].items():
        assert_keeps(await bot.export_of(name), released, name)
    assert audit() == 0


async def test_a_lock_and_a_removal_still_keep_players_out(bot):
    locked, removed = TABLES["locked"], TABLES["removed-players"]
    _, folded, _, yet_to_fold = removed["players"]
    await repeat_the_releases_clicks(bot, removed)
    for table, name, is_let_in in (
        (locked, "hana", False),
        (removed, folded, False),
        (removed, yet_to_fold, False),
        (removed, "dasha", True),
    ):
        await press(bot, table, name, "Join")
        assert bool(await seat_at(bot, table, name)) == is_let_in, name


async def test_whatever_held_the_next_deal_still_holds_it(bot):
    await repeat_the_releases_clicks(bot, TABLES["paused-in-a-hand"])
    await bot.guild.wait(NEXT_DEAL)

    held = [TABLES[name] for name in ("paused", "paused-in-a-hand", "no-automatic-deals")]
    held += [TOURNAMENTS[name] for name in ("paused-by-command", "all-absent", "with-computers")]
    assert [each["name"] for each in held if is_playing(bot, each)] == []

    table = TABLES["sitting-out"]
    assert is_playing(bot, table), "a table that nothing held deals by itself"
    assert (await seat_at(bot, table, table["players"][-1]))["sitting_out"]
    for name in ("paused", "no-automatic-deals"):
        await press(bot, TABLES[name], TABLES[name]["players"][0], "Deal")
        assert is_playing(bot, TABLES[name]), name


async def test_the_standings_keep_every_entrant_with_their_stack_and_absence(bot):
    for tournament in UNFINISHED.values():
        text, released = text_of(await standings(bot, tournament)), "\n".join(tournament["standings"])
        assert [name for name in tournament["entrants"] if name not in text] == []
        for name, stack in re.findall(r"(\w+): \*\*([\d,]{5})\*\*", released):
            assert re.search(rf"{name}\D*{stack}", text), text
        assert re.findall(r"💤 (\w+):", text) == re.findall(r"💤 (\w+):", released)


async def test_a_pause_by_command_has_its_whole_fifteen_minutes_and_then_play_goes_on(bot, audit):
    paused = TOURNAMENTS["paused-by-command"]  # The release had paused it for over forty minutes.
    await end_all_but(bot, paused)
    await bot.guild.wait(895)
    assert not is_playing(bot, paused)
    await bot.guild.wait(5 + NEXT_DEAL)
    assert is_playing(bot, paused)
    assert set(entries_of(bot, paused).values()) == {(5000, None, None)}
    assert audit() == 0


async def test_a_no_show_is_withdrawn_and_refunded_and_the_others_play_for_their_own_fees(bot, audit):
    tournament = TOURNAMENTS["no-show"]
    await end_all_but(bot, tournament)
    before = balance_of(bot, tournament, "timur")
    await play_to_the_end(bot, tournament)
    assert balance_of(bot, tournament, "timur") == before + 700
    entries = entries_of(bot, tournament)
    assert entries.keys() == {"dasha", "hana"} and sorted(entries.values()) == [(700, 1, 1400), (700, 2, 0)]
    assert "never played: timur" in text_of(await standings(bot, tournament))
    assert audit() == 0


async def test_a_tournament_that_everyone_had_left_is_divided_when_its_hour_is_up(bot, audit):
    absent = TOURNAMENTS["all-absent"]  # For about 37 minutes.
    await end_all_but(bot, absent)
    await bot.guild.wait(20 * 60)
    assert status_of(bot, absent) == "playing"
    await bot.guild.wait(5 * 60)
    # Nobody is sure of a prize, so the 5,000 go by stacks of 5,300 and 4,800 out of 25,000.
    larger, smaller = (1000, 1, 1060), (1000, 3, 960)
    assert [entries_of(bot, absent)[name] for name in absent["entrants"]] == [larger] * 2 + [smaller] * 3
    assert "Entered: 1 · won: 0" in text_of(await slash(bot, absent, "gleb", "stats"))
    assert audit() == 0


async def test_every_tournament_plays_on_to_its_end_and_pays_out_its_fees(bot, audit):
    await close_the_tables(bot)
    await press_on_standings(bot, TOURNAMENTS["sign-up"], TOURNAMENTS["sign-up"]["entrants"][0], "Start")
    for name in ("paused-by-command", "with-computers"):
        await slash(bot, TOURNAMENTS[name], TOURNAMENTS[name]["entrants"][0], "tournament resume")
    for name in ("all-absent", "no-show"):
        for entrant in TOURNAMENTS[name]["entrants"]:
            await press_on_standings(bot, TOURNAMENTS[name], entrant, "I’m here")
    # Computers take long to beat, and their tournament ends when no person is left.
    computers = TOURNAMENTS["with-computers"]
    question = answer(await press_on_standings(bot, computers, "mina", "Give up"))
    await press(bot, computers, "mina", "Give up", question)

    assert status_of(bot, TOURNAMENTS["timed-sign-up"]) == "sign-up"
    await play_to_the_end(bot, *UNFINISHED.values())

    for name, tournament in UNFINISHED.items():
        if fee := tournament["options"].get("fee"):
            assert status_of(bot, tournament) == "finished", name
            entries = entries_of(bot, tournament)
            assert entries.keys() == set(tournament["entrants"]), name
            assert sum(prize for *_, prize in entries.values()) == fee * len(entries), name
    assert status_of(bot, computers) is None
    assert bot.guild.sql("SELECT name FROM accounts WHERE in_play") == []
    assert audit() == 0

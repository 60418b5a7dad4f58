"""A tournament's messages against Discord's limits and faults."""

import asyncio
import re
from dataclasses import replace
from random import Random

import pytest

from bot.state.table import Person
from bot.state.tournament import Entrant, Tournament
from bot.tournament import places, sign_up
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.tournament.directions import directions_message
from bot.ui.tournament.ending import closing_message
from bot.ui.tournament.standings import last_result_message, standings_message
from tests.support.stand_in.harness import done
from tests.support.stand_in.people import buttons_of
from tests.support.stand_in.tournament_crowd import Crowd
from tests.support.tables import SEOTDA

ID = 1_456_074_443_980_800_000


async def start(harness, entrants, channel=None):
    channel = channel or harness.discord.channel()
    members = [channel.member(f"player{number}") for number in range(entrants)]
    await harness.slash(members[0], "tournament open", game="seotda", fee=100)
    await asyncio.gather(*(harness.press(member, "Enter") for member in members))
    await harness.press(members[0], "Start")
    return members


def statuses(harness):
    return [status for (status,) in harness.sql("SELECT status FROM tournaments")]


def balances(harness):
    return {balance for (balance,) in harness.sql("SELECT balance FROM accounts WHERE kind = 'member'")}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["*_" * 15, "가" * 30], ids=["markdown", "long"])
def test_sixty_long_names_all_fit_in_each_message(language, name, caplog):
    t = Texts(language)
    tournament = Tournament(1, 7, ID, language, ID - 1, SEOTDA.with_rules(cards=5), 10**9, "fast", 0)
    for number in range(60):
        tournament = sign_up.enter(tournament, Person(ID + number, f"{number:02}{name}", "user", language))
    playing = replace(sign_up.start(tournament, Random(1)), threads={n: ID + n for n in range(1, 16)})
    playing = playing.with_entrants(
        each._replace(absent=True, has_clicked=True, stack=123_456 + each.seat) for each in playing.entrants
    )
    late = places.knock_out(playing, [each._replace(gave_up=True) for each in playing.entrants[2:]])
    ended = [replace(each, status="finished", ending="divided") for each in (playing, late)]
    messages = [standings_message(each, t) for each in (tournament, playing, late, *ended)]
    messages += [write(each, t) for each in ended for write in (closing_message, last_result_message)]
    for message in messages:
        assert len(message.content) <= 2000
        assert len(set(re.findall(r"\d\d(?=[…가]|\\\*)|<@\d+>", message.content)) - {f"<@{ID - 1}>"}) == 60
    assert len(directions_message(playing, playing.entrants, True, t).content) <= 2000
    assert caplog.records == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["Maximilian Wolfgang von Habsburg", "🙂", "محمد"])
def test_the_podium_shows_who_gave_up_whatever_their_name(language, name):
    def podium(gave_up):
        first = Entrant(Person(1, "Mina", "mina", language), stack=10_000, has_clicked=True)
        second = Entrant(Person(2, name, "max", language), has_clicked=True, gave_up=gave_up, out=1)
        ended = Tournament(1, 7, ID, language, 1, SEOTDA, 0, "fast", 0, status="finished", ending="won")
        return closing_message(replace(ended, entrants=(first, second)), Texts(language)).picture

    assert podium(True).draw() != podium(False).draw()
    assert {"en": "gave up", "ko": "기권", "ru": "сдаётся"}[language] in podium(True).alt


async def test_start_is_refused_with_the_reason_if_a_table_is_in_the_way_and_threads_have_been_forbidden(
    harness,
):
    channel = harness.discord.channel()
    mina, boris, host = map(channel.member, ("mina", "boris", "host"))
    await harness.slash(mina, "tournament open", game="seotda", fee=100)
    for member in mina, boris:
        await harness.press(member, "Enter")
    (sheet,) = [each for each in channel.messages if "Entrants" in each.content]
    await harness.slash(host, "seotda")
    channel.deny("create_public_threads")
    refusal = (await done(mina.click(sheet, buttons_of(sheet)["Start"]))).message
    assert "until the table in this channel has closed" in refusal.content
    assert "Create Public Threads" in refusal.content and statuses(harness) == ["sign-up"]


async def test_sixty_entrants_stay_within_discords_limits_and_the_standings_are_edited_sparingly(harness):
    crowd = Crowd(harness, entrants=60, all_in=1)
    await crowd.play(seconds=45)
    assert len(crowd.channel.threads) == 10 and harness.discord.rest.rate_limited == []
    gaps = crowd.seconds_between_edits()
    assert len(gaps) >= 2 and min(gaps) >= 5


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        ("create_public_threads", "Create Public Threads"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_without_a_permission_for_threads_it_says_which_and_takes_one_table(harness, denied, named):
    channel = harness.discord.channel()
    channel.deny(denied)
    await start(harness, 7, channel)
    await asyncio.sleep(9)
    assert f"the permission **{named}** here" in str(harness.requests("POST", "/interactions/*")[0].body)
    assert harness.sql("SELECT count(*) FROM tournament_entries") == [(6,)]
    assert channel.threads == [] and "your turn" in channel.text


async def test_a_thread_is_asked_for_again_and_deleted_standings_are_posted_again(harness):
    harness.fault("POST", "/channels/*/threads", status=503)
    channel = (await start(harness, 7))[0].channel
    harness.discord.backend.delete_message(channel.id, channel.messages[0].id)
    await asyncio.sleep(20)
    assert ["your turn" in thread.text for thread in channel.threads] == [True, True]
    (standings,) = [each for each in channel.messages if "Still in" in each.content]
    assert all(f"<#{thread.id}>" in standings.content for thread in channel.threads)


async def test_the_players_of_a_deleted_thread_are_sent_to_a_new_one(harness):
    channel = (await start(harness, 7))[0].channel
    await asyncio.sleep(9)
    lost, kept = channel.threads
    harness.discord.backend.delete_channel(lost.id)
    await asyncio.sleep(9)
    new = channel.threads[-1]
    assert new.id not in (lost.id, kept.id) and "your turn" in new.text
    assert channel.text.count("<@") == 4 and f"your table is now <#{new.id}>" in channel.text


@pytest.mark.parametrize("entrants", [2, 7])
@pytest.mark.parametrize("loss", ["deleted", "hidden"])
async def test_losing_the_main_channel_cancels_and_refunds(harness, entrants, loss):
    channel = (await start(harness, entrants))[0].channel
    if loss == "deleted":
        harness.discord.backend.delete_channel(channel.id)
    else:
        harness.fault("*", f"/channels/{channel.id}/*", times=None, status=403, code=50001)
        harness.fault("*", "/webhooks/*", times=None, status=403, code=50001)
    await asyncio.sleep(30)
    assert (statuses(harness), balances(harness)) == (["cancelled"], {10_000})
    assert (
        harness.sql("SELECT * FROM tables")
        == harness.sql("SELECT id FROM tournaments WHERE state NOT NULL")
        == []
    )


async def test_a_podium_whose_reply_was_lost_is_posted_once(harness):
    mina, boris = await start(harness, 2)
    await harness.slash(boris, "tournament status")
    question = (await harness.press(mina, "Give up")).message
    harness.fault("POST", "/channels/*/messages", status=503, carried_out=True)
    await done(mina.click(question, buttons_of(question)["Give up"]))
    await asyncio.sleep(20)
    assert sum("wins the tournament" in each.content for each in mina.channel.messages) == 1
    assert (statuses(harness), balances(harness)) == (["finished"], {9900, 10_100})


async def test_a_long_wait_for_threads_is_kept_to_and_told_and_costs_nobody_a_turn(harness):
    harness.fault("POST", "/channels/*/threads", status=429, retry_after=400, only=is_second_thread)
    channel = (await start(harness, 7))[0].channel
    await asyncio.sleep(390)
    assert len(harness.requests("POST", "/channels/*/threads")) == 2 and harness.hands() == []
    assert sum("making me wait" in each.content for each in channel.messages) == 1
    await asyncio.sleep(28)
    assert ["your turn" in each.text and "level 1" in each.text for each in channel.threads] == [True, True]


def is_second_thread(request):
    return "2" in request.body["name"]


async def test_the_threads_are_archived_after_their_last_messages(harness):
    organiser, *_ = await start(harness, 7)
    channel = organiser.channel
    await asyncio.sleep(9)
    await harness.slash(channel.member("admin", manage_guild=True), "tournament cancel")
    await asyncio.sleep(10)
    assert [thread.model.thread_metadata.archived for thread in channel.threads] == [True, True]
    assert not any(buttons_of(message) for thread in channel.threads for message in thread.messages)

"""The daily deal, below Discord: its hands, its score, its one try and its ranking."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bot.games.catalog import GAMES
from bot.i18n import Refusal
from bot.solo.daily import Daily
from bot.solo.daily_hands import answer_to
from bot.state.solo import YOU
from bot.state.table import Person
from bot.store import bans, daily_scores, daily_tries
from bot.store.days import Calendar
from bot.store.db.connection import Session
from bot.store.economy import accounts
from bot.store.privacy import erasure, expiry, export, purge
from tests.support.solo_players import always_fold, finish, hard_by_the_buttons

HOUR, DAY, SERVER = 3600, 86_400, 7
UTC, SEOUL, HONOLULU = Calendar(), Calendar("Asia/Seoul"), Calendar("Pacific/Honolulu")
MINA, BORIS, OLGA = [
    Person(number, name, name, "en") for number, name in enumerate(("mina", "boris", "olga"), 1)
]


@cache
def dealt(game, seed=1):
    return Daily(GAMES[game]).start(UTC, 10 * DAY, Random(seed))


def test_two_members_get_the_same_mix_of_answers_in_another_order_with_other_cards():
    deals = dealt("seotda"), dealt("seotda", 2)
    mine, yours = [[answer_to(hand.view).name for hand in daily.hands] for daily in deals]
    assert Counter(mine) == Counter(yours) == {"FOLD": 3, "STAY": 4, "BET": 3} and mine != yours
    assert not {hand.steps[0] for hand in deals[0].hands} & {hand.steps[0] for hand in deals[1].hands}


@pytest.mark.parametrize("game", GAMES)
def test_solved_play_scores_well_though_it_loses_hands_and_folding_earns_only_the_three_right_folds(game):
    solved = finish(dealt(game), hard_by_the_buttons, Random(1))
    assert solved.score >= 95 and any(YOU not in hand.view.result.winners for hand in solved.hands)
    assert finish(dealt(game), always_fold, Random(1)).score == 30


def test_the_run_grows_with_each_finished_day_and_ends_with_a_missed_or_unfinished_one():
    unfinished = replace(dealt("seotda"), run=4)
    finished = replace(unfinished, points=(10,) * 10)
    assert [finished.run_on(11, UTC), finished.run_on(12, UTC), unfinished.run_on(11, UTC)] == [4, 0, 0]


def test_a_date_that_a_change_of_zone_skips_does_not_end_a_run():
    moved = HONOLULU.moved_to("Asia/Seoul", 10 * DAY + 12 * HOUR)
    next_day = moved.day_of(moved.tomorrow(10 * DAY + 12 * HOUR).timestamp())
    assert next_day == 12
    assert replace(dealt("seotda"), run=4, points=(10,) * 10).run_on(next_day, moved) == 4


async def may_try(db, calendar, now):
    return await db.read(daily_tries.next_try, MINA.id, "seka", calendar, now) is None


async def test_a_server_where_it_is_tomorrow_already_gives_no_second_try(db):
    await db.write(daily_tries.use, MINA.id, "seka", UTC, 10 * DAY + 20 * HOUR)
    assert not await may_try(db, SEOUL, 10 * DAY + 21 * HOUR)
    assert await may_try(db, SEOUL, 11 * DAY)


async def test_a_server_where_it_is_still_that_day_gives_no_second_try(db):
    await db.write(daily_tries.use, MINA.id, "seka", UTC, 10 * DAY + 20 * HOUR)
    assert await may_try(db, UTC, 11 * DAY)
    assert not await may_try(db, HONOLULU, 11 * DAY + 9 * HOUR)
    assert await may_try(db, HONOLULU, 11 * DAY + 10 * HOUR)


async def test_a_try_outlives_a_deletion_and_goes_by_itself_within_days(db):
    await db.write(daily_tries.use, MINA.id, "seka", UTC, 10 * DAY)
    await db.write(erasure.erase, MINA.id, None, 10 * DAY)
    await expiry.run(db, 10 * DAY + HOUR)
    with pytest.raises(Refusal):
        await db.write(daily_tries.use, MINA.id, "seka", UTC, 10 * DAY + HOUR)
    await expiry.run(db, 15 * DAY)
    assert await db.read(daily_tries.latest, MINA.id) == {}


async def enter(db, *scores):
    for person, score in zip((MINA, BORIS, OLGA), scores, strict=False):
        await db.write(daily_scores.enter, SERVER, "seka", 10, person, score)


async def ranked(db, asker=MINA, leaders=10):
    ranking = await db.read(daily_scores.ranking, SERVER, "seka", 10, asker.id, leaders)
    return [(entry.place, entry.name) for entry in ranking.entries]


async def test_equal_scores_share_a_place_and_a_member_below_the_leaders_sees_their_own(db):
    await enter(db, 40, 90, 90)
    assert await ranked(db) == [(1, "boris"), (1, "olga"), (3, "mina")]
    assert await ranked(db, leaders=1) == [(1, "boris"), (3, "mina")]


async def test_someone_taken_off_the_leaderboard_is_not_ranked_even_after_deleting_their_data(db):
    await db.write(accounts.open_account, SERVER, BORIS, 0)
    await db.write(Session.run, "UPDATE accounts SET ranked = FALSE WHERE kind = 'member'")
    await enter(db, 40, 90)
    assert await ranked(db) == [(1, "mina")]
    await db.write(erasure.erase, BORIS.id, None, 0)
    await enter(db, 40, 90)
    assert await ranked(db) == [(1, "mina")]


async def test_a_member_is_off_the_ranking_for_as_long_as_they_are_banned(db):
    await enter(db, 40, 90)
    await db.write(bans.set_banned, SERVER, BORIS.id, True)
    assert await ranked(db, BORIS) == [(1, "mina")]
    await db.write(bans.set_banned, SERVER, BORIS.id, False)
    assert await ranked(db) == [(1, "boris"), (2, "mina")]


async def test_a_score_is_exported_and_goes_with_its_member_or_its_server(db):
    await enter(db, 40, 90)
    (score,) = (await export.everything_about(db, MINA.id))["daily_deal_rankings"]
    assert (score["server_id"], score["day"], score["score"]) == ("7", "1970-01-11", 40)
    await db.write(erasure.erase, MINA.id, SERVER, 0)
    assert await ranked(db) == [(1, "boris")]
    await purge.run(db, SERVER)
    assert await ranked(db) == []

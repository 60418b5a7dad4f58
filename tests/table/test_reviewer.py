"""Which hands can be reviewed, and how members share the reviewer."""

import asyncio
import threading
from random import Random

import pytest

from bot.computer import Level, review_hand
from bot.games import seka
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.store.play import old_hands, reviewable
from bot.store.privacy import purge
from bot.table import reviewer as reviewing
from bot.table.computer_moves import think
from bot.table.reviewer import Reviewer
from tests.support.bank import GUILD
from tests.support.playing import refused, seka_hand
from tests.support.tables import BORIS, CHO, MINA, with_tables

SEKA, TERMS = Setup(seka.GAME, seka.Rules()), Terms((5000, 5000), 100, 100)


def hand_of(decisions):
    """What the reviewer takes for a hand of Seka in which the opener decides that many times."""
    matches = [Move(1, "match"), Move(0, "match")] * (decisions - 1)
    return SEKA, TERMS, [seka.Rules().pack, Move(0, "bet", 100), *matches, Move(1, "fold")], 0


@pytest.fixture
async def busy_worker():
    """Holds the reviewer's thread until it is set."""
    released = threading.Event()
    reviewing._WORKER.submit(released.wait, 20)
    yield released
    released.set()


async def test_the_reviewer_gives_the_engines_review_and_refuses_a_hand_in_play():
    assert await Reviewer().review(1, *hand_of(2)) == review_hand(*hand_of(2))
    with refused("review-in-play"):
        await Reviewer().review(1, SEKA, TERMS, hand_of(2)[2][:-1], 0)


async def test_a_member_has_one_review_at_a_time_and_computers_do_not_wait_for_it(busy_worker, monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_WAITING", 2)
    reviewer = Reviewer()
    waiting = [asyncio.create_task(reviewer.review(member, *hand_of(1))) for member in (1, 2)]
    await asyncio.sleep(0)
    with refused("review-one-at-a-time"):
        await reviewer.review(1, *hand_of(2))
    with refused("review-busy"):
        await reviewer.review(3, *hand_of(2))
    await think(seka_hand("AS KS 10S", "6H 7D 8C").hand, 0, Level.EASY, Random(1))
    assert not any(task.done() for task in waiting)

    busy_worker.set()
    await asyncio.gather(*waiting)
    assert len((await reviewer.review(1, *hand_of(2))).decisions) == 2


async def test_a_short_review_overtakes_a_long_one(busy_worker):
    reviewer = Reviewer()
    long, short = (asyncio.create_task(reviewer.review(size, *hand_of(size))) for size in (4, 1))
    await asyncio.sleep(0)
    busy_worker.set()
    await short
    assert not long.done()
    await long


async def find(tables, hand_id, person, guild_id=GUILD):
    return await tables.db.read(reviewable.find, guild_id, hand_id, person.id)


@with_tables
async def test_a_hand_is_refused_in_another_server_and_when_it_was_void(tables):
    await tables.seat(MINA, BORIS)
    await tables.deal()
    await tables.play(MINA, "die")
    assert (await find(tables, 1, BORIS)).seat == 1
    with refused("review-only-the-last"):
        await find(tables, 1, BORIS, GUILD + 1)
    await tables.deal()
    await tables.table.void("admin")
    with refused("story-void"):
        await find(tables, 2, BORIS)


@with_tables
async def test_a_tournament_hand_is_kept_until_the_members_next_one_ends(tables):
    await tables.start_tournament(2)
    with refused("review-in-play"):
        await find(tables, 1, MINA)
    await tables.fold_out(tables.table)
    with refused("review-not-dealt-in"):
        await find(tables, 1, CHO)
    await tables.next_hand()
    await tables.restart()
    hand = await find(tables, 1, MINA)
    assert hand.in_tournament and [step.action for step in hand.steps[1:]] == ["die"]

    await tables.fold_out(tables.table)
    with refused("review-only-the-last"):
        await find(tables, 1, MINA)
    assert await tables.db.read(reviewable.last_hand, GUILD, MINA.id) == (2, True)


@pytest.mark.parametrize("why", ["age", "purge"])
@with_tables
async def test_a_last_hand_goes_with_old_moves_and_with_its_servers_data(tables, why):
    await tables.seat(MINA)
    await tables.table.add_computer(MINA.id, Level.EASY, "Computer")
    await tables.deal()
    await tables.play(MINA, "die")
    await tables.table.leave(MINA.id)
    await old_hands.drop_detail(tables.db, tables.now() - 60)
    assert tables.sql("SELECT user_id FROM last_hands") == [(MINA.id,)]
    await (
        old_hands.drop_detail(tables.db, tables.now() + 1) if why == "age" else purge.run(tables.db, GUILD)
    )
    assert tables.sql("SELECT * FROM last_hands") == []

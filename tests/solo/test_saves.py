"""A hand against computers is saved once for each click, and goes after a year without use."""

import asyncio
import threading
from random import Random

import pytest

from bot.computer import Level
from bot.games import seka
from bot.games.moves import Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.i18n import Refusal
from bot.solo.saves import advance
from bot.solo.turns import computer_at, play_on, review_of
from bot.state.solo import YOU, SoloHand
from bot.state.table import Person
from bot.store import last_use, member_settings, solo_saves
from bot.store.days import Calendar
from bot.store.economy import accounts
from bot.store.privacy import erasure, expiry, export
from bot.table.computer_moves import think
from bot.table.reviewer import Reviewer
from tests.support.playing import refused, seka_hand

MINA, BORIS, DAY = 1, 2, 86_400
FOLD = Move(YOU, "fold")


def deal(save):
    start = SoloHand(Setup(seka.GAME, seka.Rules()), Terms((5000, 5000), 100, 100))
    return save._replace(hands=(play_on(start, computer_at(Level.EASY, Random(1)), Random(1)),))


def making(move):
    return lambda save: save._replace(hands=(play_on(save.hands[0].then(move), None, Random(1)),))


async def test_a_saved_hand_comes_back_with_the_same_cards_and_moves(db):
    dealt = await advance(db, MINA, "seka", 0, deal)
    folded = await advance(db, MINA, "seka", dealt.step, making(FOLD))
    assert await db.read(solo_saves.load, MINA, "seka") == folded
    assert folded.hands[0].hand.stacks == (4900, 5100)


async def test_of_two_clicks_at_once_only_one_counts(db):
    both = await asyncio.gather(*[advance(db, MINA, "seka", 0, deal) for _ in "ab"], return_exceptions=True)
    saved, refused = both
    assert isinstance(refused, solo_saves.OldClick)
    assert await db.read(solo_saves.load, MINA, "seka") == saved


async def test_a_tables_computer_moves_while_a_slow_deal_is_drawn_for_someone_alone(db):
    started, released = threading.Event(), threading.Event()

    def slow_deal(save):
        started.set()
        released.wait(20)
        return deal(save)

    drawing = asyncio.create_task(advance(db, MINA, "seka", 0, slow_deal))
    await asyncio.to_thread(started.wait, 20)
    await think(seka_hand("AS KS 10S", "6H 7D 8C").hand, 0, Level.EASY, Random(1))
    finished, _ = await asyncio.wait([drawing], timeout=0.2)
    released.set()
    await drawing
    assert not finished


async def test_someone_alone_has_one_review_at_a_time_and_none_is_kept(db):
    dealt = await advance(db, MINA, "seka", 0, deal)
    (hand,) = (await advance(db, MINA, "seka", dealt.step, making(FOLD))).hands
    reviewer = Reviewer()
    first = asyncio.create_task(review_of(hand, MINA, reviewer))
    await asyncio.sleep(0)
    with refused("review-one-at-a-time"):
        await review_of(hand, MINA, reviewer)
    review, again = await first, await review_of(hand, MINA, reviewer)
    assert again == review and again is not review


async def test_a_move_that_the_rules_refuse_saves_nothing(db):
    dealt = await advance(db, MINA, "seka", 0, deal)
    with pytest.raises(Refusal):
        await advance(db, MINA, "seka", dealt.step, making(Move(YOU, "reveal")))
    assert await db.read(solo_saves.load, MINA, "seka") == dealt


async def test_a_button_from_before_a_deletion_fits_no_later_hand(db):
    before = await advance(db, MINA, "seka", 0, deal)
    await db.write(erasure.erase, MINA, None, 0)
    await advance(db, MINA, "seka", 0, deal)
    with pytest.raises(solo_saves.OldClick):
        await advance(db, MINA, "seka", before.step, making(FOLD))


async def test_the_export_never_shows_a_computers_hidden_cards(db):
    dealt = await advance(db, MINA, "seka", 0, deal)
    own, hidden = dealt.hands[0].hand.cards
    await advance(db, MINA, "seka", dealt.step, making(FOLD))
    (events,) = (await export.everything_about(db, MINA))["played_alone"]["seka"]["finished_hands"]
    cards = {code for event in events for code in event["cards"]}
    assert cards == {card.code for card in own} and not cards & {card.code for card in hidden}


async def test_it_goes_after_a_year_without_use_and_so_do_the_settings_of_someone_in_no_server(db):
    for user_id in MINA, BORIS:
        await advance(db, user_id, "seka", 0, deal)
        await db.write(member_settings.change, user_id, ping="never")
    await db.write(accounts.open_account, 7, Person(BORIS, "boris", "boris", "en"), 0)
    await expiry.run(db, 0)
    await db.write(last_use.renew, BORIS, Calendar().day_of(100 * DAY))

    assert await expiry.run(db, 365 * DAY) == 0
    assert await expiry.run(db, 366 * DAY) == 1
    assert not await db.read(erasure.has_data, MINA, None)
    assert (await db.read(solo_saves.load, BORIS, "seka")).hands

    assert await expiry.run(db, 466 * DAY) == 1
    assert not (await db.read(solo_saves.load, BORIS, "seka")).hands
    assert (await db.read(member_settings.of, BORIS))[BORIS].ping == "never"

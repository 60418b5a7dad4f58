"""What a hand adds to its players' albums, as it ends or from the hands that an earlier release stored."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.games.cards import Card
from bot.games.moves import Event
from bot.games.setup import Setup
from bot.reference.catalog import BOOKS
from bot.store.db.connection import Session
from bot.store.db.database import Database
from bot.store.play import albums, codec
from bot.store.play.albums import NEVER_DEALT, Album, Entry

log = logging.getLogger(__name__)

BATCH = 20
"""Old hands in one transaction, which tables have to wait for."""
PAUSE = 0.02


class _Deal(NamedTuple):
    cards: tuple[Card, ...]
    possible: Counter[str]
    """In how many ways each hand could have come."""


def add_hand(tx: Session, hand_id: int, setup: Setup, events: Sequence[Event]) -> None:
    for seat, account_id, won in albums.players_of(tx, hand_id):
        if entries := entries_of(setup, events, seat, won):
            albums.add(tx, account_id, setup.game.name, entries)


def entries_of(setup: Setup, events: Sequence[Event], seat: int, won: bool) -> Album:
    """Each deal in which the seat got all its cards counts, replays too. A win goes to the last of them."""
    book, album = BOOKS[setup.game.name], Album()
    deals = list(_whole_deals(setup, events, seat))
    for number, (cards, possible) in enumerate(deals, 1):
        made, total = book.topic_of(cards, setup.rules), possible.total()
        for key, ways in possible.items():
            old = album.get(key, NEVER_DEALT)
            dealt, wins, codes = old.dealt, old.won, old.cards
            if key == made:
                counting = setup.game.hand.describe(cards, setup.rules).counting
                dealt, wins = dealt + 1, wins + (won and number == len(deals))
                codes = codes or " ".join(card.code for card in counting)
            album[key] = Entry(dealt, old.by_chance + ways / total, wins, codes)
    return album


def _whole_deals(setup: Setup, events: Sequence[Event], seat: int) -> Iterator[_Deal]:
    book, rules = BOOKS[setup.game.name], setup.rules
    for number, (_, run) in enumerate(groupby(events, lambda event: event.action.startswith("replay-"))):
        deal = list(run)
        parts = [event.cards for event in deal if event.action == "dealt" and event.seat == seat]
        cards = sum(parts, ())
        # A replay is dealt all at once, and may have fewer cards.
        if not cards or (number == 0 and len(cards) < book.hand_size(rules)):
            continue
        if len(parts) == 1:
            yield _Deal(cards, book.count_hands(rules, len(cards)))
            continue
        # Players pay for the last card when their first ones are good, so the odds of a whole hand would
        # make everyone look lucky. These are the odds of that card alone, among those that were unseen.
        held = cards[:-1]
        picks = [event.cards for event in deal if event.action == "shows" and len(event.cards) == 1]
        unseen = set(rules.pack).difference(held, *picks)
        yield _Deal(cards, Counter(book.topic_of((*held, card), rules) for card in unseen))


async def count_backlog(db: Database) -> None:
    """It goes on from wherever a restart left it, and several processes may run it at once."""
    while await db.read(albums.backlog):
        await db.write(_count_some)
        await asyncio.sleep(PAUSE)


def _count_some(tx: Session) -> None:
    for hand_id, saved, story in albums.take_from_backlog(tx, BATCH):
        try:
            setup = codec.load_setup(saved)
            events = codec.load_events(story, setup.game)
        except (ValueError, KeyError, TypeError):
            log.warning("Hand %d cannot be read, and is left out of the albums", hand_id)
        else:
            add_hand(tx, hand_id, setup, events)

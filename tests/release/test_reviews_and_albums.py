"""The hands that each release stored can be reviewed, and fill the albums."""

import pytest

from bot.computer import review_hand
from bot.computer.review.turns import turns_of
from bot.games.catalog import GAMES
from bot.store.db.connection import Session
from bot.store.db.database import Database
from bot.store.play import albums, codec, reviewable
from bot.table import album_counts
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.pages.album import album_message
from bot.ui.pages.review import review_message
from tests.release.released import RELEASES, copy_database

SEATS = """
    SELECT hands.guild_id, hand_id, owner_id, account_id, seat, game, story
    FROM hand_seats JOIN hands ON hands.id = hand_id JOIN accounts ON accounts.id = account_id
    WHERE status = 'done' AND kind = 'member'
"""


@pytest.fixture(params=RELEASES)
async def db(request, tmp_path):
    copy_database(tmp_path / "seotda.db", request.param)
    database = await Database.open(tmp_path / "seotda.db")
    yield database
    await database.close()


async def test_every_stored_hand_is_played_again_as_it_went_and_a_review_fits_in_every_language(db):
    for guild_id, hand_id, user_id, _, seat, game, story in await db.read(Session.run, SEATS):
        hand = await db.read(reviewable.find, guild_id, hand_id, user_id)
        stored = codec.load_events(story, GAMES[game])
        turns = turns_of(*hand[:4])
        assert all(move.seat == seat for _, move in turns)
        if turns:
            seen = [event[:4] for event in turns[-1][0].events]
            assert (
                seen == [event[:4] for event in stored if not event.hidden or event.seat == seat][: len(seen)]
            )
            reviewed = hand
    review = review_hand(*reviewed[:4])
    assert review.decisions
    for language in LANGUAGES:
        sent = await review_message(review, reviewed.setup, Texts(language), ("page",)).to_send()
        assert len(sent.fields["content"]) < 1400


async def test_the_albums_have_each_hand_that_a_member_turned_over_and_as_many_deals_as_chance(db):
    await album_counts.count_backlog(db)
    shown = 0
    for _, _, _, account_id, seat, game, story in await db.read(Session.run, SEATS):
        events = [each for each in codec.load_events(story, GAMES[game]) if each.seat == seat]
        if not any(event.action == "reveals" for event in events):
            continue
        shown += 1
        found = await db.read(albums.of_account, account_id)
        deals = sum(entry.dealt for entry in found[game].values())
        assert deals >= sum(event.action == "reveals" for event in events)
        assert sum(entry.by_chance for entry in found[game].values()) == pytest.approx(deals)
    assert shown > 5
    assert (await album_message(found, game, False, 1, Texts("ru")).picture.png()).startswith(b"\x89PNG")

"""What an album counts, and what it says that chance would deal."""

import pytest

from bot.games import seka, seotda
from bot.games.setup import Setup
from bot.reference.catalog import BOOKS
from bot.store.play import albums, old_hands
from bot.store.privacy import erasure
from bot.table import album_counts
from tests.support.bank import GUILD
from tests.support.playing import seka_hand, seotda_hand
from tests.support.tables import BORIS, MINA, with_tables


def album(playing, seat, game=seotda):
    won = seat in playing.result.winners
    return album_counts.entries_of(Setup(game.GAME, playing.rules), playing.events, seat, won)


def dealt(entries):
    return {key: (entry.dealt, entry.won) for key, entry in entries.items() if entry.dealt}


@pytest.mark.parametrize(("deck", "chance"), [(20, 1 / 190), (40, 6 / 780)])
def test_a_folded_hand_counts_with_the_odds_of_its_own_deck(deck, chance):
    entries = album(seotda_hand("9A 9R", "2A 8A", deck=deck).play("die"), 0)
    assert dealt(entries) == {"seotda-ttaeng-9": (1, 0)}
    assert entries["seotda-ttaeng-9"].by_chance == pytest.approx(chance)
    assert sum(entry.by_chance for entry in entries.values()) == pytest.approx(1)


def test_a_replay_is_another_deal_and_the_win_goes_to_its_cards():
    playing = seotda_hand("4R 9R", "1R 2A").play("pping", "call", "rematch").deal("5A 6A", "3G 8G")
    entries = album(playing.play("pping", "die"), 0)
    assert dealt(entries) == {"seotda-gusa": (1, 0), "seotda-kkeut-1": (1, 1)}
    assert sum(entry.by_chance for entry in entries.values()) == pytest.approx(2)


def test_three_cards_count_only_with_the_third_and_chance_is_for_that_card_among_the_unseen():
    shown = seotda_hand("10A 2A", "1R 6R", thirds="10R 6A", cards=3).play("pick0", "pick0")
    assert album(shown.play("die"), 0) == album(shown.play("die"), 1) == {}
    entries = album(shown.play("pping", "call", "die"), 0)
    assert dealt(entries) == {"seotda-ttaeng-10": (1, 0)}
    # Seventeen cards were unseen. The other 1 had been shown, so only the bright could make ali.
    assert entries["seotda-ttaeng-10"].by_chance == entries["seotda-ali"].by_chance == pytest.approx(1 / 17)


def test_two_cards_dealt_apart_have_the_odds_of_the_second():
    entries = album(seotda_hand("3G", "1R", thirds="8G 2A", deal="apart").play("pping", "call", "die"), 0)
    sampal = entries["seotda-sampal"]
    assert (sampal.dealt, sampal.by_chance) == (1, pytest.approx(1 / 19))


def test_five_cards_count_as_what_the_build_leaves():
    playing = seotda_hand("1G 2A 7A 9A 9R", "1R 2R 3G 4A 10A", cards=5).play("die")
    entries = album(playing, 0)
    assert dealt(entries) == {"seotda-ttaeng-9": (1, 0)} and entries["seotda-ttaeng-9"].cards == "9A 9R"
    assert "seotda-hwang" in entries and "seotda-sampal" not in entries


def test_a_joker_counts_in_the_score_and_in_the_odds():
    plain, wild = (
        album(seka_hand("7C AS AH", "6H 7D 8C", jokers=jokers).play("fold"), 0, seka)
        for jokers in ((), seka.parse_cards("7C"))
    )
    assert (dealt(plain), dealt(wild)) == ({"seka-22": (1, 0)}, {"seka-33": (1, 0)})
    # Any three of four aces, or of four aces and the joker.
    assert [each["seka-33"].by_chance * 7140 for each in (plain, wild)] == pytest.approx([4, 10])


def test_every_hand_that_can_be_dealt_has_a_place_in_the_ranking():
    others = {"seotda": [{"cards": 5, "deck": 40}, {"specials": "none"}, {"specials": "loose"}], "seka": []}
    for name, book in BOOKS.items():
        variants = [book.game.default_rules.changed(**changes) for changes in others[name]]
        for rules in (*book.game.presets.values(), *variants):
            assert book.count_hands(rules, book.hand_size(rules)).keys() <= book.ranking().keys()


async def album_of(tables, person):
    ((account_id,),) = tables.sql("SELECT id FROM accounts WHERE kind = 'member' AND owner_id = ?", person.id)
    return dealt((await tables.db.read(albums.of_account, account_id)).get("seotda", {}))


async def play_before_an_upgrade(tables, hands):
    """Mina is dealt ali in each, and wins every other one. One more hand is then in play."""
    await tables.seat(MINA, BORIS)
    for _ in range(hands):
        await tables.deal("1R 2A", "5A 6A")
        await tables.fold_out(tables.table)
    await tables.deal("1R 2A", "5A 6A")
    tables.sql("DELETE FROM albums")
    tables.sql("INSERT INTO album_backlog VALUES (?)", hands + 1)


@pytest.mark.parametrize("ends_first", [True, False])
@with_tables
async def test_stored_hands_count_once_and_keep_their_cards_until_they_have(tables, monkeypatch, ends_first):
    monkeypatch.setattr(album_counts, "BATCH", 2)
    await play_before_an_upgrade(tables, 4)
    assert await old_hands.drop_detail(tables.db, tables.now() + 1) == 0
    if ends_first:
        await tables.fold_out(tables.table)
    await album_counts.count_backlog(tables.db)
    await tables.fold_out(tables.table)
    assert await old_hands.drop_detail(tables.db, tables.now() + 1) == 4
    await album_counts.count_backlog(tables.db)
    assert await album_of(tables, MINA) == {"seotda-ali": (5, 2)}


@with_tables
async def test_old_hands_bring_back_no_deleted_album_and_an_unreadable_one_is_skipped(tables):
    await play_before_an_upgrade(tables, 2)
    await tables.fold_out(tables.table)
    await tables.table.close(MINA.id)
    await tables.wait(1)
    await tables.db.write(erasure.erase, BORIS.id, GUILD, tables.now())
    tables.sql("UPDATE hands SET story = 'torn' WHERE id = 1")
    await album_counts.count_backlog(tables.db)
    assert await album_of(tables, MINA) == {"seotda-ali": (2, 1)}
    assert tables.sql("SELECT count(*) FROM albums") == [(1,)]

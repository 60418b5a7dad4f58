"""What is kept of random hands of every variant, against what the hands themselves say."""

from collections import defaultdict
from datetime import UTC, datetime

from bot.games import seotda
from bot.games.moves import SHOW_CARDS, Event, Move
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.games.view import view_of
from bot.store import member_data
from bot.store.economy import chip_history, seasons
from bot.store.play import hands, records
from bot.store.play.records import PastHand, Sitter
from bot.store.privacy import export
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.pages.hand_history import replay_message
from tests.support.bank import ADMIN, GUILD, NOON, played_out
from tests.support.random_play import TieProneRng, random_setup, random_terms

ONLOOKER = 100


async def play(bank, rng):
    setup = random_setup(rng)
    terms = random_terms(setup, rng)
    users = rng.sample(range(1, 13), len(terms.stacks))
    hand, hand_id = played_out(setup, terms, rng), await bank.begin(setup, terms, users)
    await bank.end(hand_id, hand)
    return setup, users, hand_id, hand


async def test_a_past_hand_tells_each_member_what_their_view_did_and_no_more(bank):
    rng = TieProneRng(1)
    for user in range(1, 13):
        await bank.grant(user, 10**6)
    for number in range(45):
        _, users, hand_id, hand = await play(bank, rng)
        for seat, user in [(None, ONLOOKER), *enumerate(users[:2])]:
            past = await bank.db.read(records.past_hand, GUILD, hand_id, user)
            assert tuple(past.events) == view_of(hand, seat).events
        assert [ruling.why for ruling in past.rulings] == [showdown.why for showdown in hand.showdowns]
        pages = [replay_message(past, 1, page, Texts(LANGUAGES[number % 3])).embed for page in range(12)]
        assert sum(page.description.count("★") for page in pages) == [
            each.action for each in hand.events
        ].count("wins")


async def test_records_history_and_the_chart_add_up_to_the_hands_played(bank, monkeypatch):
    rng, seen, worths = TieProneRng(2), defaultdict(list), [10_000, 1_010_000]
    for user in range(1, 13):
        await bank.grant(user, 10**6)
    for _ in range(40):
        setup, users, _, hand = await play(bank, rng)
        if 1 in users:
            seat = users.index(1)
            gain = hand.stacks[seat] - hand.terms.stacks[seat]
            shown = [each.shown[seat] for each in hand.showdowns if seat in each.shown]
            seen[setup.game.name].append(
                (seat in hand.result.winners, gain, [hand.describe(cards, setup.rules) for cards in shown])
            )
            worths.append(worths[-1] + gain)

    account, read = await bank.account(1), bank.db.read
    found = await read(records.of_account, account.id)
    assert {record.game for record in found} == {"seotda", "seka"}
    for record in found:
        wins, gains, holdings = zip(*seen[record.game], strict=True)
        best = max([each for some in holdings for each in some], key=lambda each: each.rank)
        assert (record.played, record.won, record.net) == (len(wins), sum(wins), sum(gains))
        assert record.best_hand == (best.cards, best.name, best.summary if best.tags else None)

    assert [point.worth for point in await read(chip_history.worth_over_time, account.id, 999)] == worths
    latest = [point.worth for point in await read(chip_history.worth_over_time, account.id, 7)]
    assert latest == worths[-len(latest) :]
    movements = await read(chip_history.movements, account.id, 0, 999)
    assert [each.balance for each in movements] == [
        sum(each.change for each in movements[place:]) for place in range(len(movements))
    ]
    assert await read(chip_history.movements, account.id, 3, 4) == movements[3:7]
    monkeypatch.setattr(member_data, "BATCH", 4)
    (server,) = (await export.everything_about(bank.db, 1))["servers"]
    exported = [(each["change"], each["balance"]) async for batch in server["movements"] for each in batch]
    assert exported == [(each.change, each.balance) for each in movements]


def test_a_page_of_a_long_hand_words_only_its_own_lines():
    asked = []

    class CountingTexts(Texts):
        def __call__(self, key, /, **values):
            asked.append(key)
            return super().__call__(key, **values)

    events = [Event("match", 0, chips) for chips in range(1, 12_001)]
    hand = PastHand(
        1,
        "seka",
        datetime.now(UTC),
        False,
        1,
        1,
        [Sitter("mina", 1, 1)] * 2,
        events,
        [],
        id=1,
        was_dealt_in=False,
    )
    text = replay_message(hand, 1, 300, CountingTexts("en")).embed.description
    assert text.endswith(" 9,026") and asked.count("story-move") == 31


async def test_cards_shown_after_a_new_season_has_begun_stay_out_of_its_records(bank):
    setup, terms = Setup(seotda.GAME, seotda.Rules(), stake=10, ante=10, limit=500), Terms((500,) * 2, 10, 10)
    hand = setup.game.hand(setup.rules, terms).deal(setup.rules.pack).play(Move(0, "die"))

    async def won_by_a_fold():
        hand_id = await bank.begin(setup, terms, [1, 2])
        await bank.end(hand_id, hand)
        return hand_id

    async def best_after_showing(hand_id):
        await bank.db.write(hands.finish, hand_id, hand.play(Move(1, SHOW_CARDS)), NOON)
        (record,) = await bank.db.read(records.of_account, (await bank.account(2)).id)
        return record.best_hand

    old = await won_by_a_fold()
    await bank.db.write(seasons.start, GUILD, 2, 10_000, ADMIN, NOON)
    new = await won_by_a_fold()
    assert await best_after_showing(old) is None
    assert (await best_after_showing(new)).cards == hand.cards[1]

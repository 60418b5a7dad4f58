"""Every screen of chips, records, settings and privacy in each language, at its longest."""

import re
from datetime import UTC, datetime

import pytest

from bot.games import seka
from bot.games.moves import Event
from bot.i18n import phrase
from bot.store.economy.chip_history import Movement
from bot.store.economy.leaderboard import Ranking, Standing
from bot.store.economy.ledger import MAX_BALANCE, Reason
from bot.store.play.hand_history import Ruling
from bot.store.play.records import PastHand, Sitter
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.pages import chips, hand_history, leaderboard
from bot.ui.pages.paging import Page
from tests.support.guild import answer, labels_of, text_of

OWN_LETTERS = {"ko": "[가-힣]", "ru": "[а-я]"}


async def tour(guild, locale):
    """Use every command, and return what each answer said."""
    guild.internals.locales[guild.id] = locale
    mina, boris = guild.member("미나", locale=locale, manage_guild=True), guild.member("Борис", locale=locale)
    await guild.seat(mina, boris)
    await guild.deal(mina, "3G 8G", "1R 2A")
    for member, place in ((mina, 2), (boris, 0)):
        await member.click(guild.live, custom_id=guild.live.components[0].children[place].custom_id)
    await guild.deal(mina)
    heard = []
    for command, options in [
        ("chips balance", {}),
        ("chips balance", {"member": boris}),
        ("chips daily", {}),
        ("chips daily", {}),
        ("chips give", {"member": boris, "amount": 21}),
        ("chips give", {"member": boris, "amount": 99_999}),
        ("admin grant", {"member": mina, "amount": 3}),
        ("admin take", {"member": mina, "amount": 1}),
        ("admin void", {}),
        ("chips top", {}),
        ("chips top", {"by": "winnings"}),
        ("chips top", {"season": 7}),
        ("chips refill", {}),
        ("chips history", {}),
        ("stats", {}),
        ("hands", {}),
        ("hands", {"number": 1}),
        ("admin settings", {}),
        ("admin language", {"language": "auto"}),
        ("admin chips", {"daily": 0}),
        ("admin gifts", {"allowed": True, "cap": 500}),
        ("admin stakes", {"most": 1000}),
        ("admin refills", {"times": 2}),
        ("admin leaderboard", {}),
        ("admin channels", {}),
        ("settings", {"ping": "now"}),
        ("admin season", {}),
        ("privacy export", {}),
        ("privacy delete", {}),
    ]:
        result = await guild.slash(mina, command, **options)
        heard.append("\n".join([text_of(answer(result)), *labels_of(answer(result))]))
        if command in ("admin season", "privacy delete"):
            heard.append(text_of(answer(await guild.press(mina, "", answer(result)))))
    return heard


@pytest.mark.parametrize("language", OWN_LETTERS)
async def test_every_command_answers_in_the_players_language(guild, language):
    for text in await tour(guild, language):
        words = re.sub("`[^`]+`|미나|Борис", "", text)
        assert re.search(OWN_LETTERS[language], words), text
        assert not re.search("[a-z]{3}", words.replace("Discord", "")), text


@pytest.mark.parametrize(("count", "word"), [(1, "фишка"), (3, "фишки"), (11, "фишек"), (1021, "фишка")])
def test_russian_counts_chips_in_the_right_form(count, word):
    assert Texts("ru")("balance-own", chips=count).endswith(f" {word}.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_names_and_amounts_fit_uncut(language):
    t, name, now, stack = Texts(language), "*" * 31 + "ש", datetime.now(UTC), 10**9
    cards, points = seka.parse_cards("10S 10H 10D"), phrase("hand-score", points=30)
    showdown = [Event("reveals", seat, cards=cards) for seat in range(12)]
    longest_move = Event("ttadang", 0, stack, forced="time")
    events = [*showdown, *[Event("takes-back", 0, stack)] * 30, *[longest_move] * 60]
    rulings = [Ruling([points] * 12, phrase("why-tie", hand=points))]
    seats = [Sitter(name, stack, 12 * stack, "_" * 32)] * 12
    hand = PastHand(10**9, "seka", now, False, 10**6, stack, seats, events, rulings, 2**63, True)
    leader = Standing(10**6, 1, name, "_" * 32, MAX_BALANCE)
    screens = [
        *[hand_history.replay_message(hand, 2**63, page, t) for page in range(12)],
        *[
            chips.history_message(
                [Movement(now, reason, -MAX_BALANCE, MAX_BALANCE, 10**9, name)] * 11, 2**63, Page(0), t
            )
            for reason in Reason
        ],
        leaderboard.own_board_message(
            leaderboard.Board(1000, True, Ranking.WINNINGS, Page(10**5), [leader] * 11), 2**63, leader, t
        ),
        leaderboard.new_season_message(
            1000, 10**9, [leader._replace(place=1, user_id=user) for user in range(9)], t
        ),
    ]
    for message in screens:
        assert len(message.content) <= 2000
        assert not message.embed or len(message.embed.description.encode("utf-16-le")) // 2 < 4096
        assert all(len(item.custom_id) <= 100 for row in message.rows for item in row)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_most_channels_that_a_server_can_choose_are_all_listed(guild, language):
    owner = guild.member("owner", locale=language.replace("en", "en-US"), manage_guild=True)
    channels = [guild.handle.create_text_channel(f"room-{number}") for number in range(25)]
    await owner.select(answer(await guild.slash(owner, "admin channels")), channels, custom_id="channels")
    for command in ("admin settings", "admin channels"):
        text = text_of(answer(await guild.slash(owner, command)))
        assert all(f"<#{channel.id}>" in text for channel in channels)

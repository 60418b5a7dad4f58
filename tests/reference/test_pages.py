"""Every page, in every language, is whole and fits Discord."""

import re

import pytest
from discord import ui

from bot.games import seka, seotda
from bot.games.setup import Setup
from bot.reference.catalog import BOOKS, TOPICS, book_of
from bot.table.clock import IDLE_SECONDS
from bot.table.schedule import AWAY_SECONDS
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.pages.rules import how_to_play_message, label_of, page_message
from bot.ui.pages.welcome import ranking_picture

TABLES = {
    "no table": None,
    "the most cards": Setup(seotda.GAME, seotda.Rules(deck=40, specials="loose", rematch="auto")),
    "no specials": Setup(seotda.GAME, seotda.Rules(cards=3, specials="none")),
    "five cards": Setup(seotda.GAME, seotda.Rules(cards=5)),
    "svara": Setup(seka.GAME, seka.GAME.presets["svara"]),
    "jokers": Setup(seka.GAME, seka.Rules(jokers=seka.parse_cards("AS 6H"), sixes=True, open_reveal=20)),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_page_fits_discords_limits_uncut(table, language, caplog):
    t = Texts(language)
    for key, topic in TOPICS.items():
        if table and book_of(topic) not in (None, BOOKS[table.game.name]):
            continue
        message = page_message(topic, table, t)
        # Below each limit, since what is clipped ends up exactly at it.
        assert 0 < len(label_of(topic, t)) < 80, key
        # With its title and footer it must fit a plain message, since members can turn embeds off.
        assert 50 < len(message.embed.description) < 1700, key
        assert message.picture is None or len(message.picture.alt) < 1024, key
        assert message.embed.description.count("**") % 2 == 0, key
        buttons, menus = message.rows
        assert 1 <= len(buttons) <= 5, key
        assert len({button.custom_id for button in buttons}) == len(buttons), key
        assert all(isinstance(menu, ui.Select) and len(menu.options) <= 25 for menu in menus), key
    assert caplog.records == []


@pytest.mark.parametrize(("language", "letters"), [("ko", "[가-힣]"), ("ru", "[а-я]")])
def test_every_page_is_translated(language, letters):
    for key, topic in TOPICS.items():
        text = page_message(topic, None, Texts(language)).embed.description
        assert len(re.findall(letters, text)) > len(re.findall("[a-z]", text)), key


def test_every_topic_but_a_bare_score_can_be_reached_by_clicking():
    reached, to_visit = set(), ["seotda"]
    while to_visit:
        reached.add(key := to_visit.pop())
        to_visit += {*TOPICS[key].see, *TOPICS[key].contents} - reached
    assert {key for key in TOPICS if not re.fullmatch(r"seka-\d+", key)} - reached == set()


@pytest.mark.parametrize(
    ("setup", "teaches", "ranks"),
    [
        (Setup(seotda.GAME, seotda.Rules()), "You get two cards.", "38 gwangttaeng"),
        (Setup(seotda.GAME, seotda.Rules(cards=3)), "play any two", "38 gwangttaeng"),
        (Setup(seotda.GAME, seotda.GAME.presets["tazza"]), "one at a time", "38 gwangttaeng"),
        (TABLES["five cards"], "five cards", "Hwang"),
        (TABLES["svara"], "three cards", "34 points"),
    ],
)
def test_how_to_play_teaches_the_tables_variant_and_draws_its_ranking(setup, teaches, ranks):
    assert teaches in how_to_play_message(setup, Texts("en")).content
    assert ranks in ranking_picture(setup.game.name, setup.rules, "en").alt


@pytest.mark.parametrize("language", LANGUAGES)
def test_pages_quote_the_tables_buttons_as_they_are_labelled(language):
    buttons = {
        "table": ["join", "deal", "my-cards"],
        "auto-moves": ["auto-fold", "auto-call"],
        "sitting-out": ["sit-out", "join"],
        "show-cards": ["show-cards"],
        "host": ["house-rules"],
        "pause": ["join"],
        "accept": ["accept"],
        "refill": ["table-refill"],
        "hint": ["hint"],
    }
    t = Texts(language)
    for key, names in buttons.items():
        text = page_message(TOPICS[key], None, t).embed.description
        for name in names:
            assert f"**{t.plain(f'button-{name}')}**" in text, key


def test_the_page_on_time_gives_the_clocks_figures():
    table = Setup(seka.GAME, seka.Rules(), turn_seconds=45)
    text = page_message(TOPICS["time"], table, Texts("en")).embed.description
    for figure in ("45 seconds for a turn", f"{AWAY_SECONDS} seconds a turn", f"{IDLE_SECONDS // 60} idle"):
        assert figure in text

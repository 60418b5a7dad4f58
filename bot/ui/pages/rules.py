"""A page of the rules reference, with buttons and a menu that lead to other pages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from discord import SelectOption, ui

import card_images
from bot.games.house_rules import HouseRules
from bot.games.outcome import Holding
from bot.games.setup import Setup
from bot.i18n import Phrase
from bot.reference.book import RuleBook
from bot.reference.catalog import TOPICS, book_of, books_for, how_to_play
from bot.reference.topic import ChartEntry, Topic, figures_of
from bot.store.guilds import GuildSettings
from bot.ui.core.markup import Markup, lines, small
from bot.ui.core.message import Message, Picture, Row, button, custom_id, embed
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.pages.sharing import share_button

NO_SERVER = GuildSettings()
"""Outside a server, pages and answers give the default figures."""

_MOST_VALUES = 4
"""A house rule with more values is a range of numbers, and its page shows only a few."""


def page_message(topic: Topic, table: Setup | None, t: Texts, server: GuildSettings = NO_SERVER) -> Message:
    """Follows the rules of `table` if it plays the topic's game. Call it in a thread: it may count hands."""
    setup = setup_for(book_of(topic), table, server)
    facts, title = topic.facts(setup.rules), label_of(topic, t)
    house_rules = [name for name in topic.house_rules if name in setup.rules.menu()]
    paragraphs = [
        text_with_figures(topic.text, setup, server, t),
        _other_names(topic, t) if facts.example else None,
        lines(_chart_line(entry, t) for entry in facts.chart),
        *(lines(map(t.say, paragraph)) for paragraph in facts.paragraphs),
        *(_house_rule(setup.rules, name, t) for name in house_rules),
    ]
    picture = example_picture(facts.example, t) if facts.example else None
    return Message(
        embed=embed(title, lines(paragraphs, "\n\n"), footer=rules_footer(setup is table, t)),
        rows=[links([TOPICS[key] for key in topic.see], t, topic), _contents(topic, t)],
        picture=_chart_picture(title, facts.chart, t.plain) if facts.chart else picture,
    )


def how_to_play_message(setup: Setup, t: Texts) -> Message:
    """This table's variant in a phone's screenful, with buttons that lead to the ranking and the rest."""
    game, page = setup.game.name, how_to_play(setup)
    steps = t(f"guide-{game}", variant=Markup(page.key))
    price = t("hand-price", stake=setup.stake, ante=setup.ante)
    more = [
        button(t.plain(f"button-guide-{name}"), custom_id("topic", key))
        for name, key in (("ranking", f"{game}-ranking"), ("betting", f"{game}-betting"), ("rules", page.key))
    ]
    return Message(lines([steps, small(lines([t(f"game-{game}"), price], " · "))]), rows=[more])


def setup_for(book: RuleBook | None, table: Setup | None, server: GuildSettings) -> Setup:
    """The table's setup if it plays that game, and otherwise the one that a new table here would have."""
    game = (book or books_for(table)[0]).game
    return (
        table
        if table and table.game is game
        else Setup(game, game.default_rules).at_stake(server.default_stake)
    )


def text_with_figures(text: Phrase, setup: Setup, server: GuildSettings, t: Texts) -> Markup:
    """A page's or an answer's text, which may use any of these variables and those of `figures_of`."""
    return t(
        text.key,
        **text.values,
        **figures_of(setup),
        starting=server.starting_chips,
        daily=server.daily_chips,
        zone=Markup(server.calendar.zone),
        refill=server.refill_chips,
        refills=server.refills_per_day if server.has_refills else 0,
        gifts="any" if server.gift_cap is None else server.gift_cap,
        least=server.least_stake,
        most=server.most_stake,
        channels=len(server.channels),
    )


def shareable(message: Message, t: Texts, custom_id: str) -> Message:
    return replace(message, rows=[*message.rows, [share_button(custom_id, t)]])


def in_every_language(words: Phrase) -> list[str]:
    return [Texts(language).plain.say(words) for language in LANGUAGES]


def label_of(topic: Topic, t: Texts, beside: Topic | None = None) -> Markup:
    """Its title, with its game's name unless it is shown beside a page on the same game."""
    book, title = book_of(topic), t.plain.say(topic.title)
    if book is None or topic is book.topics[0] or (beside and book_of(beside) is book):
        return title
    return t.plain("reference-label", title=title, game=t(f"game-{book.game.name}"))


def links(topics: Sequence[Topic], t: Texts, beside: Topic | None = None) -> Row:
    return [button(label_of(topic, t, beside), custom_id("topic", topic.key)) for topic in topics]


def rules_footer(are_the_tables: bool, t: Texts) -> Markup:
    return t.plain("reference-table-rules" if are_the_tables else "reference-default-rules")


def example_picture(holding: Holding, texts: Texts) -> Picture:
    t = texts.plain
    draw = partial(
        card_images.hand_png,
        holding.cards,
        t.say(holding.name),
        language=t.language,
        **card_marks(holding, t),
    )
    return Picture(draw, t("reference-alt-hand", hand=holding.name, cards=holding.cards))


def card_marks(holding: Holding | None, t: Texts) -> dict[str, Any]:
    """The arguments that make a picture label some cards and dim those that do not count."""
    if holding is None:
        return {}
    tags = {card: t.plain.say(tag) for card, tag in holding.tags.items()}
    return {"tags": tags, "counting": holding.counting}


def _other_names(topic: Topic, t: Texts) -> Markup:
    return t("reference-names", names=lines(dict.fromkeys(in_every_language(topic.title)), " · "))


def _chart_line(entry: ChartEntry, t: Texts) -> Markup:
    line = t("reference-chart-line", name=entry.name, cards=entry.cards, note=entry.note)
    return lines([line, t.say(entry.odds) if entry.odds else None], " · ")


def _chart_picture(title: str, chart: Sequence[ChartEntry], t: Texts) -> Picture:
    rows = [
        card_images.ChartRow(
            entry.cards, t.say(entry.name), t.say(entry.note), **card_marks(entry.holding, t)
        )
        for entry in chart
    ]
    alt = lines((t("reference-alt-hand", hand=entry.name, cards=entry.cards) for entry in chart), "; ")
    return Picture(partial(card_images.chart_png, title, rows, t.language), alt)


def _house_rule(rules: HouseRules, name: str, t: Texts) -> Markup:
    """Its values in words, with the one in force marked."""
    now, values = getattr(rules, name), rules.menu()[name]
    listed = []
    for value in dict.fromkeys([*(values if len(values) <= _MOST_VALUES else values[:2]), now]):
        words = rules.value_in_words(name, value)
        listed.append(t("reference-item-in-force" if value == now else "reference-item", item=words))
    return lines([t("reference-house-rule", rule=t(f"rule-{name.replace('_', '-')}")), *listed])


def _contents(topic: Topic, t: Texts) -> Row:
    options = [SelectOption(label=label_of(TOPICS[key], t, topic), value=key) for key in topic.contents]
    menu: ui.Select[Any] = ui.Select(
        custom_id=custom_id("topic"), options=options, placeholder=t.plain("reference-more")
    )
    return [menu] if options else []

"""A page of the rules reference, and the ways on from it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from discord import ButtonStyle, SelectOption, ui

import card_images
from bot.games.house_rules import HouseRules
from bot.games.outcome import Holding
from bot.games.setup import Setup
from bot.i18n import Phrase
from bot.reference.book import Entry, Topic
from bot.reference.catalog import TOPICS, book_of, setup_for
from bot.ui.core.markup import Markup, clip, lines
from bot.ui.core.message import Message, Picture, Row, button, custom_id, embed
from bot.ui.core.texts import LANGUAGES, Texts

_MOST_VALUES = 4
"""Of a house rule. One with more is a range of numbers, and a sample tells it."""


def page_message(topic: Topic, table: Setup | None, t: Texts) -> Message:
    """Under the rules of `table` if it plays the topic's game. Counting hands may take a moment."""
    setup = setup_for(topic, table)
    facts, title = topic.facts(setup.rules), label_of(topic, t)
    house_rules = [name for name in topic.house_rules if name in setup.rules.menu()]
    paragraphs = [
        t.say(topic.text_for(setup)),
        _other_names(topic, t) if facts.example else None,
        lines(_chart_line(entry, t) for entry in facts.chart),
        *(lines(map(t.say, paragraph)) for paragraph in facts.paragraphs),
        *(_house_rule(setup.rules, name, t) for name in house_rules),
    ]
    picture = example_picture(facts.example, t) if facts.example else None
    return Message(
        embed=embed(title, lines(paragraphs, "\n\n"), footer=whose_rules(setup is table, t)),
        rows=[links([TOPICS[key] for key in topic.see], t, topic), _contents(topic, t)],
        picture=_chart_picture(title, facts.chart, t.plain) if facts.chart else picture,
    )


def not_found_message(text: str, nearest: Sequence[Topic], t: Texts) -> Message:
    return Message(t("reference-not-found", text=clip(text, 100)), rows=[links(nearest, t)])


def shareable(message: Message, t: Texts, custom_id: str) -> Message:
    share = button(t.plain("reference-share"), custom_id, ButtonStyle.primary)
    return replace(message, rows=[*message.rows, [share]])


def in_every_language(words: Phrase) -> list[str]:
    return [Texts(language).plain.say(words) for language in LANGUAGES]


def label_of(topic: Topic, t: Texts, beside: Topic | None = None) -> Markup:
    """Its title, with its game's name unless that goes without saying."""
    book, title = book_of(topic), t.plain.say(topic.title)
    if book is None or topic is book.topics[0] or (beside and book_of(beside) is book):
        return title
    return t.plain("reference-label", title=title, game=t(f"game-{book.game.name}"))


def links(topics: Sequence[Topic], t: Texts, beside: Topic | None = None) -> Row:
    return [button(label_of(topic, t, beside), custom_id("topic", topic.key)) for topic in topics]


def whose_rules(the_tables: bool, t: Texts) -> Markup:
    return t.plain("reference-table-rules" if the_tables else "reference-default-rules")


def example_picture(holding: Holding, texts: Texts) -> Picture:
    t = texts.plain
    draw = partial(
        card_images.hand_png,
        holding.cards,
        t.say(holding.name),
        tags={card: t.say(tag) for card, tag in holding.tags.items()},
        counting=holding.counting,
    )
    cards = tuple(map(t.card_in_full, holding.cards))
    return Picture(draw, t("reference-alt-hand", hand=holding.name, cards=cards))


def _other_names(topic: Topic, t: Texts) -> Markup:
    return t("reference-names", names=lines(dict.fromkeys(in_every_language(topic.title)), " · "))


def _chart_line(entry: Entry, t: Texts) -> Markup:
    line = t("reference-chart-line", name=entry.name, cards=entry.cards, note=entry.note)
    return lines([line, t.say(entry.odds) if entry.odds else None], " · ")


def _chart_picture(title: str, chart: Sequence[Entry], t: Texts) -> Picture:
    rows = [card_images.ChartRow(entry.cards, t.say(entry.name), t.say(entry.note)) for entry in chart]
    alt = lines((t("reference-alt-hand", hand=entry.name, cards=entry.cards) for entry in chart), "; ")
    return Picture(partial(card_images.chart_png, title, rows), alt)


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

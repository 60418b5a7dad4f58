"""The reply to a question: what answers it, with the way to its page and to the next best answers."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.setup import Setup
from bot.i18n import Phrase, phrase
from bot.reference.book import RuleBook
from bot.reference.catalog import BOOKS, TOPICS, book_of, books_for
from bot.reference.passages import Passage
from bot.reference.search import Answers, Finder
from bot.reference.topic import Topic
from bot.store.guilds import GuildSettings
from bot.ui.core.markup import Markup, clip, fit, lines
from bot.ui.core.message import Message, Row, button, custom_id
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.pages import rules

SHOWN_WHEN_UNSURE = 3
_NEXT_BEST = 3


def build_finder() -> Finder:
    """Takes most of a second, so call it in a thread."""
    return Finder(rules.in_every_language, _in_every_language)


def answer_message(answers: Answers, table: Setup | None, t: Texts, server: GuildSettings) -> Message:
    """Call it in a thread. `answers` must have at least one."""
    best, *others = answers.best_first
    if not answers.is_certain:
        return _unsure_message(answers, table, t, server)
    if best.key in TOPICS:
        page = rules.page_message(TOPICS[best.key], table, t, server)
        others = [each for each in others if each.key not in TOPICS]
        return replace(page, rows=[*page.rows, _next_best(others, answers.game, t)])
    pages = _pages(best, answers.game, table)
    others = [each for each in others if TOPICS.get(each.key) not in pages]
    text = _text(best, answers.game, table, t, server)
    return Message(text, rows=[rules.links(pages, t), _next_best(others, answers.game, t)])


def not_found_message(text: str, t: Texts) -> Message:
    starts = [TOPICS[key] for key in (*BOOKS, "table", "chips", "tournament")]
    return Message(t("reference-not-found", text=clip(text, 100)), rows=[rules.links(starts, t)])


def _unsure_message(answers: Answers, table: Setup | None, t: Texts, server: GuildSettings) -> Message:
    shown, others = answers.best_first[:SHOWN_WHEN_UNSURE], answers.best_first[SHOWN_WHEN_UNSURE:]
    texts = [
        lines(
            [t("reference-question", question=_label(each, t)), _text(each, answers.game, table, t, server)]
        )
        for each in shown
    ]
    pages = list(dict.fromkeys(page for each in shown for page in _pages(each, answers.game, table)))[:5]
    others = [each for each in others if TOPICS.get(each.key) not in pages]
    return Message(
        fit(lines([t("reference-unsure"), *texts], "\n\n")),
        rows=[rules.links(pages, t), _next_best(others, answers.game, t)],
    )


def _pages(passage: Passage, game: RuleBook | None, table: Setup | None) -> Sequence[Topic]:
    """That of the game which was asked about or is being played. With neither, that of each game."""
    game = game or (books_for(table)[0] if table else None)
    return [page for page in passage.pages if book_of(page) is game] or passage.pages


def _text(
    passage: Passage, game: RuleBook | None, table: Setup | None, t: Texts, server: GuildSettings
) -> Markup:
    pages, texts = _pages(passage, game, table), []
    for page in pages:
        setup = rules.setup_for(book_of(page) or game, table, server)
        text = rules.text_with_figures(_phrase(passage), setup, server, t)
        names = passage.house_rules
        if passage.key in TOPICS:
            opening, names = text.partition("\n\n")[0], page.house_rules
            text = Markup(f"{opening} …" if opening.endswith(":") else opening)  # The page has the list.
        if len(pages) > 1 or (table and setup is not table):
            text = t("reference-in-game", game=t(f"game-{setup.game.name}"), answer=text)
        in_force = [
            setup.rules.in_words(name)
            for name in names
            if name in setup.rules.menu() and setup.rules.applies(name)
        ]
        key = "reference-rule-here" if setup is table else "reference-rule-by-default"
        texts += [text, t(key, rules=lines(map(t.say, in_force), " ")) if in_force else None]
    return lines(texts)


def _phrase(passage: Passage) -> Phrase:
    return TOPICS[passage.key].text if passage.key in TOPICS else phrase(f"answer-{passage.key}")


def _label(passage: Passage, t: Texts) -> Markup:
    if passage.key in TOPICS:
        return rules.label_of(TOPICS[passage.key], t)
    return Markup((passage.questions.get(t.language) or passage.questions[LANGUAGES[0]])[0])


def _next_best(passages: Sequence[Passage], game: RuleBook | None, t: Texts) -> Row:
    name = game.game.name if game else ""
    return [button(_label(each, t), custom_id("answer", each.key, name)) for each in passages[:_NEXT_BEST]]


def _in_every_language(passage: Passage) -> str:
    setups = [rules.setup_for(book_of(page), None, rules.NO_SERVER) for page in passage.pages]
    return " ".join(
        rules.text_with_figures(_phrase(passage), setup, rules.NO_SERVER, Texts(language))
        for setup in setups
        for language in LANGUAGES
    )

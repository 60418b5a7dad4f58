"""Every text exists in every language, is used, and fits where it goes."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from bot.games.catalog import GAMES
from bot.ui.core.texts import LANGUAGES, Texts, bundle

ROOT = Path(__file__).parents[2]
TRANSLATIONS = LANGUAGES[1:]
TAKE_AN_ID = {"t", "texts", "_texts", "plain", "phrase", "Refusal", "note", "described"}

# What Discord allows, by the start of a text's id. Anything else may be a whole message.
LIMITS = {
    "slash-": 32,
    "command-": 100,
    "option-": 100,
    "choice-": 100,
    "button-": 80,
    "action-": 80,
    "amount-hint": 100,
    "amount-": 45,
    "host-": 80,
    "panel-title": 45,
    "panel-type": 80,
    "rule-": 100,
    "preset-": 100,
    "": 2000,
}


class References(Visitor):
    def __init__(self, node):
        self.variables, self.messages, self.variants = set(), set(), {}
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)

    def visit_SelectExpression(self, node):
        keys = [variant.key for variant in node.variants]
        self.variants.setdefault(node.selector.id.name, []).extend(
            key.name if isinstance(key, ftl.Identifier) else int(key.value) for key in keys
        )
        self.generic_visit(node)


@cache
def entries(language):
    files = sorted((ROOT / "bot/locales" / language).glob("*.ftl"))
    return [entry for file in files for entry in FluentParser().parse(file.read_text("utf-8")).body]


@cache
def messages(language):
    return {entry.id.name: References(entry) for entry in entries(language) if isinstance(entry, ftl.Message)}


@cache
def source_nodes():
    files = [file for package in ("bot", "cogs") for file in (ROOT / package).rglob("*.py")]
    return [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]


def patterns_of(node):
    """The ids that an expression can be, as regular expressions."""
    if isinstance(node, ast.IfExp):
        return patterns_of(node.body) + patterns_of(node.orelse)
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [re.escape(node.value)]
    if isinstance(node, ast.JoinedStr) and re.match(r"[a-z]+-", str(getattr(node.values[0], "value", ""))):
        return ["".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in node.values)]
    return []


def calls_with_an_id():
    for node in source_nodes():
        if isinstance(node, ast.Call) and node.args:
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            if name in TAKE_AN_ID:
                yield from ((pattern, node) for pattern in patterns_of(node.args[0]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_file_parses_and_no_id_comes_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    ids = [entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message)]
    assert sorted(ids) == sorted(set(ids))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_exactly_the_english_texts(language):
    """But for the names of commands, which are optional. In English those are in the code."""
    assert {key for key in messages(language) if not key.startswith("slash-")} == messages("en").keys()


def test_every_id_in_the_code_has_a_text():
    missing = [
        pattern
        for pattern, _ in calls_with_an_id()
        if not any(map(re.compile(pattern).fullmatch, messages("en")))
    ]
    assert missing == []


def test_every_text_is_used():
    in_code = re.compile("|".join({pattern for node in source_nodes() for pattern in patterns_of(node)}))
    in_texts = {key for references in messages("en").values() for key in references.messages}
    assert [key for key in messages("en") if key not in in_texts and not in_code.fullmatch(key)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_code_gives_each_text_all_its_variables(language):
    for pattern, call in calls_with_an_id():
        given = {keyword.arg for keyword in call.keywords}
        key = pattern.replace("\\", "")
        if key in messages(language) and None not in given:
            assert messages(language)[key].variables <= given, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_variant_of_every_text_fits_discords_limit(language, caplog):
    texts = Texts(language).plain
    for key, references in messages(language).items():
        limit = next(limit for start, limit in LIMITS.items() if key.startswith(start))
        variables = references.variables.union(
            *(messages(language)[m].variables for m in references.messages)
        )
        widest = dict.fromkeys(variables, 1_000_000_000)
        variants = [{name: variant} for name, keys in references.variants.items() for variant in keys]
        for variant in [{}, *variants]:
            assert 0 < len(texts(key, **widest | variant)) <= limit, key
    assert caplog.records == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_value_of_each_house_rule_has_words_of_its_own(game, language):
    rules = game.default_rules
    for name, values in rules.menu().items():
        assert bundle(language).has_message(f"rule-{name.replace('_', '-')}")
        words = {Texts(language).say(type(rules)(**{name: value}).in_words(name)) for value in values}
        assert len(words) == len(values), name

"""The stored format does not follow the names in Python."""

import inspect
import io
import json
import sys
import tokenize
from dataclasses import replace
from types import ModuleType
from typing import NamedTuple

import pytest

from bot.games import seotda
from bot.games.moves import Event
from bot.games.setup import Setup
from bot.i18n import phrase
from bot.state import table as table_state
from bot.store.play import codec
from bot.store.stored_forms import record


def with_names_changed(module, names):
    """The module after a refactoring tool has renamed these identifiers."""
    tokens = tokenize.generate_tokens(io.StringIO(inspect.getsource(module)).readline)
    source = tokenize.untokenize(
        (kind, f"{text}_renamed" if kind == tokenize.NAME and text in names else text)
        for kind, text, *_ in tokens
    )
    changed = ModuleType(module.__name__)
    exec(source, vars(changed))
    return changed


@pytest.mark.parametrize("name", ["hand_id", "away", "totals", "level_rose"])
def test_renaming_a_field_fails_at_once_and_does_not_change_what_is_stored(monkeypatch, name):
    monkeypatch.setitem(sys.modules, table_state.__name__, with_names_changed(table_state, {name}))
    with pytest.raises(TypeError, match=f"differ in {name}, {name}_renamed"):
        with_names_changed(codec, {name})


def test_a_field_keeps_its_stored_name_when_renamed_and_a_new_one_takes_its_default():
    class Stack(NamedTuple):
        owner: int
        chips: int
        frozen: bool = False

    form = record(Stack, "owner amount frozen", renamed={"amount": "chips"})
    assert form.load({"owner": 5, "amount": 70}) == Stack(5, 70, False)
    assert form.dump(Stack(5, 70, True)) == {"owner": 5, "amount": 70, "frozen": True}


def test_a_house_rule_that_is_not_stored_takes_its_default():
    stored = (
        '{"game": "seotda", "rules": {"cards": 3}, "stake": 5, "ante": 0, "limit": 50, "turn_seconds": 15}'
    )
    assert codec.load_setup(stored) == Setup(seotda.GAME, replace(seotda.Rules(), cards=3), 5, 0, 50, 15)


def test_a_history_is_stored_in_exactly_this_form():
    cards, name = seotda.parse_cards("3G 8G"), phrase("hand-a", of=phrase("hand-b", month=3))
    stored = '{"version":3,"data":[["3G","8G"],{"":"hand-a","of":{"":"hand-b","month":3}}]}'
    assert codec.dump_shown_hand(cards, name) == stored
    for each in (stored, stored.replace('"version":3', '"version":2')):
        assert codec.load_shown_hand(each, seotda.GAME) == (cards, name, None)
    events = [Event("dealt", 1, 0, cards, True), Event("call", 0, 250)]
    assert (
        codec.load_events('[["dealt",1,0,["3G","8G"],true],["call",0,250,[],false]]', seotda.GAME) == events
    )
    events += [Event("die", 1, forced="time"), Event("outscored", 1, other=0)]
    assert codec.load_events(codec.dump_events(events), seotda.GAME) == events


def test_a_newer_version_is_refused_and_not_guessed_at():
    with pytest.raises(ValueError, match="newer release"):
        codec.load_table(json.dumps({"version": codec.VERSION + 1, "data": {}}))


def test_a_setup_stored_without_the_rules_on_checks_and_calls_keeps_them_off():
    online = Setup(seotda.GAME, seotda.GAME.presets["online"])
    stored = codec.dump_setup(online)
    for rule in ("only_opener_checks", "no_raise_after_call"):
        stored = stored.replace(f'"{rule}":true,', "")
    assert codec.load_setup(stored) == online.with_rules(only_opener_checks=False, no_raise_after_call=False)

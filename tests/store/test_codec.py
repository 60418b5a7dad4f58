"""The stored format does not follow the names in Python."""

import inspect
import io
import json
import sys
import tokenize
from dataclasses import fields, replace
from types import ModuleType

import pytest

from bot.games import seka, seotda
from bot.games.moves import Event
from bot.games.setup import Setup
from bot.i18n import phrase
from bot.store.play import codec, table_state
from bot.store.play.table_state import Person, Seat, TableState

SETUP = Setup(seka.GAME, seka.Rules(jokers=seka.parse_cards("7C")), 50, 20, 900, 30)
MINA = Seat(Person(5, "민아", "mina", "ko"), 0, away=True, hands_missed=2)
COMPUTER = Seat(Person(-1, "Computer 1", "Computer 1", "en"), 1, "hard")
TABLE = TableState(1, 2, 3, "ru", SETUP, 5, (MINA, COMPUTER), "practice", epoch=4, hand_id=9, players=(MINA,))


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


def test_renaming_the_fields_of_a_table_changes_nothing_that_is_stored(monkeypatch):
    names = {*(field.name for field in fields(TableState)), *Seat._fields, *Person._fields}
    names -= {"name", "setup"}  # These also name things in other modules.
    monkeypatch.setitem(sys.modules, table_state.__name__, with_names_changed(table_state, names))
    renamed_codec, stored = with_names_changed(codec, names), codec.dump_table(TABLE)

    loaded = renamed_codec.load_table(stored)
    assert (loaded.hand_id_renamed, loaded.seats_renamed[0].away_renamed) == (9, True)
    assert renamed_codec.dump_table(loaded) == stored


def test_every_field_of_a_table_and_a_seat_is_stored():
    stored = json.loads(codec.dump_table(TABLE))["data"]
    assert (len(stored), len(stored["seats"][0])) == (len(fields(TableState)), len(Seat._fields))
    assert codec.load_table(codec.dump_table(TABLE)) == TABLE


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

"""The stored form of tables, setups and hand histories. No other code knows the stored names.

Every stored name is spelt out here, and a record whose fields no longer match them fails on import. House
rules are stored under their public names. A missing field or rule takes its default, so a new one needs no
upgrade.

A document is `{"version": n, "data": ...}`, except in version 1, which stored the data alone. To change
anything else in a released format, raise VERSION and keep reading the older ones.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import msgspec

from bot.games.cards import Card
from bot.games.catalog import GAMES
from bot.games.game import Game
from bot.games.moves import Event
from bot.games.setup import Setup
from bot.i18n import Phrase
from bot.state.table import OWN_CHIPS, PRACTICE, BestHand, Person, Seat, Sitting, TableState, TournamentTable
from bot.store.stored_forms import Form, record, tuple_of

VERSION = 3

Json = Any


def dump(data: Json) -> str:
    # msgspec refuses a subclass of str, which a translated name is. The hook still refuses any other type.
    return msgspec.json.encode({"version": VERSION, "data": data}, enc_hook=str.__str__).decode()


def load(text: str) -> tuple[int, Json]:
    document = msgspec.json.decode(text)
    if not (isinstance(document, dict) and "version" in document):
        return 1, document
    if document["version"] > VERSION:
        raise ValueError(f"version {document['version']} was written by a newer release")
    return document["version"], document["data"]


# Setups. Their data is the same in every version.

_AMOUNTS = "stake", "ante", "limit", "turn_seconds"


def dump_setup(setup: Setup) -> str:
    return dump(_setup_data(setup))


@lru_cache(maxsize=256)  # So that tables with the same setup share one.
def load_setup(text: str) -> Setup:
    data = load(text)[1]
    game = GAMES[data["game"]]
    rules = {
        name: _cards(value, game) if isinstance(value, list) else value
        for name, value in data["rules"].items()
    }
    return Setup(game, replace(game.default_rules, **rules), **{name: data[name] for name in _AMOUNTS})


def load_stake_and_ante(text: str) -> tuple[int, int]:
    """For history, which must stay readable even if the setup's rules are not."""
    data = load(text)[1]
    return data["stake"], data["ante"]


@lru_cache(maxsize=256)  # It is saved twice with each hand, and once more in the hand itself.
def _setup_data(setup: Setup) -> Json:
    rules = {name: _value_data(getattr(setup.rules, name)) for name in setup.rules.menu()}
    return {"game": setup.game.name, "rules": rules} | {name: getattr(setup, name) for name in _AMOUNTS}


# Tables


def _best_data(best: BestHand) -> Json:
    return [best.person, _codes(best.cards), _value_data(best.name), best.rank]


_SEATS = tuple_of(
    record(Seat, "person place computer away accepted hands_missed active sitting_out broke may_refill")
)
_TABLE = record(
    TableState,
    """id guild_id channel_id language setup host_id seats bankroll next_place opens_from epoch revision
    changes hand_id hand_number players has_dealt_for_chips voided closing closed advance_moves auto_deal
    paused_until locked removed removed_marks new_host_at stakes_allowed unseated sitting tournament
    removed_by_moderator host_waits_since open_until""",
    renamed={"bankroll": "format", "epoch": "fresh_starts", "revision": "terms_version"},
    setup=Form(_setup_data, lambda data: load_setup(dump(data))),
    seats=_SEATS,
    players=_SEATS,
    unseated=_SEATS,
    sitting=record(Sitting, "hands totals best", best=Form(_best_data, BestHand._make)),
    tournament=record(TournamentTable, "id number level waits_for level_rose gave_up no_shows"),
)


def dump_table(state: TableState) -> str:
    return dump(_TABLE.dump(state))


def load_table(text: str) -> TableState:
    version, data = load(text)
    if version == 1:
        data = _upgrade_table_1(data)
    if version <= 2:
        data = _upgrade_table_2(data)
    if best := data["sitting"]["best"]:  # Its cards can be read only by the table's game.
        who, codes, name, rank = best
        cards = _cards(codes, GAMES[data["setup"]["game"]])
        data["sitting"]["best"] = Person(*who), cards, _value(name), rank
    state: TableState = _TABLE.load(data)
    return state


def _upgrade_table_1(data: Json) -> Json:
    names = ("person", "place", "computer", "away", "accepted", "hands_missed")
    seats = [dict(zip(names, seat, strict=True)) for seat in data["seats"]]
    return data | {
        "setup": msgspec.json.decode(data["setup"]),
        "seats": seats,
        "players": [dict(zip(names, seat, strict=True)) for seat in data["players"]],
        "bankroll": PRACTICE if any(seat["computer"] for seat in seats) else OWN_CHIPS,
        "revision": data["terms"],
        "auto_deal": False,  # Its players sat down to a table that waits for Deal.
        "removed": [],
        "sitting": {"totals": [], "best": None},
    }


def _upgrade_table_2(data: Json) -> Json:
    totals = data["sitting"]["totals"]
    known = {
        who[0]: who for who in (*(who for who, _ in totals), *(seat["person"] for seat in data["players"]))
    }
    places = {seat["person"][0]: seat["place"] for seat in (*data["players"], *data["seats"])}
    return data | {
        "hand_number": data["hand_id"] if data["bankroll"] == OWN_CHIPS else None,
        # Only their ids were kept.
        "removed": [known.get(each, [each, str(each), "", data["language"]]) for each in data["removed"]],
        "sitting": data["sitting"] | {"totals": [[who, net, places.get(who[0])] for who, net in totals]},
    }


# Hand histories. The Fluent ids and variables of their phrases are part of the format.


def dump_events(events: Iterable[Event]) -> str:
    """Only an event between two seats or a forced move has more than five items: the other seat, and why."""
    return dump(
        [
            [each.action, each.seat, each.chips, _codes(each.cards), each.hidden]
            + ([each.other, each.forced] if each.forced else [] if each.other is None else [each.other])
            for each in events
        ]
    )


def load_events(text: str, game: Game) -> list[Event]:
    return [
        Event(action, seat, chips, _cards(codes, game), hidden, *other)
        for action, seat, chips, codes, hidden, *other in load(text)[1]
    ]


def dump_rulings(rulings: Iterable[tuple[Sequence[Phrase], Phrase, Sequence[Phrase | None]]]) -> str:
    """For each showdown: the names of the hands, why the winner won, and any lines with marked cards."""
    return dump(
        [
            [_value_data(names), _value_data(why)] + ([_value_data(marked)] if marked else [])
            for names, why, marked in rulings
        ]
    )


def load_rulings(text: str, game: Game) -> list[tuple[list[Phrase], Phrase, Sequence[Phrase | None]]]:
    return [
        (_value(names), _value(why), [_line(each, game) for each in marked[0]] if marked else ())
        for names, why, *marked in load(text)[1]
    ]


def dump_shown_hand(cards: Sequence[Card], name: Phrase, marked: Phrase | None = None) -> str:
    return dump([_codes(cards), _value_data(name)] + ([_value_data(marked)] if marked else []))


def load_shown_hand(text: str, game: Game) -> tuple[tuple[Card, ...], Phrase, Phrase | None]:
    codes, name, *marked = load(text)[1]
    return _cards(codes, game), _value(name), _line(marked[0], game) if marked else None


def _line(data: Json, game: Game) -> Phrase | None:
    """A phrase in which every list is of cards."""
    if data is None:
        return None
    line: Phrase = _value(data)
    cards = {name: _cards(codes, game) for name, codes in line.values.items() if isinstance(codes, list)}
    return Phrase(line.key, {**line.values, **cards})


def dump_shuffles(shuffles: Iterable[Sequence[Card]]) -> str:
    """Plain text with a pack on each line, since most steps of a hand have none."""
    return "\n".join(" ".join(_codes(pack)) for pack in shuffles)


def load_shuffles(text: str, pack: Sequence[Card]) -> list[list[Card]]:
    by_code = {card.code: card for card in pack}
    shuffles = [line.split() for line in text.splitlines()]
    if any(sorted(codes) != sorted(by_code) for codes in shuffles):
        raise ValueError("a stored shuffle is not a whole pack")
    return [[by_code[code] for code in codes] for codes in shuffles]


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def _cards(codes: list[str], game: Game) -> tuple[Card, ...]:
    return tuple(game.parse_cards(" ".join(codes))) if codes else ()


def _value_data(value: object) -> Json:
    if isinstance(value, Phrase):
        return {"": value.key} | {name: _value_data(each) for name, each in value.values.items()}
    if isinstance(value, tuple | list):
        return [_value_data(each) for each in value]
    return value.code if isinstance(value, Card) else value


def _value(data: Json) -> Any:
    if isinstance(data, dict):
        return Phrase(key=data[""], values={name: _value(each) for name, each in data.items() if name})
    return [_value(each) for each in data] if isinstance(data, list) else data

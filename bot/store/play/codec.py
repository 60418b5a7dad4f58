"""The stored form of tables, setups and hand histories. No other code knows the stored names.

Every name and position is spelt out here, so renaming a field in Python changes nothing on the disk. House
rules are stored under their public names, and a missing one takes its default.

A document is `{"version": n, "data": ...}`, except in version 1, which stored the data alone. To change a
released format, raise VERSION and keep reading the older ones.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from bot.games.cards import Card
from bot.games.catalog import GAMES
from bot.games.game import Game
from bot.games.moves import Event
from bot.games.setup import Setup
from bot.i18n import Phrase
from bot.store.play.table_state import (
    OWN_CHIPS,
    PRACTICE,
    AdvanceMove,
    BestHand,
    Person,
    Seat,
    Sitting,
    TableState,
    Total,
    TournamentTable,
)

VERSION = 3

Json = Any


def dump(data: Json) -> str:
    return json.dumps({"version": VERSION, "data": data}, separators=(",", ":"))


def load(text: str) -> tuple[int, Json]:
    document = json.loads(text)
    if not (isinstance(document, dict) and "version" in document):
        return 1, document
    if document["version"] > VERSION:
        raise ValueError(f"version {document['version']} was written by a newer release")
    return document["version"], document["data"]


# Setups. Their data is the same in every version.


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
    return Setup(
        game=game,
        rules=replace(game.default_rules, **rules),
        stake=data["stake"],
        ante=data["ante"],
        limit=data["limit"],
        turn_seconds=data["turn_seconds"],
    )


def load_stake_and_ante(text: str) -> tuple[int, int]:
    """For history, which must stay readable even if the setup's rules are not."""
    data = load(text)[1]
    return data["stake"], data["ante"]


def _setup_data(setup: Setup) -> Json:
    return {
        "game": setup.game.name,
        "rules": {name: _value_data(getattr(setup.rules, name)) for name in setup.rules.menu()},
        "stake": setup.stake,
        "ante": setup.ante,
        "limit": setup.limit,
        "turn_seconds": setup.turn_seconds,
    }


# Tables


def dump_table(state: TableState) -> str:
    return dump(
        {
            "id": state.id,
            "guild_id": state.guild_id,
            "channel_id": state.channel_id,
            "language": state.language,
            "setup": _setup_data(state.setup),
            "host_id": state.host_id,
            "seats": [_seat_data(seat) for seat in state.seats],
            "bankroll": state.bankroll,
            "next_place": state.next_place,
            "opens_from": state.opens_from,
            "epoch": state.epoch,
            "revision": state.revision,
            "changes": state.changes,
            "hand_id": state.hand_id,
            "hand_number": state.hand_number,
            "players": [_seat_data(seat) for seat in state.players],
            "has_dealt_for_chips": state.has_dealt_for_chips,
            "voided": state.voided,
            "closing": state.closing,
            "closed": state.closed,
            "advance_moves": [[move.seat, move.call_price] for move in state.advance_moves],
            "auto_deal": state.auto_deal,
            "paused_until": state.paused_until,
            "locked": state.locked,
            "removed": [person_data(person) for person in state.removed],
            "removed_marks": state.removed_marks,
            "new_host_at": state.new_host_at,
            "stakes_allowed": state.stakes_allowed,
            "unseated": [_seat_data(seat) for seat in state.unseated],
            "sitting": _sitting_data(state.sitting),
            "tournament": state.tournament and _tournament_data(state.tournament),
        }
    )


def load_table(text: str) -> TableState:
    version, data = load(text)
    if version == 1:
        data = _upgrade_table_1(data)
    if version <= 2:
        data = _upgrade_table_2(data)
    return TableState(
        id=data["id"],
        guild_id=data["guild_id"],
        channel_id=data["channel_id"],
        language=data["language"],
        setup=load_setup(dump(data["setup"])),
        host_id=data["host_id"],
        seats=tuple(map(_seat, data["seats"])),
        bankroll=data["bankroll"],
        next_place=data["next_place"],
        opens_from=data["opens_from"],
        epoch=data["epoch"],
        revision=data["revision"],
        changes=tuple(data["changes"]),
        hand_id=data["hand_id"],
        hand_number=data["hand_number"],
        players=tuple(map(_seat, data["players"])),
        has_dealt_for_chips=data["has_dealt_for_chips"],
        voided=data["voided"],
        closing=data["closing"],
        closed=data["closed"],
        advance_moves=tuple(
            AdvanceMove(seat=seat, call_price=price) for seat, price in data["advance_moves"]
        ),
        auto_deal=data["auto_deal"],
        paused_until=data["paused_until"],
        locked=data["locked"],
        removed=tuple(map(person_from, data["removed"])),
        removed_marks=tuple(data["removed_marks"]),
        new_host_at=data["new_host_at"],
        stakes_allowed=data["stakes_allowed"] and tuple(data["stakes_allowed"]),
        unseated=tuple(map(_seat, data["unseated"])),
        sitting=_sitting(data["sitting"], GAMES[data["setup"]["game"]]),
        tournament=data["tournament"] and _tournament(data["tournament"]),
    )


def _upgrade_table_1(data: Json) -> Json:
    def named(seat: Json) -> Json:
        names = ("person", "place", "computer", "away", "accepted", "hands_missed")
        added = {"active": True, "sitting_out": False, "broke": False, "may_refill": False}
        return dict(zip(names, seat, strict=True)) | added

    seats = [named(seat) for seat in data["seats"]]
    return data | {
        "setup": json.loads(data["setup"]),
        "seats": seats,
        "players": [named(seat) for seat in data["players"]],
        "bankroll": PRACTICE if any(seat["computer"] for seat in seats) else OWN_CHIPS,
        "revision": data["terms"],
        "advance_moves": [],
        "auto_deal": False,  # Its players sat down to a table that waits for Deal.
        "paused_until": None,
        "locked": False,
        "removed": [],
        "unseated": [],
        "sitting": {"hands": 0, "totals": [], "best": None},
        "tournament": None,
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
        "removed_marks": [],
        "new_host_at": None,
        "stakes_allowed": None,
        "sitting": data["sitting"] | {"totals": [[who, net, places.get(who[0])] for who, net in totals]},
        "tournament": data["tournament"]
        and data["tournament"] | {"level_rose": False, "gave_up": [], "no_shows": []},
    }


def _seat_data(seat: Seat) -> Json:
    return {
        "person": person_data(seat.person),
        "place": seat.place,
        "computer": seat.computer,
        "away": seat.away,
        "accepted": seat.accepted,
        "hands_missed": seat.hands_missed,
        "active": seat.active,
        "sitting_out": seat.sitting_out,
        "broke": seat.broke,
        "may_refill": seat.may_refill,
    }


def _seat(data: Json) -> Seat:
    return Seat(
        person=person_from(data["person"]),
        place=data["place"],
        computer=data["computer"],
        away=data["away"],
        accepted=data["accepted"],
        hands_missed=data["hands_missed"],
        active=data["active"],
        sitting_out=data["sitting_out"],
        broke=data["broke"],
        may_refill=data["may_refill"],
    )


def _sitting_data(sitting: Sitting) -> Json:
    best = sitting.best
    return {
        "hands": sitting.hands,
        "totals": [[person_data(total.person), total.net, total.place] for total in sitting.totals],
        "best": best and [person_data(best.person), _codes(best.cards), _value_data(best.name), best.rank],
    }


def _sitting(data: Json, game: Game) -> Sitting:
    totals = tuple(Total(person=person_from(who), net=net, place=place) for who, net, place in data["totals"])
    best = None
    if data["best"]:
        who, codes, name, rank = data["best"]
        best = BestHand(person=person_from(who), cards=_cards(codes, game), name=_value(name), rank=rank)
    return Sitting(hands=data["hands"], totals=totals, best=best)


def _tournament_data(table: TournamentTable) -> Json:
    return {
        "id": table.id,
        "number": table.number,
        "level": table.level,
        "waits_for": table.waits_for,
        "level_rose": table.level_rose,
        "gave_up": table.gave_up,
        "no_shows": table.no_shows,
    }


def _tournament(data: Json) -> TournamentTable:
    return TournamentTable(
        id=data["id"],
        number=data["number"],
        level=data["level"],
        waits_for=data["waits_for"],
        level_rose=data["level_rose"],
        gave_up=tuple(data["gave_up"]),
        no_shows=tuple(data["no_shows"]),
    )


def person_data(person: Person) -> Json:
    return [person.id, person.name, person.username, person.language]


def person_from(data: Json) -> Person:
    return Person(id=data[0], name=data[1], username=data[2], language=data[3])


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

"""The exact JSON of a table and of a tournament. Operators have it on their disks, so it only gains names."""

import json

from bot.games import seka
from bot.games.setup import Setup
from bot.i18n import phrase
from bot.state.table import (
    AdvanceMove,
    BestHand,
    Person,
    Seat,
    Sitting,
    TableState,
    Total,
    TournamentTable,
)
from bot.state.tournament import Entrant, Tournament
from bot.store.play import codec
from bot.store.tournaments.codec import dump_tournament, load_tournament

SETUP = Setup(seka.GAME, seka.Rules(jokers=tuple(seka.parse_cards("7C"))), 50, 20, 900, 30)
MINA, STORED_MINA = Person(5, "민아", "mina", "ko"), '[5, "민아", "mina", "ko"]'
STORED_SETUP = """{"game": "seka", "rules": {"deck": 36, "jokers": ["7C"], "sixes": false, "sevens": false,
    "blind": false, "compare": false, "buy_in": false, "open_reveal": null}, "stake": 50, "ante": 20,
    "limit": 900, "turn_seconds": 30}"""
STORED_SEAT = """{"person": MINA, "place": 3, "computer": "", "away": true, "accepted": true,
    "hands_missed": 2, "active": true, "sitting_out": false, "broke": false, "may_refill": false}"""
STORED_TABLE = """{"id": 1, "guild_id": 2, "channel_id": 3, "language": "ru", "setup": SETUP, "host_id": 5,
    "seats": [SEAT], "bankroll": "own_chips", "next_place": 1, "opens_from": 0, "epoch": 4, "revision": 0,
    "changes": ["ante"], "hand_id": 9, "hand_number": null, "players": [SEAT], "has_dealt_for_chips": false,
    "voided": "", "closing": false, "closed": "", "advance_moves": [[1, 50]], "auto_deal": true,
    "paused_until": 12.5, "locked": false, "removed": [MINA], "removed_marks": ["ab"], "new_host_at": null,
    "stakes_allowed": [10, 40], "unseated": [SEAT], "sitting": {"hands": 6, "totals": [[MINA, -70, 3]],
    "best": [MINA, ["AS", "KS"], {"": "hand-a", "n": 21}, 8]}, "tournament": {"id": 7, "number": 2,
    "level": 1, "waits_for": "", "level_rose": false, "gave_up": [1], "no_shows": []},
    "removed_by_moderator": ["5"], "host_waits_since": 2.5, "open_until": 9.5}"""
STORED_TOURNAMENT = """{"id": 1, "guild_id": 2, "channel_id": 3, "language": "ru", "organiser_id": 5,
    "setup": SETUP, "fee": 100, "pace": "fast", "opened_at": 12.5, "starts_at": null, "thread_obstacle": "",
    "status": "sign-up", "ending": null, "entrants": [{"person": MINA, "computer": "", "stack": 900,
    "table": 0, "seat": 4, "hand_id": null, "absent": false, "has_clicked": false, "just_moved": false,
    "gave_up": false, "out": 0, "gave_up_at": 0, "is_newcomer": false, "has_acted": false}],
    "no_shows": [MINA], "waits_for_channel": false,
    "in_threads": false, "threads": [[1, 77]], "threads_lost": 0, "next_seat": 0, "chips_removed": 0,
    "pause_asked": false, "seconds_played": 0, "seconds_paused": 0, "pauses": 0, "seconds_absent": 0,
    "counted_at": 0, "reminded": false, "night_on": null, "server_prize": 0, "last_champion": null}"""


def document(data, setup):
    data = data.replace("SEAT", STORED_SEAT).replace("MINA", STORED_MINA).replace("SETUP", setup)
    return f'{{"version": 3, "data": {data}}}'


def test_a_table_is_stored_in_exactly_this_form():
    seats = (Seat(MINA, 3, away=True, hands_missed=2),)
    best = BestHand(MINA, tuple(seka.parse_cards("AS KS")), phrase("hand-a", n=21), 8)
    table = TableState(
        *(1, 2, 3, "ru", SETUP, 5, seats),
        fresh_starts=4,
        changes=("ante",),
        hand_id=9,
        players=seats,
        advance_moves=(AdvanceMove(1, 50),),
        paused_until=12.5,
        removed=(MINA,),
        removed_marks=("ab",),
        stakes_allowed=(10, 40),
        unseated=seats,
        sitting=Sitting(6, (Total(MINA, -70, 3),), best),
        tournament=TournamentTable(7, 2, gave_up=(1,)),
        removed_by_moderator=("5",),
        host_waits_since=2.5,
        open_until=9.5,
    )
    stored = document(STORED_TABLE, STORED_SETUP)
    assert json.loads(codec.dump_table(table)) == json.loads(stored)
    assert repr(codec.load_table(stored)) == repr(table)  # A plain tuple would equal a Person.


def test_a_tournament_is_stored_in_exactly_this_form():
    tournament = Tournament(
        *(1, 2, 3, "ru", 5, SETUP, 100, "fast", 12.5),
        entrants=(Entrant(MINA, stack=900, seat=4),),
        no_shows=(MINA,),
        threads={1: 77},
    )
    setup = json.dumps({"version": 3, "data": json.loads(STORED_SETUP)}, separators=(",", ":"))
    stored = document(STORED_TOURNAMENT, json.dumps(setup))
    assert json.loads(dump_tournament(tournament)) == json.loads(stored)
    assert load_tournament(stored) == tournament

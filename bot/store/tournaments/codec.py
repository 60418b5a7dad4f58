"""The stored form of a tournament. As in `bot.store.play.codec`, every stored name is spelt out."""

from functools import lru_cache

from bot.store.play import codec
from bot.store.play.codec import Json
from bot.store.tournaments.state import Entrant, Tournament


def dump_tournament(tournament: Tournament) -> str:
    return codec.dump(
        {
            "id": tournament.id,
            "guild_id": tournament.guild_id,
            "channel_id": tournament.channel_id,
            "language": tournament.language,
            "organiser_id": tournament.organiser_id,
            "setup": codec.dump_setup(tournament.setup),
            "fee": tournament.fee,
            "pace": tournament.pace,
            "opened_at": tournament.opened_at,
            "starts_at": tournament.starts_at,
            "thread_obstacle": tournament.thread_obstacle,
            "status": tournament.status,
            "ending": tournament.ending,
            "entrants": [_entrant_data(entrant) for entrant in tournament.entrants],
            "no_shows": [codec.person_data(person) for person in tournament.no_shows],
            "waits_for_channel": tournament.waits_for_channel,
            "in_threads": tournament.in_threads,
            "threads": list(tournament.threads.items()),
            "threads_lost": tournament.threads_lost,
            "next_seat": tournament.next_seat,
            "chips_removed": tournament.chips_removed,
            "pause_asked": tournament.pause_asked,
            "seconds_played": tournament.seconds_played,
            "seconds_paused": tournament.seconds_paused,
            "pauses": tournament.pauses,
            "seconds_absent": tournament.seconds_absent,
            "counted_at": tournament.counted_at,
        }
    )


@lru_cache(maxsize=64)  # Each of a tournament's tables reads it after every change.
def load_tournament(text: str) -> Tournament:
    version, data = codec.load(text)
    if version == 2:
        data = _upgrade_2(data)
    return Tournament(
        id=data["id"],
        guild_id=data["guild_id"],
        channel_id=data["channel_id"],
        language=data["language"],
        organiser_id=data["organiser_id"],
        setup=codec.load_setup(data["setup"]),
        fee=data["fee"],
        pace=data["pace"],
        opened_at=data["opened_at"],
        starts_at=data["starts_at"],
        thread_obstacle=data["thread_obstacle"],
        status=data["status"],
        ending=data["ending"],
        entrants=tuple(map(_entrant, data["entrants"])),
        no_shows=tuple(map(codec.person_from, data["no_shows"])),
        waits_for_channel=data["waits_for_channel"],
        in_threads=data["in_threads"],
        threads=dict(data["threads"]),
        threads_lost=data["threads_lost"],
        next_seat=data["next_seat"],
        chips_removed=data["chips_removed"],
        pause_asked=data["pause_asked"],
        seconds_played=data["seconds_played"],
        seconds_paused=data["seconds_paused"],
        pauses=data["pauses"],
        seconds_absent=data["seconds_absent"],
        counted_at=data["counted_at"],
    )


def _upgrade_2(data: Json) -> Json:
    """It counted only the present pause, of either kind. One that was asked for begins its allowance now."""
    return data | {
        "entrants": [entrant | {"gave_up_at": 0} for entrant in data["entrants"]],
        "no_shows": [],
        "waits_for_channel": False,
        "in_threads": False,
        "pauses": 0,
        "seconds_paused": 0,
        "seconds_absent": 0 if data["pause_asked"] else data["seconds_paused"],
    }


def _entrant_data(entrant: Entrant) -> Json:
    return {
        "person": codec.person_data(entrant.person),
        "computer": entrant.computer,
        "stack": entrant.stack,
        "table": entrant.table,
        "seat": entrant.seat,
        "hand_id": entrant.hand_id,
        "absent": entrant.absent,
        "has_clicked": entrant.has_clicked,
        "just_moved": entrant.just_moved,
        "gave_up": entrant.gave_up,
        "out": entrant.out,
        "gave_up_at": entrant.gave_up_at,
    }


def _entrant(data: Json) -> Entrant:
    return Entrant(
        person=codec.person_from(data["person"]),
        computer=data["computer"],
        stack=data["stack"],
        table=data["table"],
        seat=data["seat"],
        hand_id=data["hand_id"],
        absent=data["absent"],
        has_clicked=data["has_clicked"],
        just_moved=data["just_moved"],
        gave_up=data["gave_up"],
        out=data["out"],
        gave_up_at=data["gave_up_at"],
    )

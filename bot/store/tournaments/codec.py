"""The stored form of a tournament. As in `bot.store.play.codec`, every stored name is spelt out."""

from functools import lru_cache

from bot.state.tournament import Entrant, Tournament
from bot.store.play import codec
from bot.store.stored_forms import Form, record, tuple_of

_ENTRANT = record(
    Entrant,
    """person computer stack table seat hand_id absent has_clicked just_moved gave_up out gave_up_at
    is_newcomer has_acted""",
)
_TOURNAMENT = record(
    Tournament,
    """id guild_id channel_id language organiser_id setup fee pace opened_at starts_at thread_obstacle status
    ending entrants no_shows waits_for_channel in_threads threads threads_lost next_seat chips_removed
    pause_asked seconds_played seconds_paused pauses seconds_absent counted_at reminded night_on server_prize
    last_champion""",
    setup=Form(codec.dump_setup, codec.load_setup),
    entrants=tuple_of(_ENTRANT),
    threads=Form(lambda threads: list(threads.items()), dict),
)


def dump_tournament(tournament: Tournament) -> str:
    return codec.dump(_TOURNAMENT.dump(tournament))


@lru_cache(maxsize=64)  # Each of a tournament's tables reads it after every change.
def load_tournament(text: str) -> Tournament:
    version, data = codec.load(text)
    if version == 2:
        # It counted only the present pause, of either kind. One that was asked for begins its allowance now.
        data |= {"seconds_paused": 0, "seconds_absent": 0 if data["pause_asked"] else data["seconds_paused"]}
    tournament: Tournament = _TOURNAMENT.load(data)
    return tournament

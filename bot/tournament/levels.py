"""How the stake rises."""

from bot.games.setup import MAX_STAKE
from bot.state.tournament import Pace, Tournament

OPENING_STAKE = 100
STARTING_STACK = 50 * OPENING_STAKE
LEVEL_SECONDS: dict[Pace, int] = {"fast": 180, "normal": 360}


def stake_at(level: int) -> int:
    """100, 150, 200, 300, 400, 600 and so on. The first level is 1."""
    doublings, is_half_step = divmod(level - 1, 2)
    stake = OPENING_STAKE * 3 // 2 if is_half_step else OPENING_STAKE
    return min(stake << doublings, MAX_STAKE)


def level_of(tournament: Tournament) -> int:
    return int(tournament.seconds_played // LEVEL_SECONDS[tournament.pace]) + 1


def seconds_to_next_level(tournament: Tournament) -> float:
    return level_of(tournament) * LEVEL_SECONDS[tournament.pace] - tournament.seconds_played

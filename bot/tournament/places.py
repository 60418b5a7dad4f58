"""Who finishes where."""

from collections.abc import Sequence
from itertools import groupby

from bot.state.tournament import Entrant, Result, Tournament
from bot.tournament import prizes

FEWEST_FOR_A_SERVER_PRIZE = 4


def next_out(tournament: Tournament) -> int:
    return 1 + max((max(entrant.out, entrant.gave_up_at) for entrant in tournament.entrants), default=0)


def knock_out(tournament: Tournament, losers: Sequence[Entrant]) -> Tournament:
    """Put out players who go at the same moment. Each is given with the stack that they began the hand with.

    The larger stack places higher, and equal stacks share. Someone who gave up is placed as of the moment
    when they did, and so below everyone who was still in then.
    """

    def rank(loser: Entrant) -> tuple[bool, int]:
        return not loser.gave_up, loser.stack

    first, order = next_out(tournament), sorted(set(map(rank, losers)))
    return tournament.with_entrants(
        loser._replace(stack=0, hand_id=None, out=loser.gave_up_at or first + order.index(rank(loser)))
        for loser in losers
    )


def has_not_played(entrant: Entrant) -> bool:
    return not (entrant.has_clicked or entrant.computer)


def certain_place(tournament: Tournament, entrant: Entrant) -> int | None:
    """Of someone who is out. None while the withdrawal of a no-show could still change it."""
    above = [
        other
        for other in tournament.entrants
        if not (went := other.out or other.gave_up_at) or went > entrant.out
    ]
    may_change = any(has_not_played(other) or (other.gave_up and not other.gave_up_at) for other in above)
    return None if (may_change or has_not_played(entrant)) and not tournament.is_over else 1 + len(above)


def results(tournament: Tournament) -> list[Result]:
    """Everyone's place and prize once it has finished, best first. Those who tie stay in entering order."""

    def rank(entrant: Entrant) -> tuple[int, int]:
        if entrant.absent and has_not_played(entrant):  # Only in one that version 1.1 finished and paid.
            return 0, 0
        return (1, entrant.out) if entrant.out else (2, entrant.stack)

    ranked = sorted(tournament.entrants, key=rank, reverse=True)
    ties = [len(list(tied)) for _, tied in groupby(ranked, key=rank)]
    places: list[int] = []
    for tied in ties:
        places += [len(places) + 1] * tied
    if tournament.ending == "divided":
        stacks = [entrant.stack for entrant in ranked if not entrant.out]
        paid = prizes.divide_unfinished(tournament.pool, stacks, ties[len(set(stacks)) :])
    else:
        paid = prizes.divide(tournament.pool, ties)
    paid_places = len(prizes.percentages(len(ranked)))
    return [
        Result(entrant, place, prize, placed=place <= paid_places)
        for entrant, place, prize in zip(ranked, places, paid, strict=True)
    ]


def server_prize_winner(tournament: Tournament) -> Entrant | None:
    """Of a finished tournament. Only moves count as playing, since entering and giving up can be free."""
    if not tournament.server_prize or tournament.players_who_acted < FEWEST_FOR_A_SERVER_PRIZE:
        return None
    first = [result.entrant for result in results(tournament) if result.place == 1]
    return first[0] if tournament.ending == "won" and len(first) == 1 else None

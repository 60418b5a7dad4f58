"""Who finishes where."""

from collections.abc import Sequence
from itertools import groupby

from bot.store.tournaments.state import Entrant, Result, Tournament
from bot.tournament import prizes


def knock_out(tournament: Tournament, losers: Sequence[Entrant]) -> Tournament:
    """Put out players who go at the same moment. Each is given with the stack that they began the hand with.

    Those who gave up place lowest, then the larger stack places higher, and equal stacks share.
    """

    def rank(loser: Entrant) -> tuple[bool, int]:
        return not loser.gave_up, loser.stack

    last_out = max(entrant.out for entrant in tournament.entrants)
    order = sorted(set(map(rank, losers)))
    return tournament.with_entrants(
        loser._replace(stack=0, hand_id=None, out=last_out + 1 + order.index(rank(loser))) for loser in losers
    )


def place_on_going_out(tournament: Tournament, entrant: Entrant) -> int:
    """It can still improve, if someone who outlasted them turns out never to have played."""
    return 1 + sum(not other.out or other.out > entrant.out for other in tournament.entrants)


def is_no_show(entrant: Entrant) -> bool:
    """Someone who has yet to run out of time is not one, or giving up at once would win a heads-up pool."""
    return entrant.absent and not entrant.has_clicked


def results(tournament: Tournament) -> list[Result]:
    """Everyone's place and prize if it ended now, best first. Players who tie stay in entering order."""

    def rank(entrant: Entrant) -> tuple[int, int]:
        if is_no_show(entrant):
            return 0, 0
        return (1, entrant.out) if entrant.out else (2, entrant.stack)

    ranked = sorted(tournament.entrants, key=rank, reverse=True)
    ties = [len(list(tied)) for _, tied in groupby(ranked, key=rank)]
    places: list[int] = []
    for tied in ties:
        places += [len(places) + 1] * tied
    paid_places = len(prizes.percentages(len(ranked)))
    return [
        Result(entrant, place, prize, placed=place <= paid_places)
        for entrant, place, prize in zip(ranked, places, prizes.divide(tournament.pool, ties), strict=True)
    ]

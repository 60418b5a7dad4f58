"""The one way in which a saved tournament changes.

It is read and written inside the caller's transaction, and no copy in memory is ever changed. So a hand's
end, its knockouts, its moves of seats and any prizes are saved together or not at all.
"""

from collections.abc import Callable
from dataclasses import replace

from bot.store.db.connection import Session
from bot.store.tournaments import entries, saved
from bot.store.tournaments.state import Tournament
from bot.tournament import places, play

Change = Callable[[Tournament], Tournament]

COUNT_SECONDS = 15
"""How often the time is counted if nothing else happens, and so the most of it that a crash can forget."""
_LONGEST_COUNT = 4 * COUNT_SECONDS  # A longer gap means that the machine slept, or its clock was set.


def no_change(tournament: Tournament) -> Tournament:
    return tournament


class Changes:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._started_at = now()
        self._cut_off_at: dict[int, float] = {}

    def note_cut_off(self, tournament_id: int) -> None:
        """Like the time before this process started, the time until now does not count for it."""
        self._cut_off_at[tournament_id] = self._now()

    async def read(self, tx: Session, tournament_id: int, now: float) -> Tournament:
        """As `apply` would give it to a change at that moment."""
        return await _without_void_hands(tx, self._count_time(await saved.get(tx, tournament_id), now))

    async def apply(
        self, tx: Session, tournament_id: int, change: Change = no_change, now: float | None = None
    ) -> Tournament:
        """Count the time that has passed, make the change and all that follows from it, and save."""
        before, now = await saved.get(tx, tournament_id), now or self._now()
        counted = self._count_time(before, now)
        current = await _without_void_hands(tx, counted)
        changed = change(current)
        after = changed if changed is current else play.follow_through(changed)

        if (
            after == counted
            and after.pause_asked == before.pause_asked
            and (before.status != "playing" or abs(now - before.counted_at) < 1)
        ):
            return before
        after = replace(after, counted_at=now)
        await saved.save(tx, after, now)
        for person in set(after.no_shows) - set(before.no_shows):
            await entries.refund(tx, after.guild_id, after.id, now, person.id)
        if after.is_over and not before.is_over:
            await _pay_out(tx, after, now)
        return after

    def _count_time(self, tournament: Tournament, now: float) -> Tournament:
        since = max(tournament.counted_at, self._started_at, self._cut_off_at.get(tournament.id, 0))
        return play.pass_time(tournament, min(max(now - since, 0), _LONGEST_COUNT))


async def _without_void_hands(tx: Session, tournament: Tournament) -> Tournament:
    """A hand can be voided in many ways, even while the bot is stopped, so it is looked for each time."""
    void = await saved.void_among(tx, play.hands_in_play(tournament))
    return play.follow_through(play.void_hands(tournament, void))


async def _pay_out(tx: Session, tournament: Tournament, now: float) -> None:
    if tournament.status == "finished" and not tournament.has_computers:
        await entries.pay_prizes(tx, tournament, places.results(tournament), now)
    else:  # With computers there was no fee, and undoing the entries leaves no record.
        await entries.refund(tx, tournament.guild_id, tournament.id, now)

"""The one way in which a saved tournament changes.

It is read and written inside the caller's transaction, and no copy in memory is ever changed. So a hand's
end, its knockouts, its moves of seats and any prizes are saved together or not at all.
"""

from collections.abc import Callable
from dataclasses import replace

from bot.state.tournament import Tournament
from bot.store.db.connection import Session
from bot.store.tournaments import entries, saved
from bot.tournament import places, play

Change = Callable[[Tournament], Tournament]

COUNT_SECONDS = 15
"""How often the time is counted if nothing else happens, and so the most of it that a crash can forget."""
_LONGEST_COUNT = 4 * COUNT_SECONDS  # A longer gap means that the machine slept, or its clock was set.


def read(tx: Session, tournament_id: int, now: float) -> Tournament:
    """As `apply` would give it to a change at that moment."""
    return _without_void_hands(tx, _count_time(saved.get(tx, tournament_id), now))


def apply(tx: Session, tournament_id: int, now: float, change: Change = lambda same: same) -> Tournament:
    """Count the time that has passed, make the change and all that follows from it, and save."""
    before = saved.get(tx, tournament_id)
    counted = _count_time(before, now)
    current = _without_void_hands(tx, counted)
    changed = change(current)
    after = changed if changed is current else play.follow_through(changed)

    is_recent = before.status != "playing" or abs(now - before.counted_at) < 1
    if is_recent and after == counted and after.pause_asked == before.pause_asked:
        return before
    after = _counted_until(after, now)
    saved.save(tx, after, now)
    for person in set(after.no_shows) - set(before.no_shows):
        entries.refund(tx, after.guild_id, after.id, now, person.id)
    if after.is_over and not before.is_over:
        _pay_out(tx, after, now)
    return after


def skip_time(tx: Session, tournament_id: int, now: float) -> None:
    """The time since it was last counted does not count, as nobody could play in it."""
    if (tournament := saved.get(tx, tournament_id)).status == "playing":
        saved.save(tx, _counted_until(tournament, now), now)


def _counted_until(tournament: Tournament, now: float) -> Tournament:
    """A write that moves overtook in the queue has an earlier time, and must not have any counted twice."""
    was_overtaken = 0 < tournament.counted_at - now < COUNT_SECONDS
    return tournament if was_overtaken else replace(tournament, counted_at=now)


def _count_time(tournament: Tournament, now: float) -> Tournament:
    return play.pass_time(tournament, min(max(now - tournament.counted_at, 0), _LONGEST_COUNT))


def _without_void_hands(tx: Session, tournament: Tournament) -> Tournament:
    """A hand can be voided in many ways, even while the bot is stopped, so it is looked for each time."""
    void = saved.void_among(tx, play.hands_in_play(tournament))
    return play.follow_through(play.void_hands(tournament, void))


def _pay_out(tx: Session, tournament: Tournament, now: float) -> None:
    if tournament.status == "finished" and not tournament.has_computers:
        entries.pay_prizes(tx, tournament, places.results(tournament), now)
        if champion := places.server_prize_winner(tournament):
            entries.pay_server_prize(tx, tournament, champion.id, now)
    else:  # With computers there was no fee, and undoing the entries leaves no record.
        entries.refund(tx, tournament.guild_id, tournament.id, now)

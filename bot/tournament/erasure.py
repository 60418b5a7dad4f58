"""Taking a member, and their name, out of tournaments, so that their data can be deleted."""

from dataclasses import replace
from functools import partial

from bot.state.table import NOBODY
from bot.state.tournament import Tournament
from bot.store.db.connection import Session
from bot.store.tournaments import entries, messages, saved
from bot.tournament import changes, play, sign_up
from bot.tournament.director import Director


def require_free(tournaments: list[Tournament], user_id: int) -> None:
    """One that a member has played in must end first, as its places and prizes depend on them."""
    if started := [each for each in tournaments if each.status != "sign-up" and each.entrant(user_id)]:
        raise saved.StillInTournament([tournament.channel_id for tournament in started])


async def withdraw(director: Director, user_id: int, guild_id: int | None) -> None:
    """From this process's tournaments, in one server or in all."""

    def leave(tournament_id: int, tx: Session, now: float) -> Tournament:
        require_free([tournament := saved.get(tx, tournament_id)], user_id)
        return take_out(tx, tournament, user_id, now)

    for tournament in await director.services.db.read(saved.naming, user_id, guild_id):
        if director.follows(tournament.id):
            await director.write(tournament.id, partial(leave, tournament.id))


def take_out(tx: Session, tournament: Tournament, user_id: int, now: float) -> Tournament:
    """Leave nothing of a member in a tournament. If they are an entrant, they must be in no hand.

    A sign-up of theirs passes to an entrant or is cancelled, or deleting would be a way to hold several.
    """
    organising = {other.organiser_id for other in saved.unfinished(tx, tournament.guild_id)}

    def withdrawn(each: Tournament) -> Tournament:
        if not (entrant := each.entrant(user_id)):
            return each
        return sign_up.withdraw(each, user_id) if each.status == "sign-up" else play.withdraw(each, [entrant])

    def unnamed(each: Tournament) -> Tournament:
        each = replace(each, no_shows=tuple(person for person in each.no_shows if person.id != user_id))
        if each.is_last_champion(user_id):
            each = replace(each, last_champion=None)
        if each.organiser_id != user_id:
            return each
        heir = next((entrant.id for entrant in each.entrants if entrant.id not in organising), NOBODY)
        if each.status != "sign-up":
            return replace(each, organiser_id=NOBODY)
        return replace(each if heir else play.cancel(each, "asked"), organiser_id=heir)

    # Saved as it is, since whatever else is due could end the tournament and pay them a prize first.
    saved.save(tx, withdrawn(tournament), now)
    entries.refund(tx, tournament.guild_id, tournament.id, now, user_id)
    messages.forget_user(tx, tournament.id, user_id)
    return changes.apply(tx, tournament.id, now, unnamed)

"""Banning a member, which takes them out of sign-ups and off tables, and lifting a ban."""

from contextlib import suppress

from bot.i18n import Refusal
from bot.names import readable_name
from bot.state.table import Person
from bot.state.tournament import Tournament
from bot.store import admin_log, bans, guilds
from bot.store.db.connection import NotSaved, Session
from bot.store.tournaments import saved
from bot.tournament.director import Director
from bot.tournament.erasure import take_out


async def ban(director: Director, guild_id: int, admin: Person, member: Person) -> None:
    """They play out a hand, or a tournament that has started, so that a ban wins nobody any chips."""

    def banned(tx: Session, now: float) -> list[Tournament]:
        _change(tx, guild_id, admin, member, True, now)
        sign_ups = [each for each in saved.unfinished(tx, guild_id) if each.status == "sign-up"]
        return [take_out(tx, each, member.id, now) for each in sign_ups if each.names(member.id)]

    for tournament in await director.services.db.write(banned, director.services.now()):
        director.follow(tournament)
    for table in director.registry.in_guild(guild_id):
        if table.state.seat_of(member.id):
            with suppress(NotSaved):  # The table looks for itself before it deals.
                await table.unseat_banned()


async def unban(director: Director, guild_id: int, admin: Person, member: Person) -> None:
    await director.services.db.write(_change, guild_id, admin, member, False, director.services.now())


def _change(tx: Session, guild_id: int, admin: Person, member: Person, banned: bool, now: float) -> None:
    guilds.settings(tx, guild_id)  # Refused while the server's data is being deleted.
    if not bans.set_banned(tx, guild_id, member.id, banned):
        name = readable_name(member.name, member.username)
        raise Refusal("ban-already" if banned else "unban-not-banned", name=name)
    admin_log.record(tx, guild_id, admin, "ban" if banned else "unban", now, member)

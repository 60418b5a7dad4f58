"""What members, moderators and admins may do with a tournament. Each action is one transaction."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.games.setup import MAX_LIMIT_IN_STAKES, Setup
from bot.i18n import Refusal
from bot.state.table import Person
from bot.state.tournament import Pace, ThreadObstacle, Tournament
from bot.store import guilds
from bot.store.db.connection import Session
from bot.store.play import tables
from bot.store.tournaments import entries, saved
from bot.table.roles import Role
from bot.tournament import changes, levels, play, sign_up
from bot.tournament.director import Director

MOST_IN_A_SERVER = 3


class Member(NamedTuple):
    id: int
    role: Role = Role.MEMBER


class Plan(NamedTuple):
    """A tournament as its organiser asks for it."""

    guild_id: int
    channel_id: int
    language: str
    setup: Setup
    fee: int = 0
    pace: Pace = "fast"
    starts_in: float | None = None
    """Seconds."""
    thread_obstacle: ThreadObstacle = ""


# The sign-up


async def open_sign_up(director: Director, organiser: Member, plan: Plan) -> Tournament:
    def opened(tx: Session, now: float) -> Tournament:
        # No more can be staked here than on one hand, so that a fee is no way round the server's limit.
        most = guilds.settings(tx, plan.guild_id).most_stake * MAX_LIMIT_IN_STAKES
        if not 0 <= plan.fee <= most:
            raise Refusal("tournament-fee-range", most=most)
        _require_room(saved.unfinished(tx, plan.guild_id), organiser, plan.channel_id)
        if tables.is_open_in(tx, plan.channel_id):
            raise Refusal("tournament-table-in-the-way")
        terms = plan._replace(setup=plan.setup.for_tournament(levels.OPENING_STAKE))._asdict()
        starts_at = now + starts_in if (starts_in := terms.pop("starts_in")) else None
        row = saved.create(tx, plan.guild_id, plan.channel_id, plan.setup.game.name)
        tournament = Tournament(row, organiser_id=organiser.id, opened_at=now, starts_at=starts_at, **terms)
        saved.save(tx, tournament, now)
        return tournament

    director.follow(tournament := await director.services.db.write(opened, director.services.now()))
    return tournament


async def enter(director: Director, tournament_id: int, person: Person) -> Tournament:
    def entered(tx: Session, now: float) -> Tournament:
        tournament = changes.apply(tx, tournament_id, now, partial(sign_up.enter, person=person))
        for other in saved.unfinished(tx, tournament.guild_id):
            if other.id != tournament_id and other.still_has(person.id):
                raise InAnother(other.channel_id)
        entries.pay_fee(tx, tournament, person, now)
        return tournament

    return await director.write(tournament_id, entered)


class InAnother(Exception):
    """The member is in another of the server's tournaments, whose channel is its argument."""


async def withdraw(director: Director, tournament_id: int, user_id: int) -> Tournament:
    def withdrawn(tx: Session, now: float) -> Tournament:
        tournament = changes.apply(tx, tournament_id, now, partial(sign_up.withdraw, user_id=user_id))
        entries.refund(tx, tournament.guild_id, tournament_id, now, user_id)
        return tournament

    return await director.write(tournament_id, withdrawn)


async def start(
    director: Director,
    tournament_id: int,
    by: Member,
    computer_name: Callable[[int], str] | None = None,
    thread_obstacles: Mapping[int, ThreadObstacle] | None = None,
) -> Tournament:
    """Given a name for each computer by its number, it first fills the empty seats with them.

    `thread_obstacles` has what is known now, by channel, since permissions can change during a sign-up.
    """

    def started(tx: Session, tournament: Tournament) -> Tournament:
        _require_organiser(tournament, by)
        if computer_name:
            tournament = sign_up.fill_with_computers(tournament, computer_name)
        if thread_obstacles and tournament.channel_id in thread_obstacles:
            tournament = replace(tournament, thread_obstacle=thread_obstacles[tournament.channel_id])
        tournament = sign_up.start(tournament, director.rng, tables.is_open_in(tx, tournament.channel_id))
        starter = tournament.entrant(by.id)
        return play.note_click(tournament, starter.person) if starter else tournament

    return await director.write(
        tournament_id, lambda tx, now: changes.apply(tx, tournament_id, now, partial(started, tx))
    )


# During play


async def note_click(director: Director, tournament_id: int, person: Person) -> Tournament:
    """A click anywhere but at their own table, which brings an absent player back all the same."""
    tournament = await director.change(tournament_id, partial(play.note_click, person=person))
    if entrant := tournament.entrant(person.id):
        table = director.registry.at(tournament.channel_of(entrant.table) or 0)
        if table and table.state.tournament:
            await table.refresh_player(person)
    return tournament


async def give_up(director: Director, tournament_id: int, user_id: int) -> Tournament:
    return await director.change(tournament_id, partial(play.give_up, user_id=user_id))


async def pause(director: Director, tournament_id: int, by: Member) -> Tournament:
    return await director.change(tournament_id, lambda each: play.pause(_require_organiser(each, by)))


async def resume(director: Director, tournament_id: int, by: Member) -> Tournament:
    return await director.change(tournament_id, lambda each: play.resume(_require_organiser(each, by)))


async def cancel(director: Director, tournament_id: int, by: Member) -> Tournament:
    return await director.change(
        tournament_id, lambda each: play.cancel(_require_may_cancel(each, by), "asked")
    )


# What the rest of the bot does


async def cancel_for_new_season(director: Director, guild_id: int) -> None:
    """Those that hold fees, whose prizes would carry the old season's chips into the new one."""
    await _change_all(director, guild_id, lambda each: play.cancel(each, "season") if each.pool else each)


async def cancel_for_lost_server(director: Director, guild_id: int) -> None:
    await _change_all(director, guild_id, partial(play.cancel, why="unreachable"))


async def set_language(
    director: Director, guild_id: int, language: str, computer_name: Callable[[int], str]
) -> None:
    def translated(tournament: Tournament) -> Tournament:
        return replace(tournament, language=language).with_entrants(
            each._replace(person=sign_up.computer(-each.id, computer_name, language))
            for each in tournament.entrants
            if each.computer
        )

    await _change_all(director, guild_id, translated)


async def _change_all(director: Director, guild_id: int, change: changes.Change) -> None:
    for tournament in await director.services.db.read(saved.unfinished, guild_id):
        with suppress(saved.Forgotten):
            await director.change(tournament.id, lambda each: each if each.is_over else change(each))


def _require_room(others: list[Tournament], organiser: Member, channel_id: int) -> None:
    if any(channel_id in (other.channel_id, *other.threads.values()) for other in others):
        raise Refusal("tournament-already-here")
    if len(others) >= MOST_IN_A_SERVER:
        raise Refusal("tournament-too-many", most=MOST_IN_A_SERVER)
    if organiser.role is Role.MEMBER and any(other.organiser_id == organiser.id for other in others):
        raise Refusal("tournament-organising-already")


def _require_organiser(tournament: Tournament, member: Member) -> Tournament:
    if member.id != tournament.organiser_id and member.role is Role.MEMBER:
        raise Refusal("tournament-organiser-only")
    return tournament


def _require_may_cancel(tournament: Tournament, member: Member) -> Tournament:
    # Otherwise an organiser or a moderator who is losing could take their fee back.
    if tournament.status == "playing" and member.role is Role.MEMBER:
        raise Refusal("tournament-moderator-only")
    if tournament.status == "playing" and member.role is not Role.ADMIN and tournament.entrant(member.id):
        raise Refusal("tournament-cancel-own")
    return _require_organiser(tournament, member)

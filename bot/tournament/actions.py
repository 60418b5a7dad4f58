"""What members, moderators and admins may do with a tournament. Each action is one transaction."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.state.table import Person
from bot.state.tournament import Pace, ThreadObstacle, Tournament
from bot.store import bans, calls, guilds
from bot.store.db.connection import Session
from bot.store.play import tables
from bot.store.tournaments import entries, saved
from bot.store.tournaments.nights import Night
from bot.table.roles import Role
from bot.tournament import changes, levels, play, sign_up, weekly
from bot.tournament.director import Director

MOST_IN_A_SERVER = 3
MEMBERS_MINUTES_AHEAD, MOST_MINUTES_AHEAD = 24 * 60, 7 * 24 * 60
"""A sign-up holds its channel, so only a moderator may open one for more than a day."""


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
        bans.require_not_banned(tx, plan.guild_id, organiser.id)
        weekly.require_fee_in_range(plan.fee, guilds.settings(tx, plan.guild_id))
        if organiser.role is Role.MEMBER and (plan.starts_in or 0) > 60 * MEMBERS_MINUTES_AHEAD:
            raise Refusal("tournament-too-far-ahead", minutes=MEMBERS_MINUTES_AHEAD)
        _require_room(saved.unfinished(tx, plan.guild_id), organiser, plan.channel_id)
        if tables.is_open_in(tx, plan.channel_id):
            raise Refusal("tournament-table-in-the-way")
        terms = plan._replace(setup=plan.setup.for_tournament(levels.OPENING_STAKE))._asdict()
        starts_at = now + starts_in if (starts_in := terms.pop("starts_in")) else None
        row = saved.create(tx, plan.guild_id, plan.channel_id, plan.setup.game.name)
        tournament = Tournament(row, organiser_id=organiser.id, opened_at=now, starts_at=starts_at, **terms)
        weekly.require_channel_until(tx, plan.guild_id, plan.channel_id, sign_up.deadline(tournament))
        saved.save(tx, tournament, now)
        return tournament

    director.follow(tournament := await director.services.db.write(opened, director.services.now()))
    return tournament


async def enter(
    director: Director,
    tournament_id: int,
    person: Person,
    thread_obstacles: Mapping[int, ThreadObstacle] | None = None,
) -> Tournament:
    """Before the start, or late. `thread_obstacles` is as for `start`."""
    is_anyone_all_in = director.has_player_all_in(tournament_id)

    def with_entrant(tournament: Tournament) -> Tournament:
        tournament = sign_up.enter(_with_obstacle(tournament, thread_obstacles), person)
        # Otherwise an onlooker could wait until players were about to go out, and buy a place above them.
        if is_anyone_all_in:
            raise Refusal("tournament-wait-for-all-in")
        return tournament

    def entered(tx: Session, now: float) -> Tournament:
        tournament = changes.apply(tx, tournament_id, now, with_entrant)
        bans.require_not_banned(tx, tournament.guild_id, person.id)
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


async def call_players(
    director: Director, tournament_id: int, by: Member, busy: Collection[int] = ()
) -> list[int]:
    """Returns whom to mention. The `busy` are left out, as are the entrants."""

    def call(tx: Session, now: float) -> list[int]:
        tournament = saved.get(tx, tournament_id)
        if tournament.status != "sign-up":
            raise Refusal("call-lobby-only")
        if not tournament.entrant(by.id) and by.id != tournament.organiser_id and by.role is Role.MEMBER:
            raise Refusal("call-enter-first")
        if len(tournament.entrants) >= sign_up.capacity(tournament):
            raise Refusal("tournament-full", most=sign_up.capacity(tournament))
        return calls.make(
            tx, tournament.guild_id, by.id, now, {*busy, *(each.id for each in tournament.entrants)}
        )

    return await director.services.db.write(call, director.services.now())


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
        if tournament.is_weekly and tournament.status == "sign-up":
            raise Refusal("night-starts-by-itself")
        _require_organiser(tournament, by)
        if computer_name:
            tournament = sign_up.fill_with_computers(tournament, computer_name)
        tournament = _with_obstacle(tournament, thread_obstacles)
        tournament = sign_up.start(tournament, director.rng, tables.is_open_in(tx, tournament.channel_id))
        starter = tournament.entrant(by.id)
        return play.note_click(tournament, starter.person) if starter else tournament

    return await director.write(
        tournament_id, lambda tx, now: changes.apply(tx, tournament_id, now, partial(started, tx))
    )


# Weekly nights


async def schedule_night(director: Director, by: Member, night: Night) -> Night:
    _require_admin(by)
    night = await director.services.db.write(weekly.schedule, night, director.services.now())
    director.nights.wake(night.guild_id)
    return night


async def stop_night(director: Director, by: Member, guild_id: int, channel_id: int, weekday: int) -> Night:
    """A sign-up that is open already goes on."""
    _require_admin(by)
    return await director.services.db.write(weekly.stop, guild_id, channel_id, weekday)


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


def _with_obstacle(tournament: Tournament, known: Mapping[int, ThreadObstacle] | None) -> Tournament:
    obstacle = (known or {}).get(tournament.channel_id, tournament.thread_obstacle)
    return replace(tournament, thread_obstacle=obstacle)


def _require_admin(member: Member) -> None:
    if member.role is not Role.ADMIN:
        raise Refusal("admin-only")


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

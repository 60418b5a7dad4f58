"""`/tournament`, and the buttons on a tournament's messages."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from discord import ButtonStyle, Thread
from discord.app_commands import Range

from bot.games.catalog import GAMES
from bot.games.setup import MAX_LIMIT_IN_STAKES, MAX_STAKE, Setup
from bot.i18n import Refusal
from bot.state.tournament import ThreadObstacle, Tournament
from bot.store import guilds
from bot.store.db.connection import NotSaved
from bot.store.guilds import MAX_HANDOUT
from bot.store.play import setups
from bot.store.tournaments import nights, saved
from bot.store.tournaments.nights import WEEK, Night
from bot.table.roles import Role
from bot.tournament import actions, levels, places, play, weekly
from bot.tournament.actions import MOST_MINUTES_AHEAD, Member, Plan
from bot.ui.core.message import Message, button, custom_id
from bot.ui.core.permissions import require_permissions
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.core.visibility import asker_can_see
from bot.ui.pages.admin import channel_links, require_allowed_channel
from bot.ui.pages.rules import how_to_play_message
from bot.ui.table.people import computer_name
from bot.ui.tournament import clock_times
from bot.ui.tournament.ending import cancelled_line
from bot.ui.tournament.nights import night_name, nights_message
from bot.ui.tournament.parts import channel_link, full_time
from bot.ui.tournament.presenter import thread_obstacle
from bot.ui.tournament.standings import last_result_message, standings_message
from cogs.base import Cog, choices, command, command_group

_PRESETS = dict.fromkeys(name for game in GAMES.values() for name in game.presets)
_CARD_COUNTS = sorted(
    {count for game in GAMES.values() for count in game.default_rules.menu().get("cards", ())}
)

_term_choices = choices(
    game={name: f"game-{name}" for name in GAMES},
    preset={name: f"preset-{name}" for name in _PRESETS},
    cards={n: f"choice-cards-{n}" for n in _CARD_COUNTS},
    pace={n: f"choice-pace-{n}" for n in levels.LEVEL_SECONDS},
)
_TERM_OPTIONS = {name: f"option-tournament-{name}" for name in ("game", "preset", "cards", "fee", "pace")}


class Tournaments(Cog):
    group = command_group("command-tournament")

    # The commands

    @_term_choices
    @command("command-tournament-open", group, starts_in="option-tournament-starts-in", **_TERM_OPTIONS)
    async def open_sign_up(
        self,
        reply: Reply,
        game: str,
        preset: str | None = None,
        cards: int | None = None,
        fee: Range[int, 0, MAX_STAKE * MAX_LIMIT_IN_STAKES] = 0,
        pace: str = "fast",
        starts_in: Range[int, 1, MOST_MINUTES_AHEAD] | None = None,
    ) -> None:
        require_allowed_channel(reply, await self.db.read(guilds.settings, reply.guild_id), "table-not-here")
        await require_permissions(reply.interaction)
        setup = await self._setup(reply, game, preset, cards)
        async with self.public_post(reply) as t:
            plan = Plan(
                *(reply.guild_id, reply.channel_id, t.language, setup, fee),
                pace="normal" if pace == "normal" else "fast",
                starts_in=starts_in and 60 * starts_in,
                thread_obstacle=thread_obstacle(reply.interaction),
            )
            tournament = await actions.open_sign_up(self.director, _member(reply), plan)
        if starts_in and starts_in > actions.MEMBERS_MINUTES_AHEAD:
            await self.log_action(reply, "tournament-open")
        await self.tournament_presenter.updater(tournament).show(reply)

    @command("command-tournament-status", group)
    async def status(self, reply: Reply) -> None:
        running = _visible(reply, await self.db.read(saved.unfinished, reply.guild_id))
        ended = _visible(reply, await self.db.read(saved.ended, reply.guild_id))
        is_busy = _here(reply, running) or any(each.still_has(reply.user_id) for each in running)
        if not is_busy and (last := _here(reply, ended) or ([] if running else ended)):
            await reply.private(last_result_message(last[0], reply.texts))
        else:
            await self.show_standings(reply, (await self._find(reply, anywhere=True)).id)

    @command("command-tournament-pause", group)
    async def pause(self, reply: Reply) -> None:
        tournament = await actions.pause(self.director, (await self._find(reply)).id, _member(reply))
        await self._log_unless_organiser(reply, tournament, "tournament-pause")
        await reply.note(
            "tournament-waits-for-resume" if play.is_paused(tournament) else "tournament-pausing"
        )

    @command("command-tournament-resume", group)
    async def resume(self, reply: Reply) -> None:
        tournament = await actions.resume(self.director, (await self._find(reply)).id, _member(reply))
        await self._log_unless_organiser(reply, tournament, "tournament-resume")
        tournament = await self._note_click(reply, tournament)
        await reply.note(
            "tournament-waits-for-return" if play.holds_deals(tournament) else "tournament-resumed"
        )

    @command("command-tournament-cancel", group)
    async def cancel(self, reply: Reply) -> None:
        found = await self._find(reply)
        await actions.cancel(self.director, found.id, _member(reply))
        if found.status == "playing" or found.organiser_id != reply.user_id:
            await self.log_action(reply, "tournament-cancel")
        await reply.note("tournament-cancelled", why="asked")

    # Weekly nights

    @_term_choices
    @choices(weekday={n: f"choice-weekday-{n}" for n in range(WEEK)})
    @command(
        "command-tournament-schedule",
        group,
        weekday="option-night-weekday",
        time="option-night-time",
        prize="option-night-prize",
        **_TERM_OPTIONS,
    )
    async def schedule(
        self,
        reply: Reply,
        weekday: int,
        time: Range[str, 1, 40],
        game: str,
        preset: str | None = None,
        cards: int | None = None,
        fee: Range[int, 0, MAX_STAKE * MAX_LIMIT_IN_STAKES] = 0,
        pace: str = "fast",
        prize: Range[int, 0, MAX_HANDOUT] = 0,
    ) -> None:
        if isinstance(reply.interaction.channel, Thread):
            raise Refusal("night-not-in-a-thread")
        require_allowed_channel(reply, await self.db.read(guilds.settings, reply.guild_id), "table-not-here")
        await require_permissions(reply.interaction)
        night = Night(
            *(reply.guild_id, reply.channel_id, weekly.a_day_that_is(weekday), clock_times.read(time)),
            language=(await self.public_texts(reply)).language,
            setup=await self._setup(reply, game, preset, cards),
            fee=fee,
            pace="normal" if pace == "normal" else "fast",
            prize=prize,
            thread_obstacle=thread_obstacle(reply.interaction),
        )
        night = await actions.schedule_night(self.director, _member(reply), night)
        await self._log_night(reply, "schedule", night)
        start = night.starts_at(await self.db.read(guilds.calendar, reply.guild_id))
        await reply.private(await self._nights(reply, reply.texts("night-scheduled", at=full_time(start))))

    @command("command-tournament-nights", group)
    async def show_nights(self, reply: Reply) -> None:
        await reply.private(await self._nights(reply))

    @route("night-stop")
    async def stop_night(self, reply: Reply) -> None:
        channel_id, weekday = map(int, reply.chosen[0].split(":"))
        night = await actions.stop_night(self.director, _member(reply), reply.guild_id, channel_id, weekday)
        await self._log_night(reply, "stop-night", night)
        note = reply.texts("night-stopped", name=night_name(night, reply.texts))
        await reply.update(await self._nights(reply, note))

    async def _log_night(self, reply: Reply, action: str, night: Night) -> None:
        when = {"weekday": night.weekday, "minute": night.minute}
        await self.log_action(
            reply, action, None, channel=str(night.channel_id), fee=night.fee, prize=night.prize, **when
        )

    async def _nights(self, reply: Reply, note: str = "") -> Message:
        is_admin = reply.role is Role.ADMIN  # Who must be able to stop any of them.
        planned = await self.db.read(nights.in_guild, reply.guild_id)
        planned = [night for night in planned if is_admin or asker_can_see(reply, night.channel_id)]
        calendar = await self.db.read(guilds.calendar, reply.guild_id)
        return nights_message(planned, calendar, is_admin, reply.texts, note)

    # The sign-up's buttons

    @route("tournament-enter", is_move=True)
    async def enter(self, reply: Reply, tournament_id: int) -> None:
        try:
            tournament = await actions.enter(self.director, tournament_id, reply.person, _obstacles(reply))
        except actions.InAnother as other:
            raise Refusal("tournament-in-another", channel=channel_link(*other.args)) from None
        is_late, is_drawn = tournament.status == "playing", await self._redraw(reply, tournament)
        text = reply.texts("tournament-entered-late" if is_late else "tournament-entered", fee=tournament.fee)
        is_told = await self.welcome(reply, tournament.setup, text)
        if not is_told and (tournament.fee or is_late or not is_drawn):
            await reply.show_note(Message(text), lasting=True)

    @route("tournament-withdraw", is_move=True)
    async def withdraw(self, reply: Reply, tournament_id: int) -> None:
        tournament = await actions.withdraw(self.director, tournament_id, reply.user_id)
        if not await self._redraw(reply, tournament) or tournament.fee:
            await reply.note("tournament-withdrawn", fee=tournament.fee)
        await self.chips_arrived(reply, reply.user_id)

    @route("tournament-start", is_move=True)
    async def start(self, reply: Reply, tournament_id: int, with_computers: str = "") -> None:
        name_of = None
        if with_computers:
            name_of = partial(computer_name, (await self.db.read(saved.get, tournament_id)).language)
        started = await actions.start(
            self.director, tournament_id, _member(reply), name_of, _obstacles(reply)
        )
        await self._redraw(reply, started)
        await self._log_unless_organiser(reply, started, "tournament-start")

    # The buttons on the standings and on the tables

    @route("tournament-status")
    async def show_standings(self, reply: Reply, tournament_id: int) -> None:
        await reply.show_page(standings_message(await self._clicked(reply, tournament_id), reply.texts))

    @route("tournament-how-to-play")
    async def how_to_play(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self._clicked(reply, tournament_id)
        setup = tournament.setup.for_tournament(levels.stake_at(levels.level_of(tournament)))
        await self.show_how_to_play(reply, how_to_play_message(setup, reply.texts))

    @route("tournament-here")
    async def come_back(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self._clicked(reply, tournament_id)
        player = play.require_player(tournament, reply.user_id)
        table = channel_link(tournament.channel_of(player.table) or tournament.channel_id)
        await reply.note("tournament-your-table", table=table, stack=player.stack)

    @route("tournament-give-up")
    async def ask_before_giving_up(self, reply: Reply, tournament_id: int) -> None:
        play.require_player(await self._clicked(reply, tournament_id), reply.user_id)
        t = reply.texts
        buttons = [
            button(t.plain("button-keep-playing"), custom_id("play-on")),
            button(
                t.plain("button-give-up"), custom_id("tournament-quit", tournament_id), ButtonStyle.danger
            ),
        ]
        # The next hand does not change the question, and may come while they are thinking.
        await reply.show_note(Message(t("tournament-give-up-question"), rows=[buttons]), lasting=True)

    @route("tournament-quit", is_move=True)
    async def give_up(self, reply: Reply, tournament_id: int) -> None:
        tournament = await actions.give_up(self.director, tournament_id, reply.user_id)
        player = tournament.entrant(reply.user_id)
        if tournament.status == "cancelled":
            text = cancelled_line(tournament, reply.texts)
        elif player and player.out:
            text = reply.texts("tournament-gave-up", place=places.certain_place(tournament, player) or 0)
        else:
            text = reply.texts("tournament-giving-up")
        await reply.update(Message(text))

    async def _setup(self, reply: Reply, name: str, preset: str | None, cards: int | None) -> Setup:
        """The channel's house rules for that game, changed as the options ask."""
        game, game_name = GAMES[name], reply.texts(f"game-{name}")
        setup = await self.db.read(setups.recall, reply.guild_id, reply.channel_id, game)
        setup = setup or Setup(game, game.default_rules)
        if preset and preset not in game.presets:
            presets = tuple(reply.texts(f"preset-{each}") for each in game.presets)
            raise Refusal("tournament-no-such-preset", game=game_name, presets=presets)
        if cards and "cards" not in setup.rules.menu():
            raise Refusal("tournament-no-choice-of-cards", game=game_name)
        if preset:
            setup = replace(setup, rules=game.presets[preset])
        return setup.with_rules(cards=cards) if cards else setup

    async def _find(self, reply: Reply, anywhere: bool = False) -> Tournament:
        """The one in this channel or thread. With `anywhere`, failing that, the member's or the only one."""
        running = _visible(reply, await self.db.read(saved.unfinished, reply.guild_id))
        found = _here(reply, running)
        if anywhere and not found:
            found = [each for each in running if each.still_has(reply.user_id) or len(running) == 1]
        if found:
            return found[0]
        if running:
            raise Refusal("tournament-elsewhere", channels=channel_links(each.channel_id for each in running))
        raise Refusal("tournament-none")

    async def _log_unless_organiser(self, reply: Reply, tournament: Tournament, action: str) -> None:
        if reply.user_id != tournament.organiser_id:
            await self.log_action(reply, action, channel=str(tournament.channel_id))

    async def _clicked(self, reply: Reply, tournament_id: int) -> Tournament:
        self.answer_beside_table(reply)
        return await self._note_click(reply, await self.db.read(saved.get, tournament_id))

    async def _note_click(self, reply: Reply, tournament: Tournament) -> Tournament:
        self.tournament_presenter.keep_token(tournament, reply)
        if tournament.status == "playing" and tournament.still_has(reply.user_id):
            with suppress(NotSaved):
                return await actions.note_click(self.director, tournament.id, reply.person)
        return tournament

    async def _redraw(self, reply: Reply, tournament: Tournament) -> bool:
        """Answer by redrawing the sign-up that was clicked. False if that has been left for later."""
        self.tournament_presenter.keep_token(tournament, reply)
        if reply.is_on_private_message:
            await reply.update(standings_message(tournament, reply.texts))
            return True
        # Otherwise the answer is kept for what the member has to be told.
        return reply.has_spare_follow_ups and await self.tournament_presenter.updater(tournament).show(reply)


def _here(reply: Reply, tournaments: list[Tournament]) -> list[Tournament]:
    return [each for each in tournaments if reply.channel_id in (each.channel_id, *each.threads.values())]


def _visible(reply: Reply, tournaments: list[Tournament]) -> list[Tournament]:
    """A copy of a hidden channel's sign-up would name its entrants to an outsider, and let them enter."""
    return [
        each
        for each in tournaments
        if _here(reply, [each]) or each.entrant(reply.user_id) or asker_can_see(reply, each.channel_id)
    ]


def _obstacles(reply: Reply) -> dict[int, ThreadObstacle]:
    """By channel, as a private copy of the sign-up may be in another one, with other permissions."""
    return {reply.channel_id: thread_obstacle(reply.interaction)}


def _member(reply: Reply) -> Member:
    return Member(reply.user_id, reply.role)

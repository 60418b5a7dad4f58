"""The command that opens a table of each game."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from discord.app_commands import Range

from bot.games import seka, seotda
from bot.games.game import Game
from bot.games.setup import DEFAULT_STAKE, MAX_STAKE, Setup
from bot.i18n import Refusal
from bot.store import guilds
from bot.store.economy import accounts
from bot.store.guilds import GuildSettings
from bot.store.play import setups
from bot.table.table import Table
from bot.ui.core.permissions import require_permissions
from bot.ui.core.reply import Reply
from bot.ui.pages.admin import require_allowed_channel
from bot.ui.table.notices import game_name
from cogs.base import Cog, choices, command, given

_ANTES_TO_AFFORD = 5
"""The amounts that a channel last used are kept only for an opener who could pay them this many times."""


class Games(Cog):
    @choices(cards={count: f"choice-cards-{count}" for count in (2, 3, 5)})
    @choices(preset={name: f"preset-{name}" for name in seotda.GAME.presets})
    @command("command-seotda", cards="option-cards", stake="option-stake", preset="option-preset")
    async def open_seotda(
        self,
        reply: Reply,
        cards: int | None = None,
        stake: Range[int, 1, MAX_STAKE] | None = None,
        preset: str | None = None,
    ) -> None:
        await self._open(reply, seotda.GAME, stake, preset, given(cards=cards))

    @choices(preset={name: f"preset-{name}" for name in seka.GAME.presets})
    @command("command-seka", stake="option-stake", jokers="option-jokers", preset="option-preset")
    async def open_seka(
        self,
        reply: Reply,
        stake: Range[int, 1, MAX_STAKE] | None = None,
        jokers: Range[str, 1, 40] | None = None,
        preset: str | None = None,
    ) -> None:
        rules = {}
        if jokers is not None:
            rules["jokers"] = seka.parse_cards(jokers)
        await self._open(reply, seka.GAME, stake, preset, rules)

    async def _open(
        self, reply: Reply, game: Game, stake: int | None, preset: str | None, rules: dict[str, Any]
    ) -> None:
        if self.registry.at(reply.channel_id):
            table = await self.table_of(reply)
            # Why no table opened matters more than why this one was not posted again.
            with suppress(Refusal):
                await self.presenter.updater(table).repost(reply)
            await _say_why_not(reply, table, game)
            return
        settings = await self.db.read(guilds.settings, reply.guild_id)
        require_allowed_channel(reply, settings, "table-not-here")
        await require_permissions(reply.interaction)

        balance = await self.db.read(accounts.balance_on_arrival, reply.guild_id, reply.user_id)
        setup = await self.db.read(setups.recall, reply.guild_id, reply.channel_id, game)
        setup = _affordable(setup or Setup(game, game.default_rules), stake, balance, settings)
        if preset:
            setup = replace(setup, rules=game.presets[preset])
        setup, language = setup.with_rules(**rules), (await self.public_texts(reply)).language

        table = await self.registry.open(reply.guild_id, reply.channel_id, reply.person, setup, language)
        self.presenter.keep_token(table, reply)
        await self.presenter.updater(table).show(reply, afresh=True)
        if table.state.host_id != reply.user_id or table.state.setup.game is not game:
            await _say_why_not(reply, table, game)
            return
        await self.welcome_to_table(reply, table)
        if balance <= setup.ante:
            await table.refresh_seats()
            await reply.note("table-beyond-means", balance=balance, need=setup.ante + 1)


async def _say_why_not(reply: Reply, table: Table, wanted: Game) -> None:
    if table.state.tournament:
        await reply.note("tournament-in-the-way")
    elif table.state.setup.game is wanted:
        await reply.note("table-already-open")
    else:
        playing = game_name(table.state.setup, reply.texts)
        await reply.note("table-other-game", playing=playing, wanted=reply.texts(f"game-{wanted.name}"))


def _affordable(setup: Setup, stake: int | None, balance: int, settings: GuildSettings) -> Setup:
    """The channel's last setup at the stake asked for, with no amount that would shut the opener out."""
    most = balance // _ANTES_TO_AFFORD
    if stake is None:
        usual = setup.stake if setup.stake <= most else min(setup.stake, DEFAULT_STAKE)
        stake = min(max(usual, settings.least_stake), settings.most_stake)
    settings.check_stake(stake)
    setup = setup.at_stake(stake)
    return setup if setup.ante <= most else replace(setup, ante=min(setup.ante, stake))

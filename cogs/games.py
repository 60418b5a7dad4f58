"""The command that opens a table of each game."""

from collections.abc import Callable
from dataclasses import replace

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.games import seka, seotda
from bot.games.game import Game
from bot.games.setup import DEFAULT_STAKE, MAX_STAKE, Setup
from bot.i18n import Refusal
from bot.store import guilds
from bot.store.economy import accounts
from bot.store.play import setups
from bot.ui.core.commands import described
from bot.ui.core.markup import Markup
from bot.ui.core.permissions import require_permissions
from bot.ui.core.reply import Reply
from cogs.base import Cog, replying

_NO_JOKERS = frozenset({"none", "no", "0", "-", "없음", "нет"})


class Games(Cog):
    @app_commands.command(name="seotda", description=described("command-seotda"))
    @app_commands.describe(
        cards=described("option-cards"), stake=described("option-stake"), preset=described("option-preset")
    )
    @app_commands.choices(
        cards=[Choice(name=described(f"choice-cards-{count}"), value=count) for count in (2, 3)]
    )
    @app_commands.choices(
        preset=[Choice(name=described(f"preset-{name}"), value=name) for name in seotda.GAME.presets]
    )
    @replying
    async def open_seotda(
        self,
        reply: Reply,
        cards: int | None = None,
        stake: Range[int, 1, MAX_STAKE] | None = None,
        preset: str | None = None,
    ) -> None:
        def as_asked(setup: Setup) -> Setup:
            if preset:
                setup = replace(setup, rules=seotda.GAME.presets[preset])
            return setup.with_rules(cards=cards) if cards else setup

        await self._open(reply, seotda.GAME, stake, as_asked)

    @app_commands.command(name="seka", description=described("command-seka"))
    @app_commands.describe(stake=described("option-stake"), jokers=described("option-jokers"))
    @replying
    async def open_seka(
        self,
        reply: Reply,
        stake: Range[int, 1, MAX_STAKE] | None = None,
        jokers: Range[str, 1, 40] | None = None,
    ) -> None:
        def as_asked(setup: Setup) -> Setup:
            if jokers is None:
                return setup
            return setup.with_rules(
                jokers=() if jokers.strip().lower() in _NO_JOKERS else seka.parse_cards(jokers)
            )

        await self._open(reply, seka.GAME, stake, as_asked)

    async def _open(
        self, reply: Reply, game: Game, stake: int | None, as_asked: Callable[[Setup], Setup]
    ) -> None:
        if self.registry.at(reply.channel_id):
            await self.presenter.updater(await self.table_of(reply)).repost(reply)
            await reply.note("table-already-open")
            return
        settings = await guilds.settings(self.db.reader, reply.guild_id)
        here = {reply.channel_id, getattr(reply.interaction.channel, "parent_id", None)}
        if settings.channels and here.isdisjoint(settings.channels):
            raise Refusal(
                "table-not-here", channels=tuple(Markup(f"<#{each}>") for each in settings.channels)
            )
        await require_permissions(reply.interaction)

        account = (await accounts.find(self.db.reader, reply.guild_id, reply.user_id)).get(reply.user_id)
        balance = account.balance if account else settings.starting_chips
        setup = await setups.recall(self.db.reader, reply.guild_id, reply.channel_id, game)
        setup = setup or Setup(game, game.default_rules)
        if stake is None:
            # A stake that someone else left behind should not shut a newcomer out.
            usual = setup.stake if setup.ante < balance else min(setup.stake, DEFAULT_STAKE)
            stake = min(max(usual, settings.least_stake), settings.most_stake)
        settings.check_stake(stake)
        setup, language = as_asked(setup.at_stake(stake)), (await self.public_texts(reply)).language

        table = await self.registry.open(reply.guild_id, reply.channel_id, reply.person, setup, language)
        await self.presenter.updater(table).show(reply, afresh=True)
        if table.state.host_id != reply.user_id:
            await reply.note("table-already-open")
        elif balance <= setup.ante:
            await reply.note("table-beyond-means", balance=balance, need=setup.ante + 1)

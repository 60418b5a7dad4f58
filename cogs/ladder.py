"""`/play` and its ladder. A click reads the match from the database, and edits its own message."""

from collections.abc import Callable
from functools import partial
from random import Random

from bot.games.catalog import GAMES
from bot.games.moves import Move
from bot.solo.ladder import Ladder, load, of_user, slot_of
from bot.solo.saves import advance_as
from bot.solo.turns import hint_for, review_of
from bot.state.solo import YOU
from bot.store.solo_saves import OldClick
from bot.ui.core.commands import anywhere
from bot.ui.core.message import Message, custom_id
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.core.texts import Texts
from bot.ui.pages.review import review_message
from bot.ui.solo.ladder import as_of_now, match_message, menu_message, with_way_back
from cogs.base import Cog, choices, command


class Ladders(Cog):
    @anywhere
    @choices(game={name: f"game-{name}" for name in GAMES})
    @command("command-play", game="option-play-game")
    async def play(self, reply: Reply, game: str | None = None) -> None:
        ladder = await (self._load(reply, game) if game else self._likeliest(reply))
        await reply.private(menu_message(ladder, reply.texts))

    @route("ladder", is_move=True)
    async def open_menu(self, reply: Reply, game: str) -> None:
        await reply.update(menu_message(await self._load(reply, game), reply.texts))

    @route("match")
    async def open_match(self, reply: Reply, game: str) -> None:
        await reply.update(_screen(await self._load(reply, game), reply.texts))

    @route("match-deal", is_move=True)
    async def deal(self, reply: Reply, game: str, step: int) -> None:
        await self._change(reply, game, step, lambda ladder: ladder.deal(self.registry.services.rng))

    @route("match-move", is_move=True)
    async def move(self, reply: Reply, game: str, step: int, action: str, amount: int) -> None:
        move = Move(YOU, action, amount)
        await self._change(reply, game, step, lambda ladder: ladder.move(move, self.registry.services.rng))

    @route("match-hint")
    async def hint(self, reply: Reply, game: str, step: int) -> None:
        ladder, t = await self._load(reply, game), reply.texts
        if ladder.step != step or not ladder.hand:
            await reply.update(as_of_now(_screen(ladder, t), t))
            return
        # Seeded, so that asking again gives the same advice.
        await reply.update(match_message(ladder, t, await hint_for(ladder.hand, Random(step))))

    @route("match-review")
    async def review(self, reply: Reply, game: str, step: int, page: int) -> None:
        ladder, t = await self._load(reply, game), reply.texts
        if ladder.step != step or not ladder.hand:
            await reply.update(as_of_now(_screen(ladder, t), t))
            return
        review = await review_of(ladder.hand, reply.user_id, self.registry.services.reviewer)
        message = review_message(review, ladder.hand.setup, t, ("match-review", game, step), page)
        await reply.update(with_way_back(message, custom_id("match", game), t))

    async def _load(self, reply: Reply, game: str) -> Ladder:
        return await self.db.read(load, reply.user_id, GAMES[game])

    async def _likeliest(self, reply: Reply) -> Ladder:
        """That of a game which they have played or, failing that, the one that their language suggests."""
        usual = "seka" if reply.texts.language == "ru" else "seotda"
        ladders = await self.db.read(of_user, reply.user_id)
        return max(ladders, key=lambda each: (each.in_a_match, bool(each.hand), each.game.name == usual))

    async def _change(self, reply: Reply, name: str, step: int, change: Callable[[Ladder], Ladder]) -> None:
        game, t = GAMES[name], reply.texts
        try:
            ladder = await advance_as(
                partial(Ladder.of, game), self.db, reply.user_id, slot_of(game), step, change
            )
        except OldClick:
            await reply.update(as_of_now(_screen(await self._load(reply, name), t), t))
        else:
            await reply.update(match_message(ladder, t))


def _screen(ladder: Ladder, t: Texts) -> Message:
    return match_message(ladder, t) if ladder.hand else menu_message(ladder, t)

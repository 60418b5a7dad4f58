"""`/learn`. A click reads the learner's place from the database, and edits its own message."""

from collections.abc import Callable
from functools import partial

from bot.games.catalog import GAMES
from bot.games.moves import Move
from bot.solo.course import Course, load, slot_of
from bot.solo.saves import advance_as
from bot.state.solo import YOU
from bot.store.solo_saves import OldClick
from bot.ui.core.commands import anywhere
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.solo.course import course_message, games_message
from cogs.base import Cog, choices, command


class Lessons(Cog):
    @anywhere
    @choices(game={name: f"game-{name}" for name in GAMES})
    @command("command-learn", game="option-learn-game")
    async def learn(self, reply: Reply, game: str | None = None) -> None:
        await (self.open_anew(reply, game) if game else reply.private(games_message(reply.texts)))

    @route("learn-open")
    async def open_anew(self, reply: Reply, game: str) -> None:
        await reply.private(course_message(await self._load(reply, game), reply.texts))

    @route("learn", is_move=True)
    async def open_here(self, reply: Reply, game: str) -> None:
        await reply.update(course_message(await self._load(reply, game), reply.texts))

    @route("learn-next", is_move=True)
    async def forward(self, reply: Reply, game: str, step: int) -> None:
        await self._change(reply, game, step, lambda course: course.forward(self.registry.services.rng))

    @route("learn-back", is_move=True)
    async def back(self, reply: Reply, game: str, step: int) -> None:
        await self._change(reply, game, step, Course.back)

    @route("learn-restart", is_move=True)
    async def restart(self, reply: Reply, game: str, step: int) -> None:
        await self._change(reply, game, step, Course.restart)

    @route("learn-move", is_move=True)
    async def move(self, reply: Reply, game: str, step: int, action: str, amount: int) -> None:
        move, course = Move(YOU, action, amount), await self._load(reply, game)
        if course.step == step and course.is_wrong(move):
            await reply.update(course_message(course, reply.texts, mistake=move))
        else:
            await self._change(
                reply, game, step, lambda course: course.move(move, self.registry.services.rng)
            )

    async def _load(self, reply: Reply, game: str) -> Course:
        return await self.db.read(load, reply.user_id, GAMES[game])

    async def _change(self, reply: Reply, name: str, step: int, change: Callable[[Course], Course]) -> None:
        game = GAMES[name]
        try:
            course = await advance_as(
                partial(Course.of, game), self.db, reply.user_id, slot_of(game), step, change
            )
        except OldClick:
            # With no note, which would be a fourth sentence after every double tap.
            await self.open_here(reply, name)
        else:
            await reply.update(course_message(course, reply.texts))

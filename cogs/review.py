"""The Review button, on a reveal and in `/hands`."""

from bot.store.play import reviewable
from bot.ui.core.message import Message
from bot.ui.core.reply import Reply
from bot.ui.core.router import route
from bot.ui.pages.records import hand_name
from bot.ui.pages.review import review_message
from cogs.base import Cog


class Reviews(Cog):
    @route("review")
    async def review(self, reply: Reply, hand_id: int) -> None:
        self.answer_beside_table(reply)
        await reply.show_page(await self._page(reply, hand_id, 0))

    @route("review-page")
    async def turn_page(self, reply: Reply, owner: int, hand_id: int, page: int) -> None:
        await reply.update(await self._page(reply, hand_id, page))

    async def _page(self, reply: Reply, hand_id: int, page: int) -> Message:
        user_id, t = reply.user_id, reply.texts
        hand = await self.db.read(reviewable.find, reply.guild_id, hand_id, user_id)
        reviewer, game = self.registry.services.reviewer, hand.setup.game.name
        review = await reviewer.review(user_id, hand.setup, hand.terms, hand.steps, hand.seat)
        if hand.number is None:
            key = "review-tournament-hand" if hand.in_tournament else "hand-title-practice"
            title = t(key, game=t(f"game-{game}"))
        else:
            title = hand_name(game, hand.number, t)
        return review_message(review, hand.setup, t, ("review-page", user_id, hand_id), page, title)

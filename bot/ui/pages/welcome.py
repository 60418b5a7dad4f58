"""What a member is told in private the first time that they sit down to a game."""

from dataclasses import replace

from bot.games.setup import Setup
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import Message, button, custom_id
from bot.ui.core.texts import Texts
from bot.ui.pages.rules import ranking_picture
from bot.ui.solo.course import learn_button


def welcome_message(setup: Setup, price: Markup, dms: bool, t: Texts) -> Message:
    """`price` says what playing costs. Call it in a thread."""
    game = setup.game.name
    text = [
        t("welcome-game", game=t(f"game-{game}"), in_a_line=t(f"game-{game}-in-a-line")),
        price,
        t("welcome-cards", dms="yes" if dms else "no"),
    ]
    stop_dms = [button(t.plain("button-stop-dms"), custom_id("stop-dms"))] if dms else []
    ranking = ranking_picture(setup, t)
    return Message(
        lines(text),
        rows=[[learn_button(game, t), *stop_dms]],
        picture=ranking and replace(ranking, key=("welcome", setup.rules, t.language)),
    )

"""What a member is told in private the first time that they sit down to a game."""

from dataclasses import replace

from bot.games.setup import Setup
from bot.ui.core.markup import Markup, lines, small
from bot.ui.core.message import Message, Picture, button, custom_id
from bot.ui.core.texts import Texts
from bot.ui.pages.rules import ranking_picture
from bot.ui.solo.course import learn_button


def welcome_ranking(setup: Setup, t: Texts) -> Picture:
    """Call it in a thread."""
    return replace(ranking_picture(setup, t), key=("welcome", setup.rules, t.language))


def welcome_message(setup: Setup, price: Markup, dms: bool, ranking: Picture | None, t: Texts) -> Message:
    """`price` says what playing costs. Without the ranking, it is in small print and has a button for it."""
    game = setup.game.name
    text = [
        t("welcome-game", game=t(f"game-{game}"), in_a_line=t(f"game-{game}-in-a-line")),
        price,
        t("welcome-cards", dms="yes" if dms else "no"),
    ]
    row = [] if ranking else [button(t.plain("button-guide-ranking"), custom_id("ranking", game))]
    row.append(learn_button(game, t))
    if dms:
        row.append(button(t.plain("button-stop-dms"), custom_id("stop-dms")))
    return Message(lines(text) if ranking else small(lines(text)), rows=[row], picture=ranking)

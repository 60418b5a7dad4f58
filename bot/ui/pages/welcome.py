"""What a member is told in private the first time that they sit down to a game."""

from functools import lru_cache, partial

from bot.games.house_rules import HouseRules
from bot.games.setup import Setup
from bot.reference.catalog import TOPICS
from bot.reference.topic import ChartEntry
from bot.ui.core.markup import Markup, lines, small
from bot.ui.core.message import Message, Picture, button, custom_id
from bot.ui.core.texts import Texts
from bot.ui.solo.course import learn_button
from card_images import ChartRow, short_chart_png


def welcome_message(setup: Setup, price: Markup, dms: bool, t: Texts) -> Message:
    """`price` says what playing costs. Call it in a thread: it may count hands.

    It comes under the table's buttons, so it is short enough for a small phone to show both.
    """
    game = setup.game.name
    text = [t("welcome-game", game=t(f"game-{game}")), price, t("welcome-cards", dms="yes" if dms else "no")]
    row = [learn_button(game, t)]
    if dms:
        row.append(button(t.plain("button-stop-dms"), custom_id("stop-dms")))
    return Message(
        small(lines(text)), rows=[row], picture=ranking_picture(setup.game.name, setup.rules, t.language)
    )


@lru_cache(maxsize=64)
def ranking_picture(game: str, rules: HouseRules, language: str) -> Picture:
    t, chart = Texts(language).plain, TOPICS[f"{game}-ranking"].facts(rules).chart
    specials = TOPICS.get(f"{game}-specials")
    title = t("welcome-ranking", specials="yes" if specials and specials.facts(rules).chart else "no")
    rows = [_row(entry, t) for entry in chart]
    hands = (t("welcome-alt-hand", hand=entry.name, note=entry.note) for entry in chart)
    alt = lines([title, lines(hands, "; ")], ". ")
    return Picture(partial(short_chart_png, title, rows, language), alt, ("welcome", rules, language))


def _row(entry: ChartEntry, t: Texts) -> ChartRow:
    counting = entry.holding.counting if entry.holding else None
    # Of five cards, there is room only for the two that count.
    cards = [card for card in entry.cards if card in counting] if counting and len(entry.cards) > 3 else None
    note = t(f"short-{entry.note.key}", **entry.note.values)
    return ChartRow(cards or entry.cards, t.say(entry.name), note, counting or None)

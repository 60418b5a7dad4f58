"""The answer to typed hands: who wins and why, or which card is meant."""

from collections.abc import Sequence
from functools import partial

import card_images
from bot.games.outcome import Holding
from bot.games.setup import Setup
from bot.i18n import phrase
from bot.reference.book import AmbiguousCard
from bot.reference.catalog import TOPICS
from bot.reference.judging import Judgement, table_rules
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import GOLD, Message, Picture, button, custom_id, embed
from bot.ui.core.texts import Texts
from bot.ui.pages.rules import card_marks, example_picture, links, rules_footer

_MOST_LINKS = 5
_LONGEST_CUSTOM_ID = 100


def verdict_message(judged: Judgement, table: Setup | None, t: Texts) -> Message:
    holdings = judged.holdings
    if len(holdings) == 1:
        (holding,) = holdings
        title, picture = t.say(holding.name), example_picture(holding, t)
        paragraphs = [lines(map(t.say, (holding.summary, *holding.notes)))]
    else:
        title, paragraphs, picture = _showdown(judged, holdings, t)
    at_table = table_rules(judged.book, table)
    # The cards themselves may call for other rules, as five cards do.
    changed = judged.rules.differences(at_table or judged.book.game.default_rules)
    notes = [
        *(t.say(judged.rules.in_words(name)) for name in changed),
        t("judge-guessed") if judged.guessed else None,
        t("judge-repeats-a-card") if judged.repeats_a_card else None,
    ]
    text = lines([*paragraphs, lines(notes)], "\n\n")
    topics = [TOPICS[key] for key in judged.topics[:_MOST_LINKS]]
    return Message(
        embed=embed(title, text, GOLD, rules_footer(at_table is not None, t)),
        rows=[links(topics, t, beside=topics[0])],
        picture=picture,
    )


def which_card_message(ambiguous: AmbiguousCard, route: str, owner: int, t: Texts) -> Message:
    """Each button sends the typed hands to `route` again, with one card in place of the number."""
    # Two cards may have the same label, and then either will do.
    ids = {
        t.plain.card_in_full(card): custom_id(route, owner, text) for card, text in ambiguous.answers.items()
    }
    question = t.say(ambiguous.question)
    if max(map(len, ids.values())) > _LONGEST_CUSTOM_ID:
        return Message(lines([question, t("judge-type-the-card", cards=tuple(ids))]))
    return Message(question, rows=[[button(label, each) for label, each in ids.items()]])


def _showdown(
    judged: Judgement, holdings: Sequence[Holding], t: Texts
) -> tuple[Markup, list[Markup], Picture]:
    verdict, follow_up = judged.verdict, judged.follow_up
    winners = verdict.winners if follow_up is None or follow_up.verdict_stands else ()
    title = t("judge-winners", numbers=tuple(place + 1 for place in winners), count=len(winners))
    if follow_up and winners and verdict.rematch:
        title = t("judge-unless-rematch", verdict=title)
    seats = [
        card_images.SeatPicture(
            name=t.plain("judge-hand", number=place + 1),
            username="",
            cards=holding.cards,
            caption=t.plain.say(holding.name),
            winner=place in winners,
            **card_marks(holding, t),
        )
        for place, holding in enumerate(holdings)
    ]
    hands = [
        phrase("judge-hand-line", number=place + 1, hand=holding.summary)
        for place, holding in enumerate(holdings)
    ]
    paragraphs = [
        lines([t.say(verdict.why) if winners else None, follow_up and t.say(follow_up.words)]),
        lines(
            f"{'★' if seat.winner else '•'} {t.say(hand)}" for seat, hand in zip(seats, hands, strict=True)
        ),
    ]
    draw = partial(card_images.table_png, judged.hands[0][0].family, seats, language=t.language)
    return title, paragraphs, Picture(draw, lines(map(t.plain.say, hands), "; "))

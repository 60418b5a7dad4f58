"""The answer to typed hands: who wins and why, or which card is meant."""

from collections.abc import Sequence
from functools import partial

import card_images
from bot.games.outcome import Holding
from bot.games.setup import Setup
from bot.reference.book import WhichCard
from bot.reference.catalog import TOPICS
from bot.reference.judging import Judgement
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import GOLD, Message, Picture, button, custom_id, embed
from bot.ui.core.texts import Texts
from bot.ui.pages.rules import example_picture, links, whose_rules

_MOST_LINKS = 5


def verdict_message(judged: Judgement, table: Setup | None, t: Texts) -> Message:
    holdings = judged.holdings
    if len(holdings) == 1:
        (holding,) = holdings
        title, picture = t.say(holding.name), example_picture(holding, t)
        paragraphs = [lines([_hand(holding, t), *map(t.say, holding.notes)])]
    else:
        title, paragraphs, picture = _showdown(judged, holdings, t)
    text = lines([*paragraphs, t("judge-guessed") if judged.guessed else None], "\n\n")
    topics = [TOPICS[key] for key in judged.topics[:_MOST_LINKS]]
    return Message(
        embed=embed(title, text, GOLD, whose_rules(table is not None and judged.rules is table.rules, t)),
        rows=[links(topics, t, beside=topics[0])],
        picture=picture,
    )


def which_card_message(doubt: WhichCard, owner: int, t: Texts) -> Message:
    # Two cards may go by one name, and then either will do.
    by_label = {t.plain.card_in_full(card): text for card, text in doubt.answers.items()}
    answers = [button(label, custom_id("judge", owner, text)) for label, text in by_label.items()]
    return Message(t.say(doubt.question), rows=[answers])


def _showdown(
    judged: Judgement, holdings: Sequence[Holding], t: Texts
) -> tuple[Markup, list[Markup], Picture]:
    verdict, sequel = judged.verdict, judged.sequel
    winners = verdict.winners if sequel is None or sequel.stands else ()
    title = t("judge-winners", numbers=tuple(place + 1 for place in winners), count=len(winners))
    if sequel and winners and verdict.rematch:
        title = t("judge-unless-rematch", verdict=title)
    seats = [
        card_images.SeatPicture(
            name=t.plain("judge-hand", number=place + 1),
            username="",
            cards=holding.cards,
            caption=t.plain.say(holding.name),
            winner=place in winners,
        )
        for place, holding in enumerate(holdings)
    ]
    hands = [
        t("alt-seat", name=Markup(seat.name), details=_hand(holding, t))
        for seat, holding in zip(seats, holdings, strict=True)
    ]
    paragraphs = [
        lines([t.say(verdict.why) if winners else None, sequel and t.say(sequel.words)]),
        lines(f"{'★' if seat.winner else '•'} {hand}" for seat, hand in zip(seats, hands, strict=True)),
    ]
    draw = partial(card_images.table_png, judged.hands[0][0].family, seats)
    return title, paragraphs, Picture(draw, lines(hands, "; "))


def _hand(holding: Holding, t: Texts) -> Markup:
    tags = [t("own-tag", card=card, tag=tag) for card, tag in holding.tags.items()]
    return lines([t("shown-hand", cards=holding.cards, hand=holding.name), *tags], " · ")

"""The answer to typed hands: who wins and why, or which card or game is meant."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

import card_images
from bot.games.outcome import Holding
from bot.games.setup import Setup
from bot.i18n import Phrase, phrase
from bot.reference.book import Ambiguous
from bot.reference.catalog import TOPICS
from bot.reference.judging import Judgement, table_rules
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import GOLD, Message, Picture, button, custom_id, embed
from bot.ui.core.texts import LANGUAGES, Texts
from bot.ui.pages.rules import card_marks, example_picture, links, rules_footer

_MOST_LINKS = 5
_MOST_CONDITIONS = 20
_LONGEST_CUSTOM_ID = 100


def verdict_message(judged: Judgement, table: Setup | None, t: Texts) -> Message:
    holdings = judged.holdings
    if len(holdings) == 1:
        (holding,) = holdings
        title, picture = t.say(holding.name), example_picture(holding, t)
        paragraphs = [lines(map(t.say, (holding.summary, *holding.notes)))]
    else:
        title, paragraphs, picture = _showdown(judged, holdings, t)
    if conditions := _conditions(judged, t):
        if sum(len(options) > 1 for options in judged.options.values()) > 1:
            conditions = lines([conditions, t("judge-others-as-shown")])
        paragraphs = [conditions, t("judge-as-shown", verdict=title), *paragraphs]
        title = t("judge-depends")
    at_table = table_rules(judged.book, table)
    # The cards themselves may call for other rules, as five cards do.
    changed = judged.rules.differences(at_table or judged.book.game.default_rules)
    notes = [
        *(t.say(judged.rules.in_words(name)) for name in changed),
        t("judge-guessed") if judged.guessed else None,
        t("judge-repeats-a-card") if judged.repeats_a_card else None,
        t("judge-skipped", words=tuple(judged.skipped)) if judged.skipped else None,
    ]
    text = lines([*paragraphs, lines(notes)], "\n\n")
    topics = [TOPICS[key] for key in judged.topics[:_MOST_LINKS]]
    return Message(
        embed=embed(title, text, GOLD, rules_footer(at_table is not None, t)),
        rows=[links(topics, t, beside=topics[0])],
        picture=picture,
    )


def which_message(ambiguous: Ambiguous, route: str, owner: int, t: Texts) -> Message:
    """Each button sends the typed hands to `route` again, with one card or game filled in."""
    # Two cards may have the same label, and then either will do.
    ids = {
        t.say(meant) if isinstance(meant, Phrase) else t.plain.card(meant): custom_id(route, owner, text)
        for meant, text in ambiguous.answers.items()
    }
    question = t.say(ambiguous.question)
    if max(map(len, ids.values())) > _LONGEST_CUSTOM_ID:
        return Message(lines([question, t("judge-type-again", choices=tuple(ids))]))
    return Message(question, rows=[[button(label, each) for label, each in ids.items()]])


def has_conditions(judged: Judgement) -> bool:
    return bool(_conditions(judged, Texts(LANGUAGES[0])))


def _winners(judged: Judgement) -> tuple[int, ...]:
    follow_up = judged.follow_up
    return judged.verdict.winners if follow_up is None or follow_up.verdict_stands else ()


def _outcome(judged: Judgement, t: Texts) -> Markup:
    winners = _winners(judged)
    outcome = t("judge-winners", numbers=tuple(place + 1 for place in winners), count=len(winners))
    may_replay = judged.follow_up and winners and judged.verdict.rematch
    return t("judge-unless-rematch", verdict=outcome) if may_replay else outcome


def _conditions(judged: Judgement, t: Texts) -> Markup:
    """The outcome for each hand that a class or a choice of cards allows, unless all are the same."""
    found: list[str] = []
    for place, options in judged.options.items():
        cases = [judged.with_hand(place, cards) for cards in options]
        if len(judged.hands) == 1:
            found += [t("reference-item", item=case.holdings[0].summary) for case in cases if len(cases) > 1]
            continue
        runs = [(outcome, list(run)) for outcome, run in groupby(cases, lambda case: _outcome(case, t))]
        is_choice = len(options[0]) < len(judged.hands[place])
        for outcome, run in runs if len(runs) > 1 else ():
            best, *rest = [case.holdings[place] for case in run]
            hands = phrase("odds-run", first=best.name, last=rest[-1].name) if rest else best.summary
            key = "judge-if-it-plays" if is_choice else "judge-if-it-is"
            found.append(t(key, verdict=outcome, number=place + 1, hands=hands))
    return lines(found[:_MOST_CONDITIONS])


def _showdown(
    judged: Judgement, holdings: Sequence[Holding], t: Texts
) -> tuple[Markup, list[Markup], Picture]:
    verdict, follow_up = judged.verdict, judged.follow_up
    winners = _winners(judged)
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
    return _outcome(judged, t), paragraphs, Picture(draw, lines(map(t.plain.say, hands), "; "))

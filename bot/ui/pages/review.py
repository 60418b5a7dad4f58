"""A member's review of a hand, and the computer's frequencies, which Hint shows too."""

from collections.abc import Mapping, Sequence

from bot.computer.review.report import Decision, Figure, Review, Verdict
from bot.games.game import Game
from bot.games.moves import Kind, Move, Option
from bot.games.setup import Setup
from bot.games.state import BETTING
from bot.ui.core.markup import Markup, lines, small
from bot.ui.core.message import Message, button, custom_id, embed
from bot.ui.core.texts import Texts
from bot.ui.pages.paging import Page
from bot.ui.table.panel import pick_label

DECISIONS_ON_A_PAGE = 3


def review_message(
    review: Review, setup: Setup, t: Texts, route: Sequence[object], page_number: int = 0, title: str = ""
) -> Message:
    """`route` is a route's name and arguments. The buttons that turn pages add a page's number to them."""
    count = len(review.decisions)
    page = Page(max(min(page_number, (count - 1) // DECISIONS_ON_A_PAGE), 0), DECISIONS_ON_A_PAGE)
    skip = page.window[0]
    shown = review.decisions[skip : skip + page.size]
    parts = [
        opening_sentence(review, setup, t),
        *(_decision(number, each, setup.game, t) for number, each in enumerate(shown, skip + 1)),
        small(t("review-key", stake=setup.stake)) if shown else None,
    ]
    turn = [*page.buttons(count - skip, t, str(route[0]), *route[1:])]
    if review.headline:
        place = review.decisions.index(review.headline)
        # Previous and Next reach the neighbouring pages, and no two buttons may have the same id.
        if abs(place // page.size - page.number) > 1:
            label = t.plain("button-review-go-to", number=place + 1)
            turn.append(button(label, custom_id(str(route[0]), *route[1:], place // page.size)))
    heading = t("review-title", hand=Markup(title) or t(f"game-{setup.game.name}"))
    return Message(
        embed=embed(heading, lines(parts, "\n\n"), footer=page.footer(count - skip, t)), rows=[turn]
    )


def opening_sentence(review: Review, setup: Setup, t: Texts) -> Markup:
    decision = review.headline
    if decision is None:
        if review.verdict is Verdict.NOTHING_TO_JUDGE:
            return t("review-nothing-to-judge")
        return t("review-well-played") if review.cost.is_exact else t("review-well-played-estimate")
    assert decision.cost
    label = _label(setup.game, decision.options, decision.move, t)
    move = t("review-doing", kind=_kind(decision), chips=decision.paid, move=label)
    if decision.holding and decision.holding.is_a_hand and decision.phase == BETTING:
        move = t("review-doing-with", doing=move, hand=decision.holding.name)
    stakes = _rounded(decision.cost.value)
    cost = t("review-stakes", stakes=stakes)
    return t("review-mistake" if decision.is_mistake else "review-doubtful", doing=move, cost=cost)


def frequencies_line(
    frequencies: Mapping[Move, float], options: Sequence[Option], game: Game, t: Texts
) -> Markup:
    percents = {move: round(100 * chance) for move, chance in frequencies.items()}
    return lines(
        (
            t("review-frequency", move=_label(game, options, move, t), percent=percent)
            for move, percent in percents.items()
            if percent
        ),
        " · ",
    )


def _decision(number: int, decision: Decision, game: Game, t: Texts) -> Markup:
    cards = t.say(decision.holding.summary) if decision.holding else t("review-no-cards-yet")
    chance = _figure(decision.chance, t("review-percent", percent=round(100 * decision.chance.value)))
    facts = [
        t("review-pot", pot=decision.pot),
        t("review-price", price=decision.price) if decision.price else None,
        t("review-chance", chance=chance),
    ]
    move = _label(game, decision.options, decision.move, t)
    moves = frequencies_line(decision.frequencies, decision.options, game, t)
    return lines(
        [
            t("review-decision", number=number, cards=cards),
            lines(facts, " · "),
            t("review-your-move", move=move, judgement=_judgement(decision, t)),
            t("review-solved" if decision.is_solved else "review-computer", moves=moves),
        ]
    )


def _judgement(decision: Decision, t: Texts) -> Markup:
    if decision.cost is None:
        return t("review-not-judged")
    if not (stakes := _rounded(decision.cost.value)):
        if not decision.cost.is_exact:
            return t("review-no-cost-estimate")
        return t("review-tiny-cost") if decision.cost.value else t("review-no-cost")
    cost = _figure(decision.cost, t("review-stakes", stakes=stakes))
    return t("review-cost-mistake" if decision.is_mistake else "review-cost", cost=cost)


def _figure(figure: Figure, text: Markup) -> Markup:
    return text if figure.is_exact else Markup(f"≈{text}")


def _rounded(stakes: float) -> float:
    """To a tenth, and as an `int` if it is whole, so that it takes a whole number's plural."""
    tenths = round(10 * stakes)
    return tenths / 10 if tenths % 10 and stakes < 10 else round(stakes)


def _kind(decision: Decision) -> str:
    option = decision.option
    if option.kind is Kind.ALL_IN:
        return "all-in"
    if option.is_fold or option.is_check:
        return "fold" if option.is_fold else "check"
    return "bet" if option.is_raise else "call" if option.action == "call" else "other"


def _label(game: Game, options: Sequence[Option], move: Move, t: Texts) -> Markup:
    option = next(option for option in options if option.action == move.action)
    if option.kind is Kind.PICK:
        return pick_label(option, t)
    cost = option.cost_of(move.amount)
    # A review names nobody, as a stored practice hand has no names.
    if option.other is not None:
        return t("review-compare", cost=cost)
    return t.say(game.button_label(option.action, cost))

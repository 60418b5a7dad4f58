"""How a tournament's end is told: its results, its podium, or why it was cancelled."""

from functools import partial

import card_images
from bot.state.tournament import Result, Tournament
from bot.tournament import places
from bot.ui.core.markup import Markup, clip, heading, lines, mention, small
from bot.ui.core.message import Message, Picture
from bot.ui.core.texts import Texts
from bot.ui.tournament.parts import (
    Names,
    names_of,
    no_shows_line,
    placed_name,
    title,
    title_line,
    with_every_name,
)

_PODIUM_PLACES = 3
_LONGEST_NAME = 40
_MOST_LINES = 8
"""Of results that have a line to themselves."""


def closing_message(tournament: Tournament, t: Texts) -> Message:
    """A new message, since the standings are far up the channel by now."""
    if tournament.status == "cancelled":
        return Message(lines([small(title(tournament, t)), cancelled_line(tournament, t)]))
    all_names, results = names_of(tournament), places.results(tournament)
    people = [result.entrant.id for result in _leaders(results) if not result.entrant.computer]
    first = [all_names[result.entrant.id] for result in results if result.place == 1]
    winners = tuple(clip(name, _LONGEST_NAME) for name in first[:_MOST_LINES])
    divided = tournament.ending == "divided"
    headline = (
        t("tournament-divided") if divided else t("tournament-champion", names=winners, count=len(first))
    )

    def write(names: Names) -> str:
        mentions = {user_id: mention(user_id) for user_id in people}
        return lines([heading(headline), _places(tournament, t, {**names, **mentions})])

    # A trophy and a top step would say that someone had won.
    podium = None if divided else _podium(tournament, results, t.plain, all_names)
    return Message(with_every_name(tournament, write), picture=podium, mentions=people)


def results_text(tournament: Tournament, t: Texts, names: Names) -> str:
    return lines([title_line(tournament, t), t("tournament-results"), _places(tournament, t, names)])


def cancelled_line(tournament: Tournament, t: Texts) -> Markup:
    why = t("tournament-cancelled", why=tournament.ending)
    has_refunded = tournament.fee and (tournament.entrants or tournament.no_shows)
    return lines([why, t("tournament-fees-back") if has_refunded else None], " ")


def _places(tournament: Tournament, t: Texts, names: Names) -> Markup:
    """Everyone's: a line for each of the leaders, and one for all the others."""
    results = places.results(tournament)
    leaders = _leaders(results)
    parts = [
        *(_result(each, t("tournament-won", chips=each.prize), t, names) for each in leaders),
        # All sixty may have a share of a divided pool, and must fit in one message.
        lines((_result(each, t.signed(each.prize), t, names) for each in results[len(leaders) :]), ", "),
        _server_prize(tournament, t, names) if tournament.server_prize else None,
        None if tournament.ending == "won" else small(t("tournament-ended-early", why=tournament.ending)),
        no_shows_line(tournament, t, names),
        small(t("tournament-no-record")) if tournament.has_computers else None,
    ]
    return lines(parts)


def _server_prize(tournament: Tournament, t: Texts, names: Names) -> Markup:
    if champion := places.server_prize_winner(tournament):
        return t("night-prize-paid", name=names[champion.id], chips=tournament.server_prize)
    return small(t("night-prize-unpaid", fewest=places.FEWEST_FOR_A_SERVER_PRIZE))


def _leaders(results: list[Result]) -> list[Result]:
    leaders = [each for each in results if each.placed or each.prize or each.place <= _PODIUM_PLACES]
    return results[: min(len(leaders), _MOST_LINES)]


def _result(result: Result, prize: Markup, t: Texts, names: Names) -> Markup:
    return lines([placed_name(result.entrant, result.place, t, names), prize if result.prize else None], " ")


def _podium(tournament: Tournament, results: list[Result], t: Texts, names: Names) -> Picture:
    top = [result for result in results if result.place <= _PODIUM_PLACES]
    steps = [
        card_images.Place(
            place,
            names[entrant.id],
            entrant.person.username,
            t.signed(prize) if prize else "",
            t("seat-gave-up") if entrant.gave_up else "",
        )
        for entrant, place, prize, _ in top
    ]
    subtitle = t("tournament-podium-subtitle", entrants=len(results), pool=tournament.pool)
    named = (f"{result.place}. {placed_name(result.entrant, None, t, names)}" for result in top)
    alt = lines([t("tournament-podium-alt"), ", ".join(named)], " ")
    return Picture(partial(card_images.podium_png, title(tournament, t), steps, subtitle), alt)

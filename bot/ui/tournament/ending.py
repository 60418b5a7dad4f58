"""How a tournament's end is told: its results, its podium, or why it was cancelled."""

from functools import partial

import card_images
from bot.store.tournaments.state import Result, Tournament
from bot.tournament import places
from bot.ui.core.markup import Markup, clip, fit, heading, lines, mention, small
from bot.ui.core.message import Message, Picture
from bot.ui.core.texts import Texts
from bot.ui.tournament.parts import Names, names_of, title, title_line

_PODIUM_PLACES = 3
_LONGEST_NAME = 40
_MOST_LINES = 8
"""Of results with their prizes. Anyone further down who has a prize shares the place of the last line."""


def closing_message(tournament: Tournament, t: Texts) -> Message:
    """A new message, since the standings are far up the channel by now."""
    if tournament.status == "cancelled":
        return Message(lines([small(title(tournament, t)), cancelled_line(tournament, t)]))
    names, results = names_of(tournament), places.results(tournament)
    leaders = _leaders(results)
    if tournament.has_computers:  # Someone who played them alone should find their own place here.
        leaders += [result for result in results[len(leaders) :] if not result.entrant.computer][:1]
    people = [result.entrant.id for result in leaders if not result.entrant.computer]
    winners = tuple(clip(names[result.entrant.id], _LONGEST_NAME) for result in leaders if result.place == 1)
    mentions = dict(names) | {user_id: mention(user_id) for user_id in people}
    parts = [
        heading(t("tournament-champion", names=winners, count=sum(each.place == 1 for each in results))),
        *(_result_line(result, t, mentions) for result in leaders),
        *_notes(tournament, results, t),
    ]
    return Message(fit(lines(parts)), picture=_podium(tournament, results, t.plain, names), mentions=people)


def results_text(tournament: Tournament, t: Texts, names: Names) -> str:
    results = places.results(tournament)
    leaders = _leaders(results)
    parts = [
        title_line(tournament, t),
        t("tournament-results"),
        *(_result_line(result, t, names) for result in leaders),
        lines((_place(result, t, names) for result in results[len(leaders) :]), " · "),
        *_notes(tournament, results, t),
    ]
    return lines(parts)


def cancelled_line(tournament: Tournament, t: Texts) -> Markup:
    why = t("tournament-cancelled", why=tournament.ending)
    return lines([why, t("tournament-fees-back") if tournament.pool else None], " ")


def _leaders(results: list[Result]) -> list[Result]:
    return [result for result in results if result.placed or result.place <= _PODIUM_PLACES][:_MOST_LINES]


def _place(result: Result, t: Texts, names: Names) -> Markup:
    return t("tournament-place", place=result.place, name=names[result.entrant.id])


def _result_line(result: Result, t: Texts, names: Names) -> Markup:
    return lines(
        [_place(result, t, names), t("tournament-won", chips=result.prize) if result.prize else None], " "
    )


def _notes(tournament: Tournament, results: list[Result], t: Texts) -> list[Markup]:
    notes = [] if tournament.ending == "won" else [t("tournament-ended-early", why=tournament.ending)]
    if any(places.is_no_show(result.entrant) for result in results):
        notes.append(t("tournament-no-shows-last"))
    if tournament.has_computers:
        notes.append(t("tournament-no-record"))
    return [small(note) for note in notes]


def _podium(tournament: Tournament, results: list[Result], t: Texts, names: Names) -> Picture:
    top = [result for result in results if result.place <= _PODIUM_PLACES]
    steps = [
        card_images.Place(place, names[entrant.id], entrant.person.username, t.signed(prize) if prize else "")
        for entrant, place, prize, _ in top
    ]
    subtitle = t("tournament-podium-subtitle", entrants=len(results), pool=tournament.pool)
    alt = lines([t("tournament-podium-alt"), ", ".join(f"{step.rank}. {step.name}" for step in steps)], " ")
    return Picture(partial(card_images.podium_png, title(tournament, t), steps, subtitle), alt)

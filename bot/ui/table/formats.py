"""What a table's messages say, and which buttons they have, in each of `bot.table.formats`."""

from discord import ButtonStyle

from bot.computer import Level
from bot.games.view import View
from bot.state.table import OWN_CHIPS, PRACTICE, TOURNAMENT, Person, TableState
from bot.ui.core.markup import Markup
from bot.ui.core.message import Button, button, custom_id
from bot.ui.core.texts import Texts


class OwnChipsDisplay:
    """The other formats override only what differs."""

    players_are_in_charge = True
    """Whether they choose the terms, take their own seats and deal."""
    deals_to_absentees = False
    leaver_text = "prompt-left"

    def __init__(self, state: TableState) -> None:
        self._state = state

    def title(self, game: Markup, t: Texts) -> Markup:
        return t("hand-title", game=game, number=Markup(self._state.hand_number))

    def news(self, t: Texts) -> Markup | None:
        """What has changed with this hand."""
        return None

    def why_no_deal(self, t: Texts) -> Markup | None:
        return None

    def running_total(self, view: View, number: int, t: Texts) -> Markup:
        net = self._state.sitting.net_of(self._state.players[number].person.id)
        return Markup("") if net is None else t("reveal-total", net=t.signed(net))

    def seats_gone(self) -> object:
        """It changes if a `running_total` does after the hand has ended."""
        return None

    def computer_number(self, computer: Person, in_seat_order: int) -> int:
        return in_seat_order

    def seat_buttons(self, t: Texts) -> list[Button]:
        return [
            button(t("button-join"), custom_id("join", self._state.id, self._state.terms_version)),
            button(t("button-leave"), custom_id("leave", self._state.id)),
        ]

    def hand_buttons(self, t: Texts) -> list[Button]:
        state, (join, leave) = self._state, self.seat_buttons(t)
        is_full = len(state.seats) >= state.setup.rules.max_seats
        # Join also ends sitting out.
        return [leave] if is_full and not any(seat.sitting_out for seat in state.seats) else [join, leave]

    def computer_buttons(self, t: Texts) -> list[Button]:
        return [
            button(t("button-add-computer", level=level), custom_id("add-computer", self._state.id, level))
            for level in Level
            if not self._state.has_dealt_for_chips
        ]


class PracticeDisplay(OwnChipsDisplay):
    def title(self, game: Markup, t: Texts) -> Markup:
        return t("hand-title-practice", game=game)

    def hand_buttons(self, t: Texts) -> list[Button]:
        return [button(t("button-hint"), custom_id("hint", self._state.id)), *super().hand_buttons(t)]

    def computer_buttons(self, t: Texts) -> list[Button]:
        remove = button(t("button-remove-computer"), custom_id("remove-computer", self._state.id))
        return [*super().computer_buttons(t), remove]


class TournamentDisplay(OwnChipsDisplay):
    players_are_in_charge = False
    deals_to_absentees = True
    leaver_text = "seat-gave-up"

    def __init__(self, state: TableState) -> None:
        assert state.tournament
        self._state, self._part = state, state.tournament

    def title(self, game: Markup, t: Texts) -> Markup:
        part, stake = self._part, self._state.setup.stake
        return t("hand-title-tournament", game=game, table=part.number, level=part.level, stake=stake)

    def news(self, t: Texts) -> Markup | None:
        level, stake = self._part.level, self._state.setup.stake
        return t("tournament-level-rose", level=level, stake=stake) if self._part.level_rose else None

    def why_no_deal(self, t: Texts) -> Markup | None:
        return t(f"tournament-waits-for-{self._part.waits_for}") if self._part.waits_for else None

    def running_total(self, view: View, number: int, t: Texts) -> Markup:
        if number in self._part.gave_up:
            return t("seat-gave-up")
        if number in self._part.no_shows:
            return t("seat-no-show")
        return t("reveal-tournament-stack", stack=view.seats[number].stack)

    def seats_gone(self) -> object:
        return self._part.gave_up, self._part.no_shows

    def computer_number(self, computer: Person, in_seat_order: int) -> int:
        return -computer.id  # The same at whichever table it sits.

    def hand_buttons(self, t: Texts) -> list[Button]:
        return self.seat_buttons(t)

    def seat_buttons(self, t: Texts) -> list[Button]:
        here, give_up = entrant_buttons(self._part.id, t)
        row = [button(t("button-standings"), custom_id("tournament-status", self._part.id)), give_up]
        # Before the first hand, a click also lets the bot put that player's cards under the prompt.
        is_asked = self._state.hand_id is None or any(seat.away for seat in self._state.seats)
        return [here, *row] if is_asked else row


_DISPLAYS = {OWN_CHIPS: OwnChipsDisplay, PRACTICE: PracticeDisplay, TOURNAMENT: TournamentDisplay}


def display_of(state: TableState) -> OwnChipsDisplay:
    return _DISPLAYS[state.format](state)


def entrant_buttons(tournament_id: int, t: Texts) -> list[Button]:
    return [
        button(t("button-here"), custom_id("tournament-here", tournament_id), ButtonStyle.success),
        button(t("button-give-up"), custom_id("tournament-give-up", tournament_id)),
    ]

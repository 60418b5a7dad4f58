"""A hand of Seka, in which every turn costs the whole standing bet again."""

from typing import cast

from bot.games.betting import Player
from bot.games.hand import Hand
from bot.games.moves import Event, Kind, Option
from bot.games.seka import scoring
from bot.games.seka.cards import French
from bot.games.seka.rules import Rules
from bot.i18n import Phrase, phrase

BLIND, LOOK, COMPARE, SVARA = "blind", "look", "compare", "svara"

_FOLD = Option("fold", Kind.FOLD, default=True)
_LOOK = Option(LOOK, Kind.CHOICE, default=True)
_SPLIT_OR_SVARA = (Option("split", Kind.CHOICE, default=True), Option(SVARA, Kind.CHOICE, decisive=True))


class SekaHand(Hand[Rules]):
    describe = staticmethod(scoring.describe)
    judge = staticmethod(scoring.judge)

    def why_not_offered(self, seat: int) -> Phrase | None:
        if not self.standing:
            return phrase("missing-check")
        if self.standing >= self.players[seat].stack or self._may_reveal(seat):
            return None
        if self._few_enough_to_reveal(seat):
            return phrase("missing-reveal-unpaid")
        return phrase("missing-reveal", turn=self.rules.open_reveal or 0)

    def _open_deal(self) -> None:
        if self.rules.blind and not self.showdowns and len(self.betting.bettors) > 1:
            self._offer_blind(self.betting.bettors[0])
        else:
            self._deal_cards(first_to_act=self.terms.opener)

    def _offer_blind(self, seat: int) -> None:
        # After a blind the standing bet is twice that blind, which is also the price of the next one.
        player, cost = self.players[seat], self.standing or self.terms.stake
        everyone_has_made_one = player.bet > 0
        if everyone_has_made_one or cost >= player.stack:
            self._deal_cards(first_to_act=seat)
        else:
            self._ask_each(BLIND, {seat: (Option(BLIND, Kind.CHOICE, cost), _LOOK)}, SekaHand._blind_or_look)

    def _blind_or_look(self) -> None:
        [(seat, option)] = self.chosen.items()
        if option.action == LOOK:
            self._deal_cards(first_to_act=seat)
            return
        # A blind counts as having paid twice its cost, and is not one of the player's turns.
        player, cost = self.players[seat], option.cost
        after_blind = Player(player.stack - cost, player.paid + cost, bet=2 * cost)
        self.betting = self.betting.pay(seat, after_blind, standing=2 * cost)
        self._offer_blind(self.betting.next_bettor(seat))

    def _deal_cards(self, first_to_act: int) -> None:
        self._hand_out(3)
        self._pass_turn(after=first_to_act - 1)

    def _betting_options(self, seat: int) -> tuple[Option, ...]:
        betting = self.betting
        stack, standing, stake = betting.players[seat].stack, betting.standing, self.terms.stake
        opposed, options = len(betting.bettors) > 1, []
        if 0 < standing < stack:
            if opposed:
                options.append(Option("match", Kind.STAY, standing, is_call=True))
            if self._may_reveal(seat):
                options.append(Option("reveal", Kind.STAY, standing, is_call=not opposed))
            if self.rules.compare and self._may_compare(seat):
                options.append(Option(COMPARE, Kind.STAY, standing, other=betting.previous_bettor(seat)))
        options.append(_FOLD)

        amounts = range(max(stake, standing + 1), stack)
        if opposed and amounts:
            sizes = (
                (standing + stake, 2 * standing, 3 * standing) if standing else (stake, 2 * stake, 5 * stake)
            )
            sizes_on_offer = tuple([size for size in dict.fromkeys(sizes) if size < stack])
            options.append(
                Option("raise" if standing else "bet", Kind.RAISE, amounts[0], amounts, sizes_on_offer)
            )
        if opposed or standing >= stack:
            options.append(Option("all-in", Kind.ALL_IN, stack, is_call=standing >= stack))
        return tuple(options)

    def _may_reveal(self, seat: int) -> bool:
        # Every opponent must have paid the standing bet, or they would reach the showdown for free.
        opponents = (other for other in self.betting.bettors if other != seat)
        return self._few_enough_to_reveal(seat) and all(map(self._has_paid, opponents))

    def _few_enough_to_reveal(self, seat: int) -> bool:
        """From the turn that the house rules name, any number is."""
        from_turn = self.rules.open_reveal
        return len(self.betting.bettors) <= 2 or bool(from_turn and self.players[seat].turns + 1 >= from_turn)

    def _may_compare(self, seat: int) -> bool:
        if not self.players[seat].turns or len(self.betting.bettors) < 3:
            return False
        return self._has_paid(self.betting.previous_bettor(seat))

    def _has_paid(self, seat: int) -> bool:
        return self.betting.players[seat].bet == self.betting.standing

    def _take_turn(self, seat: int, option: Option, cost: int) -> None:
        super()._take_turn(seat, option, cost)
        if option.other is not None:
            self._compare(seat, option.other)

    def _compare(self, asker: int, neighbour: int) -> None:
        self._show_privately(owner=neighbour, viewer=asker)
        self._show_privately(owner=asker, viewer=neighbour)
        hands = cast(list[tuple[French, ...]], [self.cards[asker], self.cards[neighbour]])
        # The asker must win outright: a tie puts them out.
        winner, loser = (
            (asker, neighbour) if self.judge(hands, self.rules).winners == (0,) else (neighbour, asker)
        )
        self.events += (Event("outscored", loser, other=winner),)
        self.betting = self.betting.fold(loser)

    def _after_paying(self, player: Player, cost: int) -> Player:
        return Player(player.stack - cost, player.paid + cost, bet=cost, turns=player.turns + 1)

    def _betting_is_over(self) -> bool:
        if self.events[-1].action == "reveal":
            return True
        return len(self.betting.bettors) < 2 and all(map(self._has_paid, self.betting.bettors))

    def _after_betting(self) -> None:
        self._show_down({seat: self.cards[seat] for seat in self.live})
        self._ask_each(
            SVARA, dict.fromkeys(self._replayable_tie(), _SPLIT_OR_SVARA), SekaHand._replay_or_settle
        )

    def _replay_or_settle(self) -> None:
        if self._who_chose(SVARA):
            self._replay(SVARA, self._replayable_tie(), self.rules.buy_in)
        else:
            self._settle()

"""A hand of Seka, in which every turn costs the whole standing bet again."""

from bot.games.betting import Player
from bot.games.hand import Hand
from bot.games.moves import Kind, Option
from bot.games.seka import scoring
from bot.games.seka.rules import Rules

SVARA = "svara"

_FOLD = Option("fold", Kind.FOLD, default=True)
_SPLIT_OR_SVARA = (Option("split", Kind.CHOICE, default=True), Option(SVARA, Kind.CHOICE, decisive=True))


class SekaHand(Hand[Rules]):
    describe = staticmethod(scoring.describe)
    judge = staticmethod(scoring.judge)

    def _open_deal(self) -> None:
        self._hand_out(3)
        self._pass_turn(after=self.terms.opener - 1)

    def _betting_options(self, seat: int) -> tuple[Option, ...]:
        stack, standing, stake = self.players[seat].stack, self.standing, self.terms.stake
        opposed, options = len(self.betting.bettors) > 1, []
        if 0 < standing < stack:
            if opposed:
                options.append(Option("match", Kind.STAY, standing))
            if self._may_reveal(seat):
                options.append(Option("reveal", Kind.STAY, standing))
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
            options.append(Option("all-in", Kind.ALL_IN, stack))
        return tuple(options)

    def _may_reveal(self, seat: int) -> bool:
        from_turn, bettors = self.rules.open_reveal, self.betting.bettors
        allowed = len(bettors) <= 2 or (from_turn and self.players[seat].turns + 1 >= from_turn)
        # Otherwise someone would see the showdown for free.
        return bool(allowed) and all(self._has_paid(other) for other in bettors if other != seat)

    def _has_paid(self, seat: int) -> bool:
        return self.players[seat].bet == self.standing

    def _after_paying(self, player: Player, cost: int) -> Player:
        return Player(player.stack - cost, player.paid + cost, cost, player.turns + 1)

    def _betting_is_over(self) -> bool:
        if self.events[-1].action == "reveal":
            return True
        return len(self.betting.bettors) < 2 and all(map(self._has_paid, self.betting.bettors))

    def _after_betting(self) -> None:
        self._show_down({seat: self.cards[seat] for seat in self.live})
        self._ask_each(SVARA, dict.fromkeys(self._replayable_tie(), _SPLIT_OR_SVARA), SekaHand._conclude)

    def _conclude(self) -> None:
        if self._who_chose(SVARA):
            self._replay(SVARA, self._replayable_tie(), self.rules.buy_in)
        else:
            self._settle()

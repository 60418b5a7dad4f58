"""An audit of random hands that reads only their events, and none of the engine's pots."""

from collections import Counter
from dataclasses import dataclass, field

from bot.games.seka.hand import SekaHand
from tests.support.random_hands import for_random_hands, seeded_hands

BETS = {
    "pping", "call", "ttadang", "quarter", "half", "full", "bet", "raise", "match", "reveal", "compare",
    "all-in",
}  # fmt: skip


@dataclass
class Deal:
    """One deal of a hand, with the buy-ins that came before it."""

    paid: Counter = field(default_factory=Counter)
    last_bet: Counter = field(default_factory=Counter)
    bought_in: Counter = field(default_factory=Counter)
    won: Counter = field(default_factory=Counter)
    shown: set = field(default_factory=set)
    carried: int = 0
    all_in: set = field(default_factory=set)


def deals_of(hand):
    antes = Counter({seat: min(stack, hand.terms.ante) for seat, stack in enumerate(hand.terms.stacks)})
    stacks = [stack - antes[seat] for seat, stack in enumerate(hand.terms.stacks)]
    deals = [Deal(paid=antes, all_in={seat for seat, stack in enumerate(stacks) if not stack})]
    for action, seat, chips, _, _, other, _ in hand.events:
        deal = deals[-1]
        if action in BETS:
            deal.paid[seat] += chips
            deal.last_bet[seat] = chips
            stacks[seat] -= chips
        elif action == "blind":
            deal.paid[seat] += chips
            deal.last_bet[seat] = 2 * chips
            stacks[seat] -= chips
        elif action == "bonus":
            assert 0 < chips <= stacks[seat], "the bonus takes more than a stack"
            stacks[seat] -= chips
            stacks[other] += chips
            continue
        elif action == "buy-in":
            deal.bought_in[seat] = chips
            deal.carried += chips
            stacks[seat] -= chips
        elif action in ("wins", "takes-back"):
            deal.won[seat] += chips
            stacks[seat] += chips
        elif action == "reveals":
            deal.shown.add(seat)
        elif action.startswith("replay-"):
            deals.append(Deal(carried=chips))
        if seat is not None and not stacks[seat]:
            deal.all_in.add(seat)
    assert tuple(stacks) == hand.stacks, "the events do not add up"
    return deals


@for_random_hands(60, hands_each=10)
def test_an_all_in_player_wins_from_each_opponent_at_most_what_they_paid_in_that_deal(steps, rng):
    hand = steps[-1].after
    deals = deals_of(hand)
    for seat in range(len(hand.players)):
        most_to_win = 0
        for deal in deals:
            if seat in deal.bought_in:
                most_to_win = deal.carried
            else:
                most_to_win += deal.bought_in.total()
            cap = deal.paid[seat] if seat in deal.all_in else max(deal.paid.values(), default=0)
            most_to_win += sum(min(chips, cap) for chips in deal.paid.values()) - deal.won[seat]
            assert most_to_win >= 0


@for_random_hands(60, hands_each=10)
def test_nobody_with_chips_reaches_a_showdown_without_paying_the_standing_bet(steps, rng):
    hand = steps[-1].after
    for deal in deals_of(hand):
        payments = deal.last_bet if isinstance(hand, SekaHand) else deal.paid
        for seat in deal.shown - deal.all_in:
            assert payments[seat] == max(payments.values(), default=0)
            assert not deal.last_bet or deal.paid[seat] >= hand.terms.stake


@for_random_hands(30, hands_each=8)
def test_a_player_who_folds_wins_nothing_in_that_deal(steps, rng):
    folded = set()
    for event in steps[-1].after.events:
        if event.action in ("die", "fold", "outscored"):
            folded.add(event.seat)
        elif event.action.startswith("replay-"):
            folded.clear()
        elif event.action in ("wins", "takes-back"):
            assert event.seat not in folded


def test_the_bonus_is_never_more_than_a_stack_nor_than_half_of_what_either_player_put_in():
    paid = emptied = 0
    for steps in seeded_hands(1500, ttaeng_bonus=True, cards=5):
        hand = steps[-1].after
        deals = deals_of(hand)
        put_in = sum((deal.paid + deal.bought_in for deal in deals), Counter())
        for event in hand.events:
            if event.action == "bonus":
                assert hand.result.winners == (event.other,) and event.seat in deals[-1].shown
                assert 2 * event.chips <= min(put_in[event.seat], put_in[event.other])
                paid += 1
                emptied += not hand.stacks[event.seat]
    assert paid >= 10 and emptied >= 1


def test_a_buy_in_that_loses_is_lost():
    lost = 0
    for steps in seeded_hands(1000, buy_in=True):
        hand = steps[-1].after
        last = deals_of(hand)[-1]
        assert len(set(last.bought_in.values())) <= 1
        # With one carried pot, its winners are the hand's.
        if last.bought_in and len(steps[-1].before.betting.carried) == 1:
            assert sum(last.won[seat] for seat in hand.result.winners) >= last.carried
            for buyer in last.bought_in.keys() - hand.result.winners:
                assert last.won[buyer] <= last.paid.total()
                lost += 1
    assert lost >= 5

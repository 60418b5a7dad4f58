from collections.abc import Mapping
from dataclasses import fields, is_dataclass

from bot.games.cards import Card
from bot.games.moves import Move
from bot.games.view import view_of
from tests.support.playing import seka_hand, seotda_hand
from tests.support.random_hands import advance, for_random_hands, seeded_hands


def cards_in(value):
    """Every card in a value, however deep it lies."""
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, Mapping):
        value = list(value.items())
    return set().union(*map(cards_in, value)) if isinstance(value, tuple | list | set | frozenset) else set()


def known_to(seat, hand):
    """For each deal so far, the cards dealt to the seat, turned over, or shown to it by a comparison."""
    deals, dealt = [set()], {}
    for event in hand.events:
        if event.action.startswith("replay-"):
            deals.append(set())
        elif event.action in ("shows", "reveals") or (event.action, event.seat) == ("dealt", seat):
            deals[-1].update(event.cards)
        elif event.action == "compare" and seat in (event.seat, event.other):
            deals[-1].update(dealt[event.seat], dealt[event.other])
        if event.action == "dealt":
            dealt[event.seat] = event.cards
    return deals


def with_others_swapped(pack, kept, rng):
    others = [card for card in pack if card not in kept]
    swapped = iter(rng.sample(others, len(others)))
    return [card if card in kept else next(swapped) for card in pack]


@for_random_hands(40, hands_each=2)
def test_no_view_holds_a_card_that_its_seat_has_not_been_shown(steps, rng):
    for _, _, hand in rng.sample(steps, min(len(steps), 4)):
        for seat in (None, rng.randrange(len(hand.players))):
            allowed = cards_in(hand.rules).union(*known_to(seat, hand))
            assert cards_in(view_of(hand, seat)) <= allowed


@for_random_hands(40, hands_each=5)
def test_a_view_is_the_same_whatever_the_hidden_cards_are(steps, rng):
    steps = steps[: rng.randint(1, len(steps))]
    hand, twin = steps[-1].after, steps[0].before
    seat = rng.choice([None, *range(len(hand.players))])
    known = known_to(seat, hand)
    # The pair that is picked for a leaver depends on the third card, which may stay hidden.
    for event in hand.events:
        if event.action == "dealt" and event.seat in hand.leavers and len(event.cards) == 1:
            known[0].update(*[each.cards for each in hand.events if each.seat == event.seat])
    # Who loses a comparison is public, and depends on both hands.
    deal = 0
    for before, cause, after in steps:
        deal += not isinstance(cause, Move)
        for event in after.events[len(before.events) :]:
            if event.action == "compare":
                known[deal - 1].update(after.cards[event.seat], after.cards[event.other])
    for _, cause, _ in steps:
        twin = advance(
            twin, cause if isinstance(cause, Move) else with_others_swapped(cause, known.pop(0), rng)
        )
    assert view_of(twin, seat) == view_of(hand, seat)


def test_a_comparisons_cards_reach_those_two_players_alone():
    comparisons = 0
    for steps in seeded_hands(150, compare=True, jokers=()):
        for before, cause, after in steps:
            if getattr(cause, "action", "") != "compare" or after.showdowns:
                continue
            comparisons += 1
            pair = {cause.seat, after.events[len(before.events)].other}
            both = {card for seat in pair for card in after.cards[seat]}
            for seat in (None, *range(len(after.players))):
                known, knew = cards_in(view_of(after, seat)), cards_in(view_of(before, seat))
                assert known == (knew | both if seat in pair else knew)
    assert comparisons >= 20


def test_a_seat_sees_its_own_cards_and_what_they_make():
    view = seka_hand("AS KS 10S", "6C 7D 8H").seen_by(0)
    assert {card.code for card in cards_in(view)} == {"AS", "KS", "10S"}
    assert (view.holding.rank, view.seats[1].cards) == (31, (None, None, None))


def test_the_public_sees_the_bets_on_offer_but_not_the_cards_to_pick():
    hand = seotda_hand("1G 2A", "5A 5R", cards=3)
    assert (hand.seen_by(None).options, len(hand.seen_by(1).options)) == ((), 2)
    hand = hand.play("pick0", "pick0")
    assert (hand.seen_by(None).options, hand.seen_by(1).options) == (hand.pending[0], ())


def test_a_card_shown_in_one_deal_is_hidden_again_in_the_next():
    hand = seotda_hand("4R 9R", "1G 2A").play("pping", "call", "rematch").deal("1G 2A", "4R 9R")
    assert [seat.cards for seat in hand.seen_by(None).seats] == [(None, None)] * 2

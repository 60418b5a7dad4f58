"""The order of play at one table, and whose turn it is to open."""

from itertools import count


class ExpectedOrder:
    def __init__(self, host_id):
        self._places, self._new_places = {host_id: 0}, count(1)
        self._opens_from = 0

    def seat(self, user_id, has_played):
        """Someone who has played here has their old place, and anyone else comes last."""
        if not has_played:
            self._places[user_id] = next(self._new_places)

    def check_seats(self, seats):
        seated = [seat.person.id for seat in seats]
        assert seated == sorted(seated, key=self._places.get), f"{seated} sit in the wrong order"

    def check_opener(self, players, opener):
        places = [self._places[seat.person.id] for seat in players]
        due = next((seat for seat, place in enumerate(places) if place >= self._opens_from), 0)
        assert opener == due, f"seat {opener} opens, and it is the turn of seat {due}"

    def pass_the_opening(self, players, hand):
        """To the next place, unless the house rules give it to the winner."""
        if hand.result.next_opener is None:
            self._opens_from = self._places[players[hand.terms.opener].person.id] + 1
        else:
            self._opens_from = self._places[players[hand.result.next_opener].person.id]

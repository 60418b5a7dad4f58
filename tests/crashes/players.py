"""People who keep a table busy. They know only what Discord shows them, and note what it confirmed."""

import asyncio
import json
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, suppress
from typing import NamedTuple

from simcord.backend.models.interaction import ResponseKind

from bot.store.play import codec
from bot.ui.core.texts import Texts
from bot.ui.table.host_menu import LET_BACK
from tests.crashes import messages
from tests.crashes.messages import button_ids, decision_of, hand_number, is_reveal
from tests.support.asking import asked
from tests.support.random_play import random_setup
from tests.support.stand_in.people import Interaction, buttons_of, text_of, until

_HANDS_AT_A_TABLE, _MOST_DEAL_CLICKS = 4, 12
_WEIGHTS = {"check": 6, "call": 6, "match": 6, "compare": 6, "all-in": 0.3}
_CHOSEN = re.compile(r"When your turn comes you will (fold|check|pay ([\d,]+))")

_REFUSED = Texts("en")("host-refused", reason="").strip("* ")


class Click(NamedTuple):
    move: tuple[int, str, int]
    """The user, the action and the amount."""
    interaction: Interaction

    @property
    def confirmed(self):
        return _was_carried_out(self.interaction)


class AdvanceClick(NamedTuple):
    user_id: int
    price: int | None
    """None for Auto-fold. Until it is confirmed, the price on the button, which is the most."""
    dealings: int
    decision: int
    """The one on the prompt at the time, which the hand may have been past."""
    confirmed: bool = False
    """Whether their panel has said that it is set."""


class Regulars:
    def __init__(self, discord, database, rng):
        self._database, self._rng = database, rng
        self.setup = random_setup(rng)
        self.starting_chips = rng.choice([10_000, 10_000, 100])
        """With 100, everyone may have a refill from the start."""
        self.channel = discord.channel()
        seats = rng.randint(2, rng.choice([4, self.setup.rules.max_seats]))
        self.members = [self.channel.member(f"player{number}") for number in range(seats)]
        self.host = self.members[0]
        self.clicks = defaultdict(list)
        """The moves and moves in advance that were sent, by hand."""
        self.departures = Counter()
        """How many times each user has pressed Leave. A removal takes nobody out of a hand."""
        self.gone, self.removed = set(), set()
        """Those whose leaving was confirmed and who have not asked to join since, and those removed."""
        self.let_back = set()
        self.refills = defaultdict(list)
        """Each user's requests for one."""
        self.paused = False
        """None while a request to pause or to resume is unconfirmed."""
        self.dealt_by_itself = set()
        self._standing = self.members[1:]
        self._deal_clicks, self._pressed_deal = 0, False
        self._hands = set()

    @property
    def gone_home(self):
        return any("has been closed" in message.content for message in self.channel.messages[-3:])

    async def play(self):
        while not self.gone_home:
            await asyncio.sleep(self._rng.uniform(0.001, 0.03))
            with suppress(TimeoutError):  # On a busy machine. The click may count all the same.
                await self._act()

    async def private_answer(self, interaction, seconds=10):
        """Even if the bot had to defer it."""
        return await until(lambda: messages.answer_to(self.channel, interaction), seconds)

    async def _panel(self, member, label, prompt):
        """None if the hand ends first, as its panels are then deleted."""
        number, click = hand_number(prompt), member.press(label, prompt)

        def has_ended():
            return any(hand_number(each) == number for each in filter(is_reveal, self.channel.messages))

        await until(lambda: messages.answer_to(self.channel, click) or has_ended(), 10)
        return messages.answer_to(self.channel, click)

    async def _act(self):
        live, chance = messages.current(self.channel), self._rng.random()
        if live is None:
            if not self.channel.messages:
                self._choose_settings()
                await self.host.slash(self.setup.game.name).answered()
            return
        self._note_hand(live)
        time_to_go = len(self._hands) >= _HANDS_AT_A_TABLE or self._deal_clicks >= _MOST_DEAL_CLICKS
        if time_to_go and "closes after" not in live.content:
            await self.host.slash("table close").answered()
        elif chance < 0.03:
            await self._use_host_controls()
        elif self.starting_chips == 100 and chance < 0.1:
            await self._refill(self._rng.choice(self.members))
        elif "Deal" in buttons_of(live):
            await self._between_hands(live)
        elif chance < 0.13:
            await self._leave(live)
        elif chance < 0.35:
            await self._move_in_advance(live)
        elif waiting := asked(live, self.members):
            await self._move(self._rng.choice(waiting), live)

    def _choose_settings(self):
        """As the server's and the channel's last ones, which saves a walk through the menus."""
        guild_id, settings = self.channel.guild_id, json.dumps({"starting_chips": self.starting_chips})
        row = guild_id, self.channel.id, self.setup.game.name, codec.dump_setup(self.setup)
        with closing(sqlite3.connect(self._database, timeout=30)) as connection, connection:
            connection.execute("REPLACE INTO channel_setups VALUES (?, ?, ?, ?)", row)
            connection.execute("REPLACE INTO guilds (id, settings) VALUES (?, ?)", (guild_id, settings))

    def _note_hand(self, live):
        if (number := hand_number(live)) and number not in self._hands:
            self._hands.add(number)
            if not self._pressed_deal:
                self.dealt_by_itself.add(number)
            self._pressed_deal = False

    # Seats and deals

    async def _between_hands(self, live):
        if self._standing:
            await self._join(self._standing[-1], live)
            self._standing.pop()
        elif self.paused is not False:
            await asyncio.sleep(0.5)  # Longer than the countdown.
            await self._use_host_controls()
        elif "The next hand is dealt" in live.content and decision_of(live) % 3:
            await asyncio.sleep(0.1)
        else:
            self._deal_clicks, self._pressed_deal = self._deal_clicks + 1, True
            await self._refill_if_offered(self.host, await self.host.press("Deal", live).answered())

    async def _join(self, member, live):
        self.gone.discard(member.id)
        join = button_ids(live, "join")[0]
        click = await member.click(live, join).answered()
        if await self._refill_if_offered(member, click):
            click = await member.click(live, join).answered()
        price = messages.answer_to(self.channel, click)
        if price and button_ids(price, "join"):  # The ante is steep for them, so they are asked again.
            await member.click(price, join).answered()

    async def _refill_if_offered(self, member, click):
        refusal = messages.answer_to(self.channel, click)
        if is_offered := refusal and "refill" in buttons_of(refusal).values():
            await self._refill(member)
        return is_offered

    async def _refill(self, member):
        self.refills[member.id].append(member.slash("chips refill"))
        await self.refills[member.id][-1].answered()

    async def _leave(self, live):
        if guests := [
            each for each in self.members[1:] if each not in self._standing and each.id not in self.removed
        ]:
            member = self._rng.choice(guests)
            self._standing.append(member)
            self.departures[member.id] += 1
            click = await member.press("Leave", live).answered()
            question = messages.answer_to(self.channel, click)
            if question and button_ids(question, "leave"):
                click = await member.press("Leave", question).answered()
            if _was_carried_out(click):
                self.gone.add(member.id)

    async def _use_host_controls(self):
        menu = await self.private_answer(self.host.slash("table rules"))
        if not (switches := button_ids(menu, "lock")):
            return  # The table has closed.
        table_id = switches[0].split(":")[1]
        guests = [each.id for each in self.members[1:] if each.id not in self.removed]
        if self.paused is False and len(guests) > 1 and self._rng.random() < 0.5:
            guest = self._rng.choice(guests)
            self.let_back.discard(guest)
            if await self._control(menu, f"remove-player:{table_id}", [str(guest)]):
                self.removed.add(guest)
            return
        if self.paused is False and self.removed and self._rng.random() < 0.5:
            guest = self.removed.pop()
            if await self._control(menu, f"remove-player:{table_id}", [f"{LET_BACK}{guest}"]):
                self.let_back.add(guest)
                self._call_back([guest])
            return
        pausing, self.paused = self.paused is False, None
        if not pausing:
            self._call_back(guests)  # A pause that is cut short leaves them sitting out.
        route, values = ("pause", ["60"]) if pausing else ("resume", None)
        if await self._control(menu, f"{route}:{table_id}", values):
            self.paused = pausing

    async def _control(self, page, custom_id, values):
        """Whether it was carried out. The host's page shows a refusal itself."""
        click = await self.host.click(page, custom_id, values).answered()
        return _was_carried_out(click) and _REFUSED not in text_of(page)

    def _call_back(self, user_ids):
        self._standing += [
            each for each in self.members if each.id in user_ids and each not in self._standing
        ]

    # Moves

    async def _move(self, member, live):
        rng, clicks = self._rng, self.clicks[hand_number(live)]
        if rng.random() < 0.1:
            await self._try_a_stray_prompt(member, live)
        elif "Pick" in buttons_of(live):
            decision = decision_of(live)
            if not (message := await self._panel(member, "Pick", live)):
                return
            if picks := [each for each in button_ids(message, "pick") if int(each.split(":")[2]) == decision]:
                pick = rng.choice(picks)
                await _send(clicks, (member.id, pick.split(":")[-1], 0), member.click(message, pick))
        elif buttons := button_ids(live, "move"):
            (button,) = rng.choices(buttons, [_WEIGHTS.get(each.split(":")[-2], 1) for each in buttons])
            *_, action, amount = button.split(":")
            move = member.id, action, int(amount)
            question = messages.answer_to(self.channel, await _send(clicks, move, member.click(live, button)))
            if question and (confirm := button_ids(question, "all-in")):
                clicks.pop()
                await _send(clicks, move, member.click(question, confirm[0]))

    async def _move_in_advance(self, live):
        if not (buttons := button_ids(live, "advance")):
            return
        member, number = self._rng.choice(self.members), hand_number(live)
        clicks = self.clicks[number]
        button = self._rng.choice([*buttons, buttons[-1]])
        _, _, dealing, *prices = button.split(":")
        click = AdvanceClick(
            member.id, int(prices[-1]) if prices else None, int(dealing.split(".")[1]), decision_of(live)
        )
        earlier = [(each.user_id, each.dealings) for each in clicks if isinstance(each, AdvanceClick)]
        if (member.id, click.dealings) in earlier:  # A second press might withdraw the first.
            return
        clicks.append(click)
        await member.click(live, button).answered()
        live = messages.current(self.channel)
        if not (live and messages.is_prompt(live) and hand_number(live) == number):
            return  # On their own turn it is played at once, and may end the hand.
        panel = await self._panel(member, "My cards", live)
        if chosen := panel and _CHOSEN.search(panel.content):
            price = None if chosen[1] == "fold" else int((chosen[2] or "0").replace(",", ""))
            if (price is None) == (click.price is None) and (price or 0) <= (click.price or 0):
                clicks[clicks.index(click)] = click._replace(price=price, confirmed=True)

    async def _try_a_stray_prompt(self, member, live):
        """The click is not noted, so if it counted, the hand would have a move that nobody made."""
        decision = decision_of(live)  # The message may be edited during a click.
        for stray in filter(messages.is_prompt, self.channel.messages):
            if (buttons := button_ids(stray, "move")) and decision_of(stray) < decision:
                await member.click(stray, buttons[0]).answered()


async def _send(clicks, move, interaction):
    clicks.append(Click(move, interaction))
    return await interaction.answered()


def _was_carried_out(click):
    """A refusal comes as a new private message, and not as an update of the one that was clicked."""
    return click.record.response_kind is ResponseKind.UPDATE

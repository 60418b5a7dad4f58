"""Plays an evening with version 1.0.0, and records its database and what it showed.

    git worktree add ../released 328fa2c
    python tests/release/record_1_0_0.py ../released

It runs the code and the test harness of that checkout, never today's. It writes two files beside itself:
`1.0.0.db.gz`, and `1.0.0.json` with what the tests expect to find in that database.
"""

from itertools import combinations, product

from recording import (
    NAMES,
    Evening,
    Table,
    answer,
    button_for,
    buttons,
    copy_database,
    describe_server,
    keep_shuffles,
    lines_of,
    main,
    outcome,
    slash_commands,
    stored_texts,
)

THREE_CARDS, ONLINE, SEKA = {"cards": 3}, {"preset": "online"}, {"game": "seka"}
PLAIN, GUSA, TIE = "3G 8G, 1R 2A", "4R 9A, 1R 2A", "1R 2A, 1G 2R, 5A 6A"
THREE_EACH = "3G 5A, 1R 2A | 8G 6R"
SEKA_PLAIN, SEKA_TIE = "AS KS 10S, 9S 8S AH", "AS KS 6H, AD QD 6C"
SEKA_TIE_OF_THREE = f"{SEKA_TIE}, 7S 8H 9D"
BEFORE_SECOND_PICK = "pick1 pick0 pping call pping call"

# Each is the command's options, the house rules, the deals and the moves. Commas part the players' cards.
FINISHED_HANDS = [
    ({}, {}, [PLAIN], "pping ttadang half full call"),
    ({}, {"ante": 40}, ["3G 7A, 9A 9R"], "quarter call"),
    ({}, {}, ["4A 7A, 1G 3G, 5A 6A"], "check pping die call"),
    ({}, {}, [GUSA], "pping call stand"),
    ({}, {}, ["4A 9A, 2A 2R", "10A 10R, 5A 6A"], "pping call rematch pping call"),
    ({}, {}, [PLAIN], "pping die"),
    (THREE_CARDS, {}, [THREE_EACH], f"{BEFORE_SECOND_PICK} pick1 pick0"),
    (ONLINE, {}, [TIE, "5A 6A, 5R 7A, 3G 8G"], "check check die buy-in check check check"),
    (ONLINE, {}, [TIE, "1G 4R, 4A 6A"], "check check check pass check check"),
    (SEKA | {"jokers": "7C"}, {}, ["7C AS KS, 9S 8S AH"], "bet raise match reveal"),
    (SEKA, {}, [SEKA_TIE], "bet reveal split split"),
    (SEKA, {}, [SEKA_TIE_OF_THREE, "6S 7H 8D, AS AH AD"], "bet match fold reveal svara bet reveal"),
    # The limit is more than either has, so the richer one takes chips back.
    (SEKA | {"stake": 20}, {"limit": 20_000}, ["9S 8S AH, AS KS 10S"], "all-in all-in"),
]

OPEN_TABLES = {
    "seotda-lobby": ({}, {}, [], ""),
    "three-card-lobby": (THREE_CARDS, {}, [], ""),
    "seka-lobby": (SEKA | {"jokers": "7C 6C"}, {}, [], ""),
    "two-card-betting": ({}, {}, [f"{PLAIN}, 5A 5R"], "pping ttadang"),
    "forty-cards-second-round": (
        {},
        {"deck": 40, "amounts": "free", "rounds": 2},
        ["9P 9Q, 8P 8G"],
        "pping call",
    ),
    "three-card-first-pick": (THREE_CARDS, {}, [THREE_EACH], "pick1"),
    "three-card-first-betting": (THREE_CARDS, {}, [THREE_EACH], "pick1 pick0 pping"),
    "three-card-second-betting": (THREE_CARDS, {}, [THREE_EACH], "pick1 pick0 pping call pping"),
    "three-card-second-pick": (THREE_CARDS, {}, [THREE_EACH], f"{BEFORE_SECOND_PICK} pick1"),
    "three-card-rematch-vote": (THREE_CARDS, {}, [f"{GUSA} | 5A 6R"], f"{BEFORE_SECOND_PICK} pick0 pick0"),
    "rematch-vote": ({}, {}, [GUSA], "pping call"),
    "rematch": ({}, {}, [GUSA, "10A 10R, 5A 6A"], "pping call rematch pping"),
    "seotda-buy-in": (ONLINE, {}, [TIE], "check check die"),
    "replayed-tie": (ONLINE, {}, [TIE, "5A 6A, 5R 7A, 3G 8G"], "check check die buy-in check"),
    "seotda-between-hands": (ONLINE, {}, ["1R 2A, 5A 6A, 3G 8G"], "check check check"),
    "seka-betting": (SEKA | {"jokers": "7C"}, {}, ["7C AS KS, AH KH QH"], "bet raise"),
    "svara-vote": (SEKA, {}, [SEKA_TIE], "bet reveal split"),
    "svara": (SEKA, {}, [SEKA_TIE, "6S 7H 8D, AS AH AD"], "bet reveal svara bet"),
    "seka-buy-in": (SEKA, {"buy_in": "on"}, [SEKA_TIE_OF_THREE], "bet match fold reveal svara"),
    "seka-between-hands": (SEKA, {}, [SEKA_PLAIN], "bet reveal"),
}

# Under the default rules, the other player would win each of these deals.
SAVED_RULES = {
    "seotda": ({"stake": 30}, {"ante": 7, "limit": 900, "deck": 40, "specials": "none"}, "3G 7A, 9P 9Q"),
    "seka": ({"stake": 25, "jokers": "7C"}, {"sixes": "on"}, "6S 6H 6D, 7C AS KS"),
}


async def describe(table):
    """What Discord holds of the table at the moment when the database is copied."""
    record = {"name": table.name, "server": table.club.guild.id, "channel": table.channel.id}
    record |= {"players": [player.name for player in table.players], "practice": table.practice}
    if table.command:
        return record | {"command": table.command, "messages": []}
    posted = [table.live]
    if table.to_act and len(button_for(table.live, "cards").split(":")) == 3:  # It is the Pick button.
        posted.append(answer(await table.to_act.slash(table.channel, "cards")))
    return record | {
        "messages": [
            {"id": each.id, "private": each.flags.ephemeral, "buttons": buttons(each)} for each in posted
        ]
    }


class FirstEvening(Evening):
    def __init__(self, club, other):
        """A club is the release's test server. The second has settings of its own, and one table."""
        super().__init__(club)
        self.other = other
        self.other_admin = self.other.member("keeper", manage_guild=True)
        self.visitors = [self.other.guild.add_member(self.members[name].user) for name in NAMES[:2]]

    async def make_history(self):
        club, admin, ghost = self.club, self.admin, self.deleted
        mina, boris, yuna, *_, hana, timur = self.members.values()
        await self.finish_hand([mina, boris], {}, {}, ["10A 10R, 1G 9A"], "full call")
        await club.slash(mina, "chips give", member=boris, amount=1234)
        await club.slash(admin, "admin chips", starting=12_000, daily=1500)
        await self.confirm(admin, "admin season")
        await club.wait(3600)

        await club.slash(admin, "admin grant", member=timur, amount=777)
        for hand in FINISHED_HANDS[:-1]:
            await self.finish_hand([mina, boris, yuna][: hand[2][0].count(",") + 1], *hand)
            await club.wait(60)
        await self.finish_hand([timur, hana], *FINISHED_HANDS[-1])
        await club.slash(hana, "chips give", member=timur, amount=9000)
        await club.slash(admin, "admin take", member=yuna, amount=321)
        await club.slash(mina, "chips daily")

        await self.finish_hand([ghost, mina], {}, {}, ["1G 10A, 4R 10R"], "pping call")
        await club.slash(ghost, "chips daily")
        await club.slash(ghost, "chips give", member=mina, amount=55)
        await self.confirm(ghost, "privacy delete")

        for command, options in {
            "language": {"language": "ko"},
            "chips": {"starting": 3000, "daily": 450},
            "gifts": {"allowed": True, "cap": 600},
            "stakes": {"least": 5, "most": 250},
        }.items():
            await self.other.slash(self.other_admin, f"admin {command}", **options)
        await self.other.slash(self.visitors[0], "chips give", member=self.visitors[1], amount=400)

    async def open_tables(self):
        # The tables that need time to pass come first, so that no other player's turn runs out.
        for name, options in {"seotda": {}, "three-card": THREE_CARDS, "seka": SEKA}.items():
            table = await self.practice_table(f"{name}-practice", options)
            await table.press(table.players[0], "deal")
        await self.club.wait(2)
        table = self.new_table("away-player", 3)
        await table.open({}, {"turn_seconds": 15})
        await table.play([f"{PLAIN}, 5A 5R"], "pping")
        await self.club.wait(16)

        await self.practice_table("practice-lobby", {})
        table = await self.practice_table("computer-to-act", SEKA)
        await table.play([SEKA_TIE_OF_THREE], "bet")

        for name, (options, rules, deals, moves) in OPEN_TABLES.items():
            table = self.new_table(name, deals[0].count(",") + 1 if deals else 2)
            await table.open(options, rules)
            await table.play(deals, moves)

        table = self.new_table("player-has-left", 3)
        await table.open({}, {})
        await table.play([f"5A 5R, {PLAIN}"], "pping")
        await table.press(table.players[2], "leave")

        table = self.new_table("rules-to-accept")
        await table.open({}, {})
        await table.set_rules({"ante": 25})

        table = self.new_table("void-hand")
        await table.open({}, {})
        await table.play([PLAIN], "pping")
        await self.admin.slash(table.channel, "admin void")

        for game, (options, rules, _) in SAVED_RULES.items():
            table = self.new_table(f"saved-{game}-rules")
            await table.open(options | {"game": game}, rules)
            await table.close()
            table.command = game

        self.tables.append(table := Table(self.other, "korean-server", self.visitors))
        menu = answer(await self.other.slash(self.other_admin, "admin channels"))
        await self.other_admin.select(menu, [table.channel], custom_id="channels")
        await table.open({}, {})
        await table.play([PLAIN], "pping")

    async def practice_table(self, name, options):
        table = self.new_table(name, 1)
        table.practice = True
        await table.open(options, {})
        for level in ("easy", "hard"):
            await table.press(table.players[0], level)
        return table

    async def finish(self, table):
        """The clicks that bring the table's hand, or its next one, to an end."""
        host, guest, *_ = table.players
        table.steps = []
        if table.command:
            await host.slash(table.channel, table.command)
            await table.press(guest, "join")
            self.club.rng.stack(SAVED_RULES[table.command][2].replace(",", ""))
        if button_for(table.live, "accept"):
            await table.press(guest, "accept")
        if button_for(table.live, "deal"):
            await table.press(host, "deal")
        await table.play_to_the_end()
        return table.steps

    async def pages(self, exports):
        club, look = self.club, self.look
        mina, _, yuna, *_, timur = self.members.values()

        for member in self.members.values():
            await look(club, member, "chips balance")
        for member, command in product((mina, yuna, timur), ("chips history", "chips top", "stats", "hands")):
            await look(club, member, command)
        for member in (mina, timur):
            for hand in exports[member.name]["servers"][0]["hands"]:
                if hand["status"] != "open":
                    await look(club, member, "hands", number=hand["number"])
        await look(club, self.admin, "admin settings")
        await look(self.other, self.other_admin, "admin settings")
        await look(self.other, self.visitors[1], "chips top")
        # Both have had today's chips, and deleting one's data does not bring them again.
        for member, command in product((mina, self.deleted), ("chips daily", "chips balance")):
            await look(club, member, command)
        return self.seen

    def servers(self):
        return [
            describe_server(self.club, [*self.members.values(), self.deleted], self.admin),
            describe_server(self.other, self.visitors, self.other_admin),
        ]


def showdown_texts():
    from bot.games import seka, seotda
    from bot.games.phrase import Phrase

    variants = [
        (game, game.Rules(), list(combinations(game.Rules().pack[:cards], size)))
        for game, size, cards in ((seotda, 2, 20), (seka, 3, 12))
    ]
    return stored_texts(variants, Phrase)


async def record(database, copy):
    from tests.discord.club import Club, open_club

    async with open_club(database) as club:
        keep_shuffles(club.rng)
        # SimCord makes ids from its clock. This keeps them apart from those that a test starts with.
        await club.wait(3600)
        club, other = (Club(club.env, club.settings, club.rng) for _ in range(2))
        evening = FirstEvening(club, other)
        await evening.make_history()
        await evening.open_tables()
        tables = [await describe(table) for table in evening.tables]
        await club.env.bot.close()
        copy_database(database, copy)
        await club.restart()

        (registration,) = [request.json for request in club.env.http_requests if request.method == "PUT"]
        facts = {"commands": slash_commands(registration), "stored_texts": showdown_texts()}
        facts |= {"seconds": club.env.backend.clock.elapsed, "servers": evening.servers(), "tables": tables}
        facts["exports"] = await evening.exports()
        facts["pages"] = await evening.pages(facts["exports"])

        # Like each test, the play starts from a fresh copy.
        await club.env.bot.close()
        copy_database(copy, database)
        await club.restart()
        for table, described in zip(evening.tables, tables, strict=True):
            if table.practice:
                cards = await table.players[0].slash(table.channel, "cards")
                described["cards"] = lines_of(answer(cards))
            else:
                described["steps"] = await evening.finish(table)
        facts["at_the_end"] = {
            name: [outcome(server) for server in export["servers"]]
            for name, export in (await evening.exports()).items()
        }
        assert not club.wire.unanswered()
        return facts


if __name__ == "__main__":
    main("1.0.0", record, __doc__)

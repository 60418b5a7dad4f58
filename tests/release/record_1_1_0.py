"""Plays an evening with version 1.1.0, and records its database and what it showed.

    git worktree add ../released 9c4df4e
    python tests/release/record_1_1_0.py ../released

It runs the code and the test harness of that checkout, never today's. It writes two files beside itself:
`1.1.0.db.gz`, and `1.1.0.json` with what the tests expect to find in that database.

The ordinary tables are in the first server. The tournaments with fees are in two others, because a server
has at most three at once, and so that their prizes cannot change a balance that a table's test compares.
"""

import re
from itertools import combinations, product
from random import Random

from recording import (
    Evening,
    Table,
    answer,
    button_for,
    copy_database,
    describe_server,
    keep_shuffles,
    main,
    outcome,
    slash_commands,
    stored_texts,
)

FIVE_CARDS, TAZZA, SEKA = {"cards": 5}, {"preset": "tazza"}, {"game": "seka"}
SVARA, SEKA_ONLINE = SEKA | {"preset": "svara"}, SEKA | {"preset": "online"}
PLAIN, PLAIN_THREE = "3G 8G, 1R 2A", "1R 2A, 3G 8G, 5A 6A"
BUILD_AND_HWANG = "1G 2A 7A 8G 8A, 1R 2R 3G 3R 10A"
TTAENG_AND_ALI, TTAENG_AND_ALI_APART = "7A 7R, 1R 2A", "7A, 1R | 7R 2A"
SEVENS = "7S 7H 9D, AS KS 8H"  # 23 to 21, where the default rules give 9 to 21.
SEKA_THREE = "AS KS 10S, 9S 8S AH, KD QD 6H"

# Each is the command's options, the house rules, the deals and the moves. Commas part the players' cards.
FINISHED_HANDS = [
    (FIVE_CARDS, {}, [BUILD_AND_HWANG], "pping call"),
    (TAZZA, {}, [TTAENG_AND_ALI_APART], "pping call half call"),
    (SVARA, {}, [SEVENS], "blind look match reveal"),
    (SEKA_ONLINE, {}, [SEKA_THREE], "look bet match match compare reveal"),
]

OPEN_TABLES = {
    "five-cards": (FIVE_CARDS, {}, [BUILD_AND_HWANG], "pping"),
    "one-card-dealt": ({}, {"deal": "apart"}, [TTAENG_AND_ALI_APART], "pping"),
    "ttaeng-bonus": ({}, {"ttaeng_bonus": "on"}, [TTAENG_AND_ALI], "full"),
    "tazza-second-card": (TAZZA, {}, [TTAENG_AND_ALI_APART], "pping call half"),
    "sevens-of-32-cards": (SEKA, {"deck": 32, "sevens": "on"}, [SEVENS], "bet"),
    "blind-or-look": (SEKA, {"blind": "on"}, [SEKA_THREE], "blind"),
    "after-blinds": (SVARA, {}, [SEVENS], "blind blind"),
    "before-comparing": (SEKA, {"compare": "on"}, [SEKA_THREE], "bet match match"),
    "after-comparing": (SEKA_ONLINE, {}, [SEKA_THREE], "look bet match match compare"),
}


def number(text):
    return int(text.replace(",", ""))


def public(channel):
    return [message for message in channel.history() if not message.flags.ephemeral]


def describe(table):
    """Button ids are left out, because this release does not promise them."""
    record = {"name": table.name, "server": table.club.guild.id, "channel": table.channel.id}
    record |= {"players": [player.name for player in table.players], "messages": [posted(table.live)]}
    if table.is_playing:
        prompt = table.live.content.replace("*", "")
        stacks = {name: number(stack) for name, stack in re.findall(r"(\w+) · stack ([\d,]+)", prompt)}
        pot = number(re.search(r"Pot ([\d,]+)", prompt)[1])
        record["hand"] = {"pot": pot, "stacks": stacks, "to_act": table.to_act.name}
    return record


def posted(message):
    return {"id": message.id, "private": False, "buttons": []}


async def finish(table):
    """The clicks that bring the table's hand to an end, each with the first word of its button."""
    table.steps, table.labels = [], []
    for action in ("look", "compare"):
        if button_for(table.live, action):
            await table.press(table.to_act, action)
    await table.play_to_the_end()
    return [
        {"member": step["member"], "label": label.split()[0], "shuffles": step["shuffles"]}
        for step, label in zip(table.steps, table.labels, strict=True)
    ]


async def go_all_in(table):
    player, button = table.to_act, button_for(table.live, "all-in") or button_for(table.live, "call")
    result = await player.click(table.live, custom_id=button)
    if result.response and result.response.message.flags.ephemeral:
        question = result.response.message
        await player.click(question, custom_id=button_for(question, "all-in"))


async def use_control(table, route, value=None):
    """Press one of the host's switches, or pick a value in one of their menus."""
    host = table.players[0]
    page = answer(await host.slash(table.channel, "table rules"))
    if value is None:
        await host.click(page, custom_id=button_for(page, route))
    else:
        await host.select(page, [str(value)], custom_id=button_for(page, route))


class Tournament:
    """A channel of its own, and the entrants. The first of them is the organiser."""

    def __init__(self, club, name, entrants):
        self.club, self.name, self.entrants = club, name, entrants
        self.channel = club.guild.create_text_channel(name)

    @property
    def tables(self):
        channels = self.channel.threads or [self.channel]
        tables = [Table(self.club, self.name, self.entrants, channel) for channel in channels]
        return [table for table in tables if button_for(table.live, "tournament-status")]

    @property
    def standings(self):
        return public(self.channel)[0]

    async def open(self, **options):
        self.options = {"game": "seotda", "preset": "online"} | options
        await self.command("open", **self.options)
        for entrant in self.entrants:
            await self.press(entrant, "enter")
        return self

    async def command(self, name, **options):
        await self.entrants[0].slash(self.channel, f"tournament {name}", **options)

    async def press(self, member, action):
        return await member.click(
            self.standings, custom_id=button_for(self.standings, f"tournament-{action}")
        )

    async def start(self, no_shows=()):
        """As far as the first hand."""
        await self.press(self.entrants[0], "start")
        for entrant in self.entrants:
            if entrant not in no_shows:
                await self.press(entrant, "here")
        await self.club.wait(8.1)

    async def give_up(self, member):
        question = answer(await self.press(member, "give-up"))
        await member.click(question, custom_id=button_for(question, "tournament-quit"))

    async def leave_the_pot_to(self, winner):
        (table,) = self.tables
        while table.is_playing:
            await table.press(table.to_act, "check" if table.to_act is winner else "die")

    def describe(self):
        record = {"name": self.name, "server": self.club.guild.id, "channel": self.channel.id}
        return record | {
            "options": self.options,
            "entrants": [entrant.name for entrant in self.entrants],
            "messages": [posted(self.standings)],
            "standings": self.standings.content.splitlines(),
            "threads": [thread.id for thread in self.channel.threads],
            "tables": [describe(table) for table in self.tables],
        }


class SecondEvening(Evening):
    def __init__(self, club, *halls):
        """A hall is a server for tournaments, with the same members."""
        super().__init__(club)
        self.halls, self.tournaments = halls, []
        self.in_hall = {
            hall: {
                each.name: hall.guild.add_member(each.user) for each in (*self.members.values(), self.deleted)
            }
            for hall in halls
        }
        self.keepers = {hall: hall.member(f"keeper{n}", manage_guild=True) for n, hall in enumerate(halls, 1)}

    async def sign_up(self, club, name, entrants, **options):
        members = self.in_hall.get(club, self.members)
        self.tournaments.append(Tournament(club, name, [members[each] for each in entrants.split()]))
        return await self.tournaments[-1].open(**options)

    async def make_history(self):
        club, admin, ghost = self.club, self.admin, self.deleted
        mina, boris, yuna, anya, *_, hana, timur = self.members.values()
        await self.finish_hand([mina, boris], {}, {}, ["10A 10R, 1G 9A"], "full call")
        await club.slash(admin, "admin chips", starting=12_000, daily=1500)
        await self.confirm(admin, "admin season")
        for hand in FINISHED_HANDS:
            await self.finish_hand([mina, boris, yuna][: hand[2][0].count(",") + 1], *hand)

        await club.slash(mina, "settings", dms=False)
        await club.slash(boris, "settings", ping="never", squeeze=True)
        await club.slash(mina, "chips daily")
        await club.slash(admin, "admin gifts", allowed=True, cap=2000)
        await club.slash(hana, "chips give", member=boris, amount=1234)
        await club.slash(admin, "admin refills", amount=4000, times=2)
        await club.slash(admin, "admin take", member=timur, amount=11_950)
        await club.slash(timur, "chips refill")
        await club.slash(admin, "admin grant", member=anya, amount=777)
        menu = answer(await club.slash(admin, "admin leaderboard"))
        await admin.select(menu, [str(anya.id)], custom_id=button_for(menu, "off"))

        await self.finish_hand([ghost, mina], {}, {}, ["1G 10A, 4R 10R"], "pping call")
        await club.slash(ghost, "chips daily")
        await club.slash(ghost, "chips give", member=mina, amount=55)

    async def finish_tournaments(self):
        hall = self.halls[0]
        won = await self.sign_up(hall, "won", "mina boris yuna anya ghost", fee=300)
        await won.start()
        await won.give_up(won.entrants[-1])
        while "Final places" not in won.standings.content:
            for table in won.tables:
                while table.is_playing:
                    await go_all_in(table)
            await hall.wait(8.1)
        await hall.wait(10)
        question = answer(await self.club.slash(self.deleted, "privacy delete"))
        await self.deleted.click(question, custom_id=button_for(question, "all"))

        ended = await self.sign_up(hall, "ended-by-a-pause", "gleb vera jiho oleg", fee=5000)
        await ended.start()
        await ended.command("pause")
        await ended.leave_the_pot_to(ended.entrants[0])
        await hall.wait(3660)
        assert "The pause lasted an hour" in ended.standings.content

    async def pause_tournaments(self):
        hall = self.halls[1]
        paused = await self.sign_up(hall, "paused-by-command", "mina boris yuna anya", fee=5000)
        await paused.start()
        await paused.command("pause")
        await paused.leave_the_pot_to(paused.entrants[0])

        absent = await self.sign_up(hall, "all-absent", "gleb vera jiho oleg sora", fee=1000)
        await absent.start()
        await absent.leave_the_pot_to(absent.entrants[0])
        await hall.wait(40 * 60)
        assert "everyone is absent" in absent.standings.content

    async def open_tournaments(self):
        first, second = self.halls
        no_show = await self.sign_up(second, "no-show", "dasha hana timur", fee=700, pace="normal")
        timur = no_show.entrants[-1]
        await no_show.start(no_shows=[timur])
        (table,) = no_show.tables
        while table.is_playing:
            await (second.wait(60.1) if table.to_act is timur else table.press(table.to_act, "check"))

        # From here on less than a turn passes, so that nobody else's time runs out.
        entrants = "mina boris yuna anya gleb vera jiho oleg"
        several = await self.sign_up(first, "several-tables", entrants, fee=250, cards=5, pace="normal")
        await several.start()
        await several.give_up(several.entrants[-1])
        for table in several.tables:
            await table.play_to_the_end()
        computers = await self.sign_up(self.club, "with-computers", "mina", game="seka", preset="classic")
        await computers.press(computers.entrants[0], "fill")
        await computers.command("pause")
        await first.wait(8.1)
        for table in (*several.tables, *no_show.tables):
            await table.press(table.to_act, "pping")

        await self.sign_up(first, "sign-up", "sora dasha", fee=400, game="seka", preset="svara")
        await self.sign_up(first, "timed-sign-up", "hana timur", fee=150, starts_in=2)

    async def deal(self, name, cards, moves, options=(), rules=()):
        table = self.new_table(name, cards.count(",") + 1)
        await table.open(dict(options), dict(rules))
        await table.play([cards], moves)
        return table

    async def open_tables(self):
        for name, (options, rules, (cards,), moves) in OPEN_TABLES.items():
            await self.deal(name, cards, moves, options, rules)

        table = await self.deal("moves-in-advance", f"{PLAIN_THREE}, 10A 10R", "pping")
        for player, price in zip(table.players[2:], ("10", "fold"), strict=True):
            panel = answer(await player.slash(table.channel, "cards"))
            ids = [item.custom_id for row in panel.components for item in row.children]
            advance = next(each for each in ids if re.fullmatch(f"advance:.*:{price}", each))
            await player.click(panel, custom_id=advance)

        # The second player is to act, and so folds at once. The fourth has yet to fold.
        table = await self.deal("removed-players", f"{PLAIN_THREE}, 10A 10R", "pping")
        for player in table.players[1::2]:
            await use_control(table, "remove-player", player.id)

        await use_control(await self.deal("locked", PLAIN, "pping"), "lock")
        await use_control(await self.deal("paused-in-a-hand", PLAIN, "pping"), "pause", 30)
        await use_control(await self.deal("paused", PLAIN, "pping call"), "pause", 30)
        await use_control(await self.deal("no-automatic-deals", PLAIN, "pping call"), "auto-deal")
        table = await self.deal("sitting-out", PLAIN_THREE, "pping call call")
        await table.press(table.players[2], "sit-out")

    async def pages(self, exports):
        club, look = self.club, self.look
        mina, boris, yuna, *_, timur = self.members.values()
        for member, command in product((mina, yuna, timur), ("chips balance", "chips history", "stats")):
            await look(club, member, command)
        for options in ({}, {"by": "winnings"}, {"season": 1}):
            await look(club, boris, "chips top", **options)
        await look(club, mina, "hands")
        for hand in exports["mina"]["servers"][0]["hands"]:
            if hand["status"] != "open":
                await look(club, mina, "hands", number=hand["number"])
        await look(club, self.admin, "admin settings")
        hall = self.halls[0]
        for name, command in product(("mina", "gleb"), ("stats", "chips history")):
            await look(hall, self.in_hall[hall][name], command)
        return self.seen

    def servers(self):
        return [
            describe_server(self.club, [*self.members.values(), self.deleted], self.admin),
            *(describe_server(hall, self.in_hall[hall].values(), self.keepers[hall]) for hall in self.halls),
        ]


def chips_in(export):
    def only(keys, record):
        return {key: record[key] for key in keys.split() if key in record}

    servers = [
        outcome(server) | {"hands": [only("number status brought took", hand) for hand in server["hands"]]}
        for server in export["servers"]
    ]
    return {"servers": servers, "tournaments": [only("number stack", each) for each in export["tournaments"]]}


def showdown_texts():
    """Those of the house rules that are new in this release."""
    from bot.games import seka, seotda
    from bot.i18n import Phrase

    five_cards, svara = seotda.Rules(cards=5), seka.GAME.presets["svara"]
    variants = [
        (seotda, five_cards, Random(1).sample(list(combinations(five_cards.pack, 5)), 300)),
        (seka, svara, list(combinations([card for card in svara.pack if card.rank in "78A"], 3))),
    ]
    return stored_texts(variants, Phrase)


async def record(database, copy):
    from tests.support.guild import Guild, open_guild

    class Club(Guild):
        @property
        def guild(self):
            return self.handle

    async with open_guild(database) as first:
        keep_shuffles(first.rng)
        # SimCord makes ids from its clock. This keeps them apart from those that a test starts with.
        await first.wait(3600)
        club, *halls = (Club(first.env, first.settings, first.rng) for _ in range(3))
        evening = SecondEvening(club, *halls)
        await evening.make_history()
        await evening.finish_tournaments()
        await evening.pause_tournaments()
        await evening.open_tournaments()
        await evening.open_tables()
        tables = [describe(table) for table in evening.tables]
        tournaments = [tournament.describe() for tournament in evening.tournaments]
        await club.env.bot.close()
        copy_database(database, copy)
        await club.restart()

        (registration,) = [request.json for request in club.env.http_requests if request.method == "PUT"]
        facts = {"commands": slash_commands(registration), "stored_texts": showdown_texts()}
        facts |= {"seconds": club.env.backend.clock.elapsed, "servers": evening.servers()}
        facts |= {"tables": tables, "tournaments": tournaments, "exports": await evening.exports()}
        facts["pages"] = await evening.pages(facts["exports"])

        # Like each test, the play starts from a fresh copy.
        await club.env.bot.close()
        copy_database(copy, database)
        await club.restart()
        for table, described in zip(evening.tables, tables, strict=True):
            described["steps"] = await finish(table)
        for tournament, record in zip(evening.tournaments, tournaments, strict=True):
            for table, described in zip(tournament.tables, record["tables"], strict=True):
                described["steps"] = await finish(table)
        exports = await evening.exports()
        facts["at_the_end"] = {name: chips_in(export) for name, export in exports.items()}
        assert not first.internals.unanswered()
        return facts


if __name__ == "__main__":
    main("1.1.0", record, __doc__)

"""Opening and playing a tournament in the simulated server of `tests.support.guild`."""

from tests.support.asking import first_asked
from tests.support.guild import answer, labels_of, text_of


def public(channel):
    return [message for message in channel.history() if not message.flags.ephemeral and message.content]


def standings(guild):
    return next(message for message in public(guild.channel) if message.content.startswith("###"))


def tables(guild):
    """The newest message of each table that has buttons, in the channel and its threads."""
    found = []
    for channel in (guild.channel, *guild.channel.threads):
        messages = [each for each in public(channel) if "Standings" in labels_of(each)]
        found += messages[-1:]
    return found


async def sign_up(guild, *entrants, game="seotda", **options):
    """Each is a member, or the name of a new one. The first is the organiser."""
    members = [guild.member(each) if isinstance(each, str) else each for each in entrants]
    guild.make_regulars(game, *members)
    await guild.slash(members[0], "tournament open", game=game, **options)
    for member in members:
        await guild.press(member, "Enter", standings(guild))
    return members


async def start(guild, *entrants, **options):
    """As far as the first hand."""
    members = await sign_up(guild, *entrants, **options)
    await guild.press(members[0], "Start", standings(guild))
    await guild.wait(8.1)
    return members


def to_move(message, members):
    return first_asked(message, members) if "your turn" in message.content else None


async def move(guild, member, message, *labels):
    """Press the first of these that is on offer, and confirm an all-in."""
    label = next(each for each in labels if any(offered.startswith(each) for offered in labels_of(message)))
    result = await guild.press(member, label, message)
    if label == "All in" and result.response and result.response.message.flags.ephemeral:
        await guild.press(member, label, answer(result))


async def finish_hands(guild, members, choose=lambda member: ("All in", "Call")):
    """Play every table's hand to its end."""
    while turns := [(each, member) for each in tables(guild) if (member := to_move(each, members))]:
        for message, member in turns:
            await move(guild, member, message, *choose(member))


async def give_up(guild, member):
    question = answer(await guild.press(member, "Give up", standings(guild)))
    return text_of(answer(await guild.press(member, "Give up", question)))


async def arrive(guild, *members):
    """Each presses a button, and so is no no-show."""
    for member in members:
        await guild.press(member, "I’m here", standings(guild))


async def delete(guild, member):
    question = answer(await guild.slash(member, "privacy delete"))
    return text_of(answer(await guild.press(member, "Delete in this server", question)))

"""What members do in a SimCord server that takes more than one click."""

from tests.support.guild import answer, route_id


async def controls(guild, host):
    return answer(await guild.slash(host, "table rules"))


async def pick(member, message, route, value):
    return await member.select(message, [str(value)], custom_id=route_id(message, route))


async def remove(guild, host, member):
    return await pick(host, await controls(guild, host), "remove-player", member.id)


async def pause(guild, host, minutes):
    return await pick(host, await controls(guild, host), "pause", minutes)


async def type_setting(guild, host, setting, typed):
    panel = await guild.open_setting(host, setting)
    await guild.type_in(host, await guild.press(host, "Type it", answer(panel)), typed)


async def delete(guild, member, label="Delete in this"):
    return await guild.press(member, label, answer(await guild.slash(member, "privacy delete")))

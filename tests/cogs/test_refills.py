"""Refills, played through Discord."""

import json

from tests.support.guild import answer, labels_of, said


async def test_a_broke_member_is_offered_the_refill_that_the_admin_has_set(guild):
    owner, mina = guild.member("owner", manage_guild=True), guild.member("mina")
    assert "can still afford a hand: you have **10,000**" in said(await guild.slash(mina, "chips refill"))
    assert labels_of(answer(await guild.slash(mina, "chips balance"))) == []
    assert "Refills: **700**, up to **1** a day" in said(
        await guild.slash(owner, "admin refills", amount=700, times=1)
    )
    await guild.slash(owner, "admin take", member=mina, amount=10_000)

    offer = answer(await guild.slash(mina, "chips balance"))
    await guild.restart()
    assert "now have **700**. That was your last one today" in said(
        await guild.press(mina, "Refill 700", offer)
    )
    assert "**+700** · Refill · balance 700" in said(await guild.slash(mina, "chips history"))
    await guild.slash(owner, "admin take", member=mina, amount=700)
    assert "all of today’s refills (1). They come back <t:" in said(await guild.press(mina, "Refill", offer))

    (file,) = answer(await guild.slash(mina, "privacy export")).attachments
    (server,) = json.loads(await file.read())["servers"]
    assert (server["last_refill"], server["refills_that_day"]) == (guild.env.now().date().isoformat(), 1)

    assert "Refills: **off**" in said(await guild.slash(owner, "admin refills", amount=0))
    await guild.wait(86_400)
    assert "gives no refills" in said(await guild.press(mina, "Refill", offer))
    assert guild.balances(mina) == [0]

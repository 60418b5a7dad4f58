"""The baseline: discord.py alone, sending the requests of a recorded game from bodies built beforehand."""

import gc
import io
import json
import os
from collections import defaultdict
from functools import cache
from pathlib import Path

import discord

client = discord.AutoShardedClient(
    intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none(), max_messages=None
)
tables = json.loads(Path("scripts.json").read_text())
clicks = defaultdict(list)
"""By channel: each interaction so far, with the ids of its follow-ups."""


@cache
def view_of(rows_json):
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(json.loads(rows_json)):
        for each in row["components"]:
            if "label" in each:  # Only the lobby has a menu, and it is not timed.
                names = {name: each[name] for name in ("label", "custom_id", "disabled")}
                view.add_item(
                    discord.ui.Button(**names, style=discord.ButtonStyle(each["style"]), row=number)
                )
    view.stop()
    return view


def is_private(request):
    return bool(request["body"].get("flags", 0) & 64)


@client.event
async def setup_hook():
    await client.http.bulk_upsert_global_commands(
        client.application_id, [{"name": "seotda", "description": "Open a table", "type": 1}]
    )
    for table in tables.values():
        for request in (request for step in table["steps"] for request in step["requests"]):
            body, request["fields"] = request["body"], {}
            if "content" in body:
                request["fields"]["content"] = body["content"]
            if "components" in body:
                request["fields"]["view"] = view_of(json.dumps(body["components"]))
    gc.freeze()  # So that the script's size costs it no time.


@client.event
async def on_interaction(interaction):
    table, earlier = tables[str(interaction.channel_id)], clicks[interaction.channel_id]
    earlier.append((interaction, []))
    for request in table["steps"][len(earlier) - 1]["requests"]:
        fields = request["fields"]
        files = [discord.File(io.BytesIO(bytes(size)), "cards.png") for size in request["sizes"]]
        edit = fields | ({"attachments": files} if "attachments" in request["body"] else {})
        if request["way"] == "dm":
            await client.get_partial_messageable(table["dms"][request["member"]]).send(**fields, files=files)
        elif request["way"] == "follow-up":
            await follow_up(request, *earlier[request["step"]], files, edit)
        elif request["way"] == "edit":
            await interaction.response.edit_message(**edit)
        elif request["way"] == "defer":
            await interaction.response.defer(ephemeral=True)
        else:
            await interaction.response.send_message(**fields, ephemeral=is_private(request))


async def follow_up(request, interaction, sent_ids, files, edit):
    method, number = request["method"], request["number"]
    if method == "POST":
        fields = request["fields"] | ({"files": files} if files else {})
        sent = await interaction.followup.send(**fields, ephemeral=is_private(request), wait=True)
        sent_ids.append(sent.id)
    elif method == "DELETE":
        await interaction.followup.delete_message(sent_ids[number])
    elif number is None:
        await interaction.edit_original_response(**edit)
    else:
        await interaction.followup.edit_message(sent_ids[number], **edit)


client.run(os.environ["DISCORD_TOKEN"])

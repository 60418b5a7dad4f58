"""The baseline: discord.py alone, answering each click with an edit that it built only once."""

import os

import discord

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
edit = {}


@client.event
async def on_interaction(interaction):
    if not edit:
        message = interaction.message
        view = discord.ui.View.from_message(message, timeout=None)
        view.stop()
        edit.update(content=message.content, embed=message.embeds[0], view=view)
    await interaction.response.edit_message(**edit)


client.run(os.environ["DISCORD_TOKEN"])

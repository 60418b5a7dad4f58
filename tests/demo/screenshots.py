"""Play a seeded hand, and redraw the README's two pictures of it: `python -m tests.demo.screenshots`."""

import asyncio
import io
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from bot.demo.simulator import BOT_NAME
from tests.demo.browser import open_browser, screenshot
from tests.support.guild import open_guild

ROOT = Path(__file__).parents[2]
SEED = 117
SIZE = {"width": 600, "height": 1800}
MOST_BYTES = 250_000


async def main():
    with TemporaryDirectory() as folder:
        async with open_browser() as browser, open_guild(Path(folder) / "seotda.db") as guild:
            take = partial(screenshot, browser, guild.env, guild.channel, size=SIZE, scale=2)
            await guild.env.bot.user.edit(username=BOT_NAME)
            guild.rng.seed(SEED)
            mina, boris, jiho, olga = await guild.seat("Mina", "Boris", "Jiho", "Olga")
            await guild.deal(mina)
            await guild.play(mina, "Pping", boris, "Call", jiho, "Ttadang", olga, "Die")
            save(await take(mina, last=2), "hand.png")
            await guild.play(mina, "Full", boris, "Call", jiho, "Call")
            save(await take(guild.member("Onlooker"), last=1), "reveal.png")


def save(png, name):
    path, picture = ROOT / "docs/images" / name, Image.open(io.BytesIO(png)).convert("RGB")
    fewer_colours = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    fewer_colours.save(path, optimize=True)
    size = path.stat().st_size
    print(f"{path.relative_to(ROOT)}: {picture.width} × {picture.height}, {size:,} bytes")
    assert size < MOST_BYTES


if __name__ == "__main__":
    asyncio.run(main())

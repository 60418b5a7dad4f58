"""A member's album. It tells what they won with by folds, so nobody else ever sees it."""

from collections.abc import Mapping
from functools import partial

import card_images
from bot.games.catalog import GAMES
from bot.reference.catalog import BOOKS, TOPICS
from bot.store.play.albums import Album, Entry
from bot.ui.core.markup import Markup, lines, small
from bot.ui.core.message import Message, Picture, button, custom_id, embed
from bot.ui.core.texts import Texts
from bot.ui.pages.rules import links


def album_message(albums: Mapping[str, Album], game: str, is_filling: bool, owner: int, t: Texts) -> Message:
    """Of `game` if they have played it, or else of the game that they have been dealt most."""
    filling = t("album-filling") if is_filling else None
    shuffling = links([TOPICS["shuffle"]], t)
    if not albums:
        return Message(lines([t("album-none"), filling]), rows=[shuffling])
    if game not in albums:
        game = max(albums, key=lambda each: _deals(albums[each]))
    # The hands of the default rules, and any others that this member's tables could have dealt.
    book, rules = BOOKS[game], GAMES[game].default_rules
    album = dict.fromkeys(book.count_hands(rules, book.hand_size(rules)), Entry()) | albums[game]
    title = _title(game, t.plain)
    found = sum(entry.dealt > 0 for entry in album.values())
    parts = [
        t("album-summary", deals=_deals(album), found=found, kinds=len(album)),
        filling,
        small(lines([t("album-counted"), t(f"album-counted-{game}")])),
    ]
    others = [
        button(_title(each, t.plain), custom_id("album", owner, each)) for each in albums if each != game
    ]
    return Message(
        embed=embed(title, lines(parts)), rows=[[*others, *shuffling]], picture=_picture(game, album, t.plain)
    )


def _title(game: str, t: Texts) -> Markup:
    return t("album-title", game=t(f"game-{game}"))


def _deals(album: Album) -> int:
    return sum(entry.dealt for entry in album.values())


def _picture(game: str, album: Album, t: Texts) -> Picture:
    book = BOOKS[game]
    cells = [_cell(t.say(name), album[key], game, t) for key, name in book.ranking().items() if key in album]
    legend = t("album-dealt"), t("album-by-chance"), t("album-won")
    described = (
        t("album-alt-hand", hand=each.name, dealt=each.dealt[1], chance=each.by_chance[1], won=each.won or 0)
        for each in cells
        if each.cards
    )
    draw = partial(card_images.album_png, _title(game, t), legend, cells, book.deck[0].family, t.language)
    return Picture(draw, lines([t("album-alt"), lines(described, "; ")], " "))


def _cell(name: str, entry: Entry, game: str, t: Texts) -> card_images.AlbumCell:
    cards = GAMES[game].parse_cards(entry.cards) if entry.cards else ()
    decimals = 0 if entry.by_chance >= 100 else 1 if entry.by_chance >= 1 else 2
    rounded = round(entry.by_chance, decimals)
    is_tiny = entry.by_chance and not rounded
    by_chance = "<" + t("number", number=0.01) if is_tiny else t("number", number=rounded)
    return card_images.AlbumCell(
        name,
        cards,
        (entry.dealt, t.number(entry.dealt)),
        (entry.by_chance, by_chance),
        t.number(entry.won) if entry.won else "",
    )

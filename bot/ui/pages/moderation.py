"""What `/admin inspect` and `/admin log` show."""

from collections.abc import Sequence

from discord.utils import format_dt

from bot.store.admin_log import Entry
from bot.store.economy.sources import FromMember, Source, Sources
from bot.ui.core.markup import Markup, lines, small
from bot.ui.core.message import Message, embed
from bot.ui.core.texts import Texts
from bot.ui.pages.member_names import names_of
from bot.ui.pages.paging import Page
from bot.ui.tournament import clock_times
from bot.ui.tournament.parts import channel_link


def sources_message(sources: Sources, name: str, worth: int, is_banned: bool, t: Texts) -> Message:
    """The largest source is its first line."""
    members = {
        each.account_id: each for each in (*sources.gains, *sources.losses) if isinstance(each, FromMember)
    }
    names = dict(zip(members, names_of(list(members.values()), t), strict=True))
    totals = t(
        "inspect-totals",
        name=name,
        worth=worth,
        hands=t.signed(sources.hands),
        gifts=t.signed(sources.gifts),
        tournaments=t.signed(sources.tournaments),
        other=t.signed(sources.other),
    )
    paragraphs = [
        lines(_source_line(each, names, t) for each in sources.gains) or t("inspect-no-gains"),
        lines(_source_line(each, names, t) for each in sources.losses),
        lines([totals, t("inspect-banned") if is_banned else None, small(t("inspect-method"))]),
    ]
    return Message(embed=embed("", lines(paragraphs, "\n\n")))


def _source_line(source: Source, names: dict[int, str], t: Texts) -> Markup:
    chips = t.signed(source.chips)
    if not isinstance(source, FromMember):
        date = Markup(format_dt(source.ended_at, "d"))
        return t("inspect-tournament", chips=chips, date=date, place=source.place, entrants=source.entrants)
    if source.name is None:
        return t("inspect-former-gifts" if source.is_gift else "inspect-former-hands", chips=chips)
    name = names[source.account_id]
    return t(
        "inspect-gifts" if source.is_gift else "inspect-hands", chips=chips, name=name, times=source.times
    )


def log_message(entries: Sequence[Entry], page: Page, t: Texts) -> Message:
    listed = entries[: page.size]
    people = {who.id: who for entry in reversed(listed) for who in (entry.admin, entry.member)}
    names = dict(zip(people, names_of(list(people.values()), t), strict=True))
    text = lines(
        t(
            "logged",
            at=Markup(format_dt(entry.at, "f")),
            admin=names[entry.admin.id],
            what=t(f"log-{entry.action}", member=names[entry.member.id], **_details(entry, t)),
        )
        for entry in listed
    )
    return Message(
        embed=embed(t("logged-title"), text or t("logged-nothing"), footer=page.footer(len(entries), t)),
        rows=[page.buttons(len(entries), t, "admin-log")],
    )


def _details(entry: Entry, t: Texts) -> dict[str, object]:
    details = dict(entry.details)
    if "channel" in details:
        details["channel"] = channel_link(int(details["channel"]))
    if "language" in details:
        details["language"] = t(f"language-{details['language']}")
    if "zone" in details:
        details["zone"] = Markup(details["zone"])
    if "weekday" in details:
        details["weekday"] = t(f"choice-weekday-{details['weekday']}")
        details["time"] = clock_times.written(details["minute"])
    return details

// The list of channels, with what is unread in each, and the links to other languages and members.

import { byId, element, fill } from "./dom.js";
import { avatar } from "./message.js";
import { nameOf, openChannel, state, t } from "./state.js";

/** By channel id, the newest message that has been on show. */
const lastRead = new Map();

let drawnFrom = "";

export const titleOf = ({ kind, name }) => [element("i", {}, { text: "#", thread: "↳", dm: "@" }[kind]), name];

export function drawSidebar(open) {
  if (!document.hidden) lastRead.set(open.id, open.messages.at(-1)?.id ?? 0);
  const { channels, home } = state.view;
  const isUnread = (channel) => (message) => BigInt(message.id) > BigInt(lastRead.get(channel.id) ?? 0);
  const rows = channels.map(({ messages, ...channel }) => {
    const unread = messages.filter(isUnread(channel));
    const pings = unread.filter(({ pingsMe }) => pingsMe).length;
    const count = channel.kind === "dm" ? unread.length : pings;
    return { ...channel, isUnread: unread.length > 0, pings, count, isOpen: channel.id === open.id };
  });
  if (drawnFrom === (drawnFrom = JSON.stringify(rows))) return;

  const inServer = rows.filter(({ kind }) => kind !== "dm");
  // The channel that the top bar plays in comes first, with the threads that follow it.
  inServer.unshift(...inServer.splice(inServer.findIndex(({ id }) => id === home)));
  fill(
    byId("channels"),
    element("h2", {}, t("channels")),
    inServer.map(channelRow),
    element("h2", {}, t("direct-messages")),
    rows.filter(({ kind }) => kind === "dm").map(channelRow),
  );
  byId("open-sidebar").classList.toggle("unread", rows.some(({ count }) => count));
  drawLinks();
  drawTabTitle(rows.reduce((sum, { pings }) => sum + pings, 0));
}

/** Someone who plays both members can tell the tabs apart, and see which one is being waited for. */
function drawTabTitle(pings) {
  document.title = `${pings ? `(${pings}) ` : ""}${nameOf(state.setup.me)} · ${t("title")}`;
}

function channelRow(channel) {
  const onclick = () => {
    document.body.classList.remove("sidebar-open");
    openChannel(channel.id);
  };
  const count = channel.count && element("span.count", {}, String(channel.count));
  const selector = `button.${channel.kind}.${channel.isUnread ? "unread" : ""}`;
  return element(selector, { onclick, "aria-current": channel.isOpen }, titleOf(channel), count);
}

function drawLinks() {
  const { language, languages, me } = state.setup;
  const href = (query) => `/?${new URLSearchParams(query)}${location.hash}`;
  const languageLink = ([code, name]) =>
    element("a", { href: href({ language: code }), lang: code, "aria-current": code === language }, name);
  const memberLink = (id, member) =>
    id !== me && element("a", { href: href({ language, member }), target: "_blank" }, t("play-as", { name: nameOf(id) }));
  fill(byId("languages"), Object.entries(languages).map(languageLink));
  fill(byId("members"), avatar(me), element("div", {}, element("b", {}, nameOf(me)), state.view.members.map(memberLink)));
}

byId("open-sidebar").onclick = () => document.body.classList.add("sidebar-open");
byId("shade").onclick = () => document.body.classList.remove("sidebar-open");

// The open channel's messages, kept scrolled to the newest unless the reader has scrolled away.

import { byId, element, fill } from "./dom.js";
import { uncover } from "./markdown.js";
import { drawMessage } from "./message.js";
import { t } from "./state.js";

const GROUP_SECONDS = 7 * 60;
const NEAR_PIXELS = 60;

const [scroller, list] = [byId("scroller"), byId("messages")];

/** By message id, its element and the JSON that it was drawn from. */
let drawn = new Map();
let shownChannel = null;
let following = true;
let lastScrollTop = 0;

export function drawTimeline(channel) {
  if (channel.id !== shownChannel) {
    [shownChannel, following] = [channel.id, true];
    const welcome = [element("h2", {}, t("welcome", channel)), element("p", {}, `${t("notice")} ${t("how-to-start")}`)];
    fill(byId("welcome"), channel.kind === "text" && welcome);
  }
  const before = drawn;
  drawn = new Map(channel.messages.map((message, index, all) => [message.id, entry(message, all[index - 1], before)]));

  // Elements that have not changed stay in place, and so keep their focus and selection.
  const nodes = [...drawn.values()].map(({ node }) => node);
  for (const child of [...list.children]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, index) => list.children[index] === node || list.insertBefore(node, list.children[index] ?? null));

  if (following) scrollToNewest({ evenUpwards: !before.has(channel.messages.at(-1)?.id) });
}

function entry(message, previous, before) {
  const continues =
    previous?.author === message.author &&
    message.time - previous.time < GROUP_SECONDS &&
    !(message.commandUser || message.isReply || message.private || previous.private);
  const source = JSON.stringify([message, continues]);
  const old = before.get(message.id);
  if (old?.source === source) return old;
  const node = drawMessage(message, continues);
  if (old) keepUncovered(old.node, node);
  return { source, node };
}

/** An edit to the buttons should not hide again what the reader has already peeked at. */
function keepUncovered(oldNode, node) {
  const contentOf = (cover) => cover.querySelector("img")?.src ?? cover.textContent;
  const seen = [...oldNode.querySelectorAll(".spoiler:not(.covered)")].map(contentOf);
  for (const cover of node.querySelectorAll(".spoiler")) if (seen.includes(contentOf(cover))) uncover(cover);
}

/** The foot of the channel. A private page that is taller than the window, such as the rules, opens at its top. */
function newestPosition() {
  const foot = scroller.scrollHeight - scroller.clientHeight;
  return list.lastChild?.matches(".private") ? Math.min(foot, list.lastChild.offsetTop) : foot;
}

function scrollToNewest({ evenUpwards }) {
  if (evenUpwards || scroller.scrollTop < newestPosition()) scroller.scrollTop = newestPosition();
  lastScrollTop = scroller.scrollTop;
}

export function follow() {
  following = true;
  byId("jump").hidden = true;
  scrollToNewest({ evenUpwards: false });
}

scroller.onscroll = () => {
  if (scroller.scrollTop >= newestPosition() - NEAR_PIXELS) following = true;
  else if (scroller.scrollTop < lastScrollTop) following = false;
  lastScrollTop = scroller.scrollTop;
  byId("jump").hidden = following;
};
// Whoever presses a button wants to see the answer, which comes at the foot of the channel.
list.addEventListener("click", ({ target }) => target.closest("button.button") && (following = true));
byId("jump").onclick = follow;
new ResizeObserver(() => following && scrollToNewest({ evenUpwards: false })).observe(scroller);

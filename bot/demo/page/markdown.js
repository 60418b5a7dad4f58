// Discord's dialect of markdown, turned into elements.

import { element, withPlainSuits } from "./dom.js";
import { channelOf, nameOf, openChannel, state, t } from "./state.js";
import { timestamp } from "./time.js";

// A run of text in which an escaped character never closes the span.
const RUN = String.raw`((?:\\[^]|[^\\])+?)`;
const span = (source, tag) => [new RegExp(source, "y"), (text) => element(tag, {}, inline(text))];

/** Each is tried at the current position, in this order. */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(`{1,2})([^]*?[^`])\1(?!`)/y, (_, code) => element("code", {}, withPlainSuits(code))],
  [/<@!?(\d+)>/y, (id) => element("span.mention", {}, `@${nameOf(id)}`)],
  [/<@&(\d+)>/y, (id) => element("span.mention", {}, `@${state.view.roles[id] ?? t("unknown")}`)],
  [/<#(\d+)>/y, channelLink],
  [/<\/([^:<>\n]+):\d+>/y, (name) => element("span.mention", {}, `/${name}`)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (seconds, style) => timestamp(Number(seconds), style)],
  [/\[((?:\\.|[^\\[\]\n])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (text, url) => link(url, inline(text))],
  [/<(https?:\/\/[^\s>]+)>/y, (url) => link(url)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;!?"')\]])/y, (url) => link(url)],
  [new RegExp(String.raw`\|\|${RUN}\|\|`, "y"), (text) => spoiler(element("span", {}, inline(text)))],
  span(String.raw`\*\*${RUN}\*\*(?!\*)`, "strong"),
  span(String.raw`__${RUN}__(?!_)`, "u"),
  span(String.raw`~~${RUN}~~`, "s"),
  span(String.raw`\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<!\s)\*(?!\*)`, "em"),
  span(String.raw`(?<!\w)_${RUN}_(?!\w)`, "em"),
];

/** Each is tried at the start of a line, in this order. */
const BLOCKS = [
  [/```(?:\w*\n)?([^]+?)\n?```\n?/y, (code) => element("pre", {}, withPlainSuits(code))],
  [/>>> ([^]*)/y, (text) => element("blockquote", {}, markdown(text))],
  [/((?:> .*\n?)+)/y, (lines) => element("blockquote", {}, markdown(lines.replace(/^> /gm, "")))],
  [/(#{1,3}) +(.+)\n*/y, (marks, text) => element(`h${marks.length + 2}`, {}, inline(text))],
  [/-# +(.+)\n?/y, (text) => element("small", {}, inline(text))],
  [/((?: *[-*] +.+\n?| +\d+\. +.+\n?)+)/y, list],
  [/((?: *\d+\. +.+\n?| +[-*] +.+\n?)+)/y, list],
  // Ordinary lines, up to the next one that starts a block.
  [/([^]+?)(?:(?<=\n)(?=```|>>> |> |#{1,3} |-# | *(?:[-*]|\d+\.) )|$)/y, (text) => element("p", {}, inline(text))],
];

export const markdown = (text) => parse(text, BLOCKS);

export const inline = (text) => parse(text, INLINE);

function parse(text, rules) {
  const nodes = [];
  for (let position = 0; position < text.length; ) {
    const [node, length] = firstMatch(text, position, rules) ?? [text[position], 1];
    if (typeof node === "string" && typeof nodes.at(-1) === "string") nodes[nodes.length - 1] += node;
    else nodes.push(node);
    position += length;
  }
  return nodes.map((node) => (typeof node === "string" ? withPlainSuits(node) : node));
}

function firstMatch(text, position, rules) {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) return [build(...match.slice(1)), match[0].length];
  }
  return null;
}

function list(lines) {
  const [, indent, number] = lines.match(/^( *)(\d*)/);
  // An item runs until the next line that is indented no further than the first.
  const items = lines.trimEnd().split(new RegExp(`\\n(?! {${indent.length + 1}})`));
  const children = items.map((item) => {
    const [, text, nested] = item.match(/^ *\S+ *(.*)\n?([^]*)/);
    return element("li", {}, inline(text), nested && list(nested));
  });
  return number ? element("ol", { start: Number(number) }, children) : element("ul", {}, children);
}

function channelLink(id, text) {
  const channel = channelOf(id);
  const onclick = () => channel && openChannel(id);
  return element("button.mention", { onclick }, text ?? `#${channel?.name ?? t("unknown")}`);
}

function link(url, text) {
  const [, channelId] = url.match(/^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/) ?? [];
  if (channelId) return channelLink(channelId, text);
  return element("a", { href: url, target: "_blank", rel: "noreferrer" }, text ?? url);
}

/** Covers `content` until it is clicked. */
export function spoiler(content) {
  const label = { "aria-label": t("spoiler"), "data-label": t("spoiler") };
  const cover = element("span.spoiler.covered", { role: "button", tabIndex: 0, ...label }, content);
  content.inert = true;
  cover.onclick = () => uncover(cover);
  cover.onkeydown = ({ key }) => (key === "Enter" || key === " ") && uncover(cover);
  return cover;
}

export function uncover(cover) {
  cover.classList.remove("covered");
  cover.firstChild.inert = false;
  for (const name of ["role", "tabindex", "aria-label"]) cover.removeAttribute(name);
}

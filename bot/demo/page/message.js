// One message, laid out as Discord lays it out.

import { act, apiUrl } from "./connection.js";
import { control } from "./controls.js";
import { byId, element, fill } from "./dom.js";
import { inline, markdown, spoiler } from "./markdown.js";
import { nameOf, state, t } from "./state.js";
import { formatTime } from "./time.js";

// A picture is scaled down to fit a box of this width and height.
const ATTACHMENT_BOX = [550, 350];
const EMBED_BOX = [400, 300];
const THUMBNAIL_BOX = [80, 80];

/** A message that `continues` its author's previous one has no avatar or name. */
export function drawMessage(message, continues) {
  const inEmbeds = message.embeds.flatMap(({ image, thumbnail }) => [image, thumbnail]);
  const attached = new Set(inEmbeds.map((media) => attachmentFor(media, message)));
  const node = element(
    "article.message",
    { "data-id": message.id },
    message.isReply ? replyLine(message) : message.commandUser && commandLine(message),
    !continues && [avatar(message.author, message.bot), header(message)],
    message.thinking && element("p.thinking", {}, t("thinking", { name: nameOf(message.author) })),
    message.content && content(message),
    attachments(message.attachments.filter((each) => !attached.has(each))),
    message.embeds.map((each) => embed(each, message)),
    message.rows.map((row) => element("div.row", {}, row.map((each) => control(each, message.id)))),
    message.private && privateNote(message),
  );
  node.classList.toggle("continues", continues);
  node.classList.toggle("private", message.private);
  node.classList.toggle("mentions-me", !message.private && message.pingsMe);
  return node;
}

export function avatar(userId, isBot) {
  if (isBot) return element("img.avatar", { src: "/avatar.svg", alt: "" });
  const letters = [...nameOf(userId)];
  const node = element("span.avatar", { "aria-hidden": true }, letters[0]);
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 0);
  node.style.background = `hsl(${hue} 45% 40%)`;
  return node;
}

function commandLine({ commandUser, command }) {
  const used = t("used", { name: nameOf(commandUser) });
  return element("p.used", {}, `${used} `, command ? element("span.mention", {}, `/${command}`) : t("a-command"));
}

function replyLine({ quote }) {
  const words = quote
    ? [element("b", {}, nameOf(quote.author)), " ", inline(quote.text)]
    : element("i", {}, t("original-deleted"));
  return element("p.used", { inert: true }, element("span.quote", {}, words));
}

function header({ author, bot, time }) {
  const badge = bot && element("span.badge", {}, t("app"));
  return element("header", {}, element("b", {}, nameOf(author)), badge, element("time", {}, formatTime(time, "t")));
}

function content(message) {
  const node = element("div.content.markdown", {}, markdown(message.content));
  const lastLine = node.lastChild.matches("p, small") ? node.lastChild : node;
  if (message.edited) lastLine.append(element("span.edited", {}, ` ${t("edited")}`));
  return node;
}

function privateNote({ id }) {
  const dismiss = element("button.link", { onclick: () => act({ kind: "dismiss", message: id }) }, t("dismiss"));
  return element("p.only-you", {}, `${t("only-you")} · `, dismiss);
}

/** Several pictures are cropped to squares and set side by side. Other files follow them. */
function attachments(files) {
  const pictures = files.filter(({ pixels }) => pixels).map(attachment);
  const others = files.filter(({ pixels }) => !pixels).map(attachment);
  return [pictures.length > 1 ? element("div.mosaic", {}, pictures) : pictures, others];
}

function attachment(file) {
  const node = file.pixels ? picture(file, ATTACHMENT_BOX) : download(file);
  return element("div.attachment", {}, file.spoiler ? spoiler(node) : node);
}

function picture({ id, alt, pixels: [width, height] }, [mostWidth, mostHeight]) {
  const scale = Math.min(1, mostWidth / width, mostHeight / height);
  const src = apiUrl(`files/${id}`);
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  return element("img.picture", { src, alt, ...size, onclick: () => enlarge(src, alt) });
}

function enlarge(src, alt) {
  const dialog = fill(byId("picture"), element("img", { src, alt }));
  dialog.onclick = () => dialog.close();
  dialog.showModal();
}

function download({ id, name, bytes }) {
  const kilobytes = { style: "unit", unit: "kilobyte", maximumFractionDigits: 1 };
  const size = (bytes / 1000).toLocaleString(state.setup.language, kilobytes);
  const link = element("a", { href: apiUrl(`files/${id}`), download: name }, name);
  return element("div.file", {}, link, element("small", {}, size));
}

/** Only attached pictures are drawn, since the page fetches nothing from elsewhere. */
function attachmentFor(media, { attachments }) {
  return attachments.find(({ url, name, pixels }) => pixels && [url, `attachment://${name}`].includes(media?.url));
}

function embed(data, message) {
  const [image, thumbnail] = [data.image, data.thumbnail].map((media) => attachmentFor(media, message));
  const field = ({ name, value, inline: sideBySide }) =>
    element(`div.markdown.${sideBySide ? "narrow" : "wide"}`, {}, element("b", {}, inline(name)), markdown(value));
  const node = element(
    "div.embed",
    {},
    thumbnail && element("div.thumbnail", {}, picture(thumbnail, THUMBNAIL_BOX)),
    data.author && element("b", {}, data.author.name),
    data.title && element("div.title", {}, inline(data.title)),
    data.description && element("div.markdown", {}, markdown(data.description)),
    data.fields?.length && element("div.fields", {}, data.fields.map(field)),
    image && picture(image, EMBED_BOX),
    data.footer && element("footer", {}, data.footer.text),
  );
  if (data.color) node.style.borderLeftColor = `#${data.color.toString(16).padStart(6, "0")}`;
  node.classList.toggle("with-picture", Boolean(image));
  return node;
}

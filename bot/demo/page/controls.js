// A message's buttons and menus. They are drawn from what the bot last sent, and keep no state of their own.

import { byId, element, fill, withPlainSuits } from "./dom.js";
import { interact } from "./interaction.js";
import { entities, t } from "./state.js";

const BUTTON = 2;
const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "secondary" };
const ENTITY_MENUS = { 5: "user", 6: "role", 7: "mentionable", 8: "channel" };
const MENU_MARGIN = 8;

export const control = (data, messageId) => (data.type === BUTTON ? button : menu)(data, messageId);

const labelOf = ({ emoji, label }) => withPlainSuits([emoji?.name, label].filter(Boolean).join(" "));

async function send(node, action) {
  if (node.ariaBusy) return;
  node.ariaBusy = "true";
  await interact(action);
  node.ariaBusy = null;
}

function button(data, message) {
  const style = `button.${BUTTON_STYLES[data.style]}`;
  if (data.url) {
    const href = /^https?:/.test(data.url) ? data.url : null;
    return element(`a.${style}`, { href, target: "_blank", rel: "noreferrer" }, `${labelOf(data)} ↗`);
  }
  const node = element(`button.${style}`, { disabled: data.disabled, "data-id": data.custom_id }, labelOf(data));
  node.onclick = () => send(node, { kind: "click", message, control: data.custom_id });
  return node;
}

function optionsOf(data) {
  if (!(data.type in ENTITY_MENUS)) return data.options;
  const option = ({ name, value }) => ({ label: name, value, default: data.default_values.includes(value) });
  return entities(ENTITY_MENUS[data.type]).map(option);
}

function menu(data, message) {
  const placeholder = withPlainSuits(data.placeholder ?? t("choose"));
  const chosen = optionsOf(data).filter((option) => option.default);
  const shown = chosen.map((option) => element(data.max_values > 1 ? "span.chip" : "span", {}, labelOf(option)));
  const node = element(
    "button.menu",
    { disabled: data.disabled, role: "combobox", "aria-label": placeholder, "aria-haspopup": "listbox" },
    shown.length ? shown : element("span.placeholder", {}, placeholder),
  );
  const choose = (values) => send(node, { kind: "select", message, control: data.custom_id, values });
  node.onclick = () => openMenu(node, data, choose);
  return node;
}

/** A menu of one choice sends on a click. A menu of several sends when it closes, as Discord's does. */
function openMenu(anchor, data, choose) {
  const popup = byId("menu");
  const [least, most] = [data.min_values ?? 1, data.max_values ?? 1];
  const options = optionsOf(data);
  const picked = new Set(options.filter((option) => option.default).map(({ value }) => value));
  let changed = false;

  const rows = options.map((option) => {
    const description = option.description && element("small", {}, withPlainSuits(option.description));
    const row = element("button.option", { role: "option" }, labelOf(option), description);
    row.onclick = () => {
      const wasPicked = picked.has(option.value);
      if (most === 1) picked.clear();
      if (wasPicked && (most > 1 || least === 0)) picked.delete(option.value);
      else picked.add(option.value);
      changed = true;
      if (most === 1) popup.hidePopover();
      else showPicks();
    };
    return row;
  });
  const done = element("button.button.primary", { onclick: () => popup.hidePopover() }, t("done"));

  function showPicks() {
    rows.forEach((row, index) => {
      row.ariaSelected = picked.has(options[index].value);
      row.disabled = most > 1 && picked.size >= most && !picked.has(options[index].value);
    });
    done.disabled = picked.size < least;
  }

  popup.onbeforetoggle = ({ newState }) => {
    if (newState === "closed" && changed && picked.size >= least) choose([...picked]);
  };
  popup.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    rows.at((rows.indexOf(document.activeElement) + step) % rows.length).focus();
  };
  showPicks();
  fill(popup, element("div", { role: "listbox", "aria-multiselectable": most > 1 }, rows), most > 1 && done);
  placeBeside(popup, anchor.getBoundingClientRect());
  popup.showPopover();
  (rows.find((row) => row.ariaSelected === "true") ?? rows[0])?.focus();
}

function placeBeside(popup, box) {
  const [above, below] = [box.top, innerHeight - box.bottom];
  Object.assign(popup.style, {
    left: `${box.left}px`,
    width: `${box.width}px`,
    top: below >= above ? `${box.bottom + 4}px` : "auto",
    bottom: below >= above ? "auto" : `${innerHeight - box.top + 4}px`,
    maxHeight: `${Math.min(420, Math.max(above, below) - MENU_MARGIN)}px`,
  });
}

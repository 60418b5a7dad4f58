// The box under the channel, with its suggestions. Keys act on the line at once, and never wait for the server.

import { choicesOf, commandsLike, lower, parse, readOptions, rememberSuggestions, takesAnyText } from "./commands.js";
import { act } from "./connection.js";
import { byId, element, fill, withPlainSuits } from "./dom.js";
import { interact, showError } from "./interaction.js";
import { t } from "./state.js";
import { follow } from "./timeline.js";

const AUTOCOMPLETE_DELAY_MS = 120;

const input = byId("line");

/** Each is `{ name, detail, line }`, where `line` is what the box will hold once it is accepted. */
let suggestions = [];
let highlighted = -1;
let autocompleteTimer;

function setLine(line) {
  input.value = line;
  suggest();
}

function suggest() {
  clearTimeout(autocompleteTimer);
  const line = input.value;
  const parsed = parse(line);
  fill(byId("usage"), parsed && usage(parsed));
  if (!line.startsWith("/")) show([]);
  else if (!parsed) show(commandsLike(line.slice(1)).map(commandSuggestion), 0);
  else show(parsed.bare ? [] : optionSuggestions(line, parsed));
}

function commandSuggestion({ name, description }) {
  return { name: `/${name}`, detail: description, line: `/${name} ` };
}

function usage({ command, fields }) {
  const chip = (option) => {
    const isFilled = fields.some((field) => field.option === option && field.text);
    return element(`span.chip.${isFilled ? "filled" : option.required ? "required" : ""}`, {}, option.name);
  };
  const description = fields.at(-1)?.option?.description ?? command.description;
  const parts = [element("b", {}, `/${command.name}`), command.options.map(chip), element("span", {}, description)];
  return [parts, element("kbd", {}, t("enter-sends"))];
}

/** The values of the option that is being typed, or else the options that are still free. */
function optionSuggestions(line, { command, fields }) {
  const free = command.options.filter((option) => !fields.some((field) => field.option === option));
  const last = fields.at(-1);
  const isTyping = last?.option && (!last.text || !line.endsWith(" ") || takesAnyText(last.option));
  const next = free.find(({ required, autocomplete }) => required || autocomplete);
  const field = isTyping ? last : next && { option: next, text: "", start: line.length };
  const optionSuggestion = (before) => (option) => ({
    name: option.name,
    detail: option.description,
    line: `${before}${option.name}:`,
  });
  if (!field) return free.map(optionSuggestion(line));

  const before = line.slice(0, field.start);
  const valueSuggestion = ({ name }) => ({ name, line: `${before}${name} ` });
  const isLike = ({ name, value }) => lower(name).includes(lower(field.text)) || String(value) === field.text;
  if (field.option.autocomplete) {
    const { options } = readOptions(command, fields.filter((each) => each !== field));
    autocompleteTimer = setTimeout(async () => {
      const question = { command: command.id, option: field.option.id, text: field.text, options };
      const { choices = [] } = await act({ kind: "autocomplete", ...question });
      rememberSuggestions(command, field.option, choices);
      if (input.value === line) show(choices.map(valueSuggestion));
    }, AUTOCOMPLETE_DELAY_MS);
  }
  const isUnnamed = field.text && !before.trimEnd().endsWith(":");
  const named = isUnnamed ? [field.option, ...free].filter(({ name }) => name.startsWith(lower(field.text))) : [];
  return [...choicesOf(field.option).filter(isLike).map(valueSuggestion), ...named.map(optionSuggestion(before))];
}

function show(list, highlight = -1) {
  suggestions = list;
  const row = ({ name, detail, line }, index) =>
    element(
      "div.option",
      { id: `suggestion-${index}`, role: "option", onclick: () => setLine(line) },
      element("span", {}, withPlainSuits(name)),
      detail && element("small", {}, detail),
    );
  fill(byId("suggestions"), list.map(row)).scrollTop = 0;
  byId("help").hidden = !list.length && !byId("usage").hasChildNodes();
  input.ariaExpanded = list.length > 0;
  setHighlight(list.length ? highlight : -1);
}

function setHighlight(index) {
  highlighted = index;
  const rows = [...byId("suggestions").children];
  rows.forEach((row, each) => (row.ariaSelected = each === index));
  rows[index]?.scrollIntoView({ block: "nearest" });
  input.setAttribute("aria-activedescendant", rows[index]?.id ?? "");
}

function closeHelp() {
  clearTimeout(autocompleteTimer);
  fill(byId("usage"));
  show([]);
}

function enter() {
  if (highlighted >= 0) return setLine(suggestions[highlighted].line);
  const line = input.value.trimStart();
  if (!line.startsWith("/")) return line && send({ kind: "say", text: line.trimEnd() });
  const parsed = parse(line);
  if (!parsed) return showError(t("no-such-command", { text: line.trimEnd() }));
  const { command, fields, bare } = parsed;
  // As in Discord, the first Enter only chooses a command that expects something after it.
  if (bare && command.options.some((each) => each.required || each.autocomplete)) return setLine(`${line} `);
  const { options, error } = readOptions(command, fields);
  return error ? showError(error) : send({ kind: "run", command: command.id, options });
}

async function send(action) {
  const line = input.value;
  setLine("");
  follow();
  if (!(await interact(action)) && !input.value) input.value = line;
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  enter();
};
// The box keeps the focus, and a phone its keyboard, when a suggestion or Send is pressed.
for (const id of ["help", "send"]) byId(id).onmousedown = (event) => event.preventDefault();
input.oninput = () => {
  showError("");
  suggest();
};
input.onfocus = suggest;
input.onblur = closeHelp;
input.onkeydown = (event) => {
  if (event.isComposing) return;
  const count = suggestions.length;
  if (event.key === "Escape") closeHelp();
  else if (!count || event.shiftKey) return;
  else if (event.key === "ArrowDown") setHighlight((highlighted + 1) % count);
  else if (event.key === "ArrowUp") setHighlight((Math.max(highlighted, 0) + count - 1) % count);
  else if (event.key === "Tab") setLine(suggestions[Math.max(highlighted, 0)].line);
  else return;
  event.preventDefault();
};
// Typing anywhere goes to the box. A space is left to whichever button has the focus.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  const isLetter = key?.length === 1 && key !== " " && !(ctrlKey || metaKey || altKey);
  if (isLetter && !document.querySelector("dialog[open], :popover-open")) input.focus();
});

// Reading a slash command that is typed on one line: `/rules gusa`, `/chips give Friend amount:100`.

import { entities, state, t } from "./state.js";

/** By command and option, the suggestions that the bot has made, so that a name can be sent as its value. */
const suggested = new Map();

export const lower = (text) => text.normalize("NFC").toLowerCase();

export function rememberSuggestions(command, option, choices) {
  for (const { name, value } of choices) suggested.set(`${command.id}/${option.id}/${name}`, value);
}

export function choicesOf(option) {
  if (option.type === "boolean") return [{ name: t("yes"), value: true }, { name: t("no"), value: false }];
  return entities(option.type) ?? option.choices;
}

export const takesAnyText = (option) => option.type === "string" && !option.choices.length;

/** The commands whose name, in any language, holds `text`. Those that start with it come first. */
export function commandsLike(text) {
  const where = (test) => state.setup.commands.filter(({ spellings }) => spellings.some(test));
  const typed = lower(text).replace(/\s+/g, " ");
  return [...new Set([...where((name) => name.startsWith(typed)), ...where((name) => name.includes(typed))])];
}

/**
 * Split a line into its command and `fields`, each `{ option, text, start }` with `start` a position in the line.
 * A field has no option if none takes its text. Returns null if the line names no command.
 */
export function parse(line) {
  for (const command of state.setup.commands) {
    for (const spelling of command.spellings) {
      const [name] = line.match(new RegExp(`^/${spelling.replaceAll(" ", "\\s+")}(?=\\s|$)`, "iu")) ?? [];
      if (name) return { command, fields: fieldsOf(command, line, name.length), bare: name === line };
    }
  }
  return null;
}

function fieldsOf(command, line, from) {
  const optionCalled = (name) => command.options.find(({ spellings }) => spellings.includes(lower(name)));
  const labels = [...line.matchAll(/(?<=\s)([^\s:]+):\s*/g)].filter(([, name]) => optionCalled(name));
  const named = labels.map((label, index) => {
    const start = label.index + label[0].length;
    return { option: optionCalled(label[1]), text: line.slice(start, labels[index + 1]?.index).trim(), start };
  });
  const free = command.options.filter((option) => !named.some((field) => field.option === option));
  const words = [...line.slice(0, labels[0]?.index).matchAll(/\S+/g)].filter(({ index }) => index >= from);
  return [...unnamedFields(command, free, words), ...named];
}

/** Words typed without an option's name go to the first free option that can take them. */
function unnamedFields(command, free, words) {
  if (!words.length) return [];
  const start = words[0].index;
  const textOf = (count) => words.slice(0, count).join(" ");
  for (const option of free) {
    for (let count = words.length; count > 0; count--) {
      if (!takesAnyText(option) && "error" in read(command, option, textOf(count))) continue;
      const others = free.filter((each) => each !== option);
      return [{ option, text: textOf(count), start }, ...unnamedFields(command, others, words.slice(count))];
    }
  }
  const isNumber = (option) => option.type === "integer" && !option.choices.length;
  const option = (/^-?\d+$/.test(textOf(1)) && free.find(isNumber)) || free[0];
  return [{ option, text: textOf(words.length), start }];
}

/** Returns `{ value }`, or `{ error }` with the reason. */
function read(command, option, text) {
  const refuse = (name, values) => ({ error: t(name, { option: option.name, text, ...values }) });
  const choices = choicesOf(option);
  if (choices.length) {
    const plain = (each) => lower(String(each)).replace(/^[@#]/, "");
    const choice = choices.find(({ name, value }) => [name, value].map(plain).includes(plain(text)));
    return choice ?? refuse("option-choices", { choices: choices.map(({ name }) => name).join(", ") });
  }
  const value = suggested.get(`${command.id}/${option.id}/${text}`) ?? text;
  if (option.type === "string") {
    return value.length > (option.longest ?? Infinity) ? refuse("option-long", { most: option.longest }) : { value };
  }
  const number = Number(String(value).replace(/,(?=\d{3}\b)/g, ""));
  if (!(option.type === "integer" ? Number.isSafeInteger : Number.isFinite)(number)) return refuse("option-number");
  if (number < (option.least ?? -Infinity)) return refuse("option-least", { least: option.least });
  if (number > (option.most ?? Infinity)) return refuse("option-most", { most: option.most });
  return { value: number };
}

/** The `options` that can be read, by id, and the first `error`, if there is one. */
export function readOptions(command, fields) {
  const [options, errors] = [{}, []];
  for (const { option, text } of fields.filter((field) => field.text)) {
    const { value, error } = option ? read(command, option, text) : { error: t("option-extra", { text }) };
    if (error) errors.push(error);
    else options[option.id] = value;
  }
  const missing = command.options.find(({ id, required }) => required && !(id in options));
  return { options, error: errors[0] ?? (missing && t("option-missing", { option: missing.name })) };
}

// Reading a slash command that is typed on one line: `/rules gusa`, `/chips give Friend amount:100`.

import { entities, state, t } from "./state.js";

/** By command and option, the suggestions that the bot has made, so that a name can be sent as its value. */
const suggested = new Map();

/** A whole number with its thousands set apart: 20,000, 20 000 or 20.000. */
const GROUPED = /^-?[1-9]\d{0,2}([\s,.'’_])\d{3}(\1\d{3})*$/;

export const lower = (text) => text.normalize("NFC").toLowerCase();

export function rememberSuggestions(command, option, choices) {
  for (const { name, value } of choices) suggested.set(`${command.id}/${option.id}/${name}`, value);
}

export function choicesOf(option) {
  if (option.type === "boolean") return [{ name: t("yes"), value: true }, { name: t("no"), value: false }];
  return entities(option.type) ?? option.choices;
}

const optionAmong = (options, name) => options.find(({ spellings }) => spellings.includes(lower(name)));

const takesAnyInteger = (option) => option.type === "integer" && !option.choices.length;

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
  const optionCalled = (name) => optionAmong(command.options, name);
  const labels = [...line.matchAll(/(?<=\s)([^\s:=]+)\s*[:=]\s*/g)].filter(([, name]) => optionCalled(name));
  const named = labels.map((label, index) => {
    const start = label.index + label[0].length;
    return { option: optionCalled(label[1]), text: line.slice(start, labels[index + 1]?.index).trim(), start };
  });
  const free = command.options.filter((option) => !named.some((field) => field.option === option));
  const words = [...line.slice(0, labels[0]?.index).matchAll(/\S+/g)].filter(({ index }) => index >= from);
  return [...unnamedFields(command, free, words), ...named];
}

/** Words typed without `name:` go to the option that the first of them names, or else to the first that can take them. */
function unnamedFields(command, free, words) {
  if (!words.length) return [];
  const called = optionAmong(free, words[0][0]);
  const afterName = called && firstFit(command, [called], words.slice(1), free);
  if (afterName) return [afterName.field, ...fieldsAfter(command, free, words.slice(1), afterName)];
  if (called && words.length > 1 && !free.some(takesAnyText)) return [fieldOf(called, words.slice(1))];

  const fit = firstFit(command, free, words);
  if (!fit) return [fieldOf((/^-?\d+$/.test(words[0][0]) && free.find(takesAnyInteger)) || free[0], words)];
  // No number starts with 0, so "20 000" is one. "20 500" may be two, if there are options for two.
  const mayBeTwo = takesAnyInteger(fit.field.option) && /\s[1-9]/.test(fit.field.text);
  const isUnclear = mayBeTwo && free.filter(takesAnyInteger).length > 1;
  return [{ ...fit.field, isUnclear }, ...fieldsAfter(command, free, words, fit)];
}

const fieldOf = (option, words) => ({ option, text: words.join(" "), start: words[0].index });

function fieldsAfter(command, free, words, { field, count }) {
  return unnamedFields(command, free.filter((each) => each !== field.option), words.slice(count));
}

/** The first of `options` that can take the first `count` words, for the largest count. It stops at a name of `others`. */
function firstFit(command, options, words, others = []) {
  const nextName = words.findIndex(([word], index) => index > 0 && optionAmong(others, word));
  for (const option of options) {
    for (let count = nextName < 0 ? words.length : nextName; count > 0; count--) {
      const field = fieldOf(option, words.slice(0, count));
      if (takesAnyText(option) || !("error" in read(command, option, field.text))) return { field, count };
    }
  }
  return null;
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
  const number = Number(option.type === "integer" && GROUPED.test(value) ? String(value).replace(/[^\d-]/g, "") : value);
  if (!(option.type === "integer" ? Number.isSafeInteger : Number.isFinite)(number)) return refuse("option-number");
  if (number < (option.least ?? -Infinity)) return refuse("option-least", { least: option.least });
  if (number > (option.most ?? Infinity)) return refuse("option-most", { most: option.most });
  return { value: number };
}

/** The `options` that can be read, by id, and the first `error`, if there is one. */
export function readOptions(command, fields) {
  const [options, errors] = [{}, []];
  for (const { option, text, isUnclear } of fields.filter((field) => field.text)) {
    if (isUnclear) errors.push(t("option-unclear", { option: option.name, text }));
    const { value, error } = option ? read(command, option, text) : { error: t("option-extra", { text }) };
    if (error) errors.push(error);
    else options[option.id] = value;
  }
  const missing = command.options.find(({ id, required }) => required && !(id in options));
  return { options, error: errors[0] ?? (missing && t("option-missing", { option: missing.name })) };
}

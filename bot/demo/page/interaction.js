// Sending an interaction, and showing what comes back besides messages: a form, or why it failed.

import { act } from "./connection.js";
import { byId, element, fill } from "./dom.js";
import { t } from "./state.js";

const ERROR_MS = 8000;
const PARAGRAPH_STYLE = 2;

let errorTimer;

/** Resolves to whether it worked. */
export async function interact(action) {
  showError("");
  const { error, form } = await act(action);
  if (error) showError(error);
  if (form) openForm(form);
  return !error;
}

export function showError(text) {
  clearTimeout(errorTimer);
  Object.assign(byId("error"), { textContent: text, hidden: !text });
  if (text) errorTimer = setTimeout(showError, ERROR_MS, "");
}

function openForm({ title, custom_id: id, components }) {
  const dialog = byId("form");
  const problem = element("p.problem", { role: "alert" });
  const submit = element("button.button.primary", {}, t("submit"));
  const cancel = element("button.button.secondary", { type: "button", onclick: () => dialog.close() }, t("cancel"));
  const form = element("form", {}, element("h2", {}, title), components.map(field), problem);
  form.append(element("footer", {}, cancel, submit));
  form.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const { error } = await act({ kind: "submit", form: id, values: Object.fromEntries(new FormData(form)) });
    submit.disabled = false;
    if (error) problem.textContent = error;
    else dialog.close();
  };
  fill(dialog, form).showModal();
}

/** A text input comes inside a label or, in the older layout, inside a row. */
function field(holder) {
  const input = holder.component ?? holder.components?.[0];
  if (!input) return element("p", {}, holder.content);
  const box = element(input.style === PARAGRAPH_STYLE ? "textarea" : "input", {
    name: input.custom_id,
    value: input.value,
    placeholder: input.placeholder,
    required: input.required ?? true,
    minLength: input.min_length,
    maxLength: input.max_length,
    autocomplete: "off",
  });
  const description = holder.description && element("small", {}, holder.description);
  return element("label", {}, holder.label ?? input.label, description, box);
}

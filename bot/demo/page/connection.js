// Talking to the demo's server: polling for changes, and sending actions in order until they arrive.

import { byId } from "./dom.js";
import { state, t } from "./state.js";

const POLL_MS = 250;
const RETRY_MS = 500;
const GIVE_UP_MS = 15_000;
const REQUEST_TIMEOUT_MS = 10_000;

const address = new URLSearchParams(location.search);
const sender = {
  key: location.hash.slice(1),
  language: address.get("language") ?? navigator.language,
  member: address.get("member") ?? 0,
};

let version = -1;
let lostAt = null;
let queue = Promise.resolve();

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const apiUrl = (path, query = {}) => `/api/${path}?${new URLSearchParams({ ...sender, ...query })}`;

/** Resolves to the reply, or to null if there was none. */
async function request(path, options = {}) {
  try {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const response = await fetch(apiUrl(path, { version }), { ...options, signal });
    if (response.status === 401) return showLost("stopped");
    const reply = response.ok ? await response.json() : { error: await response.text() };
    lostAt = null;
    byId("connection").hidden = true;
    return reply;
  } catch (error) {
    // A demo that has stopped refuses the connection at once.
    if (error.name === "TimeoutError") return showLost("slow");
    lostAt ??= Date.now();
    return showLost(Date.now() - lostAt > GIVE_UP_MS ? "stopped" : "reconnecting");
  }
}

function showLost(textId) {
  // Without its key, the page cannot even fetch its texts.
  const withoutTexts = "Run seotda-bot demo, and open the whole address that it prints, with the part after #.";
  byId("connection").textContent = state.setup ? t(textId) : withoutTexts;
  byId("connection").hidden = false;
  return null;
}

function apply(reply) {
  // A slow poll may be overtaken by the reply to an action.
  if (!(reply.version >= version)) return;
  state.now = reply.now;
  if (reply.view) [state.view, version] = [reply.view, reply.version];
  document.dispatchEvent(new Event(reply.view ? "redraw" : "tick"));
}

export async function connect() {
  while (!(state.setup = await request("setup"))) await pause(4 * RETRY_MS);
}

export async function pollForever() {
  for (;;) {
    const reply = await request("state");
    if (reply) apply(reply);
    await pause(reply ? POLL_MS : RETRY_MS);
  }
}

/** Do something in the open channel. Resolves to the outcome, which has `error` if it failed. */
export function act(action) {
  const body = JSON.stringify({ channel: state.channelId, ...action });
  const giveUpAt = Date.now() + GIVE_UP_MS;
  const outcome = queue.then(() => deliver(body, giveUpAt));
  queue = outcome.catch(reportError);
  return outcome;
}

/** An action that has been sent may have been carried out, so only one that is still in the queue is given up. */
async function deliver(body, giveUpAt) {
  if (Date.now() > giveUpAt) return { error: t("not-sent") };
  const path = `actions/${crypto.randomUUID()}`;
  for (;;) {
    const reply = await request(path, { method: "POST", body });
    if (reply) {
      apply(reply);
      return reply;
    }
    await pause(RETRY_MS);
  }
}

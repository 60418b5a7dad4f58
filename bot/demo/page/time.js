// Discord's timestamps, in the page's language and the browser's time zone.

import { element } from "./dom.js";
import { state } from "./state.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };

export function formatTime(seconds, style) {
  if (style !== "R") return new Date(seconds * 1000).toLocaleString(state.setup.language, STYLES[style]);
  const ahead = Math.round(seconds - state.now);
  const [unit, size] = Object.entries(UNITS).find(([, size]) => Math.abs(ahead) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(state.setup.language).format(Math.round(ahead / size), unit);
}

export function timestamp(seconds, style = "f") {
  // A countdown would otherwise be read aloud every second.
  const countdown = style === "R" ? { "data-seconds": seconds, "aria-live": "off" } : {};
  return element("time.timestamp", { title: formatTime(seconds, "F"), ...countdown }, formatTime(seconds, style));
}

export function updateCountdowns() {
  for (const time of document.querySelectorAll("time[data-seconds]")) {
    const text = formatTime(Number(time.dataset.seconds), "R");
    if (time.textContent !== text) time.textContent = text;
  }
}

// Starts the page, and draws its top bar.

import "./composer.js";
import { connect, pollForever } from "./connection.js";
import { byId, element, fill } from "./dom.js";
import { interact } from "./interaction.js";
import { drawSidebar, titleOf } from "./sidebar.js";
import { channelOf, openChannel, state, t } from "./state.js";
import { updateCountdowns } from "./time.js";
import { drawTimeline, follow } from "./timeline.js";

function translate() {
  document.documentElement.lang = state.setup.language;
  byId("server").textContent = state.setup.server;
  byId("line").placeholder = t("placeholder");
  byId("simulation").title = t("notice");
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = t(node.dataset.text);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = t(node.dataset.label);
}

function drawGames() {
  const { games } = state.setup;
  const choice = (game) => element("button.button.secondary", { onclick: () => start(game) }, game.name);
  const section = (name) =>
    element(
      "section",
      { role: "group", "aria-label": name },
      element("h3", {}, name),
      element("div.row", {}, games.filter(({ group }) => group === name).map(choice)),
    );
  const groups = [...new Set(games.map(({ group }) => group))];
  fill(byId("games"), groups.map(section), element("small", {}, t("new-game-note", channelOf(state.view.home))));
}

async function start(game) {
  byId("games").hidePopover();
  byId("new-game").ariaBusy = "true";
  await interact({ kind: "start", game: state.setup.games.indexOf(game) });
  byId("new-game").ariaBusy = null;
  openChannel(state.view.home);
}

function redraw() {
  const channel = channelOf(state.channelId) ?? channelOf(state.view.home);
  state.channelId = channel.id;
  fill(byId("channel-name"), titleOf(channel));
  drawSidebar(channel);
  drawTimeline(channel);
  updateCountdowns();
}

byId("learn").onclick = () => {
  openChannel(state.view.home);
  follow();
  interact({ kind: "run", command: "learn", options: {} });
};
// A restarted demo has a new key, and a browser does not reload for a change after the #.
addEventListener("hashchange", () => location.reload());
document.addEventListener("redraw", redraw);
document.addEventListener("redraw", drawGames, { once: true });
document.addEventListener("visibilitychange", () => state.view && redraw());
document.addEventListener("tick", updateCountdowns);
await connect();
translate();
pollForever();

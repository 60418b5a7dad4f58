// What the demo adds to SimCord's page: a bar of games, the visitor's DM, and clocks that count down.

const POLL_MS = 500;
const NO_KEY = "Not connected. Run seotda-bot demo, and open the whole address that it prints.";

async function ask(method, path, query = {}) {
  const headers = { "X-Simcord-Capability": location.hash.slice(1) };
  const response = await fetch(`/demo/${path}?${new URLSearchParams(query)}`, { method, headers, cache: "no-store" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function gameButton([game, name]) {
  const button = element("button", { type: "button" }, name);
  button.onclick = async () => {
    button.disabled = true;
    await ask("POST", `table/${game}`).catch(() => {});
    button.disabled = false;
  };
  return button;
}

// SimCord loses the foot of the channel when a picture loads. Here only the visitor's own scrolling does.
function keepToTheFoot() {
  const timeline = document.getElementById("channel-timeline");
  let following = true;
  let byHandUntil = 0;
  const follow = () => following && timeline.scrollTo(0, timeline.scrollHeight);
  const resume = () => { following = true; byHandUntil = 0; };

  for (const gesture of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    timeline.addEventListener(gesture, () => { byHandUntil = Date.now() + 1000; }, { passive: true });
  }
  timeline.addEventListener("scroll", () => {
    const atFoot = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 2;
    if (atFoot || Date.now() < byHandUntil) following = atFoot;
    else follow();
  });
  // The answer to a button or a command comes at the foot.
  addEventListener("click", ({ target }) => target.closest(".component-button, #demo-bar button") && resume(), true);
  document.getElementById("channel-composer").addEventListener("keydown", resume, true);
  const sizes = new ResizeObserver(follow);
  sizes.observe(timeline);
  sizes.observe(document.getElementById("channel-message-list"));
}

// A message that is redrawn between the press and the release of a button swallows the click.
function holdUpdatesWhilePressed() {
  let released = Promise.resolve();
  let release = () => {};
  addEventListener("pointerdown", () => {
    released = new Promise((resolve) => {
      release = resolve;
      setTimeout(resolve, 2000);
    });
  }, true);
  addEventListener("click", () => release(), true);
  addEventListener("pointercancel", () => release(), true);
  const fetchAtOnce = window.fetch;
  window.fetch = async (...request) => {
    const response = await fetchAtOnce(...request);
    if (request[0] === "/api/state") await released;
    return response;
  };
}

// In Discord, Enter sends a command without its optional parts. SimCord would add one, or lose the key.
function sendCommandsOnEnter() {
  let lastKey = "";
  addEventListener("keydown", (event) => {
    const choosing = lastKey.startsWith("Arrow");
    lastKey = event.key;
    const onCommand = event.target.matches(".command-chip, body:has(.command-chip)");
    if (event.key !== "Enter" || choosing || !onCommand) return;
    event.preventDefault();
    event.stopPropagation();
    document.getElementById("channel-composer").requestSubmit();
  }, true);
}

// SimCord writes "in 59 seconds" once, where Discord counts down. All the bot's times are of that kind.
function countDown(language) {
  const words = new Intl.RelativeTimeFormat(language);
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  for (const stamp of document.querySelectorAll("time.discord-timestamp")) {
    const seconds = (Date.parse(stamp.dateTime) - Date.now()) / 1000;
    const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
    const text = words.format(Math.round(seconds / size), unit);
    if (stamp.firstChild.data !== text) stamp.firstChild.data = text;
  }
}

function showCards(place, { letter, png, alt }, noCards) {
  if (letter === place.dataset.shown) return;
  place.dataset.shown = letter;
  URL.revokeObjectURL(place.querySelector("img")?.src);
  if (!letter) return place.replaceChildren(noCards);
  const picture = new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))], { type: "image/png" });
  place.replaceChildren(element("img", { src: URL.createObjectURL(picture), alt }));
}

async function start(notice) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const texts = await ask("POST", "arrive", { language: navigator.language, zone });
  document.title = texts.title;
  document.documentElement.lang = texts.language;
  notice.after(element("nav", {}, texts.newTable, ...Object.entries(texts.games).map(gameButton)));
  const cards = element("div");
  const aside = element("aside", { id: "demo-cards" }, element("h2", {}, texts.yourCards), cards);
  document.getElementById("preview-workspace").append(aside);

  async function poll() {
    const seat = await ask("GET", "seat", { shown: cards.dataset.shown }).catch(() => null);
    if (seat) showCards(cards, seat, texts.noCards);
    const text = !seat ? texts.stopped : seat.seated ? texts.notice : texts.noTable;
    if (notice.textContent !== text) notice.textContent = text;
    notice.classList.toggle("lost", !seat?.seated);
    countDown(texts.language);
    setTimeout(poll, POLL_MS);
  }
  await poll();
  holdUpdatesWhilePressed();
  keepToTheFoot();
  sendCommandsOnEnter();
  await import("/app.js");
}

addEventListener("hashchange", () => location.reload());
const notice = element("p", { role: "status" });
document.body.prepend(element("header", { id: "demo-bar" }, notice));
start(notice).catch(() => Object.assign(notice, { textContent: NO_KEY, className: "lost" }));

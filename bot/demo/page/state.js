// What the server last said, and which channel is open.

export const state = {
  /** The language, texts, commands and games, which never change. */
  setup: null,
  /** The channels with their messages, and the names of members and roles. */
  view: null,
  /** The simulated Discord's time, in seconds. */
  now: 0,
  channelId: null,
};

export function t(name, values = {}) {
  return state.setup.texts[name].replace(/\{(\w+)\}/g, (_, blank) => values[blank]);
}

export const nameOf = (userId) => state.view.names[userId] ?? t("unknown");

export const channelOf = (channelId) => state.view.channels.find(({ id }) => id === channelId);

export function openChannel(channelId) {
  state.channelId = channelId;
  document.dispatchEvent(new Event("redraw"));
}

/** What a menu or an option of this type can pick, as `{ name, value }`. */
export function entities(type) {
  const { members, roles, channels } = state.view;
  const byType = {
    user: members.map((id) => ({ name: nameOf(id), value: id })),
    role: Object.entries(roles).map(([id, name]) => ({ name, value: id })),
    channel: channels.filter(({ kind }) => kind !== "dm").map(({ id, name }) => ({ name: `#${name}`, value: id })),
  };
  return type === "mentionable" ? [...byType.user, ...byType.role] : byType[type];
}

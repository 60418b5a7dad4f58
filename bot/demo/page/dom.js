// Elements are only ever built from nodes and strings, never from HTML, so whatever a member typed stays text.

export const byId = (id) => document.getElementById(id);

/** `element("a.link", { href }, "text")`. Names with a dash, and `role`, are attributes. Empty children are skipped. */
export function element(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.includes("-") || name === "role") node.setAttribute(name, value);
    else node[name] = value;
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** Asks for the text form of each suit, because the emoji of a black suit vanishes on a dark page. */
export const withPlainSuits = (text) => text.replace(/([♠♥♦♣])[\uFE0E\uFE0F]?/g, "$1\uFE0E");

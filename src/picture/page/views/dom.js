// Makes elements. Text only ever goes in as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";

/** Longer runs of digits are spaced in threes. */
const LONG_NUMBER = /(\d{7,})/;

export const ICONS = {
  first: "M18 6l-6 6 6 6M7 6v12",
  back: "M15 6l-6 6 6 6",
  play: "M8.5 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  forward: "M9 6l6 6-6 6",
  last: "M6 6l6 6-6 6M17 6v12",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  restart: "M4 4v6h6M4.5 10A8 8 0 114.5 15",
  hint: "M10 21h4M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0112 0c0 4-3.5 5-3.5 8z",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  picture: "M4 8h3l2-3h6l2 3h3v11H4zM9 13a3 3 0 106 0 3 3 0 10-6 0",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  more: "M4 8h9M19 8h1M4 16h1M11 16h9M13 8a3 3 0 106 0 3 3 0 10-6 0M5 16a3 3 0 106 0 3 3 0 10-6 0",
};

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * An element. A function among the attributes listens to the event that its key names.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value === true) made.setAttribute(name, "");
    else if (value || value === 0) made.setAttribute(name, String(value));
  }
  fill(made, ...children);
  return made;
}

/**
 * Replaces an element's children, leaving out the empty ones.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Element[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return shape(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    shape("path", { d: ICONS[name] }),
  );
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} click
 */
export function iconButton(name, label, click) {
  return element("button", { type: "button", class: "round", title: label, "aria-label": label, click }, icon(name));
}

/**
 * Greys a button out. Unlike `disabled`, this lets it keep the focus.
 * @param {Element} button
 * @param {boolean} isIdle
 */
export function setIdle(button, isIdle) {
  button.setAttribute("aria-disabled", String(isIdle));
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {Attributes} attributes
 */
export function choice(options, chosen, attributes = {}) {
  const select = element("select", attributes, ...options.map(([value, label]) => new Option(label, value)));
  select.value = chosen;
  return select;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.setAttribute("aria-label", label);
  return element("label", { class: "field" }, element("span", {}, label), control);
}

/**
 * @param {string} kind
 * @param {string} heading
 * @param {Child[]} content
 */
export function panel(kind, heading, ...content) {
  return element("section", { class: `panel ${kind}`, "aria-label": heading }, element("h2", {}, heading), ...content);
}

/**
 * @param {string} template
 * @param {Record<string, string | number>} values
 */
export function phrase(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Leaves equal text alone, which spares the layout and a screen reader.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Like `setText`, with long numbers spaced. They are still copied as bare digits.
 * @param {Element} target
 * @param {string} text
 */
export function setSpacedText(target, text) {
  if (target.textContent === text) return;
  /** @param {string} digits */
  const inThrees = (digits) => {
    const lead = digits.length % 3 || 3;
    const groups = [digits.slice(0, lead), ...(digits.slice(lead).match(/.../g) ?? [])];
    return element("span", { class: "digits" }, ...groups.map((group) => element("span", {}, group)));
  };
  fill(target, ...text.split(LONG_NUMBER).map((piece, index) => (index % 2 ? inThrees(piece) : piece)));
}

/**
 * Gives a parent so many children, keeping those it has. If the focused one must go, the last takes the focus.
 * @param {HTMLElement} parent
 * @param {number} count
 * @param {(index: number) => HTMLElement} make
 */
export function keepChildren(parent, count, make) {
  const hadFocus = parent.contains(document.activeElement);
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
  if (hadFocus && !parent.contains(document.activeElement)) {
    const heir = [...parent.querySelectorAll("button")].at(-1) ?? parent.closest(".scroller");
    /** @type {HTMLElement | null} */ (heir)?.focus({ preventScroll: true });
  }
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/**
 * A box that scrolls, by keyboard too.
 * @param {string} label
 * @param {Child[]} content
 */
export function scroller(label, ...content) {
  return element("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, ...content);
}

/**
 * Scrolls a box, and never the page, until something in it can be seen.
 * @param {Element} box
 * @param {Element} target
 */
export function reveal(box, target) {
  const [outer, inner] = [box.getBoundingClientRect(), target.getBoundingClientRect()];
  const margin = inner.height;
  box.scrollBy(
    Math.min(0, inner.left - outer.left) + Math.max(0, inner.right - outer.right),
    Math.min(0, inner.top - margin - outer.top) + Math.max(0, inner.bottom + margin - outer.bottom),
  );
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

// Which keys are the page's, and which belong to the control that has the focus.

/** The control that was last pressed. It has the focus only as a side effect. @type {Element | null} */
let pointedAt = null;

addEventListener(
  "pointerdown",
  ({ target }) => (pointedAt = /** @type {Element} */ (target).closest("button, select")),
  true,
);
addEventListener("keydown", ({ key }) => key === "Tab" && (pointedAt = null), true);

/**
 * Takes a key for the page, unless it is the browser's or the focused control's.
 * @param {KeyboardEvent} event
 */
export function claimKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isTyped = target.isContentEditable || target.matches("[type=text], textarea");
  const works = event.key === " " ? "button, select, a, summary, input:not([type=range])" : "select, input";
  // A list would take a letter as a search among its options, and so change the puzzle.
  const isForControl = !/^\S$/.test(event.key) && target !== pointedAt && target.matches(works);
  if (event.ctrlKey || event.metaKey || event.altKey || isTyped || isForControl) return false;
  event.preventDefault();
  if (target === pointedAt) target.blur();
  return true;
}

// Shows a solution that was worked out elsewhere: nothing here knows the rules of the puzzle.

/**
 * @typedef {[disk: number, from: number, to: number]} Move
 * @typedef {{line: number, node: number} | {line: number, move: Move}} Part
 * @typedef {object} Call One kind of call. Steps can pass 2^53, so lengths come as text.
 * @property {string} label
 * @property {string} what
 * @property {string[]} roles
 * @property {[number, number]} disks
 * @property {number | null} source
 * @property {number | null} target
 * @property {number[]} spares
 * @property {string} moves
 * @property {Part[]} parts
 * @typedef {{call: Call, first: bigint, line: number}} Frame A call that is running, and the line it is at.
 * @typedef {object} Data
 * @property {string[]} names
 * @property {string[]} colours
 * @property {{height: number, pegX: number[], floor: number, diskHeight: number, lift: number}} geometry
 * @property {Record<"play" | "pause" | "source" | "target" | "spare" | "move" | "row" | "step" | "speed", string>} words
 * @property {string} total
 * @property {string} before The number of moves before the first one here.
 * @property {number[][]} stacks The position after those moves.
 * @property {Move[]} kinds
 * @property {number[]} moves Indices into `kinds`.
 * @property {Call[]} nodes The outermost call comes first.
 * @property {number} opensAt
 */

/** Moves per second. Above GLIDING_SPEED the disks jump. */
const SPEEDS = [0.5, 1, 2, 4, 8, 32, 256, 4096];
const GLIDING_SPEED = 8;
/** A tree of up to so many moves is shown whole; a larger one opens only the running calls. */
const WHOLE_TREE = 63n;
/** Of a long flat list of moves, so many are shown on each side of the current one. */
const NEARBY_MOVES = 40n;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Data} */
const data = JSON.parse(byId("data").textContent);
const { geometry, names, nodes, words } = data;
const before = BigInt(data.before);
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const disks = data.colours.map((_, index) => byId(`d${index + 1}`));
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The state: the stacks after `done` of the moves here. */
const stacks = structuredClone(data.stacks);
let done = 0;
/** @type {number | undefined} The pending animation frame, while playing. */
let playing;

/** @param {string} text @param {Record<string, unknown>} values */
function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} text @param {Move} move */
function describe(text, [disk, from, to]) {
  return fill(text, { disk, from: names[from], to: names[to] });
}

/** @param {string} tag @param {string} className @param {...(Node | string)} children */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// The recursion

/** @param {Part} part */
function lengthOf(part) {
  return "node" in part ? BigInt(nodes[part.node].moves) : 1n;
}

/** A call's parts, each with its first step. @param {Call} call @param {bigint} first */
function* partsOf(call, first) {
  for (const part of call.parts) {
    yield { part, first };
    first += lengthOf(part);
  }
}

/** The calls that are running at a step, outermost first. @param {bigint} step */
function framesAt(step) {
  /** @type {Frame[]} */
  const frames = [];
  for (let call = nodes.at(0), first = 1n; call; ) {
    const inner = [...partsOf(call, first)].find((inner) => step < inner.first + lengthOf(inner.part));
    frames.push({ call, first, line: inner?.part.line ?? 0 });
    call = inner && "node" in inner.part ? nodes[inner.part.node] : undefined;
    first = inner?.first ?? first;
  }
  return frames;
}

// The board

/** @param {number} peg @param {number} height */
function place(peg, height) {
  return [geometry.pegX[peg], geometry.floor - (height + 0.5) * geometry.diskHeight];
}

/** @param {number} from @param {number} to */
function shift(from, to) {
  stacks[to].push(...stacks[from].splice(-1));
}

/** Lets the disk that has just gone from one peg to another travel there. @param {number} from @param {number} to */
function glide(from, to) {
  const rate = playing === undefined ? 2 : Number(speed.value);
  if (prefersStillness.matches || rate > GLIDING_SPEED) return;
  const [source, target] = [place(from, stacks[from].length), place(to, stacks[to].length - 1)];
  const path = [source, [source[0], geometry.lift], [target[0], geometry.lift], target];
  const keyframes = path.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" }));
  disks[stacks[to][stacks[to].length - 1] - 1].animate(keyframes, 850 / rate);
}

const roleLabels = geometry.pegX.map((x) => {
  const label = document.createElementNS("http://www.w3.org/2000/svg", "text");
  label.setAttribute("x", String(x));
  label.setAttribute("y", String(geometry.height + 14));
  return byId("board").appendChild(label);
});

/** The disks of the current call are outlined, and each peg shows its role in it. @param {Call | undefined} call */
function showBoard(call) {
  stacks.forEach((stack, peg) =>
    stack.forEach((disk, height) => {
      const shape = disks[disk - 1];
      shape.setAttribute("transform", `translate(${place(peg, height).join(" ")})`);
      shape.classList.toggle("active", call !== undefined && disk >= call.disks[0] && disk <= call.disks[1]);
    }),
  );
  roleLabels.forEach((label, peg) => {
    const role = peg === call?.source ? "source" : peg === call?.target ? "target" : call?.spares.includes(peg) && "spare";
    label.setAttribute("class", `role ${role || ""}`);
    label.textContent = role ? words[role] : "";
  });
  byId("board").setAttribute("aria-label", stacks.map((stack, peg) => [`${names[peg]}:`, ...stack].join(" ")).join("; "));
}

// The panels

/** Scrolls a list, and not the page, until a row is in view. @param {Element | null} row */
function reveal(row) {
  const list = row?.closest(".scroller");
  if (!row || !list) return;
  const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  const margin = Math.min(2 * inner.height, outer.height / 4);
  list.scrollTop += Math.max(0, inner.bottom + margin - outer.bottom) - Math.max(0, outer.top + margin - inner.top);
}

/** @param {Frame[]} frames */
function showStack(frames) {
  const rows = frames.map(({ call, first }, depth) => {
    const cells = call.roles.map((text, column) => element("td", ["", "source", "target", ""][column], text));
    const row = element("tr", depth === frames.length - 1 ? "lit" : "", ...cells);
    row.onclick = () => enter(first, depth);
    return row;
  });
  byId("frames").replaceChildren(...rows);
  reveal(rows.at(-1) ?? null);
}

/**
 * The rows of a call and, if it is open, of all that it does.
 * @param {Call} call @param {bigint} first @param {number} depth
 * @param {Frame[]} frames @param {bigint | undefined} litStep
 * @returns {HTMLElement[]}
 */
function treeRows(call, first, depth, frames, litStep) {
  const now = before + BigInt(done);
  /** @param {string} kind @param {string} text @param {bigint} first @param {bigint} last @param {number} depth */
  const row = (kind, text, first, last, depth) => {
    const steps = first === last || last > 1e9 ? String(first) : `${first}–${last}`;
    const made = element("button", `row ${kind}`, text, element("small", "", steps));
    made.classList.toggle("ahead", first > now && !made.matches(".running"));
    made.toggleAttribute("disabled", last <= before || first > before + BigInt(data.moves.length));
    made.style.setProperty("--depth", String(depth));
    made.dataset.key = `${depth}:${first}`;
    return made;
  };
  const isRunning = frames[depth]?.first === first;
  const isOpen = call.parts.length > 0 && (isRunning || BigInt(data.total) <= WHOLE_TREE);
  const state = [isRunning && "running", isRunning && depth === frames.length - 1 && "lit", !isOpen && "folded"];
  const own = row(["call", ...state.filter(Boolean)].join(" "), call.label, first, first + BigInt(call.moves) - 1n, depth);
  own.title = call.what;
  own.onclick = () => enter(first, depth);
  const inner = (isOpen ? [...partsOf(call, first)] : []).flatMap(({ part, first }) => {
    if ("node" in part) return treeRows(nodes[part.node], first, depth + 1, frames, litStep);
    if (call.parts.length > WHOLE_TREE && (first < now - NEARBY_MOVES || first > now + NEARBY_MOVES)) return [];
    const made = row(first === litStep ? "move lit" : "move", describe(words.row, part.move), first, first, depth + 1);
    made.style.setProperty("--disk", data.colours[part.move[0] - 1]);
    made.onclick = () => jump(Number(first - before));
    return [made];
  });
  return [own, ...inner];
}

/** @param {Frame[]} frames @param {bigint | undefined} litStep */
function showTree(frames, litStep) {
  const tree = byId("tree");
  const focused = /** @type {HTMLElement | null} */ (tree.querySelector(":focus"))?.dataset.key;
  const rows = nodes.length > 0 ? treeRows(nodes[0], 1n, 0, frames, litStep) : [];
  tree.replaceChildren(...rows);
  rows.find((row) => row.dataset.key === focused)?.focus({ preventScroll: true });
  reveal(rows.findLast((row) => row.matches(".lit")) ?? null);
}

/** Shows the last move made or, given a depth, the call at that depth as it is about to go on. @param {number} [depth] */
function show(depth = done === 0 ? 0 : undefined) {
  const now = before + BigInt(done);
  const frames = depth === undefined ? framesAt(now) : framesAt(now + 1n).slice(0, depth + 1);
  const current = frames.at(-1);
  const line = depth === undefined ? current?.line : 0;
  const isOver = depth === undefined && String(now) === data.total;
  showBoard(isOver ? undefined : current?.call);
  showStack(frames);
  showTree(frames, depth === undefined ? now : undefined);
  [...byId("code").children].forEach((item, index) => item.classList.toggle("lit", index === line));
  const what = depth === undefined ? describe(words.move, data.kinds[data.moves[done - 1]]) : current?.call.what;
  byId("what").textContent = what ?? "";
  byId("step").textContent = fill(words.step, { step: now, moves: data.total });
  scrubber.value = String(done);
  scrubber.setAttribute("aria-valuetext", byId("step").textContent);
}

// Moving through the solution

/** @param {number} wanted @param {number} [depth] */
function goTo(wanted, depth) {
  const target = Math.max(0, Math.min(data.moves.length, wanted));
  const isOneStep = Math.abs(target - done) === 1;
  document.getAnimations().forEach((animation) => animation.cancel());
  while (done !== target) {
    const isForward = done < target;
    const [, from, to] = data.kinds[data.moves[isForward ? done++ : --done]];
    const [source, landing] = isForward ? [from, to] : [to, from];
    shift(source, landing);
    if (isOneStep) glide(source, landing);
  }
  show(depth);
}

/** Goes somewhere at the user's word, which also pauses. @param {number} wanted @param {number} [depth] */
function jump(wanted, depth) {
  setPlaying(false);
  goTo(wanted, depth);
}

/** Goes to the moment at which a call begins. @param {bigint} first @param {number} depth */
function enter(first, depth) {
  jump(first > before ? Number(first - 1n - before) : 0, depth);
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
  if (playing !== undefined) cancelAnimationFrame(playing);
  playing = undefined;
  const button = byId("play");
  button.classList.toggle("playing", isPlaying);
  button.title = button.ariaLabel = isPlaying ? words.pause : words.play;
  // A screen reader could not keep up with a running solution.
  byId("status").ariaLive = isPlaying ? "off" : "polite";
  if (!isPlaying) return;
  let owed = 1;
  if (done === data.moves.length) {
    goTo(0);
    owed = 0;
  }
  let previous = performance.now();
  /** @param {number} time */
  const tick = (time) => {
    // Time in a hidden tab does not count.
    owed += (Math.max(0, Math.min(time - previous, 100)) / 1000) * Number(speed.value);
    previous = time;
    playing = requestAnimationFrame(tick);
    if (owed >= 1) goTo(done + Math.floor(owed));
    owed %= 1;
    if (done === data.moves.length) setPlaying(false);
  };
  playing = requestAnimationFrame(tick);
}

/** @param {number} by */
function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}

const actions = {
  first: () => jump(0),
  back: () => jump(done - 1),
  play: () => setPlaying(playing === undefined),
  forward: () => jump(done + 1),
  last: () => jump(data.moves.length),
};

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  Home: actions.first,
  ArrowLeft: actions.back,
  " ": actions.play,
  ArrowRight: actions.forward,
  End: actions.last,
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
scrubber.max = String(data.moves.length);
scrubber.oninput = () => jump(Number(scrubber.value));
addEventListener("keydown", (event) => {
  const action = keys[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || (event.target === speed && event.key === " ")) return;
  event.preventDefault();
  action();
});

const offered = SPEEDS.filter((rate) => rate <= Math.max(GLIDING_SPEED, data.moves.length / 2));
speed.append(...offered.map((rate) => new Option(fill(words.speed, { speed: rate }), String(rate), rate === 1, rate === 1)));
byId("tree").style.setProperty("--indent", `${Math.max(2, Math.min(16, Math.floor(130 / disks.length)))}px`);
setPlaying(false);
goTo(data.opensAt);

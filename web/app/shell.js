// Keeps the link, and opens the part that it names.

import { changed, filtered, readAddress, writeAddress } from "./address.js";
import { Header } from "./header.js";
import { Notices } from "./notices.js";
import { element, fill, phrase } from "./views.js";

/** @import { Engine } from "./engine.js" */
/** @import { Ask, Changes, Context, Link, Requests, Summary } from "./requests.d.ts" */

const PUZZLE_KEYS = ["start", "pegs", "names", "from", "to", "rules", "costs"];

/** These hold in every part. Any other key belongs to the part that is open. */
const SHARED_KEYS = ["lang", "part", "code", ...PUZZLE_KEYS];

/** These mean nothing in another puzzle. */
const PROGRESS_KEYS = ["step", "event", "moves", "range"];

const isShared = (/** @type {string} */ key) => SHARED_KEYS.includes(key);
const isLasting = (/** @type {string} */ key) => !PROGRESS_KEYS.includes(key);
const messageOf = (/** @type {unknown} */ error) => /** @type {Error} */ (error).message;

export class Shell {
  /** The link that is shown, or is about to be. @type {Link} */
  #link = {};
  /** The last link whose puzzle could be read. @type {Link} */
  #soundLink = {};
  /** The keys of the parts that are not open, for coming back. @type {Map<string, Link>} */
  #setAside = new Map();
  /** @type {Requests["words"][1] & { lang: string }} */
  #speech = { lang: "", tag: "", words: {}, mostBytes: 0 };
  /** @type {Header | null} */
  #header = null;
  /** Whether Back should undo the next link shown. It outlasts a change that a later one overtakes. */
  #isNewEntryDue = false;
  #opening = new AbortController();
  #openPart = new AbortController();
  #notices = new Notices();
  #main = element("main", { tabindex: -1 });
  #engine;
  #parts;

  /**
   * @param {Engine} engine
   * @param {Record<string, (context: Context) => Promise<HTMLElement>>} parts
   */
  constructor(engine, parts) {
    this.#engine = engine;
    this.#parts = parts;
    engine.onSlow = (isSlow) => this.#notices.showWork(isSlow ? () => engine.stopIfSlow() : null, this.#speech.words);
  }

  /** Opens as much of the address as can be read. */
  async followAddress() {
    const link = readAddress();
    const language = filtered(link, (key) => key === "lang" && /^(en|zh)$/.test(link.lang));
    this.#isNewEntryDue = false;
    const refusal = await this.#open(link, true);
    if (!refusal) return;
    for (const fallback of [
      filtered(link, isLasting),
      filtered(link, (key) => key !== "code" && isShared(key)),
      language,
    ]) {
      if (!(await this.#open(fallback, true))) break;
    }
    this.#notices.warn(phrase(this.#speech.words.brokenLink, { why: refusal }), this.#speech.words);
  }

  /** @param {Link} link */
  async #go(link) {
    const refusal = await this.#open(link);
    if (refusal) this.#notices.warn(refusal, this.#speech.words);
  }

  /** @param {string} part */
  #switchPart(part) {
    this.#setAside.set(
      this.#link.part ?? Object.keys(this.#parts)[0],
      filtered(this.#link, (key) => !isShared(key)),
    );
    this.#isNewEntryDue = true;
    this.#go({ part, ...changed(filtered(this.#link, isShared), { part }), ...this.#setAside.get(part) });
  }

  /** @param {Changes} changes */
  #changePuzzle(changes) {
    for (const [part, keys] of this.#setAside) this.#setAside.set(part, filtered(keys, isLasting));
    this.#go(changed(filtered(this.#link, isLasting), changes));
  }

  /**
   * Returns why a link is refused, if it is. The page then stays as it was.
   * @param {Link} link
   * @param {boolean} isSuspect whether the keys of its part may be wrong too
   * @returns {Promise<string | undefined>}
   */
  async #open(link, isSuspect = false) {
    this.#opening.abort();
    const { signal } = (this.#opening = new AbortController());
    this.#link = link;
    this.#engine.stopIfSlow();
    let summary;
    try {
      await this.#learnWords(link, signal);
      summary = await this.#asker(() => link)("puzzle");
    } catch (error) {
      if (signal.aborted) return;
      this.#link = this.#soundLink;
      this.#isNewEntryDue = false;
      return messageOf(error);
    }
    if (signal.aborted) return;
    this.#soundLink = this.#link = link;
    this.#notices.warn(null, this.#speech.words);
    this.#showHeader(summary, link);
    document.title = `${this.#speech.words[`part_${summary.part}`]} · ${summary.title}`;
    writeAddress(link, this.#isNewEntryDue);
    this.#isNewEntryDue = false;
    return this.#showPart(
      summary,
      link,
      isSuspect && Object.keys(link).some((key) => key === "code" || !isShared(key)),
    );
  }

  /**
   * @param {Summary} summary
   * @param {Link} link
   * @param {boolean} mayRefuse
   */
  async #showPart(summary, link, mayRefuse) {
    this.#openPart.abort();
    const { signal } = (this.#openPart = new AbortController());
    const { words } = this.#speech;
    let content;
    this.#main.setAttribute("aria-busy", "true");
    try {
      content = await this.#parts[summary.part](this.#context(summary, link, signal));
    } catch (error) {
      if (mayRefuse && !signal.aborted && messageOf(error) !== words.stopped) return messageOf(error);
      const click = () => this.#go(filtered(this.#link, (key) => key === "lang" || key === "part"));
      const reset = element("button", { type: "button", class: "primary", click }, words.reset);
      content = element("div", { class: "panel failure" }, element("p", { role: "alert" }, messageOf(error)), reset);
    }
    if (signal.aborted) return;
    const hadFocus = this.#main.contains(document.activeElement);
    keepingFocus(() => fill(this.#main, content));
    if (hadFocus && !this.#main.contains(document.activeElement)) this.#main.focus({ preventScroll: true });
    this.#main.dataset.part = summary.part;
    this.#main.setAttribute("aria-busy", "false");
  }

  /**
   * @param {Summary} summary
   * @param {Link} link
   * @param {AbortSignal} signal
   */
  #context(summary, link, signal) {
    /** @type {Context} */
    const context = {
      ...this.#speech,
      summary,
      link,
      signal,
      ask: this.#asker(() => context.link),
      interrupt: () => this.#engine.stopIfSlow(),
      remember: (changes) => {
        const isCurrent = !signal.aborted && this.#link === context.link;
        const link = changed(context.link, changes);
        if (this.#soundLink === context.link) this.#soundLink = link;
        context.link = link;
        if (isCurrent) writeAddress((this.#link = link));
      },
      reopen: (changes) => this.#go(changed(this.#link, changes)),
      setDisks: (disks) => this.#header?.puzzleBar.setDisks(disks),
    };
    return context;
  }

  /**
   * @param {() => Link} link
   * @returns {Ask}
   */
  #asker(link) {
    return (ask, details, attachment) => this.#engine.ask({ ask, link: withLanguage(link()), ...details }, attachment);
  }

  /**
   * @param {Link} link
   * @param {AbortSignal} signal
   */
  async #learnWords(link, signal) {
    const { lang } = withLanguage(link);
    if (lang === this.#speech.lang) return;
    const speech = await this.#asker(() => ({ lang }))("words");
    signal.throwIfAborted();
    this.#speech = { lang, ...speech };
    this.#engine.words = speech.words;
  }

  /**
   * A header in a new language comes with its puzzle, so that its controls are never empty.
   * @param {Summary} summary
   * @param {Link} link
   */
  #showHeader(summary, link) {
    const { lang, tag } = this.#speech;
    if (this.#header && document.documentElement.lang === tag) return this.#header.show(summary, link);
    document.documentElement.lang = tag;
    const header = new Header(this.#speech.words, Object.keys(this.#parts), {
      onPart: (part) => this.#switchPart(part),
      onLanguage: () => this.#go(changed(this.#link, { lang: lang === "zh" ? "en" : "zh" })),
      onPuzzle: (changes) => this.#changePuzzle(changes),
    });
    header.show(summary, link);
    keepingFocus(() => {
      if (this.#header) this.#header.root.replaceWith(header.root);
      else fill(document.body, header.root, this.#main, this.#notices.root);
    });
    this.#header = header;
  }
}

/**
 * A link that names no language is shown in the browser's.
 * @param {Link} link
 */
function withLanguage(link) {
  return { ...link, lang: link.lang || (navigator.language.startsWith("zh") ? "zh" : "en") };
}

/**
 * Replaces elements, and gives the focus to the new one that has the id of the old.
 * @param {() => void} replace
 */
function keepingFocus(replace) {
  const id = document.activeElement?.id;
  replace();
  if (id) document.getElementById(id)?.focus({ preventScroll: true });
}

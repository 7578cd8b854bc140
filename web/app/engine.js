// The page's end of the worker. Stopping ends the worker, which loses nothing: each request carries the whole link.

/** @import { Words } from "./requests.d.ts" */

/** After so many milliseconds of work, the page says so and offers to stop. */
const PATIENCE = 400;

/** @param {string} id */
const embedded = (id) => document.getElementById(id)?.textContent ?? "";

async function compile() {
  const binary = atob(embedded("wasm"));
  const packed = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) packed[index] = binary.charCodeAt(index);
  const unpacked = new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await unpacked.arrayBuffer());
}

export class Engine {
  /** For the failures that Rust cannot report. @type {Words} */
  words = {};
  /** @type {(isSlow: boolean) => void} */
  onSlow = () => {};
  /** In the order in which they will be answered. @type {{ resolve(answer: any): void, reject(error: Error): void }[]} */
  #waiting = [];
  #isSlow = false;
  #timer = 0;
  #script = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
  #module;
  #worker;

  static async start() {
    return new Engine(await compile());
  }

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    this.#worker = this.#spawn();
  }

  /**
   * Rejects with an error whose message is for people.
   * @param {object} request
   * @param {Blob} [attachment]
   */
  ask(request, attachment) {
    if (!this.#waiting.length) this.#timer = window.setTimeout(() => this.#setSlow(true), PATIENCE);
    this.#worker.postMessage({ request: JSON.stringify(request, wellFormed), attachment });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  stopIfSlow() {
    if (this.#isSlow) this.#restart("stopped");
  }

  #spawn() {
    const worker = new Worker(this.#script);
    worker.onmessage = ({ data }) => {
      const { answer, refusal, failure } = JSON.parse(data);
      const asker = this.#waiting.shift();
      if (!this.#waiting.length) this.#setSlow(false);
      if (refusal || failure) asker?.reject(new Error(refusal ?? this.words[failure]));
      else asker?.resolve(answer);
    };
    // With nobody waiting the worker could not even start, and another would do no better.
    worker.onerror = () => this.#waiting.length && this.#restart("crashed");
    worker.postMessage(this.#module);
    return worker;
  }

  /** @param {"stopped" | "crashed"} reason */
  #restart(reason) {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = this.#spawn();
    this.#setSlow(false);
    for (const asker of this.#waiting.splice(0)) asker.reject(new Error(this.words[reason]));
  }

  /** @param {boolean} isSlow */
  #setSlow(isSlow) {
    clearTimeout(this.#timer);
    if (isSlow !== this.#isSlow) this.onSlow((this.#isSlow = isSlow));
  }
}

/**
 * Rust's strings cannot hold half of a surrogate pair.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

// The page's end of the worker. Slow work is stopped by ending the worker, which loses nothing: each request carries
// the whole link.

import { signal } from "@preact/signals";

import type { Answer, Ask, Keys, Request } from "../views.ts";
import { embedded, embeddedLater } from "./packed.ts";
import type * as Spawn from "./spawn.ts";
import type { Message } from "./worker.ts";

declare const spawnScript: typeof Spawn;

/** After so many milliseconds of work, the page says so and offers to stop. */
export const PATIENCE = 400;

export type AnswerTo<Asked extends Ask> = Extract<Answer, { for: Asked["for"] }>["answer"];

export interface Manner {
  /** Aborted when the answer is no longer wanted. */
  signal?: AbortSignal;
  /** Safari lets no worker of a page on the disk read a `File`, so files come as bytes. */
  bytes?: Uint8Array;
  /** Whether slow work must make way for it, and begin again afterwards. */
  isPressing?: boolean;
}

/** A failure that Rust could not report. Its message is a key of the words. */
export class Interruption extends Error {
  declare message: "stopped" | "crashed";
}

interface Job extends Manner {
  request: string;
  resolve(answer: never): void;
  reject(error: unknown): void;
}

class Engine {
  isSlow = signal(false);
  #waiting: Job[] = [];
  #running: Job | undefined;
  #timer = 0;
  #worker: Worker | undefined;
  /** The rest of the engine, from when its core has not sufficed: see web/split.js. */
  #later: Promise<{ rest: string; tables: string }> | undefined;
  /** Resolves once the worker has been sent its engine. */
  #isFed = Promise.resolve();

  /** A refusal is an error whose message is for people. */
  ask<Asked extends Ask>(link: Keys, ask: Asked, manner: Manner = {}): Promise<AnswerTo<Asked>> {
    const request = JSON.stringify({ link, locale: navigator.language, ask } satisfies Request, wellFormed);
    const advance = () => this.#advance();
    manner.signal?.addEventListener("abort", advance);
    return new Promise<AnswerTo<Asked>>((resolve, reject) => {
      this.#waiting.push({ ...manner, request, resolve, reject });
      advance();
    }).finally(() => manner.signal?.removeEventListener("abort", advance));
  }

  /** What waits needs the same search, as a rule, so it is stopped too. */
  stop() {
    for (const job of [this.#endWorker(), ...this.#waiting.splice(0)]) job?.reject(new Interruption("stopped"));
  }

  #advance() {
    const running = this.#running;
    const isInTheWay = !running?.isPressing && this.#waiting.some((job) => job.isPressing);
    if (running && this.isSlow.peek() && (running.signal?.aborted || isInTheWay)) {
      this.#endWorker();
      this.#waiting.unshift(running);
    }
    while (!this.#running && this.#waiting.length) {
      const pressing = this.#waiting.findIndex((job) => job.isPressing);
      const [job] = this.#waiting.splice(Math.max(0, pressing), 1);
      if (job.signal?.aborted) job.reject(job.signal.reason);
      else this.#run(job);
    }
  }

  #run(job: Job) {
    this.#running = job;
    this.#timer = window.setTimeout(() => {
      this.isSlow.value = true;
      this.#advance();
    }, PATIENCE);
    const worker = (this.#worker ??= this.#spawn());
    void this.#isFed.then(() => worker.postMessage({ request: job.request, bytes: job.bytes } satisfies Message));
  }

  #spawn() {
    const worker = spawnScript.spawn();
    worker.addEventListener("message", ({ data }: MessageEvent<string>) => {
      if (worker !== this.#worker) return;
      const [job, reply] = [this.#finish(), JSON.parse(data) as Answer];
      if (job?.signal?.aborted) job.reject(job.signal.reason);
      else if (reply.for === "refusal") job?.reject(new Error(reply.answer));
      else job?.resolve(reply.answer as never);
      this.#advance();
    });
    worker.addEventListener("error", (event) => {
      if (!this.#later) event.preventDefault();
      if (worker !== this.#worker) return;
      const job = this.#endWorker();
      if (this.#later) job?.reject(new Interruption("crashed"));
      else if (job) this.#waiting.unshift(job);
      this.#later ??= Promise.all(["rest", "tables"].map(embeddedLater)).then(([rest, tables]) => ({ rest, tables }));
      this.#advance();
    });
    this.#isFed = Promise.resolve(this.#later).then((later) =>
      worker.postMessage({ core: embedded("core"), later } satisfies Message),
    );
    return worker;
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
    return this.#finish();
  }

  #finish() {
    const job = this.#running;
    this.#running = undefined;
    clearTimeout(this.#timer);
    this.isSlow.value = false;
    return job;
  }
}

/** Rust's strings cannot hold half of a surrogate pair. */
function wellFormed(_key: string, value: unknown) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

export const engine = new Engine();

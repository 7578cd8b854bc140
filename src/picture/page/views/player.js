// Goes through a run's frames, one request at a time, by hand or by the clock.

/** @import { BoardLayout, Frame, Grain, Motion } from "./types.d.ts" */
/** @typedef {Frame & { layout: BoardLayout }} Shown */
/**
 * It gives nothing if it was overtaken, and may end the playback of which the motion is a step.
 * @typedef {(from: Shown, motion: Motion, playback?: AbortController) => Shown | Promise<Shown | undefined>} Source
 */

/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 60];

/** The milliseconds that a disk travels when stepped by hand. */
export const HAND_TRAVEL = 320;

/** A journey shorter than this would only flicker. */
const SHORTEST_TRAVEL = 50;

/** @param {number} speed */
export function travelAt(speed) {
  const duration = Math.min(750 / speed, 700);
  return duration < SHORTEST_TRAVEL ? 0 : duration;
}

/** @param {number} time as `performance.now` tells it */
export async function frameAfter(time) {
  // Half a screen refresh early is nearer than half a refresh late.
  do await new Promise(requestAnimationFrame);
  while (performance.now() < time - 8);
}

/**
 * @typedef {object} Audience
 * @property {(frame: Shown, travel: number) => void} onFrame
 * @property {(isPlaying: boolean) => void} onPlaying
 * @property {(error: unknown) => void} onError
 */

export class Player {
  speed = 2;
  /** @type {Grain} */
  grain = "move";
  /** The playback under way. @type {AbortController | null} */
  #playback = null;
  #queue = Promise.resolve();
  /** @type {Motion | null} */
  #latest = null;
  #source;
  #audience;

  /**
   * @param {Shown} frame
   * @param {Source} source
   * @param {Audience} audience
   */
  constructor(frame, source, audience) {
    this.frame = frame;
    this.#source = source;
    this.#audience = audience;
  }

  get isPlaying() {
    return this.#playback !== null;
  }

  /** @param {Motion} motion */
  go(motion) {
    this.pause();
    return this.#enqueue(motion, HAND_TRAVEL);
  }

  /** @param {"forward" | "back"} direction */
  step(direction) {
    return this.go({ go: direction, by: this.grain });
  }

  pause() {
    this.#playback?.abort();
  }

  /** Plays from the start. */
  replay() {
    return this.play(true);
  }

  async play(isFromStart = false) {
    this.pause();
    const playback = (this.#playback = new AbortController());
    playback.signal.addEventListener("abort", () => {
      this.#playback = null;
      this.#audience.onPlaying(false);
    });
    this.#audience.onPlaying(true);
    await this.#queue;
    let isOver = isFromStart || this.frame.isLast;
    while (!playback.signal.aborted) {
      const due = performance.now() + 1000 / this.speed;
      await this.#enqueue(isOver ? { go: "first" } : { go: "forward", by: this.grain }, travelAt(this.speed), playback);
      isOver = false;
      if (this.frame.isLast) playback.abort();
      else await frameAfter(due);
    }
  }

  /**
   * @param {Motion} motion
   * @param {number} travel
   * @param {AbortController} [playback]
   */
  #enqueue(motion, travel, playback) {
    this.#latest = motion;
    this.#queue = this.#queue.then(async () => {
      // A dragged scrubber asks for more frames than are worth making.
      if (motion.go === "tick" && motion !== this.#latest) return;
      try {
        const frame = await this.#source(this.frame, motion, playback);
        if (frame) this.#audience.onFrame((this.frame = frame), travel);
        else playback?.abort();
      } catch (error) {
        this.pause();
        this.#audience.onError(error);
      }
    });
    return this.#queue;
  }
}

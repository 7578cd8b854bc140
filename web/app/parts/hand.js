// Turns drags, taps and keys into moves. It knows no rule: it only holds a disk.

import { HAND_TRAVEL } from "../views.js";

/** @import { Stacks } from "../requests.d.ts" */
/** @import { Board } from "../views.js" */

/** A pointer that travels fewer pixels has tapped. */
const LEAST_DRAG = 8;

export class Hand {
  /** The peg whose top disk is held. @type {number | null} */
  #held = null;
  /** The press under way. @type {{ peg: number, x: number, y: number, isDrag: boolean } | null} */
  #press = null;
  #board;
  #game;

  /**
   * @param {Board} board
   * @param {{ stacks(): Stacks, onLift(from: number): void, onMove(from: number, to: number): void }} game
   */
  constructor(board, game) {
    this.#board = board;
    this.#game = game;
    board.root.addEventListener("pointerdown", (event) => this.#begin(event));
    board.root.addEventListener("pointermove", (event) => this.#drag(event));
    board.root.addEventListener("pointerup", (event) => this.#release(event));
    board.root.addEventListener("pointercancel", () => this.putBack());
    // A click with no pointer behind it comes from a key or a screen reader.
    board.pegs.forEach((peg, index) =>
      peg.addEventListener("click", (event) => /** @type {UIEvent} */ (event).detail === 0 && this.choose(index)),
    );
  }

  /**
   * Lifts the top disk of a peg, or drops the held one on it.
   * @param {number} peg
   */
  choose(peg) {
    if (this.#held === peg) {
      this.putBack();
    } else if (this.#held === null) {
      this.#held = peg;
      this.#game.onLift(peg);
    } else {
      this.#game.onMove(this.#held, peg);
    }
  }

  /** Forgets the held disk, which stays where it is until the board is next drawn. */
  open() {
    this.#held = null;
    this.#press = null;
  }

  putBack() {
    this.open();
    this.draw(HAND_TRAVEL);
  }

  /** Lets go of a peg that has no disk to hold. @param {number} peg */
  fail(peg) {
    if (this.#held === peg) this.open();
  }

  /** @param {number} travel */
  draw(travel) {
    const held = this.#held;
    this.#board.pegs.forEach((peg, index) => peg.setAttribute("aria-pressed", String(index === held)));
    if (!this.#press?.isDrag)
      this.#board.show(this.#game.stacks(), travel, held === null ? null : { from: held, to: held });
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.#board.root.setPointerCapture(event.pointerId);
    this.#press = { peg: this.#board.pegAt(event), x: event.clientX, y: event.clientY, isDrag: false };
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    const hasLeft = Math.hypot(event.clientX - press.x, event.clientY - press.y) >= LEAST_DRAG;
    // A finger that slips while dropping a held disk still means to drop it.
    const isDropping = this.#held !== null && this.#held !== press.peg && this.#board.pegAt(event) === press.peg;
    if (!press.isDrag && hasLeft && !isDropping) {
      press.isDrag = true;
      this.#held = press.peg;
      this.#game.onLift(press.peg);
    }
    if (press.isDrag) this.#board.carry(press.peg, event);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const [press, peg] = [this.#press, this.#board.pegAt(event)];
    if (!press || !event.isPrimary) return;
    this.#press = null;
    // A drag that ends where it began leaves the disk lifted, as a tap would.
    if (press.isDrag && peg === press.peg) this.draw(HAND_TRAVEL);
    else this.choose(peg);
  }
}

// What the page says over any part: that something was refused, or that work is under way.

import { element, fill } from "./views.js";

/** @import { Words } from "./requests.d.ts" */

export class Notices {
  #warning = element("div", { role: "alert" });
  #work = element("div", { role: "status" });
  root = element("div", { class: "notices" }, this.#warning, this.#work);

  /**
   * @param {string | null} message
   * @param {Words} words
   */
  warn(message, words) {
    const dismiss = element("button", { type: "button", click: () => fill(this.#warning) }, words.dismiss);
    fill(this.#warning, message && element("div", { class: "notice warning" }, element("p", {}, message), dismiss));
  }

  /**
   * @param {(() => void) | null} stop ends the work; `null` if there is none
   * @param {Words} words
   */
  showWork(stop, words) {
    const spinner = element("span", { class: "spinner" });
    const button = element("button", { type: "button", class: "primary", click: stop }, words.stop);
    fill(this.#work, stop && element("div", { class: "notice" }, spinner, element("p", {}, words.working), button));
  }
}

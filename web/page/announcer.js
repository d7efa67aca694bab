// The one status region, which screen readers speak whenever it changes.

import { byId } from "./dom.js";

/** Long enough for a move of the focus to be spoken first, since that cuts other speech short. */
const AFTER_FOCUS_MS = 100;

export class Announcer {
  #region = byId("status", HTMLElement);
  /** @type {string[]} */
  #waiting = [];

  /** @param {string} words */
  say(words) {
    if (this.#waiting.push(words) === 1) setTimeout(() => this.#speak(), AFTER_FOCUS_MS);
  }

  #speak() {
    const words = this.#waiting.splice(0).join(" ");
    // The same words twice would be no change, and so not spoken.
    this.#region.textContent = words === this.#region.textContent ? `${words}\u00a0` : words;
  }
}

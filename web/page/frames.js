// When the game runs: after an event or when it asked to, and otherwise not at all.

export class Frames {
  /** @type {PageEvent[]} */
  #events = [];
  /** @type {(() => void) | undefined} */
  #frame;
  #running = false;
  #animationFrame = 0;
  #timer = 0;

  /** @param {() => void} frame Runs the game once. */
  start(frame) {
    this.#frame = frame;
    this.runNow();
  }

  /**
   * Queues an event for the next frame.
   * @type {Send}
   */
  send = (event) => {
    this.#events.push(event);
    this.request(0);
  };

  /**
   * Runs the game on an event before its handler returns. Browsers allow sound, fullscreen and the
   * clipboard only during a gesture, and the next key must find the focus where this one left it.
   * @type {Send}
   */
  answer = (event) => {
    this.send(event);
    this.runNow();
  };

  /** @returns {PageEvent[]} */
  takeEvents() {
    return this.#events.splice(0);
  }

  /** @param {number} delay Milliseconds to wait at most. */
  request(delay) {
    if (delay > 0) this.#timer ||= window.setTimeout(() => this.request(0), delay);
    else this.#animationFrame ||= requestAnimationFrame(() => this.runNow());
  }

  runNow() {
    if (this.#running) return;
    cancelAnimationFrame(this.#animationFrame);
    clearTimeout(this.#timer);
    this.#animationFrame = this.#timer = 0;

    this.#running = true;
    this.#frame?.();
    this.#running = false;
  }
}

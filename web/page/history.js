// The tab's history: an entry for each open card, so that the browser's Back closes the top one,
// and a little memory that outlives a reload even where storage is blocked.

/** Far more than the game accepts, so a link that is cut here is refused there. */
const LONGEST_LINK = 1 << 16;

/** @type {{ carried?: Record<string, string>, lostAt?: number }} */
export const remembered = { ...history.state };

/** How many of our entries lie beneath the current one. */
let entryDepth = Number(history.state?.depth ?? 0);

/** @param {typeof remembered} news */
export function remember(news) {
  Object.assign(remembered, news);
  writeEntry("replaceState", entryDepth);
}

/**
 * The entry's address never has a fragment, so that a reload does not open a link again.
 * @param {"pushState" | "replaceState"} method
 * @param {number} depth
 * @returns {boolean} Whether the browser allowed it. Each limits how often it may be done.
 */
function writeEntry(method, depth) {
  try {
    history[method]({ ...remembered, depth }, "", location.href.split("#")[0]);
  } catch {
    return false;
  }
  entryDepth = Number(history.state?.depth ?? 0);
  return entryDepth === depth;
}

export class CardHistory {
  #cards = 0;
  #goingBack = false;
  #frames;

  /** @param {import("./frames.js").Frames} frames */
  constructor(frames) {
    this.#frames = frames;
    this.#takeEntry();
    addEventListener("hashchange", () => this.#takeEntry());
    addEventListener("popstate", () => this.#arrive());
  }

  /**
   * Each entry is added as its card opens, since browsers skip one that no gesture asked for.
   * @param {number} cards How many are open.
   */
  follow(cards) {
    this.#cards = cards;
    // A frame shares its history with the page around it, which going back could take away.
    if (this.#goingBack || window.top !== window) return;
    while (entryDepth < cards) {
      if (!writeEntry("pushState", entryDepth + 1)) return;
    }
    if (entryDepth > cards) {
      this.#goingBack = true;
      history.go(cards - entryDepth);
    }
  }

  /** Hands any link to the game, and makes the entry one of ours. */
  #takeEntry() {
    if (location.hash) this.#frames.send({ link: location.href.slice(0, LONGEST_LINK) });
    writeEntry("replaceState", entryDepth);
  }

  #arrive() {
    // An entry with no state is a link that has just been followed.
    const byPlayer = !this.#goingBack && history.state !== null;
    this.#goingBack = false;
    entryDepth = Number(history.state?.depth ?? 0);
    this.#takeEntry();
    if (byPlayer && entryDepth < this.#cards) {
      for (let card = entryDepth; card < this.#cards; card++) this.#frames.send("back");
      this.#frames.runNow();
    }
    this.follow(this.#cards);
  }
}

// What the game follows of the browser's state: visibility, fullscreen, motion and the date.

/** @import { Frames } from "./frames.js" */

const DAY_MS = 86_400_000;

/** @param {Frames} frames */
export function watchSystem({ send, answer }) {
  // A hidden tab gets no animation frames, so the game has to hear of it at once.
  document.addEventListener("visibilitychange", () => answer({ visible: !document.hidden }));
  if (document.hidden) send({ visible: false });

  document.addEventListener("fullscreenchange", () => {
    send({ fullscreen: document.fullscreenElement !== null });
  });

  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const reportMotion = () => send({ reducedMotion: calm.matches });
  calm.addEventListener("change", reportMotion);
  reportMotion();
}

/**
 * The whole document, not the canvas, or the mirror and the fields would be left behind.
 * @param {boolean} on
 */
export function setFullscreen(on) {
  const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch((error) => console.warn("Fullscreen was refused:", error));
}

/** @returns {number} The local date, in days since 1 January 1970. */
export function localDay() {
  const now = new Date();
  return Math.max(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS, 0);
}

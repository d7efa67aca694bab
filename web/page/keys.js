// The keyboard, heard wherever the focus is. Tab and the browser's own shortcuts are left alone.

/** @import { Frames } from "./frames.js" */

const NAMED_KEYS = /^(Arrow(Left|Right|Up|Down)|Enter|Escape|Backspace|Delete|Home|End)$/;

/** @param {Frames} frames */
export function watchKeys(frames) {
  addEventListener("keydown", (event) => {
    if (document.body.dataset.state !== "playing" || document.querySelector("dialog[open]")) return;

    if (pressesButton(event)) {
      if (event.repeat) event.preventDefault();
    } else if (isForGame(event)) {
      const { key: name, shiftKey: shift, repeat } = event;
      event.preventDefault();
      frames.answer({ key: { name, shift, command: event.ctrlKey || event.metaKey, repeat } });
    }
  });
}

/**
 * The browser turns these into a click on the mirrored button.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function pressesButton({ target, key }) {
  return target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForGame(event) {
  const { key } = event;
  // Safari ends a composition before the Enter that confirms it, and marks that key only by 229.
  if (event.isComposing || event.keyCode === 229 || event.altKey) return false;
  if (event.target instanceof HTMLInputElement) return key === "Enter" || key === "Escape";
  if (event.ctrlKey || event.metaKey) return (key === "c" || key === "z") && !event.shiftKey;
  return NAMED_KEYS.test(key) || /^\P{Surrogate}$/u.test(key);
}

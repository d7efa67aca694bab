// Real inputs over the game's text fields, for the phone's keyboard, IMEs, selection and paste.

import { setAttribute, wellFormed } from "./dom.js";

/** @type {WeakSet<HTMLInputElement>} */
const composing = new WeakSet();

/**
 * @param {number} maxChars
 * @param {(text: string) => void} edited
 * @returns {HTMLInputElement}
 */
export function createField(maxChars, edited) {
  const input = document.createElement("input");
  input.autocomplete = "off";
  input.spellcheck = false;
  input.enterKeyHint = "done";

  const report = () => {
    if (!composing.has(input)) dropExcess(input, maxChars);
    edited(wellFormed(input.value));
  };
  input.addEventListener("input", report);
  input.addEventListener("compositionstart", () => composing.add(input));
  input.addEventListener("compositionend", () => {
    composing.delete(input);
    report();
  });
  return input;
}

/**
 * @param {HTMLInputElement} input
 * @param {NonNullable<OutlineItem["field"]>} field
 */
export function updateField(input, { text, placeholder }) {
  setAttribute(input, "placeholder", placeholder);
  if (input.value !== text && !composing.has(input)) input.value = text;
}

/**
 * Takes back what was just typed past the limit, where the game would cut the end off instead.
 * `maxlength` would count an emoji as two characters or more.
 * @param {HTMLInputElement} input
 * @param {number} maxChars
 */
function dropExcess(input, maxChars) {
  if (!Intl.Segmenter) return;
  /** @param {string} text */
  const characters = (text) => [...new Intl.Segmenter().segment(text)];
  const excess = characters(input.value).length - maxChars;
  if (excess <= 0) return;
  const caret = input.selectionEnd ?? input.value.length;
  const firstDropped = characters(input.value.slice(0, caret)).at(-excess);
  input.setRangeText("", firstDropped?.index ?? 0, caret, "end");
}

// Real inputs over the game's text fields, for the phone's keyboard, IMEs, selection and paste.

import { setAttribute, wellFormed } from "./dom.js";

/** More code units than any real character has. Text is cut by this before it is looked at. */
const LONGEST_CHARACTER = 32;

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
  input.maxLength = maxChars * LONGEST_CHARACTER;

  const report = () => {
    if (input.value.length > input.maxLength) input.value = input.value.slice(0, input.maxLength);
    if (!composing.has(input)) dropExcess(input, maxChars);
    edited(wellFormed(input.value));
  };
  input.addEventListener("input", report);
  // The browser would lay out all of a long paste before it applied `maxLength`.
  input.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= input.maxLength) return;
    event.preventDefault();
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const room = input.maxLength - input.value.length + end - start;
    input.setRangeText(text.slice(0, room).replace(/\s/g, " "), start, end, "end");
    report();
  });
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
 * `maxLength` would count an emoji as two characters or more.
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

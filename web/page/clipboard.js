// Copying, sharing and pasting. Where the browser refuses, the player does it by hand in a dialog.

import { byId, wellFormed } from "./dom.js";

/** Far more than any game takes, and little enough to spare the game's memory. */
const LONGEST_PASTE = 1 << 16;

/** @param {Send} send */
export function watchPaste(send) {
  addEventListener("paste", (event) => {
    const { target } = event;
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
    send(pasted(event.clipboardData?.getData("text/plain") ?? ""));
  });
}

/**
 * @param {string} text
 * @returns {Promise<PageEvent>}
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    void byHand(say("page-copy-by-hand"), text);
    return "copyFailed";
  }
}

/**
 * Copies instead where there is no share sheet, or a frame is not allowed one.
 * @param {string} text
 * @returns {Promise<PageEvent>}
 */
export async function shareText(text) {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    return declined ? "cancelled" : copyText(text);
  }
}

/** @returns {Promise<PageEvent>} */
export async function requestPaste() {
  try {
    return pasted(await navigator.clipboard.readText());
  } catch {
    const text = await byHand(say("page-paste-by-hand"), "");
    return text ? pasted(text) : "cancelled";
  }
}

/**
 * @param {string} text
 * @returns {PageEvent}
 */
function pasted(text) {
  return { paste: wellFormed(text.slice(0, LONGEST_PASTE)) };
}

/**
 * @param {string} advice
 * @param {string} text
 * @returns {Promise<string>} What the box held when Done was pressed; nothing after Escape.
 */
function byHand(advice, text) {
  const dialog = byId("clipboard", HTMLDialogElement);
  const box = byId("clipboard-text", HTMLTextAreaElement);
  byId("clipboard-advice", HTMLElement).textContent = advice;
  box.value = text;
  box.readOnly = text !== "";
  if (!dialog.open) dialog.showModal();
  box.select();
  return new Promise((resolve) => {
    dialog.oncancel = () => resolve("");
    dialog.onclose = () => resolve(box.value);
  });
}

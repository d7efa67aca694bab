// The JavaScript half of quad-storage, which no crate ships. Its imports cannot report an error
// and must not throw one, so the game asks for the fault after each call.

import { remember, remembered } from "./history.js";

/** Read by `last_change` in src/platform/web/store.rs. */
const FAULT = { none: 0, blocked: 1, full: 2 };
const QUAD_STORAGE_SYS_0_1_0 = 1 << 16;

let fault = FAULT.none;

/** @returns {boolean} Whether a reload would lose something. */
export function hasUnsavedChanges() {
  return fault === FAULT.full;
}

/** @returns {QuadPlugin} */
export function storagePlugin() {
  /** @type {Record<string, string>} What was saved before a reload, if storage is blocked. */
  const carried = { ...remembered.carried };

  /**
   * @param {number} key
   * @returns {string | null}
   */
  const read = (key) => {
    try {
      return localStorage.getItem(get_js_object(key));
    } catch {
      return carried[get_js_object(key)] ?? null;
    }
  };

  /** @param {() => void} change */
  const attempt = (change) => {
    try {
      change();
      fault = FAULT.none;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      fault = isFull ? FAULT.full : FAULT.blocked;
    }
  };

  /** @type {Imports} */
  const imports = {
    quad_storage_has_value: (key) => read(key) !== null,
    quad_storage_get: (key) => js_object(read(key) ?? ""),
    quad_storage_set(key, value) {
      attempt(() => localStorage.setItem(get_js_object(key), get_js_object(value)));
      if (fault === FAULT.blocked) carry(get_js_object(key), get_js_object(value));
    },
    // Done here because a damaged save need not survive the trip into Rust and back.
    storage_copy(from, to) {
      attempt(() => {
        localStorage.setItem(get_js_object(to), read(from) ?? "");
      });
    },
    storage_fault: () => fault,
  };

  return {
    name: "quad_storage",
    version: QUAD_STORAGE_SYS_0_1_0,
    register_plugin: ({ env }) => Object.assign(env, imports),
  };
}

/**
 * The tab's history outlives a reload, so even without storage one does not cost the game.
 * @param {string} key
 * @param {string} value
 */
function carry(key, value) {
  remember({ carried: { [key]: value } });
}

// The game is in the page packed by LZMA, beside the wasm module of ../lzma that unpacks it.

import { byId } from "./dom.js";

/** @returns {Promise<Uint8Array<ArrayBuffer>>} The game's wasm. */
export async function unpackGame() {
  const { instance } = await WebAssembly.instantiate(bytesIn("unpacker"));
  const unpacker = /** @type {WebAssembly.Exports & UnpackerExports} */ (instance.exports);
  const packed = bytesIn("game");
  unpacker.reserve(packed.length);
  new Uint8Array(unpacker.memory.buffer).set(packed, unpacker.address());
  const length = unpacker.unpack();
  return new Uint8Array(unpacker.memory.buffer, unpacker.address(), length);
}

/**
 * @param {string} id Of an element that holds base 64.
 * @returns {Uint8Array<ArrayBuffer>}
 */
function bytesIn(id) {
  const decoded = atob(byId(id, HTMLScriptElement).text);
  const bytes = new Uint8Array(decoded.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = decoded.charCodeAt(index);
  return bytes;
}

// The desktop build, in a real window on the tests' X display.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAM =
  process.env.CATTAIL ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/cattail");

export class NativeWindow {
  #folder;
  #processes = [];

  /** @param {string} folder For its saves. */
  constructor(folder) {
    this.#folder = folder;
  }

  /** @param {string} text Put on the clipboard, and pasted by the keyboard. */
  async openAndPaste(text) {
    if (!existsSync(PROGRAM)) throw new Error("Run cargo build, or set CATTAIL to the program");
    const owner = spawn("xclip", ["-quiet", "-selection", "clipboard"]);
    owner.stdin.end(text);
    this.#processes.push(owner, spawn(PROGRAM, ["--data-dir", this.#folder], { stdio: "ignore" }));
    const search = ["search", "--sync", "--onlyvisible", "--class", "^cattail$"];
    execFileSync("xdotool", [...search, "mousemove", "--window", "%1", "5", "5"], {
      timeout: 60_000,
    });
    await expect.poll(() => this.clipboard()).toBe(text);
    this.keys("ctrl+v");
  }

  /** @param {string[]} keys */
  keys(...keys) {
    execFileSync("xdotool", ["key", ...keys]);
  }

  /** @returns {string} */
  clipboard() {
    return spawnSync("xclip", ["-out", "-selection", "clipboard"], { encoding: "utf8" }).stdout;
  }

  /** @returns {string | undefined} Those of the game that it saved last. */
  moves() {
    const path = join(this.#folder, "games.jsonl");
    const journal = existsSync(path) ? readFileSync(path, "utf8") : "";
    return [...journal.matchAll(/"moves":"(.*?)"/g)].at(-1)?.[1];
  }

  close() {
    for (const process of this.#processes) process.kill("SIGKILL");
  }
}

// Where the browsers and the built page are, for the tests and the benchmark.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const GAME = new URL("../../dist/cattail.html", import.meta.url);

/** The program named by an environment variable, or else the first of `names` on PATH. */
export function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  if (!path) throw new Error(`Install ${names[0]}, or set ${variable} to its path`);
  return path;
}

export function chromiumOptions() {
  return {
    executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
    // WebGL in software, where there is no GPU.
    args: ["--enable-unsafe-swiftshader"],
  };
}

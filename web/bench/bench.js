// Measures the built page against its limits, and fails if it misses one. Run it by ../bench.sh.

import { statSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { chromiumOptions, GAME } from "../tests/browser.js";
import { markSlices, noteFirstFrame, playToTheEnd, pressButtons } from "./in-page.js";
import { quantile } from "./quantile.js";

const EMPTY = new URL("empty.html", GAME);
const WINDOW = { viewport: { width: 1280, height: 720 } };
/** For measures that drawing does not enter into, since it is slow without a GPU. */
const SMALL_WINDOW = { viewport: { width: 320, height: 480 }, reducedMotion: "reduce" };
const AGAINST_SHARP = ["Ultimate", "Sharp", "Play"];
const STARTS = 9;
const IDLE_SECONDS = 20;

const MEASURES = { size, start, slice, idle, memory };

const browser = await chromium.launch(chromiumOptions());
console.log(
  `Chromium ${browser.version()}, ${availableParallelism()} × ${cpus()[0].model},`,
  `load ${loadavg()[0].toFixed(1)}`,
);
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(MEASURES)) {
  if (!Object.hasOwn(MEASURES, name)) throw new Error(`There is no measure called ${name}`);
  const [met, finding] = await MEASURES[name]();
  console.log(`${met ? "ok  " : "MISS"} ${name.padEnd(6)} ${finding}`);
  if (!met) process.exitCode = 1;
}
await browser.close();

function size() {
  const bytes = statSync(GAME).size;
  return [bytes <= 1_500_000, `${bytes} bytes (limit 1500000)`];
}

async function start() {
  const firstFrame = (url) =>
    withPage(url, WINDOW, noteFirstFrame, (page) => page.evaluate(() => window.firstFrame));
  const [empties, games] = [[], []];
  for (let run = 0; run < STARTS; run++) {
    empties.push(await firstFrame(EMPTY));
    games.push(await firstFrame(GAME));
  }
  const [empty, game] = [empties, games].map((times) => Math.round(quantile(times, 0.5)));
  return [
    game <= 2 * empty || game - empty < 300,
    `first frame at ${game} ms, an empty page's at ${empty} ms, medians of ${STARTS}` +
      " (limit: twice as long, or 300 ms longer)",
  ];
}

function slice() {
  return withPage(GAME, SMALL_WINDOW, markSlices, async (page) => {
    await page.evaluate(pressButtons, AGAINST_SHARP);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await page.evaluate(playToTheEnd, 1);
    const { traceEvents } = JSON.parse(await browser.stopTracing());

    // By the thread's own clock, which counts the throttle's spinning but not other programs.
    const marks = (message) =>
      traceEvents.filter((event) => event.args?.data?.message === message).map(({ tts }) => tts);
    const [begun, steps] = [marks("slice begun"), marks("step taken")];
    const slices = begun.map((start, index) => {
      const end = steps.findLast((time) => time < (begun[index + 1] ?? Infinity)) ?? start;
      return Math.max(end - start, 0) / 1000;
    });
    const [median, high, longest] = [0.5, 0.99, 1].map((share) => quantile(slices, share));
    return [
      longest < 8,
      `${slices.length} slices, CPU throttled four times: median ${median.toFixed(1)} ms,` +
        ` 99th percentile ${high.toFixed(1)} ms, longest ${longest.toFixed(1)} ms (limit 8)`,
    ];
  });
}

function idle() {
  return withPage(GAME, WINDOW, noteFirstFrame, async (page) => {
    await page.evaluate(pressButtons, ["Play"]);
    const settledAfter = await page.evaluate(async () => {
      const begun = performance.now();
      while (performance.now() - window.lastFrameAt < 5000 && performance.now() - begun < 180_000) {
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
      return (window.lastFrameAt - begun) / 1000;
    });

    const session = await browser.newBrowserCDPSession();
    const processes = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
    const before = new Map((await processes()).map(({ id, cpuTime }) => [id, cpuTime]));
    await sleep(IDLE_SECONDS * 1000);
    const used = (await processes()).map(({ id, cpuTime }) => cpuTime - (before.get(id) ?? 0));
    const percent = (100 * used.reduce((sum, seconds) => sum + seconds)) / IDLE_SECONDS;
    return [
      percent < 1,
      `${percent.toFixed(2)}% of a core for the whole browser, once the scenery has settled,` +
        ` ${settledAfter.toFixed(0)} s after the last input (limit 1%)`,
    ];
  });
}

function memory() {
  return withPage(GAME, { ...WINDOW, reducedMotion: "reduce" }, undefined, async (page) => {
    await page.evaluate(pressButtons, AGAINST_SHARP);
    for (let game = 1; game <= 10; game++) {
      if (game > 1) await page.evaluate(pressButtons, ["Play again"]);
      await page.evaluate(playToTheEnd, game);
    }
    const megabytes = (await page.evaluate("wasm_memory.buffer.byteLength")) / 1e6;
    return [megabytes <= 64, `${megabytes.toFixed(1)} MB after ten ultimate games (limit 64)`];
  });
}

/** Opens a page with nothing cached or saved. `probe` runs in it before its own scripts. */
async function withPage(url, options, probe, measure) {
  const page = await browser.newPage(options);
  if (probe) await page.addInitScript(probe);
  await page.goto(url.href);
  if (url === GAME) await page.waitForSelector("[data-state=playing]");
  const result = await measure(page);
  await page.close();
  return result;
}

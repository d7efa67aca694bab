// Through Puppeteer, because Playwright drives only its own build of Firefox.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram, GAME } from "./browser.js";

test("Firefox starts the game and plays a move", async () => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    extraPrefsFirefox: { "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 },
    defaultViewport: { width: 500, height: 500 },
    timeout: 120_000,
  });
  try {
    const page = await firefox.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    const wordsOf = (role) => page.$eval(`[role=${role}]`, (element) => element.textContent);

    await page.goto(GAME.href);
    await page.waitForSelector("[data-state=playing], [data-state=stopped]");
    expect(await wordsOf("alert")).toBe("");
    await page.keyboard.press("Enter");
    await page.click("button::-p-text(centre square, empty)");
    await expect.poll(() => wordsOf("status")).toMatch(/Percival played .* Your turn/);
    expect(await wordsOf("group")).toContain("centre square, X");
    expect(faults).toEqual([]);
  } finally {
    await firefox.close();
  }
});

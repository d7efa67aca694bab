import { defineConfig } from "@playwright/test";
import { chromiumOptions, findProgram } from "./tests/browser.js";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  reporter: "list",
  // WebGL in software takes every core, and pixels are what it pays for.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 360, height: 640 }, reducedMotion: "reduce", actionTimeout: 60_000 },
  projects: [
    { name: "chromium", testIgnore: "firefox.spec.js", use: { launchOptions: chromiumOptions() } },
    {
      name: "firefox",
      testMatch: "firefox.spec.js",
      use: {
        browserName: "firefox",
        // An ordinary Firefox, over WebDriver BiDi.
        channel: "moz-firefox",
        reducedMotion: null,
        launchOptions: {
          executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
          firefoxUserPrefs: { "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 },
        },
      },
    },
  ],
});

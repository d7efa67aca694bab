import { readdirSync, readFileSync } from "node:fs";
import { GAME } from "./browser.js";
import { expect, test } from "./game.js";

const MESSAGES = new URL("../../assets/messages/", import.meta.url);
const FILES = readdirSync(MESSAGES);
const LANGUAGES = [...new Set(FILES.map((name) => name.split(".")[0]))];

/** @returns {Record<string, string>} The first line of each of a language's messages. */
function messagesOf(language) {
  const own = FILES.filter((name) => name.startsWith(`${language}.`));
  const text = own.map((name) => readFileSync(new URL(name, MESSAGES), "utf8")).join("\n");
  return Object.fromEntries(
    [...text.matchAll(/^([\w-]+) *= *(.*)/gm)].map((line) => line.slice(1)),
  );
}

/** Runs in the page. */
function speak(languages) {
  Object.defineProperty(navigator, "languages", { value: languages, configurable: true });
  dispatchEvent(new Event("languagechange"));
}

test("the page has each of its own sentences in every language, as plain text", () => {
  const [, json] = readFileSync(GAME, "utf8").match(/id="sentences".*?>(.+?)<\/script>/s);
  const sentences = JSON.parse(json);
  expect(Object.keys(sentences).sort()).toEqual(LANGUAGES.toSorted());
  const ids = Object.keys(messagesOf("en")).filter((id) => id.startsWith("page-"));
  for (const own of Object.values(sentences)) {
    expect(Object.keys(own).sort()).toEqual(ids.sort());
    for (const sentence of Object.values(own)) expect(sentence).toMatch(/^[^{}<"\\]+$/);
  }
});

test("the game and the page's lang follow the browser's language", async ({ game, page }) => {
  for (const language of LANGUAGES) {
    const messages = messagesOf(language);
    await page.evaluate(speak, ["tlh", `${language.slice(0, 2)}-MX`, "en"]);
    await expect(game.button(messages.play)).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page).toHaveTitle(messages["page-title"]);
  }
});

test("a browser that cannot play is told so in its language", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  for (const language of LANGUAGES) {
    await page.addInitScript(speak, ["tlh", `${language.slice(0, 2)}-MX`, "en"]);
    await page.goto(GAME.href);
    await expect(page.getByRole("alert")).toContainText(messagesOf(language)["page-needs-wasm"]);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  }
});

test("words follow the browser's text size", async ({ game, page, context }) => {
  await page.setViewportSize({ width: 400, height: 720 });
  await game.press("Two players", "Play", "Pause");
  const height = async () => (await game.text(/^Take your/).boundingBox()).height;
  const usual = await height();
  const session = await context.newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect.poll(height).toBeGreaterThan(1.8 * usual);
});

test("a wish for more contrast turns on Large and clear", async ({ game, page }) => {
  await game.press("Menu", "Settings", "Comfort");
  await expect(game.button("Large and clear")).toHaveAttribute("aria-pressed", "false");
  await page.emulateMedia({ contrast: "more" });
  await expect(game.button("Large and clear")).toHaveAttribute("aria-pressed", "true");
});

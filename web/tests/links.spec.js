import { fileURLToPath } from "node:url";
import { GAME } from "./browser.js";
import { expect, Game, spaceFrames, test as base } from "./game.js";
import { ULTIMATE_GAME } from "./moves.js";
import { NativeWindow } from "./native.js";
import { serve } from "./server.js";

const test = base.extend({
  address: async ({}, use) => {
    const host = await serve(fileURLToPath(new URL(".", GAME)));
    await use(`${host.origin}/cattail.html`);
    await host.stop();
  },
  native: async ({}, use, testInfo) => {
    const native = new NativeWindow(testInfo.outputPath("saves"));
    await use(native);
    native.close();
  },
});

/** Runs in the page. Chromium has no share sheet on Linux. */
function fakeShareSheet() {
  window.shared = [];
  navigator.share = async ({ text }) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    window.shared.push(text);
  };
}

/** @returns {Promise<string>} The message. */
async function send(game) {
  await game.press("Send");
  await game.page.waitForFunction(() => window.shared.length > 0);
  return game.page.evaluate(() => window.shared.pop());
}

const linkIn = (message) => message.split("\n").at(-1);

async function startByMessage(game, address) {
  await game.page.addInitScript(fakeShareSheet);
  await game.open(address);
  await game.press("Ultimate", "By message");
  await game.field("Your name").fill("Ann");
  await game.press("Play");
}

test("two profiles finish a game by links, and the desktop continues it from a paste", async ({
  unopened: ann,
  browser,
  viewport,
  address,
  native,
}) => {
  const profile = await browser.newContext({ viewport, reducedMotion: "reduce" });
  await profile.addInitScript(spaceFrames, 200);
  await profile.addInitScript(fakeShareSheet);
  const bo = new Game(await profile.newPage());
  await startByMessage(ann, `${address}?private=query`);

  const moves = ULTIMATE_GAME.split(" ");
  const messages = [];
  for (const [turn, move] of moves.entries()) {
    const [mover, other] = turn % 2 === 0 ? [ann, bo] : [bo, ann];
    await mover.play(move);
    messages.push(await send(mover));
    expect(linkIn(messages[turn]).split("#")[0]).toBe(address);
    // Bo's first link loads the page. Every other changes only the fragment.
    await other.page.goto(linkIn(messages[turn]));
    await other.expectMoves(moves.slice(0, turn + 1).join(" "));
    expect(await other.page.evaluate(() => location.href)).toBe(address);
    if (turn + 1 < moves.length) await expect(other.square(move)).toHaveAccessibleName(/, [XO]\b/);
  }
  await expect(bo.page.getByRole("group", { name: "Review" })).toBeAttached();
  for (const player of [ann, bo]) expect(await player.keptGames()).toHaveLength(1);
  await profile.close();

  await native.openAndPaste(messages[2]);
  await expect.poll(() => native.moves()).toBe(moves.slice(0, 3).join(" "));
  native.keys(moves[3][1]);
  await expect.poll(() => native.moves()).toBe(moves.slice(0, 4).join(" "));
});

test("Send copies where sharing is not allowed, but not when the player declines", async ({
  unopened: game,
  page,
  context,
}) => {
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await startByMessage(game, GAME.href);
  await game.play("55");
  await page.evaluate(() => navigator.clipboard.writeText("shopping list"));
  await page.evaluate(() => (window.refusal = "AbortError"));
  await game.press("Send");
  await game.hesitate();
  expect(await clipboard()).toBe("shopping list");

  await page.evaluate(() => (window.refusal = "NotAllowedError"));
  await game.press("Send");
  await expect(game.status).toContainText("on the clipboard");
  expect(linkIn(await clipboard())).toMatch(/^cattail1-\w+$/);
});

test("a link that was cut short is refused once, and not again at a reload", async ({
  unopened: game,
  page,
  address,
}) => {
  await startByMessage(game, address);
  await game.play("55");
  await page.goto(linkIn(await send(game)).slice(0, -3));
  await expect(game.status).toContainText("cut short");
  await page.reload();
  await expect(game.button("Play")).toBeVisible();
  await expect(game.text("cut short")).toHaveCount(0);
});

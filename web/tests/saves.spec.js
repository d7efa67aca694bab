import { expect, Game, test } from "./game.js";
import { CLASSIC_GAME } from "./moves.js";

const NOT_SAVING = /not (being )?sav/i;

async function startAndPlay(game, moves) {
  await game.press("Two players", "Play");
  await game.play(moves);
}

async function expectToContinueAtCentre(game) {
  await expect(game.button("Continue")).toBeFocused();
  await game.keys("Enter");
  await expect(game.square("5")).toHaveAccessibleName("centre square, X");
}

function loseContext(page) {
  return page.evaluate(() => {
    const context = document.querySelector("canvas").getContext("webgl");
    context.getExtension("WEBGL_lose_context").loseContext();
  });
}

/** Records every announcement, since the status region holds only the last. */
function listen() {
  window.heard = [];
  addEventListener("DOMContentLoaded", () => {
    const status = document.querySelector("[role=status]");
    const observer = new MutationObserver(() => window.heard.push(status.textContent));
    observer.observe(status, { childList: true });
  });
}

async function expectToPlayOnAndSayOnce(game, cause) {
  await startAndPlay(game, "5 1 2");
  await expect(game.status).toContainText("played top");
  const heard = await game.page.evaluate(() => window.heard);
  expect(heard.filter((words) => NOT_SAVING.test(words))).toEqual([expect.stringContaining(cause)]);
}

test("a reload comes back to the same game, with its undo history", async ({ game, page }) => {
  await startAndPlay(game, "5 1");
  await page.reload();
  await expectToContinueAtCentre(game);
  await game.press("Undo");
  await game.expectMoves("5");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["cattail.save"]);
});

test("a lost WebGL context reloads, but not over and over", async ({ game, page, faults }) => {
  await startAndPlay(game, "5");
  await loseContext(page);
  await expectToContinueAtCentre(game);

  // However long this machine took, the second loss is to come straight after the first.
  await page.evaluate(() => history.replaceState({ lostAt: Date.now() }, ""));
  await loseContext(page);
  await expect(page.getByRole("alert")).toContainText("graphics");
  await game.press("Reload");
  await expectToContinueAtCentre(game);
  expect(faults.splice(0).filter((fault) => !fault.includes("CONTEXT_LOST_WEBGL"))).toEqual([]);
});

test("with storage blocked it plays on, says so once, and survives a reload", async ({
  unopened: game,
  page,
}) => {
  await page.addInitScript(listen);
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  });
  await expectToPlayOnAndSayOnce(await game.open(), "blocked");
  await page.reload();
  await expectToContinueAtCentre(game);
});

test("with storage full it plays on and says so once", async ({ unopened: game, page }) => {
  await page.addInitScript(listen);
  await page.addInitScript(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // Try a smaller piece.
      }
    }
  });
  await expectToPlayOnAndSayOnce(await game.open(), "full");
});

test("a damaged save is set aside as it was", async ({ game, page }) => {
  const damaged = '{"version": 1, "ga\0\u00e9';
  await page.evaluate((text) => localStorage.setItem("cattail.save", text), damaged);
  await page.reload();
  await expect(game.status).toContainText("cattail.save.damaged-1");
  expect(await page.evaluate(() => localStorage["cattail.save.damaged-1"])).toBe(damaged);
  await startAndPlay(game, "5");
  await game.expectMoves("5");
});

test("two tabs keep each other's finished games", async ({ game, page, context }) => {
  const other = await new Game(await context.newPage()).open();
  await startAndPlay(game, CLASSIC_GAME);
  await other.expectMoves(CLASSIC_GAME);
  await startAndPlay(other, "7 1 8 2 9");
  await game.expectMoves("7 1 8 2 9");
  await game.press("Play again");

  await page.reload();
  await game.press("Play");
  await expect(game.text("Player 1, playing X: 2 wins")).toBeVisible();
});

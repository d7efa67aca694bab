import { expect, test } from "./game.js";

test("Enter starts, and arrows, digits and shortcuts play from any focus", async ({
  game,
  page,
}) => {
  await expect(game.button("Play")).toBeFocused();
  await game.press("Two players");
  await game.field("Player 1 name").press("Enter");
  await game.keys("ArrowUp", "ArrowLeft", "Enter", "ArrowRight", "Space", "9");
  await game.expectMoves("1 2 9");

  await game.button("Help").focus();
  await game.keys("u");
  await game.expectMoves("1 2");
  await page.evaluate(() => document.activeElement.blur());
  await game.keys("7", "Escape");
  await game.expectMoves("1 2 7");
  await expect(game.button("New game")).toBeFocused();
});

test("Tab reaches each control and one square, and then leaves", async ({ game, page }) => {
  await game.press("Two players", "Play");
  await game.play("5");
  const focused = () =>
    page.evaluate(() => document.activeElement.closest("button")?.textContent ?? "outside");
  const stops = [];
  do {
    stops.push(await focused());
    await game.keys("Tab");
  } while (stops.at(-1) !== "outside" && stops.length < 20);

  expect(stops.filter((name) => name.includes("square"))).toEqual(["centre square, X"]);
  expect(stops).toEqual(expect.arrayContaining(["Undo", "Hint", "Menu", "Pause", "Sound"]));
  expect(stops.at(-1)).toBe("outside");
});

test("the browser keeps its own shortcuts", async ({ game, page }) => {
  await game.press("Play");
  const swallowed = await page.evaluate(() => {
    const keys = [{ key: "F5" }, { key: "ArrowLeft", altKey: true }, { key: "+", ctrlKey: true }];
    const real = { bubbles: true, cancelable: true };
    const events = [...keys, { key: "u" }].map(
      (key) => new KeyboardEvent("keydown", { ...key, ...real }),
    );
    events.push(new WheelEvent("wheel", { ctrlKey: true, deltaY: 1, ...real }));
    const canvas = document.querySelector("canvas");
    return events.filter((event) => !canvas.dispatchEvent(event)).map((event) => event.key);
  });
  expect(swallowed).toEqual(["u"]);
});

test("a field takes typing, IME text and paste, up to twenty characters", async ({
  game,
  page,
  context,
}) => {
  const name = game.field("Your name");
  await name.pressSequentially("u 5");
  const session = await context.newCDPSession(page);
  await session.send("Input.imeSetComposition", {
    text: "つる",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await expect(name).toHaveValue("u 5つる");
  await session.send("Input.insertText", { text: "鶴" });
  await game.keys("ControlOrMeta+a", "ControlOrMeta+c", "End", "ControlOrMeta+v");
  await expect(name).toHaveValue("u 5鶴u 5鶴");

  await game.keys("Home");
  await page.keyboard.insertText("👩‍🌾".repeat(15));
  const full = `${"👩‍🌾".repeat(12)}u 5鶴u 5鶴`;
  await expect(name).toHaveValue(full);
  await page.reload();
  await expect(name).toHaveValue(full);
});

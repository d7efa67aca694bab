import { expect, test } from "./game.js";

test.use({ hand: "click" });

test("Firefox starts the game and plays a move", async ({ game }) => {
  await game.press("Play", "centre square, empty");
  await expect(game.square("5")).toHaveAccessibleName("centre square, X");
  await expect(game.status).toContainText("Percival played");
});

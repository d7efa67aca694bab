// Games to play, and what their squares are called.

/** Both are won by the first player, along the top. */
export const CLASSIC_GAME = "1 4 2 5 3";
export const ULTIMATE_GAME = "17 71 18 81 19 92 27 72 28 82 29 93 37 73 38 83 39";

// prettier-ignore
const PLACES = [
  "top left", "top middle", "top right",
  "middle left", "centre", "middle right",
  "bottom left", "bottom middle", "bottom right",
];

/**
 * @param {string} move Such as "5" or "53".
 * @returns {string} How its square's label begins.
 */
export function squareName(move) {
  return `${[...move].map((digit) => PLACES[digit - 1]).join(" board, ")} square,`;
}

/** How 2d6 falls on the five bands of an underworld’s condition: out of 36, for each modifier. */
export const CONDITION_WAYS = new Map([
  [-6, [26, 9, 1, 0, 0]],
  [-3, [10, 16, 9, 1, 0]],
  [-2, [6, 15, 12, 3, 0]],
  [-1, [3, 12, 15, 6, 0]],
  [0, [1, 9, 16, 9, 1]],
  [1, [0, 6, 15, 12, 3]],
  [2, [0, 3, 12, 15, 6]],
  [3, [0, 1, 9, 16, 10]],
  [6, [0, 0, 1, 9, 26]],
]);

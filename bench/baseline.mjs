// The unit of the speed figures, one "board": plain JavaScript deals a 5 × 3 grid and scores its 20 lines.
import { PAYS, paylines } from './designs.mjs';
import { bestSeconds } from './measure.mjs';

const BOARDS = 1e6;
const WILD = PAYS.length;
const LINE_CELLS = Uint8Array.from(paylines(20).flatMap((rows) => rows.map((row, reel) => row * 5 + reel)));
const PRICES = Uint16Array.from([...PAYS, PAYS[0] ?? []].flatMap((pays) => [0, 0, 0, ...pays]));

function dealAndScore() {
  const grid = new Uint8Array(15);
  let state = 1;
  let won = 0;
  for (let board = 0; board < BOARDS; board++) {
    for (let cell = 0; cell < grid.length; cell++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      grid[cell] = ((state >>> 16) * (WILD + 1)) >>> 16;
    }
    for (let first = 0; first < LINE_CELLS.length; first += 5) {
      let paid = WILD;
      let length = 0;
      while (length < 5) {
        const symbol = /** @type {number} */ (grid[/** @type {number} */ (LINE_CELLS[first + length])]);
        if (paid === WILD) paid = symbol;
        else if (symbol !== paid && symbol !== WILD) break;
        length++;
      }
      won += /** @type {number} */ (PRICES[paid * 6 + length]);
    }
  }
  return won;
}

export const secondsPerBoard = () => bestSeconds(dealAndScore) / BOARDS;

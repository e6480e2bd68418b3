import { OUTSIDE, STEP } from '../../engine/core/index.ts';

const queue = new Uint8Array(128);
const queued = new Uint8Array(101);

/**
 * Spreads values over the board, so that each square holds the best that can be reached from it. `passage`
 * is the share of a square's value that is felt next to it.
 */
export function spread(field: Float32Array, passage: Float32Array): void {
  let head = 0;
  let tail = 0;
  for (let square = 0; square < 100; square++) {
    queued[square] = Number(field[square] > 0);
    if (queued[square]) queue[tail++] = square;
  }
  while (head !== tail) {
    const square = queue[head];
    head = (head + 1) & 127;
    queued[square] = 0;
    const felt = field[square] * passage[square];
    for (let direction = 0; direction < 4; direction++) {
      const next = STEP[square * 4 + direction];
      if (next === OUTSIDE || felt <= field[next] * 1.001) continue;
      field[next] = felt;
      if (queued[next]) continue;
      queued[next] = 1;
      queue[tail] = next;
      tail = (tail + 1) & 127;
    }
  }
}

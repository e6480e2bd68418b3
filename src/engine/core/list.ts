import { RIDER_RANK } from '../roster.ts';
import type { Square } from '../square.ts';
import { cellKind, RANK_BITS, teamBit, WALL } from './cell.ts';
import { NONE, type Core } from './core.ts';
import { STEP } from './geometry.ts';
import { MAX_MOVES, packMove, PLAIN } from './move.ts';
import { RULES_IN_HUNT, RULES_OF_BEARER, RULES_OF_KIND } from './powers/index.ts';
import { listRepeats } from './powers/repeat.ts';
import { mayRepeat, repeatsItself } from './repetition.ts';

// The modules differ in shape, which makes looking into them slow, so their functions are taken out once.
const [LISTERS, HUNT_LISTERS, BEARER_LISTERS] = [RULES_OF_KIND, RULES_IN_HUNT, RULES_OF_BEARER].map(
  (byKind) => byKind.map((rules) => rules.map((rule) => rule.list)),
);

function listPowers(core: Core, from: Square, out: Int32Array, count: number): number {
  const cell = core.cells[from];
  const kind = cellKind(cell);
  const listers =
    kind === core.bearer && core.bears(cell)
      ? BEARER_LISTERS[kind]
      : (core.isHunt ? HUNT_LISTERS : LISTERS)[kind];
  for (let i = 0; i < listers.length; i++) count = listers[i](core, from, out, count);
  return count;
}

const EVERYWHERE = new Int32Array(4).fill(-1);

/**
 * Every action of the player to act, before the repetition rules have their say. `among` has a bit for each square
 * whose tile is asked about, in four words.
 */
export function listCandidates(core: Core, out: Int32Array, among: Int32Array = EVERYWHERE): number {
  if (core.repeat !== NONE) return listRepeats(core, out);
  const { cells, mobile, turn } = core;
  const blocked = teamBit(turn) | WALL;
  const powers = core.mode !== 'classic';
  let count = 0;
  for (let word = 0; word < 4; word++) {
    for (let bits = mobile[turn * 4 + word] & among[word]; bits !== 0; bits &= bits - 1) {
      const from = word * 32 + 31 - Math.clz32(bits & -bits);
      const slides = (cells[from] & RANK_BITS) === RIDER_RANK;
      for (let direction = 0; direction < 4; direction++) {
        let to = STEP[from * 4 + direction];
        if (slides) for (; cells[to] === 0; to = STEP[to * 4 + direction]) out[count++] = from | (to << 7);
        // Written first and counted after, which spares a branch that cannot be predicted.
        out[count] = from | (to << 7);
        count += ((cells[to] & blocked) - 1) >>> 31;
      }
      if (powers) count = listPowers(core, from, out, count);
    }
  }
  return count;
}

/** Writes the legal actions into `out`, which needs `MAX_MOVES` places, and returns how many there are. */
export function listMoves(core: Core, out: Int32Array): number {
  if (core.result !== null) return 0;
  const candidates = listCandidates(core, out);
  if (!mayRepeat(core)) return candidates;
  let count = 0;
  for (let i = 0; i < candidates; i++) if (!repeatsItself(core, out[i])) out[count++] = out[i];
  return count;
}

const scratch = new Int32Array(MAX_MOVES);

/** Nearly always one plain step settles it, so the full list is seldom made. */
export function hasMove(core: Core): boolean {
  const { cells, mobile, turn } = core;
  const blocked = teamBit(turn) | WALL;
  for (let i = 0; i < 4; i++) {
    // Front rows first: they are the least crowded.
    const word = turn === 0 ? 3 - i : i;
    for (let bits = mobile[turn * 4 + word]; bits !== 0; bits &= bits - 1) {
      const from = word * 32 + 31 - Math.clz32(bits & -bits);
      for (let direction = 0; direction < 4; direction++) {
        const to = STEP[from * 4 + direction];
        if (cells[to] & blocked) continue;
        if (!mayRepeat(core) || !repeatsItself(core, packMove(PLAIN, from, to))) return true;
      }
    }
  }
  return listMoves(core, scratch) > 0;
}

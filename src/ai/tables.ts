import {
  attackVerdict,
  cellKind,
  cellRank,
  HOBBIT,
  holdsTile,
  kindFor,
  makeCell,
  NAZGUL,
  NONE,
  strikeVerdict,
  type Cell,
  type Team,
  type Verdict,
} from '../engine/core/index.ts';
import {
  ADJACENT,
  CHARACTERS,
  FLAG_RANK,
  fullArmy,
  GATES,
  isMobile,
  rankOf,
  rowOf,
  SQUARES,
  STRONGHOLD_RANK,
  type Character,
  type Square,
} from '../engine/index.ts';

// The engine's rules and geometry, laid out flat for the inner loops.

export const KINDS = CHARACTERS.length;
export const RANKS = STRONGHOLD_RANK + 1;
export const RANK = Uint8Array.from(CHARACTERS, rankOf);
/** By rank: how many an army has. */
export const countByRank = (army: readonly Character[]): number[] =>
  Array.from({ length: RANKS }, (_, rank) => army.filter((character) => rankOf(character) === rank).length);
export const FULL_ARMY: readonly number[] = countByRank(fullArmy('good'));
export const MOBILE = Uint8Array.from(CHARACTERS, (character) => Number(isMobile(character)));
export const [FLAG, STRONGHOLD, FRODO] = (['flag', 'stronghold', 'frodo'] as const).map(kindFor);

/** By team, then by kind: whether it can take up the Ring in the Hunt. */
export const TAKERS = [HOBBIT, NAZGUL];

/** Whether a cell holds a tile that is known never to move. */
export const holdsFixed = (cell: Cell): boolean => holdsTile(cell) && MOBILE[cellKind(cell)] === 0;

export const rankMoves = (rank: number): boolean => rank !== FLAG_RANK && rank !== STRONGHOLD_RANK;

const BEATS = Uint8Array.from({ length: RANKS * RANKS }, (_, at) => {
  const attacker = Math.floor(at / RANKS);
  return Number(rankMoves(attacker) && attackVerdict(attacker, at % RANKS).fallen === 'defender');
});
/** Whether one rank wins by attacking another. `NONE` beats nobody. */
export const beats = (attacker: number, defender: number): boolean =>
  attacker !== NONE && BEATS[attacker * RANKS + defender] === 1;

export const DEFENDER_FALLS = 1;
export const ATTACKER_FALLS = 2;
const FALLS = { neither: 0, defender: 1, attacker: 2, both: 3 };

/** Who falls, at `attacker * KINDS + defender`. */
export type Outcomes = Uint8Array;

const CELLS = CHARACTERS.map((character) =>
  makeCell({ id: 0, side: 'good', revealed: true, moved: true }, character),
);

export const outcomesBy = (verdict: (attacker: Cell, defender: Cell) => Verdict): Outcomes =>
  new Uint8Array(KINDS * KINDS).map(
    (_, at) => FALLS[verdict(CELLS[Math.floor(at / KINDS)], CELLS[at % KINDS]).fallen],
  );

export const MELEE = outcomesBy((a, d) => attackVerdict(cellRank(a), cellRank(d)));
export const STRIKE = outcomesBy((a, d) => strikeVerdict(cellRank(a), cellRank(d)));
/** A battle in which nobody falls, and the defender is seen. */
export const GLANCE: Outcomes = new Uint8Array(KINDS * KINDS);

export const FAR = 30;
/** By steps: a figure that falls from 1 as things get further apart. */
export const NEARNESS = Float32Array.from({ length: 256 }, (_, steps) => 0.8 ** steps);

/** A square's row, counted from a team's own back row. */
export const advanceOf = (team: Team, square: Square): number =>
  team === 0 ? rowOf(square) : 9 - rowOf(square);

/** Steps from `start` to every square. A closed square can be reached, but not passed. */
export function walkFrom(start: Square, isClosed: (square: Square) => boolean): Uint8Array {
  const steps = new Uint8Array(100).fill(FAR);
  const queue = [start];
  steps[start] = 0;
  for (const square of queue)
    for (const next of ADJACENT[square]) {
      if (steps[next] <= steps[square] + 1) continue;
      steps[next] = steps[square] + 1;
      if (!isClosed(next)) queue.push(next);
    }
  return steps;
}

/** Steps round the Forbidden Zone on an empty board, at `from * 100 + to`. */
export const WALK = Uint8Array.from(SQUARES.flatMap((from) => [...walkFrom(from, () => false)]));
export const TO_GATES = Uint8Array.from(SQUARES, (from) =>
  Math.min(...GATES.map((to) => WALK[from * 100 + to])),
);

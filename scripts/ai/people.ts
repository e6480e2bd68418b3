// People's armies, from a file with a line of 40 letters for each, front row first: C to L are ranks 1 to 10, M is the
// Flag and B a Stronghold.
import { readFileSync } from 'node:fs';
import {
  fullArmy,
  hasFirstMove,
  pick,
  rankOf,
  shuffled,
  type Draft,
  type Random,
  type Side,
} from '../../src/engine/index.ts';

/** By rank. */
const LETTERS = 'MCDEFGHIJKLB';
/** So many setups at the start of a file are for judging, and training never sees them. */
const HELD_OUT = 10_000;

export function readSetups(file: string): { heldOut: string[]; taught: string[] } {
  const setups = readFileSync(file, 'utf8').match(/^[B-M]{40}$/gm);
  if (!setups) throw new Error(`${file} holds no setup.`);
  const heldOut = setups.slice(0, HELD_OUT);
  const seen = new Set(heldOut);
  return { heldOut, taught: setups.filter((setup) => !seen.has(setup)) };
}

/** Not for Destroy the Ring, whose gates these setups know nothing of. */
export function personsArmy(setups: readonly string[], side: Side, random: Random): Draft {
  const setup = pick(setups, random);
  const left = shuffled(fullArmy(side), random);
  const army = [...setup].map((letter) => {
    const at = left.findIndex((character) => LETTERS[rankOf(character)] === letter);
    if (at < 0) throw new Error(`${setup} is no full army.`);
    return left.splice(at, 1)[0];
  });
  return hasFirstMove(army, side, 'classic') ? army : personsArmy(setups, side, random);
}

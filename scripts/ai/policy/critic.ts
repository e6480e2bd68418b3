// The critic sees both armies and says who is winning. It tells a good move from a lucky game, in training only.
import { Layout } from '../../../src/ai/network.ts';
import { Bag } from '../../../src/ai/policy/bag.ts';
import { matrixIn, type Circuit, type Layer } from '../../../src/ai/policy/circuit.ts';
import { NARROW, WIDE } from '../../../src/ai/policy/wiring.ts';
import type { Team } from '../../../src/engine/core/index.ts';
import { Fighter } from './critic-fighter.ts';
import { FIGHTER_ROWS, SIDE_ROWS } from './critic-rows.ts';
import { describeSide } from './critic-side.ts';
import type { Truth } from './truth.ts';

const layout = new Layout();
const [SIDE_INPUTS, FIGHTER_INPUTS, FROM_OURS, FROM_THEIRS, FROM_SIDE, FROM_ARMY, FROM_LEAD] = [
  [SIDE_ROWS.size, WIDE],
  [FIGHTER_ROWS.size, NARROW],
  [NARROW, WIDE],
  [NARROW, WIDE],
  [WIDE, 1],
  [NARROW, 1],
  [1, 1],
].map(([rows, width]) => matrixIn(layout, rows, width));
export const CRITIC_SIZE = layout.size;

/** What one tile counts for in the sum of an army. */
const SHARE = 0.3;

export interface CriticInputs {
  readonly lead: number;
  /** The side to act comes first. */
  readonly sides: readonly { readonly whole: Bag; readonly fighters: readonly Bag[] }[];
}

export const describeTruth = (truth: Truth, turn: Team, quiet: number): CriticInputs => ({
  lead: truth.reckoning.leadOf(turn),
  sides: [turn, 1 - turn].map((team, waits) => ({
    whole: describeSide(truth, team, waits, quiet),
    fighters: truth.inPlay[team].map((id) => new Fighter(truth, id, waits).bag),
  })),
});

/** The cell whose tanh is the outlook of the side to act, from -1 to 1. */
export function criticise(circuit: Circuit, { lead, sides }: CriticInputs): Layer {
  circuit.clear();
  const armies = sides.map(({ fighters }) =>
    fighters.reduce(
      (army, bag) =>
        circuit.add(army, circuit.rectify(circuit.rows(FIGHTER_INPUTS, bag), NARROW), NARROW, SHARE),
      circuit.layer(NARROW),
    ),
  );
  const verdict = circuit.rows(FROM_LEAD, new Bag().add(0, lead));
  sides.forEach(({ whole }, waits) => {
    const side = circuit.addProduct(circuit.rows(SIDE_INPUTS, whole), FROM_OURS, armies[waits]);
    circuit.rectify(circuit.addProduct(side, FROM_THEIRS, armies[1 - waits]), WIDE);
    circuit.add(
      verdict,
      circuit.addProduct(circuit.product(FROM_SIDE, side), FROM_ARMY, armies[waits]),
      1,
      waits ? -1 : 1,
    );
  });
  return verdict;
}

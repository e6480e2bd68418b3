// The policy's network. A move's score is how much better its tile stands afterwards, and the pulls that it follows.
import { Layout } from '../network.ts';
import { Bag } from './bag.ts';
import { matrixIn, type Circuit, type Layer } from './circuit.ts';
import type { Inputs, TileInputs } from './describe.ts';
import { NARROW_ROWS, WIDE_ROWS } from './rows.ts';

export const [WIDE, NARROW] = [64, 32];

const layout = new Layout();
const WIDE_INPUTS = matrixIn(layout, WIDE_ROWS.size, WIDE);
const NARROW_INPUTS = matrixIn(layout, NARROW_ROWS.size, NARROW);
const TO_PULLS = matrixIn(layout, WIDE, NARROW);
const BEFORE = matrixIn(layout, WIDE, NARROW);
/** Steps have the first of each pair, and attacks the second. */
const [AFTER, BIAS, STANDING, CHANGE] = [
  [WIDE, NARROW],
  [1, NARROW],
  [WIDE, 1],
  [NARROW, 1],
].map(([rows, width]) => [matrixIn(layout, rows, width), matrixIn(layout, rows, width)]);
const STRENGTH = matrixIn(layout, NARROW, 1);
export const POLICY_SIZE = layout.size;

const ONE = new Bag().add(0);

function scoreTile(
  circuit: Circuit,
  game: Layer,
  targets: ReadonlyMap<number, Layer>,
  inputs: TileInputs,
): Layer[] {
  const tile = circuit.addRows(circuit.copy(game, WIDE), WIDE_INPUTS, inputs.tile);
  const standWith = (bag: Bag): Layer =>
    circuit.rectify(circuit.addRows(circuit.copy(tile, WIDE), WIDE_INPUTS, bag), WIDE);
  const now = standWith(inputs.stance);
  const [wants, before, standing] = [TO_PULLS, BEFORE, STANDING[0]].map((matrix) =>
    circuit.product(matrix, now),
  );
  const pulls = inputs.pulls.map(({ target, bag }) => {
    const pull = circuit.add(circuit.rows(NARROW_INPUTS, bag), wants, NARROW);
    circuit.add(pull, targets.get(target) as Layer, NARROW);
    return circuit.product(STRENGTH, circuit.rectify(pull, NARROW));
  });
  return inputs.moves.map(({ bag, nearer }) => {
    const sort = nearer ? 0 : 1;
    const after = standWith(bag);
    const change = circuit.addProduct(
      circuit.add(circuit.rows(BIAS[sort], ONE), before, NARROW),
      AFTER[sort],
      after,
    );
    const score = circuit.product(CHANGE[sort], circuit.rectify(change, NARROW));
    circuit.add(circuit.addProduct(score, STANDING[sort], after), standing, 1, -1);
    nearer?.forEach((steps, i) => circuit.add(score, pulls[i], 1, steps));
    return score;
  });
}

/** For each move, the cell that holds its score: the log of how often to play it, give or take a constant. */
export function scoreMoves(circuit: Circuit, inputs: Inputs): Layer[] {
  circuit.clear();
  const game = circuit.rows(WIDE_INPUTS, inputs.game);
  const targets = new Map([...inputs.targets].map(([id, bag]) => [id, circuit.rows(NARROW_INPUTS, bag)]));
  return inputs.tiles.flatMap((tile) => scoreTile(circuit, game, targets, tile));
}

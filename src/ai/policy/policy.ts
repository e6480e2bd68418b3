import { NONE, teamOf, type Core, type Move } from '../../engine/core/index.ts';
import { ARMY_SIZE, DEFAULT_RULES, isKnown, rankOf, type Step, type View } from '../../engine/index.ts';
import { Circuit } from './circuit.ts';
import { describe } from './describe.ts';
import { Reckoning } from './reckoning.ts';
import { Routes } from './routes.ts';
import { Survey } from './survey.ts';
import { IDS } from './terms.ts';
import { scoreMoves } from './wiring.ts';

/** Whether a game began as those of its training did: Classic, with two full armies at home, hidden and unmoved. */
function isUsual({ mode, rules, tiles, ply }: View, history: readonly Step[]): boolean {
  if (mode !== 'classic' || rules.roster || ply !== history.length) return false;
  const [seen, moved] = [new Set<number>(), new Set<number>()];
  const all = tiles.map(({ id, side }) => ({ id, side }));
  for (const { events } of history)
    for (const event of events)
      if (event.type === 'remove') all.push(event.tile);
      else if (event.type === 'reveal') seen.add(event.tile.id);
      else if (event.type === 'move') moved.add(event.id);
  return (
    all.length === 2 * ARMY_SIZE &&
    all.every(({ id, side }) => IDS[teamOf(side)].includes(id)) &&
    tiles.every(
      (tile) => tile.revealed === seen.has(tile.id) && (!tile.moved || tile.revealed || moved.has(tile.id)),
    )
  );
}

/** A network that learnt by playing itself which moves win. */
export class Policy {
  private readonly circuit: Circuit;
  private readonly factors: Float32Array;
  /** A game whose history grows in place is followed, and not read again from its start. */
  private readonly games = new WeakMap<readonly Step[], Reckoning | null>();

  /** `clues` are the logs of their factors. */
  constructor(weights: Float32Array, clues: Float32Array) {
    this.circuit = new Circuit(weights);
    this.factors = clues.map(Math.exp);
  }

  /**
   * For each move, the log of how much less it likes that than its favourite. It is empty in a game unlike those
   * that it learnt from. `core` gives each side's rule against going back and forth.
   */
  regrets(view: View, history: readonly Step[], core: Core, moves: readonly Move[]): Map<Move, number> {
    if (!this.games.has(history))
      this.games.set(history, isUsual(view, history) ? new Reckoning(this.factors) : null);
    const reckoning = this.games.get(history);
    if (!reckoning) return new Map();
    const { ledger } = reckoning;
    while (ledger.ply < history.length) reckoning.follow(history[ledger.ply]);
    core.shuttle.forEach((count, team) => (ledger.shuttle[team] = count || Infinity));

    const own = new Int32Array(100).fill(NONE);
    for (const tile of view.tiles) if (isKnown(tile)) own[tile.id] = rankOf(tile.character);
    const survey = new Survey(reckoning, new Routes(ledger, core.turn, own), core.turn, own);
    const quiet = Math.floor((view.quiet * DEFAULT_RULES.quiet) / (view.rules.quiet || DEFAULT_RULES.quiet));
    const scores = scoreMoves(this.circuit, describe(survey, moves, quiet)).map(
      (cell) => this.circuit.cells[cell],
    );
    const best = Math.max(...scores);
    return new Map(moves.map((move, i) => [move, best - scores[i]]));
  }
}

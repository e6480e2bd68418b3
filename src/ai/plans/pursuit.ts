import { cellId, moveAim, MOVED, moveFrom, NONE, REVEALED, type Move } from '../../engine/core/index.ts';
import { ADJACENT, FORBIDDEN, GATES, type Square } from '../../engine/index.ts';
import type { Fights } from '../fights.ts';
import { GONE, type SearchNode } from '../search-node.ts';
import type { Matchups } from '../matchups.ts';
import { FIXED, type Assessment, type Piece } from '../assessment.ts';
import { isFight, WEAPONS_OF_KIND } from '../powers.ts';
import { WALK } from '../tables.ts';
import { spread } from './field.ts';
import type { Errand } from './hunt.ts';
import type { Plan } from './plan.ts';

/** By distance: how much of an enemy's menace is felt. Next to it, the search sees for itself. */
const DREAD = [1, 1, 0.7, 0.35, 0.15, 0.05];
/** What is left of a route's appeal when one of our own tiles must first step aside. */
const CROWDED = 0.65;
const THROUGH_ENEMY = 0.6;

/** Draws each tile towards the battles that suit it, round the enemies that it should fear. */
export class Pursuit implements Plan {
  /** By tile: the appeal of each square. */
  private readonly fields: (Float32Array | undefined)[] = [];
  /** By square: the strongest pull on another tile that wants to step there next, and whose it is. */
  private readonly wanted = new Float32Array(100);
  private readonly wantedBy = new Int8Array(100).fill(NONE);
  private readonly assessment: Assessment;
  private readonly matchups: Matchups;
  private readonly fights: Fights;
  private readonly root: SearchNode;
  private readonly errand: Errand | null;

  constructor(
    assessment: Assessment,
    matchups: Matchups,
    fights: Fights,
    root: SearchNode,
    errand: Errand | null,
  ) {
    this.assessment = assessment;
    this.matchups = matchups;
    this.fights = fights;
    this.root = root;
    this.errand = errand;
    const open = new Float32Array(100).fill(1 - assessment.weights.fade);
    for (const square of FORBIDDEN) open[square] = 0;
    for (const { square, mobility } of assessment.ours) open[square] *= mobility * CROWDED;
    for (const piece of assessment.ours) if (piece.mobility > 0) this.chart(piece, open.slice());
  }

  score(move: Move, after: SearchNode): number {
    const { core, weights } = this.assessment;
    const from = moveFrom(move);
    const id = cellId(core.cells[from]);
    const field = this.fields[id];
    if (!field) return 0;
    // The search also finds a battle a turn later, so fighting now must get the last step's pull.
    if (isFight(core, move)) {
      const gain = this.fights.wage(this.root, move, null);
      const onward =
        gain < 0 || after.at[id] === GONE ? 0 : field[after.at[id]] * (1 - this.fights.dies) - field[from];
      return weights.pull * Math.max(0, onward, Math.min(gain, 100) * weights.fade);
    }
    const to = moveAim(move);
    const room = this.wantOf(from, id) - this.wantOf(to, id);
    const pull = weights.pull * (field[to] - field[from] + weights.makeWay * room);
    // A long leap is no better than the steps that it saves.
    return (
      (pull > 0 ? pull / Math.sqrt(WALK[from * 100 + to]) : pull) + this.dread(id, from) - this.dread(id, to)
    );
  }

  /** How much another tile wants to step onto this square. */
  wantOf(square: Square, except: number): number {
    return this.wantedBy[square] === except ? 0 : this.wanted[square];
  }

  /** The enemy that draws a tile on this square most. */
  quarryOf(id: number, square: Square): Piece | undefined {
    const appeal = (foe: Piece): number =>
      this.matchups.gain[id * 100 + foe.id] *
      (1 - this.assessment.weights.fade) ** WALK[square * 100 + foe.square];
    return this.assessment.theirs.filter((foe) => appeal(foe) > 0).sort((a, b) => appeal(b) - appeal(a))[0];
  }

  private dread(id: number, square: Square): number {
    let dread = 0;
    for (const foe of this.assessment.theirs) {
      const steps = WALK[square * 100 + foe.square];
      if (steps < DREAD.length && foe.cell & (MOVED | REVEALED))
        dread += Math.max(0, this.matchups.gain[foe.id * 100 + id]) * DREAD[steps];
    }
    return dread * this.assessment.weights.fear;
  }

  private chart(piece: Piece, passage: Float32Array): void {
    const { assessment, matchups } = this;
    const { weights, memory, core } = assessment;
    const { id, kind } = piece;
    const stake = assessment.ownWorth.value[kind];
    const revenge = new Float32Array(100);
    for (const foe of assessment.theirs) {
      if (foe.mobility < FIXED) continue;
      const peril = Math.max(0, matchups.gain[foe.id * 100 + id]);
      for (const next of ADJACENT[foe.square]) {
        revenge[next] += matchups.wins[foe.id * 100 + id];
        passage[next] /= 1 + weights.detour * peril;
      }
    }

    const field = new Float32Array(100);
    const shots =
      core.mode === 'classic' ? [] : WEAPONS_OF_KIND[kind].filter(({ rule }) => rule.combat === 'shot');
    const onward = new Float32Array(100);
    for (const foe of assessment.theirs) {
      const pair = id * 100 + foe.id;
      const flighty = foe.cell & REVEALED && piece.cell & REVEALED ? weights.chaseKnown : weights.chaseHidden;
      const stays = foe.mobility < FIXED || !(foe.cell & (MOVED | REVEALED));
      const catches = (stays ? 1 : flighty) / (1 + weights.stale * memory.escapes[pair]);
      const risk = weights.guarded * Math.min(1, revenge[foe.square]) * matchups.wins[pair] * stake;
      // An enemy's square passes on its own appeal whole, and only a part of what lies behind it.
      passage[foe.square] = (1 - weights.fade) * THROUGH_ENEMY * matchups.wins[pair] ** 2;
      onward[foe.square] = Math.max(0, (matchups.gain[pair] - risk) * catches);
      for (const next of ADJACENT[foe.square])
        field[next] = Math.max(field[next], onward[foe.square] * (1 - weights.fade));
      for (const { type, rule } of shots) {
        const shot = this.fights.ours(this.root, this.fights.outcomes[type], piece.cell, foe.cell);
        const appeal =
          (shot + assessment.urge * this.fights.kills - assessment.exposure(piece.cell)) * catches;
        for (const next of rule.reach[foe.square])
          field[next] = Math.max(field[next], appeal * (1 - weights.fade));
      }
    }
    if (assessment.hasQuest && assessment.us === 1 && !assessment.keepsGarrison)
      this.drawToEmptyGates(piece, field);
    this.errand?.attract(piece, field);
    spread(field, passage);
    this.fields[id] = field;
    this.claimNextStep(piece, field);
  }

  private drawToEmptyGates({ square }: Piece, field: Float32Array): void {
    const { core, weights } = this.assessment;
    if (GATES.includes(square)) return;
    for (const gate of GATES)
      if (core.cells[gate] === 0) field[gate] = Math.max(field[gate], weights.gateWatch);
  }

  private claimNextStep({ id, square }: Piece, field: Float32Array): void {
    const { cells } = this.assessment.core;
    let [best, pull] = [NONE, 0];
    for (const next of ADJACENT[square]) {
      const blocker = this.assessment.ours.find((piece) => piece.square === next);
      if (blocker ? blocker.mobility === 0 : cells[next] !== 0) continue;
      if (field[next] - field[square] > pull) [best, pull] = [next, field[next] - field[square]];
    }
    pull = Math.min(pull, field[square] * 0.3);
    if (best === NONE || pull <= this.wanted[best]) return;
    this.wanted[best] = pull;
    this.wantedBy[best] = id;
  }
}

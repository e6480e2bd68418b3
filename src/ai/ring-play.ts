import {
  cellId,
  cellKind,
  cellTeam,
  feelRing,
  holdsTile,
  moveAim,
  moveFrom,
  NONE,
  passRing,
  pickUpRing,
  UNKNOWN,
  type Move,
} from '../engine/core/index.ts';
import { WITHIN_REACH } from '../engine/index.ts';
import type { Assessment } from './assessment.ts';
import type { RingWorth } from './ring-worth.ts';
import { WHOLE, type SearchNode } from './search-node.ts';
import { TAKERS } from './tables.ts';

/** Lets the Ring fall, change hands and be felt inside the search, by the referee's own code. */
export class RingPlay {
  private readonly assessment: Assessment;
  private readonly worth: RingWorth;
  /** His loss is in his price. That of a later bearer is counted here. */
  private readonly firstBearer: number;
  /** By hidden enemy: the chance that it could take up the Ring. */
  private readonly able = new Float32Array(100);

  constructor(assessment: Assessment, worth: RingWorth, root: SearchNode) {
    this.assessment = assessment;
    this.worth = worth;
    this.firstBearer = root.bearer;
    const takers = TAKERS[1 - assessment.us];
    for (const foe of assessment.theirs)
      this.able[foe.id] = assessment.chanceOf(foe, (kind) => takers[kind] === 1);
  }

  /** Call once `move` has been played from `node` into `next`. Gives what the side that made it gains. */
  follow(node: SearchNode, move: Move, next: SearchNode): number {
    const { core } = next;
    const signFor = (team: number): number => (team === node.core.turn ? 1 : -1);
    // A wearing that is spent on a small thing is missed at the gates.
    let gain = (core.wears - node.core.wears) * this.assessment.weights.wearing;
    if (next.dropped !== NONE) {
      const team = Number(core.carrier !== NONE);
      if (next.bearer !== this.firstBearer) gain -= signFor(team) * this.worth.claim(team, next.dropped);
      passRing(core, next.dropped);
      const heir =
        core.bearer === NONE
          ? undefined
          : WITHIN_REACH[next.dropped].find((near) => core.bears(core.cells[near]));
      next.bearer = heir === undefined ? NONE : cellId(core.cells[heir]);
      next.salt += (next.dropped + 1) * 49_979_687;
    }
    const ring = core.fallen;
    if (ring === NONE) {
      const from = moveFrom(move);
      if (next.bearer === NONE || !feelRing(core, node.core.cells[from], from, moveAim(move))) return gain;
      next.salt += 67_867_967;
      return gain + this.assessment.ownWorth.secret[core.bearer];
    }
    const cell = core.cells[ring];
    if (!holdsTile(cell)) return gain;
    const id = cellId(cell);
    const claim =
      (signFor(cellTeam(cell)) * this.worth.claim(cellTeam(cell), ring) * next.presence[id]) / WHOLE;
    if (pickUpRing(core)) {
      next.bearer = id;
      next.salt += (id + 1) * 86_028_121;
      return gain + claim;
    }
    // A hidden tile that steps on it may be one who takes it. That chance is counted once.
    if (cellKind(cell) !== UNKNOWN || next.spent[id] || node.at[id] === ring) return gain;
    next.spent[id] = 1;
    return gain + claim * this.able[id];
  }
}

import {
  cellKind,
  listCandidates,
  MAX_MOVES,
  moveAim,
  MOVED,
  moveFrom,
  moveType,
  NONE,
  REVEALED,
  targetsOfMove,
  UNKNOWN,
  type Core,
  type Move,
} from '../engine/core/index.ts';
import type { Assessment } from './assessment.ts';
import type { Fights } from './fights.ts';
import { isFight, isStrike } from './powers.ts';
import type { SearchNode } from './search-node.ts';
import { ATTACKER_FALLS, FLAG, KINDS, MELEE, WALK } from './tables.ts';

const SLIM = 0.02;
const replies = new Int32Array(MAX_MOVES);

/** The mistakes that anyone who looks at the board can see. No weight or whim may outvote these tests. */
export class Blunders {
  private readonly assessment: Assessment;
  private readonly fights: Fights;
  private readonly root: SearchNode;
  private readonly flag: number;
  private readonly probe: Core;
  private readonly isFlagInReach: boolean;

  constructor(assessment: Assessment, fights: Fights, root: SearchNode) {
    this.assessment = assessment;
    this.fights = fights;
    this.root = root;
    this.probe = root.core.clone();
    const flag = (this.flag = assessment.ours.find(({ kind }) => kind === FLAG)?.square ?? NONE);
    const inLine = (square: number): boolean =>
      square % 10 === flag % 10 || Math.floor(square / 10) === Math.floor(flag / 10);
    this.isFlagInReach =
      flag !== NONE &&
      assessment.theirs.some(
        ({ square, cell }) => WALK[square * 100 + flag] <= 2 || (cell & REVEALED && inLine(square)),
      );
  }

  /** Whether a move throws a tile at a face-up enemy that beats it. A strike may still pay by its other victims. */
  throwsAway(move: Move): boolean {
    const { core } = this.root;
    if (!isFight(core, move)) return false;
    const row = cellKind(core.cells[moveFrom(move)]) * KINDS;
    const outcomes = this.fights.outcomes[moveType(move)];
    const targets = isStrike(move) ? targetsOfMove(core, move) : [moveAim(move)];
    const beaters = targets
      .map((square) => cellKind(core.cells[square]))
      .filter((kind) => kind !== UNKNOWN && outcomes[row + kind] === ATTACKER_FALLS);
    if (beaters.length === 0) return false;
    return (
      beaters.length === targets.length || this.fights.wage(this.root, move, null) <= this.assessment.urge
    );
  }

  /** Whether an enemy that is known to move could take our Flag after a move. An attack on it counts as an answer. */
  losesFlag(move: Move, after: SearchNode): boolean {
    if (!this.isFlagInReach) return false;
    const core = this.probe.copyFrom(after.core);
    if (isFight(this.root.core, move) && !isStrike(move) && cellKind(core.cells[moveAim(move)]) === UNKNOWN) {
      this.fights.wage(this.root, move, null);
      if (this.fights.kills > SLIM) core.take(moveAim(move));
    }
    core.turn = 1 - this.assessment.us;
    core.repeat = NONE;
    return replies
      .subarray(0, listCandidates(core, replies))
      .some(
        (reply) =>
          moveAim(reply) === this.flag &&
          isFight(core, reply) &&
          this.fights.outcomes[moveType(reply)] === MELEE &&
          core.cells[moveFrom(reply)] & (MOVED | REVEALED),
      );
  }
}

import { STEP, teamBit, UNKNOWN, type Move } from '../../engine/core/index.ts';
import { RIDER_RANK, ringsBetween, stepsBetween, WITHIN_REACH } from '../../engine/index.ts';
import type { Fights, Reach } from '../fights.ts';
import { GONE, type Frame } from '../frame.ts';
import { FIXED, type Picture } from '../picture.ts';
import { hasPower, KINDS, MELEE, RANK, STRIKE } from '../tables.ts';
import type { Plan } from './plan.ts';

const BY_SLIDE: Reach = (kind) => (RANK[kind] === RIDER_RANK ? MELEE : null);
const kindsWith = (...powers: Parameters<typeof hasPower>[1][]): boolean[] =>
  Array.from({ length: KINDS }, (_, kind) => powers.some((power) => hasPower(kind, power)));
const ARCHERS = kindsWith('bow');
const STRIKERS = kindsWith('axe', 'rampage');

/** The search lets a hidden enemy only step. This weighs the slides, arrows and strikes that it may also have. */
export class Lurking implements Plan {
  private readonly picture: Picture;
  private readonly fights: Fights;
  private readonly fromAfar: Reach;
  private readonly fromCorner: Reach;

  constructor(picture: Picture, fights: Fights) {
    this.picture = picture;
    this.fights = fights;
    this.fromAfar = (kind) => (ARCHERS[kind] ? fights.shot : null);
    this.fromCorner = (kind) => (STRIKERS[kind] ? STRIKE : this.fromAfar(kind));
  }

  score(_move: Move, after: Frame): number {
    const { picture, fights } = this;
    if (picture.weights.lurking === 0) return 0;
    const { cells, mode } = after.core;
    const ours = teamBit(picture.us);
    let worst = 0;
    for (const foe of picture.theirs) {
      const from = after.at[foe.id];
      if (foe.kind !== UNKNOWN || foe.mobility < FIXED || from === GONE) continue;
      for (let direction = 0; direction < 4; direction++) {
        let to = STEP[from * 4 + direction];
        if (cells[to] !== 0) continue;
        while (cells[to] === 0) to = STEP[to * 4 + direction];
        if (cells[to] & ours)
          worst = Math.max(worst, fights.theirs(after, BY_SLIDE, cells[from], cells[to], 0));
      }
      if (mode === 'classic') continue;
      for (const to of WITHIN_REACH[from]) {
        if (!(cells[to] & ours) || stepsBetween(from, to) === 1) continue;
        const reach = ringsBetween(from, to) === 1 ? this.fromCorner : this.fromAfar;
        worst = Math.max(worst, fights.theirs(after, reach, cells[from], cells[to], 0));
      }
    }
    return -picture.weights.lurking * worst;
  }
}

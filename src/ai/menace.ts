import { MOVED, UNKNOWN } from '../engine/core/index.ts';
import type { Fights } from './fights.ts';
import type { Frame } from './frame.ts';
import { FIXED, type Picture } from './picture.ts';
import { DEFENDER_FALLS, KINDS, MELEE, MOBILE } from './tables.ts';

/** What each tile could do to each enemy if they met, at `attacker * 100 + defender`. */
export class Menace {
  /** The attacker's expected gain. */
  readonly gain = new Float32Array(100 * 100);
  /** The chance that the attacker would win and survive. */
  readonly wins = new Float32Array(100 * 100);

  constructor(picture: Picture, fights: Fights, frame: Frame) {
    const { beliefs } = picture;
    for (const ours of picture.ours)
      for (const theirs of picture.theirs) {
        if (ours.mobility > 0) {
          const gain = fights.ours(frame, MELEE, ours.cell, theirs.cell);
          this.gain[ours.id * 100 + theirs.id] = gain - picture.exposure(ours.cell) + picture.urge;
          this.wins[ours.id * 100 + theirs.id] = 1 - fights.dies;
        }
        if (theirs.mobility < FIXED) continue;
        const target = ours.mobility > 0 ? ours.cell | MOVED : ours.cell;
        this.gain[theirs.id * 100 + ours.id] = fights.theirs(frame, MELEE, theirs.cell, target, 0);
        let wins = 0;
        for (const kind of theirs.kind === UNKNOWN ? beliefs.kinds : [theirs.kind])
          if (MELEE[kind * KINDS + ours.kind] === DEFENDER_FALLS && MOBILE[kind])
            wins += picture.chance(theirs, kind);
        this.wins[theirs.id * 100 + ours.id] = wins;
      }
  }
}

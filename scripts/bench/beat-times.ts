import { restingActors } from '../../src/scene/motion/actors.ts';
import { choreograph } from '../../src/scene/motion/choreography.ts';
import type { Actor } from '../../src/scene/tiles/actor.ts';
import type { Beat } from '../../src/show/script.ts';

const STANCE = { seat: 'good', posture: 'standing' } as const;

/** By the scene's own timelines at their longest, in seconds: how long each beat stays, and how much of that its lead takes. */
export function beatTimes(beats: readonly Beat[]): { seconds: number; lead: number }[] {
  let before: readonly Actor[] = [];
  return beats.map(({ ms, speed, frame, caption, lead = caption }) => {
    const { board, events = [], entrance = 'cut' } = frame();
    const { length, revealedAt } = choreograph(
      { serial: 0, board, events, entrance },
      STANCE,
      before,
      'close',
    );
    before = restingActors(board, STANCE);
    return {
      seconds: Math.max(ms / 1000, length / speed),
      lead: lead === caption ? 0 : (revealedAt ?? 0) / speed,
    };
  });
}

export const secondsOnScreen = (beats: readonly Beat[]): number =>
  beatTimes(beats).reduce((sum, { seconds }) => sum + seconds, 0);

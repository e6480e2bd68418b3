import type { Eyes, Game, GameEvent, Side } from '../../src/engine/index.ts';
import { restingActors } from '../../src/scene/motion/actors.ts';
import { choreograph, type Framing } from '../../src/scene/motion/choreography.ts';
import type { Picture, Timeline } from '../../src/scene/motion/timeline.ts';
import type { Stance } from '../../src/scene/tiles/pose.ts';
import { ACTS, after, frameOf, opening, randomPlay } from './fixtures.ts';

export type Played = readonly [from: Game, to: { game: Game; events: readonly GameEvent[] }];

export const stanceOf = (seat: Side = 'good', posture: Stance['posture'] = 'standing'): Stance => ({
  seat,
  posture,
});

export function animate([from, to]: Played, eyes: Eyes, stance = stanceOf(), framing: Framing = 'push') {
  const frame = frameOf(to.game, eyes, to.events);
  const before = restingActors(frameOf(from, eyes).board, stance);
  return { frame, before, timeline: choreograph(frame, stance, before, framing) };
}

export const acted = (name: keyof typeof ACTS): Played => [
  ACTS[name].game,
  after(ACTS[name].game, ACTS[name].action),
];

export const timelineOf = (name: keyof typeof ACTS, eyes: Eyes = 'good', framing?: Framing): Timeline =>
  animate(acted(name), eyes, stanceOf(), framing).timeline;

export const film = (timeline: Timeline, count = 40): Picture[] =>
  Array.from({ length: count + 1 }, (_, i) => timeline.pictureAt((timeline.length * i) / count));

export const SCRIPTED: readonly Played[] = (Object.keys(ACTS) as (keyof typeof ACTS)[]).map(acted);

/** The actions of seeded random games on a crowded board. */
export const playedWith = (seeds: readonly number[], plies: number): Played[] =>
  seeds.flatMap((seed) => {
    const steps = [...randomPlay(opening(seed, seed), seed, plies)];
    return steps.slice(1).map((step, i): Played => [steps[i].game, step]);
  });

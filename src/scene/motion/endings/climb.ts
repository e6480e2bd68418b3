import { centreOf } from '../../layout.ts';
import type { Point } from '../../scenery/landmarks.ts';
import { COLOURS } from '../../sprites/sprite.ts';
import type { Actor } from '../../tiles/actor.ts';
import { middleOf } from '../../tiles/pose.ts';
import { between, easeOut, mix, phase, plateau, plus, raised, smooth } from '../curves.ts';
import { motes } from '../particles.ts';
import type { PowerAnimation } from '../powers/power.ts';
import type { Timeline } from '../timeline.ts';
import { DOMINION } from './dominion.ts';
import { ERUPTION } from './eruption.ts';
import { film, mixFramings, type Framing } from './filming.ts';
import { footholds, walk } from './stair.ts';

/** Seconds for each hop, up and down. */
const [PACE, FLIGHT] = [0.42, 0.25];
/** Seconds in which the room fades, and comes back. */
const DUSK = 1.2;
const [RISE, HOLD, FALL, SILENCE] = [1, 1.3, 0.7, 0.5];
/** The Ring's scale in its close-up. */
const GREAT = 2;

/** A smooth line near the footholds, for the camera, which should not hop. */
function along(places: readonly Point[], t: number): Point {
  const at = (share: number): Point => {
    const step = phase(share, 0, 1) * (places.length - 1);
    return between(places[Math.floor(step)], places[Math.ceil(step)], step % 1);
  };
  return [-2, -1, 0, 1, 2].reduce<Point>((sum, near) => plus(sum, at(t + near * 0.06), 0.2), [0, 0, 0]);
}

/** He stands in the mountain's light: fire from below and behind, the Ring's gold on his face, and embers all round. */
function firelight(timeline: Timeline, actor: Actor, start: number, duration: number): void {
  timeline.overlay(actor, start, duration, (pose, t, { lights, vapours }) => {
    const strength = plateau(t, 0.8 / duration);
    lights.push(
      { at: plus(pose.at, [0.75, 0.25, 0.75]), colour: 0xff9040, strength: 0.8 * strength, reach: 2.6 },
      { at: plus(pose.at, [-0.5, 1.3, 0.6]), colour: 0xffecd0, strength: 0.6 * strength, reach: 2 },
    );
    vapours.push({
      kind: 'halo',
      at: middleOf(pose),
      size: 2.8,
      colour: COLOURS.spark,
      age: 0.4 * t * duration,
      heat: 0.9 * strength,
      behind: 0.15,
    });
  });
}

/** Up the stair step by step, the Ring held up and let go, a silence, and then his side's ending. */
export const climb: PowerAnimation = (animator, { user }, start) => {
  const { timeline } = animator;
  const actor = animator.actor(user);
  const ending = user.side === 'good' ? ERUPTION : DOMINION;
  const places = footholds(centreOf(user.square), user.side);
  const door = places[places.length - 1];

  const setOut = start + 0.45;
  const arrived = walk(animator, actor, places, setOut, PACE);
  const following = (t: number): Framing => {
    const at = along(places, t);
    return {
      target: between(raised(at, 0.8), ending.goal, 0.3),
      span: mix(5.4, 3.3, t),
      // From the side that he comes from, so that he shows his thickness.
      azimuth: 0.05 * at[0] - 0.3 * smooth(t),
      elevation: mix(0.64, 0.48, t),
      distance: mix(10, 7, t),
    };
  };
  const length = arrived - start;
  film(
    timeline,
    start,
    length,
    (t) => following(phase(t * length, 0.45, length)),
    (t) => smooth(phase(t * length, 0, 0.8)),
  );
  timeline.sound(start, user.side === 'good' ? 'climb' : 'dread', { seconds: length + RISE + HOLD + FALL });
  timeline.sound(setOut + 2 * PACE, 'brazier', { at: places[2] });

  const { held, goal, closeUp, awaiting } = ending;
  const lifted = (t: number): Point =>
    plus(between(plus(door, [0.28, 0.8, 0.2]), held, smooth(t)), [0, 0, 1.6], t * (1 - t));
  const letGo = arrived + RISE + HOLD;
  timeline.change(actor, arrived, 0, (pose) => (pose.bearsRing = false));
  timeline.sound(arrived, 'ring', { at: door });
  const gone = timeline.show(arrived, RISE + HOLD + FALL, (t, picture) => {
    const time = t * (RISE + HOLD + FALL);
    const [risen, fallen] = [phase(time, 0, RISE), phase(time, RISE + HOLD, RISE + HOLD + FALL)];
    const at = fallen > 0 ? ending.fall(fallen) : lifted(risen);
    const tilt = mix(0.8, ending.tilt, smooth(risen)) + 7 * fallen * fallen;
    picture.looseRing = {
      at,
      scale: mix(1, GREAT, smooth(risen)) * mix(1, 0.3, fallen * fallen),
      turn: [tilt, -0.9 * time],
    };
    picture.focus = { at, depth: 0.75, blur: smooth(risen) * (1 - fallen) };
  });
  film(timeline, arrived, RISE, (t) => ({
    ...mixFramings(following(1), closeUp, smooth(t)),
    target: between(following(1).target, lifted(t), easeOut(t)),
  }));
  film(timeline, arrived + RISE, HOLD, (t) => ({ ...closeUp, span: closeUp.span * mix(1, 0.93, t) }));
  const watching: Framing = { ...closeUp, target: goal, span: 2.2, distance: 4.5 };
  film(timeline, letGo, FALL, (t) =>
    mixFramings({ ...closeUp, span: closeUp.span * 0.93 }, watching, smooth(t)),
  );

  timeline.sound(gone, 'hush', { seconds: SILENCE });
  const blow = film(timeline, gone, SILENCE, () => awaiting);
  timeline.show(gone, SILENCE, (t, picture) => {
    picture.drain = 0.75 * easeOut(t);
    picture.mordor.glare = ending.flinch * easeOut(t);
  });
  timeline.revealedAt = blow;
  const end = ending.play(animator, actor, blow);
  const down = places.toReversed();
  walk(animator, actor, down.slice(0, ending.flees + 1), blow, FLIGHT);
  const home = walk(animator, actor, down.slice(ending.flees), blow + ending.leaves, FLIGHT);
  firelight(timeline, actor, start, home - start);
  motes(timeline, start, length, (t) => raised(along(places, t), 0.3), COLOURS.flame, {
    count: 220,
    spread: 1.1,
  });
  timeline.show(start, end - start, (t, picture) => {
    const finale = plateau(t, DUSK / (end - start));
    picture.mordor.finale = finale;
    picture.dusk = { at: [0, 0, -3], radius: 9, depth: 0.55 * finale };
  });
  timeline.show(0, end, (t, { mordor }) => {
    mordor.clock = (t - 1) * end;
    if (t * end >= arrived && (user.side === 'evil' || t * end < blow + 1)) mordor.vigil = user.side;
  });
  return end;
};

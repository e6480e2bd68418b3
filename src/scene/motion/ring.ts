import { CatmullRomCurve3, Vector3 } from 'three';
import { centreOf } from '../layout.ts';
import { DOOM_MOUTH, DOOM_PATH, type Point } from '../scenery/landmarks.ts';
import { COLOURS } from '../sprites/sprite.ts';
import { tip, X_AXIS } from '../tiles/pose.ts';
import { arch, between, easeOut, mix, phase, plateau, plus, raised, smooth } from './curves.ts';
import { shake, sparks } from './effects.ts';
import type { PowerAnimation } from './powers/power.ts';

const CLIMB = 3.8;
const DROP = 1.1;
const ERUPTION = 3.6;
/** The mountain burns on at this strength once the Ring is gone. */
export const AFTERGLOW = 0.55;
const FROM_THE_GATES = { azimuth: 0, elevation: 0.5 };

/** Up the path, the Ring into the fire, the eruption, and the bearer borne back to his gate. */
export const climb: PowerAnimation = (animator, { user }, start) => {
  const { timeline } = animator;
  const actor = animator.actor(user);
  const gate = centreOf(user.square);
  const road = new CatmullRomCurve3([gate, ...DOOM_PATH].map((point) => new Vector3(...point)));
  const place = new Vector3();
  const path = (t: number): Point => road.getPointAt(mix(t, smooth(t), 0.5), place).toArray();
  const lip = path(1);

  // He leaps the tiles that stand between his gate and the road, then walks.
  const leap = (t: number): number => (Math.abs(gate[0]) > 1 ? 0.9 * arch(phase(t, 0, 0.24)) : 0);
  const summit = animator.follow(actor, start, CLIMB, (t) =>
    raised(path(t), leap(t) + 0.09 * arch((t * 14) % 1)),
  );
  timeline.overlay(actor, start, CLIMB, (pose, t, picture) => {
    tip(pose, X_AXIS, 0.09 * Math.sin(t * 14 * Math.PI));
    const angles = { azimuth: 0.22 * path(t)[0], elevation: mix(0.62, FROM_THE_GATES.elevation, t) };
    picture.shot = { target: between(raised(path(t), 0.3), DOOM_MOUTH, 0.2), span: 4.2, angles };
  });
  for (let step = 1; step <= 14; step++) timeline.sound(start + (CLIMB * step) / 14, 'lift');

  timeline.sound(summit, 'ring');
  timeline.change(actor, summit, 0, (pose) => (pose.bearsRing = false));
  const fall = (t: number): Point =>
    raised(between(raised(lip, 0.55), raised(DOOM_MOUTH, -0.3), t), 1.1 * arch(t));

  const melted = timeline.show(summit, DROP, (t, picture) => {
    picture.looseRing = { at: fall(t), scale: 0.6 + 1.2 * arch(t) };
    picture.shot = { target: raised(DOOM_MOUTH, 0.2), span: 4.2, angles: FROM_THE_GATES };
  });

  timeline.sound(melted, 'eruption');
  shake(timeline, melted, ERUPTION * 0.8, 0.11);
  for (const delay of [0, 0.5, 1.1])
    sparks(timeline, melted + delay, raised(DOOM_MOUTH, 0.3 + delay), COLOURS.fire, {
      count: 36,
      reach: 4.5,
      duration: 1.5,
    });
  timeline.show(melted, ERUPTION, (t, picture) => {
    const flash = { at: DOOM_MOUTH, size: mix(6, 22, easeOut(phase(t, 0, 0.3))), alpha: phase(t, 0.3, 0) };
    picture.sprites.push({ shape: 'glow', colour: 0xffb050, light: 1, ...flash });
    picture.eruption = smooth(phase(t, 0, 0.1)) * mix(1, AFTERGLOW, phase(t, 0.7, 1));
    picture.shot = { target: [0, 2.3, -6.6], span: mix(8.5, 11, t), angles: { azimuth: 0, elevation: 0.42 } };
  });

  const rescue = melted + 0.15;
  timeline.overlay(actor, rescue, 2, (pose, t, { sprites }) => {
    const size = 3 * plateau(t, 0.15);
    const length = size * (0.62 + 0.24 * Math.sin(t * 30));
    sprites.push({
      shape: 'wings',
      at: raised(pose.at, 0.8),
      size,
      length,
      colour: 0xd9a45c,
      behind: 0.3,
    });
  });
  // The eagles swing wide of the fire.
  const wide: Point = [gate[0] < 0 ? -2.6 : 2.6, 0.9, 0];
  animator.land(
    actor,
    animator.follow(actor, rescue, 2, (t) => plus(between(lip, gate, smooth(t)), wide, arch(t))),
  );
  return melted + ERUPTION;
};

import { centreOf } from '../../layout.ts';
import { EAGLE, FELL_BEAST, flying } from '../../miniatures/fliers.ts';
import { aimed, evenly, pointOf, type Miniature } from '../../miniatures/miniature.ts';
import type { Point } from '../../scenery/landmarks.ts';
import type { Recipe } from '../../sound/take.ts';
import { tone, whoosh } from '../../sound/voices.ts';
import { bearing, COLOURS } from '../../sprites/sprite.ts';
import { about, combine, ROOM, screenOf, tip, Y_AXIS } from '../../tiles/pose.ts';
import { axisTowards, direction, distance, phase, plateau, plus, raised } from '../curves.ts';
import { lantern, onGround, ripple, sigil } from '../effects.ts';
import { dust, motes } from '../particles.ts';
import { over, type Path } from '../paths.ts';
import { trail } from '../ribbons.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** Seconds for a beat of the wings, for the stoop, and for the climb away. */
const [BEAT, STOOP, AWAY] = [0.5, 0.5, 0.6];
const SHADOW_SPAN = 9;
const SIZE = 1.05;

const MOUNTS = {
  good: { flier: EAGLE, shadow: 'feathered', colour: 0xffc468 },
  evil: { flier: FELL_BEAST, shadow: 'leathern', colour: 0x9a7cff },
} as const;

/** Four beats of a great wing. */
const sound: Recipe = (take) => {
  for (const at of [0, BEAT, 2 * BEAT, 3 * BEAT]) {
    whoosh(take, 560, 150, 0.5, 1.15, at);
    tone(take, { at: at + 0.12, hertz: 70, to: 45, attack: 0.05, length: 0.3, gain: 0.12 });
  }
  whoosh(take, 900, 2600, 1.5, 0.08);
};

/** A shadow sweeps the board. The beast that throws it stoops, bears the tile over all others, and sets it down. */
const animate: PowerAnimation = (animator, { user, aims }, start) => {
  const { timeline, stance } = animator;
  const actor = animator.actor(user);
  const { flier, shadow, colour } = MOUNTS[user.side];
  const [from, to] = [animator.placeOf(actor), centreOf(aims[0])];
  const heading = direction(from, to);
  const path = over(from, to, stance.posture, 0.6);
  const seen = Math.max(start - 0.2, 0);
  const [seized, carried] = [seen + STOOP, 0.85 + 0.05 * distance(from, to)];
  const arrival = animator.follow(actor, seized, carried, path);
  const seconds = arrival + AWAY - seen;
  timeline.overlay(actor, seized, carried, (pose, t) =>
    tip(pose, heading, 0.2 * Math.sin(phase(t, 0.17, 0.83) * Math.PI * 2)),
  );

  const flight = (t: number): Point => {
    const time = seen + t * seconds;
    const [coming, going] = [phase(time, seized, seen), phase(time, arrival, arrival + AWAY)];
    const grip = raised(path(phase(time, seized, arrival)), ROOM[stance.posture].height + 0.45 * SIZE);
    return raised(
      plus(grip, heading, 3.4 * (going ** 1.5 - coming ** 1.5)),
      1.3 * (coming ** 2 + going ** 2),
    );
  };
  // It turns a little from the viewer and banks towards him, to show its back and not the edge of a wing.
  const forward = plus(heading, animator.near, -0.9 * Math.abs(heading[0]));
  const rotation = combine(about(axisTowards(animator.near), 0.3), aimed(forward, Y_AXIS));
  const partsAt = (t: number): Miniature[] => {
    const place = { at: flight(t), rotation, scale: evenly(SIZE), formed: plateau(t, 0.13), aura: colour };
    return flying(flier, place, (t * seconds) / BEAT);
  };
  timeline.sound(seen, sound, { at: from });
  timeline.show(seen, seconds, (t, { miniatures, sprites, vapours, actors }) => {
    const [at, beat, formed] = [flight(t), (t * seconds) / BEAT, plateau(t, 0.13)];
    miniatures.push(...partsAt(t));
    vapours.push({ kind: 'halo', at, size: 6, colour, age: 2 * t, heat: 1.1 * formed, behind: 1.2 });

    const under = onGround(plus(at, screenOf(stance).right, 0.25 * at[1]));
    const size = SHADOW_SPAN * (0.92 - 0.08 * Math.cos(2 * Math.PI * beat));
    sprites.push({
      shape: shadow,
      at: under,
      size,
      length: SHADOW_SPAN,
      colour: COLOURS.shadow,
      alpha: 0.72 * formed,
      level: true,
      angle: bearing(from, to),
    });
    for (const other of actors) {
      const [x, , z] = plus(other.at, under, -1);
      const [ahead, aside] = [x * heading[0] + z * heading[2], x * heading[2] - z * heading[0]];
      const shade = phase(Math.abs(ahead - 0.35), 1.4, 0.7) * phase(Math.abs(aside), size / 2, size / 2 - 1);
      if (other.id !== actor.id) other.gloom = 0.6 * formed * shade;
    }
  });
  lantern(timeline, seen, seconds, (t) => plus(raised(flight(t), 0.7), animator.near, 1), colour, 2);
  motes(timeline, seen, seconds - 0.4, (t) => flight(t * (1 - 0.4 / seconds)), colour, {
    count: 130,
    spread: 1,
  });
  // The trails must be gone when the beast is.
  const trailed = 1 - 0.4 / seconds;
  for (const wing of [0, 1]) {
    const wingtip: Path = (t) =>
      pointOf(partsAt(t * trailed).filter(({ model }) => model === flier.hand)[wing], [-0.05, 0, 1.1]);
    trail(timeline, seen, seconds * trailed, wingtip, { colour, width: 0.2, hangs: 0.4, alpha: 0.8 });
  }
  sigil(timeline, seen, STOOP + 0.5, from, colour, 'circlet');
  for (const [time, at] of [
    [seized, from],
    [arrival, to],
  ] as const) {
    ripple(timeline, time, at, colour, 4.4, 0.6);
    dust(timeline, time - 0.1, 0.1, () => at, { count: 14, reach: 1.5 });
  }
  animator.span = 4.8;
  return animator.land(actor, arrival, 1.5);
};

export const fly: PowerMotion = { animate, sound };

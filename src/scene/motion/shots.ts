import { MathUtils } from 'three';
import type { Point } from '../scenery/landmarks.ts';
import type { Actor } from '../tiles/actor.ts';
import { middleOf, ROOM } from '../tiles/pose.ts';
import type { Animator } from './animator.ts';
import { between, mix, phase, plus, raised, smooth } from './curves.ts';

/** The camera is away for no longer than this, both journeys included. */
export const LONGEST_SHOT = 2.45;
const JOURNEY = 0.45;
const PAN = 0.6;
/** Seconds for which a shot outlasts the outcome, so that the loser is seen to fall. */
const AFTERMATH = 0.95;
/** The same where nobody falls. */
const GLANCE = 0.7;
/** Any longer, and the camera would come too late for the blow. */
const LONGEST_AFTERMATH = 1.6;
/** The height of table in sight. A tile takes over a third of it. */
const SPAN = { standing: 2, flat: 2.5 };
const DISTANCE = { standing: 5.5, flat: 9 };
/** The depth that stays sharp beyond the middles of the subjects. */
const SHARP = 0.38;
/** How much nearer to the camera a leaping tile comes. */
const LEAP = 0.5;
const SAMPLE = 0.1;
/** Degrees. Any further round, and a rank would be hard to read. */
const SLANTS = [8, 26, 45, 66];

const centroid = (points: readonly Point[]): Point =>
  points.reduce((sum, point) => plus(sum, point, 1 / points.length), [0, 0, 0]);
const dot = (a: Point, b: Point): number => a[0] * b[0] + a[2] * b[2];
const spread = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);

/** From 0 up to 1 and back, taking `journey` seconds each way. */
const ramp = (t: number, seconds: number, journey: number): number =>
  smooth(phase(t * seconds, 0, journey)) * smooth(phase(t * seconds, seconds, seconds - journey));

/** Where the subjects are at a time, with their jolts smoothed out. They are not followed past `until`. */
function track({ timeline }: Animator, subjects: readonly Actor[], until: number): (time: number) => Point[] {
  const samples = Array.from({ length: Math.ceil(until / SAMPLE) + 1 }, (_, index) =>
    subjects.map((actor) => middleOf(timeline.changedAt(Math.min(index * SAMPLE, until), actor))),
  );
  const sample = (index: number): Point[] => samples[MathUtils.clamp(index, 0, samples.length - 1)];
  return (time) => {
    const [index, share] = [Math.floor(time / SAMPLE), (time / SAMPLE) % 1];
    return subjects.map((_, who) =>
      centroid([-1, 0, 1].map((by) => between(sample(index + by)[who], sample(index + by + 1)[who], share))),
    );
  };
}

/** Degrees by which the camera goes round from the seat, so that the subjects stand side by side and show their faces. */
function swingFor(animator: Animator, places: readonly Point[], isPower: boolean): number {
  const [across, along] = [0, 2].map((axis) => spread(places.map((at) => at[axis])));
  const slant = Math.sign(
    Math.round(spread(places.map(([x, , z]) => x - z)) - spread(places.map(([x, , z]) => x + z))),
  );
  if (slant !== 0) return slant * animator.take([30, 36]);
  // From the left, the nearer tile of a duel cannot hide the rank of the other.
  const isDuel = along > across + 0.5 && !isPower;
  if (isDuel && centroid(places)[0] * animator.near[2] > -3) return -animator.take([40, 46]);
  // It keeps to the side of the board's middle, away from the candles.
  const inwards = (centroid(places)[0] > 0 ? -1 : 1) * animator.near[2];
  return inwards * animator.take(along > across + 0.5 ? [42, 48] : [10, 16, 22]);
}

/** The same for lying tiles. They are lined up the screen, or an upright phone would have to show them small. */
function slantFor(animator: Animator, places: readonly Point[]): number {
  const breadthAt = (slant: number): number => {
    const angle = MathUtils.degToRad(slant);
    return spread(places.map((at) => dot(at, [Math.cos(angle), 0, -Math.sin(angle)])));
  };
  const hand = animator.take([-1, 1]);
  return SLANTS.flatMap((slant) => [hand * slant, -hand * slant]).reduce((best, slant) =>
    breadthAt(slant) < breadthAt(best) - 0.02 ? slant : best,
  );
}

/**
 * Brings the camera down to the subjects, for the outcome at `outcome`, and takes it back. The focus is shallow, a
 * lamp picks them out, and tiles in the way fade. Call it once the subjects' moves are written.
 */
export function closeShot(
  animator: Animator,
  subjects: readonly Actor[],
  outcome: number,
  isPower: boolean,
): void {
  const { timeline, stance, near, epilogue } = animator;
  const placesAt = track(animator, subjects, outcome);
  const last = placesAt(outcome + 1);
  const isFlat = stance.posture === 'flat';
  const swing = animator.swing ?? (isFlat ? slantFor : swingFor)(animator, last, isPower);
  const azimuth = MathUtils.degToRad((near[2] > 0 ? 0 : 180) + swing);
  const elevation = MathUtils.degToRad(isFlat ? 61 : animator.take([25.5, 27, 29]));
  const towards: Point = [Math.sin(azimuth), 0, Math.cos(azimuth)];
  const right: Point = [towards[2], 0, -towards[0]];
  const depth = spread(last.map((at) => dot(at, towards)));
  const span = Math.max(
    SPAN[stance.posture],
    animator.span,
    1.15 * depth * Math.sin(elevation) + (isFlat ? 1.35 : 1.6),
  );
  // A power needs room for its weapon.
  const margin = !isFlat || isPower ? 1.55 : 1.1 + 0.08 * Math.abs(Math.sin(2 * azimuth));
  const width = Math.max(spread(last.map((at) => dot(at, right))) + margin, animator.span - 1.4);
  const toCamera = raised(plus([0, 0, 0], towards, Math.cos(elevation)), Math.sin(elevation));
  // For wings or a beam, the camera stands back and keeps more in focus.
  const roomier = Math.max(animator.span - 3, 0);
  const sharp = (depth / 2) * Math.cos(elevation) + SHARP + LEAP / 2 + 0.5 * roomier;
  const drift = 0.14 * Math.sign(swing);
  // There is room above for a leap, unless the nearest subject needs it below.
  const headroom = isFlat ? 0 : 0.16 - 0.12 * depth;

  const end = MathUtils.clamp(
    epilogue?.end ?? 0,
    outcome + (animator.losers.size > 0 ? AFTERMATH : GLANCE),
    outcome + LONGEST_AFTERMATH,
  );
  const start = Math.max(0, end - LONGEST_SHOT);
  const shadow = ROOM[stance.posture].height / Math.tan(elevation);
  const covers = (actor: Actor, place: Point): boolean => {
    const offset = plus(middleOf(actor), place, -1);
    const ahead = dot(offset, towards);
    return ahead > 0.3 && ahead < shadow + 0.7 && Math.abs(dot(offset, right)) < 0.9;
  };
  const watched = [...placesAt(start + JOURNEY), ...last, ...(epilogue ? [epilogue.at] : [])];
  const inTheWay = animator.actors.filter(
    (actor) =>
      !isFlat &&
      ![...subjects, epilogue?.actor].includes(actor) &&
      watched.some((place) => covers(actor, place)),
  );

  const blendAt = (t: number): number => ramp(t, end - start, JOURNEY);
  for (const actor of inTheWay)
    timeline.overlay(actor, start, end - start, (pose, t) => {
      pose.fade = Math.max(pose.fade, phase(blendAt(t), 0.3, 0.95));
    });
  timeline.show(start, end - start, (t, picture) => {
    const [blend, time] = [blendAt(t), mix(start, end, t)];
    const turned = epilogue ? smooth(phase(time, epilogue.start, epilogue.start + PAN)) : 0;
    const middle = between(centroid(placesAt(time)), epilogue?.at ?? last[0], turned);
    // The camera never quite stops: it creeps in, and round.
    const [creep, angles] = [mix(1.03, 0.95, t), { azimuth: azimuth + drift * (t - 0.5), elevation }];
    const target = raised(middle, headroom);
    picture.shot = {
      target,
      span: span * creep,
      width,
      angles,
      distance: DISTANCE[stance.posture] + 1.2 * roomier,
      blend,
      isFullScreen: true,
    };
    picture.focus = { at: plus(middle, toCamera, LEAP / 2), depth: sharp, blur: blend };
    picture.dusk = { at: middle, radius: (isFlat ? 0.5 : 0.75) * span, depth: 0.9 * blend };
    const lamp = plus(plus(raised(middle, 1.1), near, 1), right, -0.5);
    picture.lights.push({ at: lamp, colour: 0xffe2b8, strength: 0.8 * blend, reach: 3.2 });
  });
}

/** Leans a little towards the subjects, without turning, so that a long game does not tire. */
export function push(animator: Animator, subjects: readonly Actor[], outcome: number): void {
  const target = centroid(track(animator, subjects, outcome)(outcome + 1));
  const seconds = outcome + 0.8;
  animator.timeline.show(0, seconds, (t, picture) => {
    picture.shot ??= { target, span: SPAN.flat, blend: 0.09 * ramp(t, seconds, Math.min(0.8, seconds / 2)) };
  });
}

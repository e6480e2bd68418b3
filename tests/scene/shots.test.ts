import { MathUtils, Ray, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { SIDES } from '../../src/engine/index.ts';
import { Controls } from '../../src/scene/input/controls.ts';
import { GreatMoments } from '../../src/scene/motion/great-moments.ts';
import type { SceneProps } from '../../src/scene/props.ts';
import type { Stage } from '../../src/scene/stage.ts';
import { distanceAlong } from '../../src/scene/tiles/contact.ts';
import { HULL, middleOf, pointOn } from '../../src/scene/tiles/pose.ts';
import { acted, playedWith, type Played } from './animations.ts';
import { frameOf, opening, SCREENS } from './fixtures.ts';
import { pixelOf, stageOn } from './stages.ts';

const { laptop } = SCREENS;
const TICK = 1 / 30;

const frameFor = ([, to]: Played) => frameOf(to.game, 'public', to.events);

/** Plays an action to its end, and calls `watch` at each picture. */
function watchOn(stage: Stage, step: Played, watch: (time: number) => void = () => undefined): void {
  stage.update({ ...stage.props, frame: frameFor(step) });
  for (let time = 0; stage.dirty || stage.playing; time += TICK) {
    stage.advance(TICK, stage.rig.size, false);
    watch(time);
  }
}

function zoomOf(changes: Partial<SceneProps>, ...steps: Played[]): number {
  const stage = stageOn(laptop, { speed: 1, ...changes });
  const own = stage.rig.pose!.scale;
  let most = own;
  for (const step of steps) {
    most = own;
    watchOn(stage, step, () => (most = Math.max(most, stage.rig.pose!.scale)));
  }
  return most / own;
}

const BATTLES = [
  ...(['battle', 'charge', 'bow', 'axe', 'rampage', 'ride', 'mithril', 'sam', 'flag'] as const).map(acted),
  ...playedWith([1], 200).filter(([, { events }]) => events.some(({ type }) => type === 'battle')),
];

describe.each(SIDES)('a close shot from the seat of %s', (seat) => {
  test('shows the fighters unhidden, at 30% of the screen, from 25 to 35 degrees and in focus', () => {
    const stage = stageOn(laptop, { seat, speed: 1, closeShots: 'always' });
    for (const step of BATTLES) {
      const ids = step[1].events.flatMap((event) =>
        'attacker' in event ? [event.attacker.id, event.defender.id] : [],
      );
      const tallest = new Map<number, number>();
      watchOn(stage, step, () => {
        const { shot, focus, actors } = stage.picture;
        if (shot?.blend !== 1 || actors.some(({ id, revealed }) => ids.includes(id!) && !revealed)) return;
        const elevation = MathUtils.radToDeg(stage.rig.pose!.elevation);
        expect([elevation >= 25 && elevation <= 35, focus?.blur]).toEqual([true, 1]);
        const eye = stage.rig.camera.position;
        const others = actors.filter(({ id, fade }) => !ids.includes(id!) && fade < 0.7);
        for (const fighter of actors.filter(({ id }) => ids.includes(id!))) {
          const corners = HULL.map((corner) => pixelOf(stage, pointOn(fighter, corner)));
          const isInSight = corners.every(
            ({ x, y }) => x > 0 && y > 0 && x < laptop.width && y < laptop.height,
          );
          const sight = new Ray(new Vector3(...middleOf(fighter))).lookAt(eye);
          if (!isInSight || others.some((other) => distanceAlong(sight, other) < Infinity)) continue;
          const share =
            (Math.max(...corners.map(({ y }) => y)) - Math.min(...corners.map(({ y }) => y))) / laptop.height;
          if (share >= 0.3) tallest.set(fighter.id!, (tallest.get(fighter.id!) ?? 0) + TICK);
        }
      });
      for (const id of ids) expect(tallest.get(id) ?? 0, JSON.stringify(step[1].events)).toBeGreaterThan(0.3);
    }
  });

  test('is over in 2.5 s, and ends exactly where the player left the camera', () => {
    const stage = stageOn(laptop, { seat, speed: 1, closeShots: 'always' });
    stage.rig.turn(60, -25);
    stage.rig.zoom(1.3, 500, 300);
    stage.advance(TICK, laptop, false);
    const view = () =>
      [stage.rig.camera.matrixWorld.toArray(), stage.rig.camera.projectionMatrix.toArray()].join();
    const home = view();
    for (const step of [...BATTLES, ...(['fly', 'detect', 'steed', 'repeat', 'wear'] as const).map(acted)]) {
      let away = 0;
      watchOn(stage, step, () => (away += view() === home ? 0 : TICK));
      expect([away > 1, away < 2.5, view() === home]).toEqual([true, true, true]);
    }
  });
});

test('on an upright phone the tiles of a battle reach 30% of the screen, and those that a power spreads out 20%', () => {
  const { phone } = SCREENS;
  const stage = stageOn(phone, { speed: 1, closeShots: 'always' });
  for (const step of BATTLES) {
    const ids = step[1].events.flatMap((event) =>
      'attacker' in event ? [event.attacker.id, event.defender.id] : [],
    );
    const tallest = new Map<number, number>();
    watchOn(stage, step, () => {
      const { shot, actors } = stage.picture;
      for (const fighter of actors.filter(({ id }) => shot?.blend === 1 && ids.includes(id!))) {
        const heights = HULL.map((corner) => pixelOf(stage, pointOn(fighter, corner)).y);
        const share = (Math.max(...heights) - Math.min(...heights)) / phone.height;
        tallest.set(fighter.id!, Math.max(tallest.get(fighter.id!) ?? 0, share));
      }
    });
    const least = step[1].events[0].type === 'power' ? 0.2 : 0.3;
    for (const id of ids) expect(tallest.get(id), JSON.stringify(step[1].events)).toBeGreaterThan(least);
  }
});

test('a tap ends a close shot at once, and plays nothing', () => {
  const [onTap, onSettled] = [vi.fn(), vi.fn()];
  const stage = stageOn(laptop, { speed: 1, onTap, onSettled });
  const home = { ...stage.rig.pose };
  stage.update({ ...stage.props, frame: frameFor(acted('battle')) });
  for (let tick = 0; tick < 30; tick++) stage.advance(TICK, laptop, false);
  expect(stage.rig.pose).not.toEqual(home);
  const controls = new Controls(stage, () => undefined);
  controls.press({ x: 680, y: 400 });
  controls.tap({ x: 680, y: 400 });
  stage.advance(TICK, laptop, false);
  expect([stage.rig.pose, onSettled.mock.calls.length, onTap.mock.calls]).toEqual([home, 1, [[null]]]);
});

test.each(['seat', 'directed'] as const)(
  'a %s camera eases out of a close shot that a new frame cuts short',
  (camera) => {
    const stage = stageOn(laptop, { camera, speed: 1 });
    const home = stage.rig.pose!.scale;
    stage.update({ ...stage.props, frame: frameFor(acted('battle')) });
    for (let tick = 0; tick < 30; tick++) stage.advance(TICK, laptop, false);
    stage.update({ ...stage.props, frame: frameFor(acted('step')) });
    stage.advance(TICK, laptop, false);
    expect(stage.rig.pose!.scale).toBeGreaterThan(2 * home);
    for (let tick = 0; tick < 120; tick++) stage.advance(TICK, laptop, false);
    expect(stage.rig.pose!.scale / home).toBeCloseTo(1, 1);
  },
);

test('the setting chooses between a close shot, a slight push and a still camera', () => {
  const [great, plain] = [acted('battle'), acted('charge')];
  expect(zoomOf({ closeShots: 'great' }, great)).toBeGreaterThan(3);
  expect(zoomOf({ closeShots: 'great' }, plain)).toSatisfy((zoom: number) => zoom > 1.03 && zoom < 1.12);
  expect(zoomOf({ closeShots: 'great' }, great, great)).toBeLessThan(1.12);
  expect(zoomOf({ closeShots: 'always' }, plain)).toBeGreaterThan(3);
  for (const quiet of [acted('step'), acted('slide')])
    expect(zoomOf({ closeShots: 'always' }, quiet)).toBe(1);
  expect(zoomOf({ closeShots: 'never' }, great)).toBe(1);
  expect(zoomOf({ closeShots: 'always', speed: 0 }, great)).toBe(1);
});

test('a strong tile and a power are great once in a game, the Ring and the Flag always', () => {
  const moments = new GreatMoments();
  const names = ['battle', 'fly', 'mithril', 'sam', 'lost', 'flag', 'charge', 'step'] as const;
  const great = () => names.filter((name) => moments.note(frameFor(acted(name))));
  expect(great()).toEqual(names.slice(0, 6));
  expect(great()).toEqual(names.slice(2, 6));
  moments.note(frameOf(opening(), 'good'));
  expect(great()).toEqual(names.slice(0, 6));
});

describe('the directed camera', () => {
  test('closes in on any battle at a leisurely pace, and on none when it hurries', () => {
    expect(zoomOf({ camera: 'directed' }, acted('charge'))).toBeGreaterThan(3);
    expect(zoomOf({ camera: 'directed', speed: 3 }, acted('battle'))).toBeLessThan(1.05);
  });

  test.each(['laptop', 'phone'] as const)('takes a new framing at least every 12 s on a %s', (name) => {
    const screen = SCREENS[name];
    const stage = stageOn(screen, { camera: 'directed', speed: 1 });
    const directions = Array.from({ length: 120 }, () => {
      for (let tick = 0; tick < 10; tick++) stage.advance(0.1, screen, false);
      return stage.rig.camera.position.clone().normalize();
    });
    // A drift takes under two degrees a second, so only a change of framing turns the camera this far in two.
    const changes = directions.flatMap((now, second) =>
      second > 1 && MathUtils.radToDeg(now.angleTo(directions[second - 2])) > 5 ? [second] : [],
    );
    const gaps = [...changes, 120].map((second, index) => second - (changes[index - 1] ?? 0));
    expect(Math.max(...gaps)).toBeLessThanOrEqual(12);
  });
});

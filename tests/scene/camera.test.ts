import { Matrix4, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { charactersOf, SIDES, SQUARES } from '../../src/engine/index.ts';
import { freeRect } from '../../src/scene/camera/lens.ts';
import { centreOf, pilesOf, SLAB } from '../../src/scene/layout.ts';
import type { SceneProps } from '../../src/scene/props.ts';
import { DOOM_BOUNDS } from '../../src/scene/scenery/landmarks.ts';
import { Stage } from '../../src/scene/stage.ts';
import { slabMatrix } from '../../src/scene/tiles/actor.ts';
import { ACTS, after, frameOf, NO_INSETS, opening, propsOf, SCREENS } from './fixtures.ts';

function stageOn(screen: (typeof SCREENS)['phone'], changes: Partial<SceneProps> = {}) {
  const stage = new Stage(propsOf({ insets: screen.insets, ...changes }));
  stage.update(stage.props);
  stage.advance(0, screen, false);
  return stage;
}

function pixelOf({ rig }: Stage, point: Vector3) {
  const { x, y } = point.clone().project(rig.camera);
  return { x: ((x + 1) / 2) * rig.size.width, y: ((1 - y) / 2) * rig.size.height };
}

describe.each(Object.entries(SCREENS))('on a %s screen', (_, screen) => {
  const stages = SIDES.flatMap((seat) =>
    (['seat', 'overhead'] as const).map((camera) =>
      stageOn(screen, { seat, camera, frame: frameOf(opening(), seat) }),
    ),
  );

  test('the board is clear of the panels, and fills most of what they leave', () => {
    const rect = freeRect(screen, screen.insets);
    for (const stage of stages) {
      const corners = [-5, 5].flatMap((x) => [-5, 5].map((z) => pixelOf(stage, new Vector3(x, 0, z))));
      const [xs, ys] = [corners.map(({ x }) => x - rect.left), corners.map(({ y }) => y - rect.top)];
      expect(Math.min(...xs, ...ys)).toBeGreaterThanOrEqual(0);
      expect(Math.max(...xs)).toBeLessThanOrEqual(rect.width);
      expect(Math.max(...ys)).toBeLessThanOrEqual(rect.height);
      const share = (values: number[], length: number) =>
        (Math.max(...values) - Math.min(...values)) / length;
      expect(Math.max(share(xs, rect.width), share(ys, rect.height))).toBeGreaterThan(0.6);
    }
  });

  test('no tile hides the rank or the emblem of another, or the middle of an empty square', () => {
    for (const stage of stages) {
      const picker = stage.picker();
      for (const square of SQUARES) {
        const tile = stage.resting.find((actor) => actor.square === square);
        const slab = tile && slabMatrix(tile, stage.stance, new Matrix4());
        const points = slab
          ? [-0.4, 0.4].flatMap((x) =>
              [0.35, 0.95].map((y) => new Vector3(x * SLAB.width, y * SLAB.height, 0).applyMatrix4(slab)),
            )
          : [new Vector3(...centreOf(square))];
        for (const point of points) expect(picker.squareAt(pixelOf(stage, point))).toBe(square);
      }
    }
  });
});

test.each(SIDES)(
  'at 390×844 the farthest squares from the seat of %s are at least 32 pixels wide',
  (seat) => {
    const stage = stageOn(SCREENS.phone, { seat });
    const [left, right] = [0, 1].map((x) => pixelOf(stage, new Vector3(x, 0, seat === 'good' ? -5 : 5)));
    expect(Math.abs(right.x - left.x)).toBeGreaterThanOrEqual(32);
  },
);

test.each([
  ['laptop', SCREENS.laptop],
  ['tablet on its side', { width: 1180, height: 820, insets: { ...NO_INSETS, right: 323 } }],
])('on a %s the piles of the fallen are in sight', (_, screen) => {
  const removed = SIDES.flatMap((side) =>
    charactersOf(side)
      .slice(0, 12)
      .map((character) => ({ side, character })),
  );
  for (const seat of SIDES) {
    const stage = stageOn(screen, { seat });
    for (const { at } of pilesOf(removed, seat)) {
      const { x } = pixelOf(stage, new Vector3(at[0] + 0.32 * Math.sign(at[0]), at[1], at[2]));
      expect(x).toBeGreaterThan(0);
      expect(x).toBeLessThan(screen.width - screen.insets.right);
    }
  }
});

test('every square has a pixel that picks it, from every side and height', () => {
  const stage = stageOn(SCREENS.laptop);
  for (const rise of [0, -130, 500])
    for (let turn = 0; turn < 7; turn++) {
      stage.rig.turn(270, turn === 0 ? rise : 0);
      stage.advance(0, SCREENS.laptop, false);
      const picker = stage.picker();
      const picked = SQUARES.map((square) => picker.pixelOf(square)).map(
        (pixel) => pixel && picker.squareAt(pixel),
      );
      expect(picked).toEqual(SQUARES);
    }
});

test('zooming keeps the point under the pointer, and a reset undoes it', () => {
  const stage = stageOn(SCREENS.laptop);
  const point = new Vector3(2, 0, 1);
  const [before, corner] = [pixelOf(stage, point), pixelOf(stage, new Vector3(5, 0, 5))];
  stage.rig.zoom(2, before.x, before.y);
  stage.advance(0, SCREENS.laptop, false);
  expect(pixelOf(stage, point).x).toBeCloseTo(before.x);
  expect(pixelOf(stage, new Vector3(5, 0, 5)).x - before.x).toBeCloseTo(2 * (corner.x - before.x));
  stage.rig.reset();
  stage.advance(0, SCREENS.laptop, false);
  expect(pixelOf(stage, new Vector3(5, 0, 5))).toEqual(corner);
});

test.each(SIDES)('the directed camera closes in from the seat of %s, and stays above everything', (seat) => {
  const stage = stageOn(SCREENS.laptop, { camera: 'directed', speed: 1, seat });
  const wide = stage.rig.pose!.scale;
  for (const [name, { game, action }] of Object.entries(ACTS)) {
    const next = after(game, action);
    stage.update({ ...stage.props, frame: frameOf(next.game, 'public', next.events) });
    let [lowest, closest] = [Infinity, 0];
    for (let rest = 0; rest < 90; rest += stage.playing ? 0 : 1) {
      stage.advance(1 / 30, SCREENS.laptop, false);
      lowest = Math.min(lowest, stage.rig.camera.position.y);
      closest = Math.max(closest, stage.rig.pose!.scale);
    }
    expect(lowest, name).toBeGreaterThan(DOOM_BOUNDS.max[1] + 2);
    if (name !== 'step') expect(closest, name).toBeGreaterThan(wide * 1.15);
  }
});

test('the climb takes even a seated camera to the mountain, and a skip brings it straight back', () => {
  const stage = stageOn(SCREENS.phone, { seat: 'evil', speed: 1 });
  const home = stage.rig.camera.position.clone();
  const next = after(ACTS.climb.game, ACTS.climb.action);
  stage.update({ ...stage.props, frame: frameOf(next.game, 'evil', next.events) });
  for (let frame = 0; frame < 40; frame++) stage.advance(0.1, SCREENS.phone, false);
  const frodo = stage.picture.actors.find(({ face }) => face === 'frodo')!;
  expect(Math.abs(pixelOf(stage, new Vector3(...frodo.at)).x - 195)).toBeLessThan(100);
  stage.skip();
  stage.advance(0.01, SCREENS.phone, false);
  expect(stage.rig.camera.position).toEqual(home);
});

import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { charactersOf, isMobile, SIDES, SQUARES } from '../../src/engine/index.ts';
import { freeRect } from '../../src/scene/camera/lens.ts';
import { centreOf, SLAB, traySpot } from '../../src/scene/layout.ts';
import { DOOM_MOUTH } from '../../src/scene/scenery/landmarks.ts';
import { pointOn, rotated, X_AXIS, Z_AXIS } from '../../src/scene/tiles/pose.ts';
import { ACTS, after, frameOf, gameOf, NO_INSETS, opening, SCREENS } from './fixtures.ts';
import { pixelOf, stageOn } from './stages.ts';

describe.each(Object.entries(SCREENS))('on a %s screen', (_, screen) => {
  const stages = SIDES.flatMap((seat) =>
    (['seat', 'overhead'] as const).map((camera) =>
      stageOn(screen, { seat, camera, frame: frameOf(opening(), seat) }),
    ),
  );

  test('the board is clear of the panels, and fills most of what they leave', () => {
    const rect = freeRect(screen, screen.insets);
    for (const stage of stages) {
      const corners = [-5, 5].flatMap((x) => [-5, 5].map((z) => pixelOf(stage, [x, 0, z])));
      const [xs, ys] = [corners.map(({ x }) => x - rect.left), corners.map(({ y }) => y - rect.top)];
      expect(Math.min(...xs, ...ys)).toBeGreaterThanOrEqual(0);
      expect(Math.max(...xs)).toBeLessThanOrEqual(rect.width);
      expect(Math.max(...ys)).toBeLessThanOrEqual(rect.height);
      const share = (values: number[], length: number) =>
        (Math.max(...values) - Math.min(...values)) / length;
      expect(Math.max(share(xs, rect.width), share(ys, rect.height))).toBeGreaterThan(0.6);
    }
  });

  test('no tile hides the rank of another, and every square has a pixel that picks it', () => {
    for (const stage of stages) {
      const picker = stage.picker();
      for (const tile of stage.resting) {
        // The top left of the side that is towards the seat.
        const left = -Math.sign(rotated(X_AXIS, tile.rotation)[0]) * (stage.props.seat === 'good' ? 1 : -1);
        for (const x of [0.05, 0.42])
          for (const y of [0.6, 0.95]) {
            const point = pointOn(tile, [left * x * SLAB.width, SLAB.base + y * SLAB.height, 0]);
            expect(picker.squareAt(pixelOf(stage, point))).toBe(tile.square);
          }
      }
      const picked = SQUARES.map((square) => picker.pixelOf(square)).map((at) => at && picker.squareAt(at));
      expect(picked).toEqual(SQUARES);
    }
  });
});

describe('at 1366×768, where the panels lie over the corners and take no room', () => {
  const screen = { ...SCREENS.laptop, insets: NO_INSETS };

  test.each(SIDES)('the corner squares span three tenths of the screen from the seat of %s', (seat) => {
    const stage = stageOn(screen, { seat });
    const corners = [0, 9, 99, 90].map((square) => pixelOf(stage, centreOf(square)));
    const twice = corners.reduce(
      (sum, a, i) => sum + a.x * corners[(i + 1) % 4].y - a.y * corners[(i + 1) % 4].x,
      0,
    );
    expect(Math.abs(twice) / 2 / (screen.width * screen.height)).toBeGreaterThanOrEqual(0.3);
  });

  test.each(SIDES)('all forty faces of %s stand, turned to the camera and over 44 pixels tall', (seat) => {
    const stage = stageOn(screen, { seat, frame: frameOf(opening(), seat) });
    const own = stage.resting.filter(({ side }) => side === seat);
    expect([own.length, stage.stance.posture]).toEqual([40, 'standing']);
    for (const tile of own) {
      const [bottom, top] = [0, 1].map((y) =>
        pixelOf(stage, pointOn(tile, [0, SLAB.base + y * SLAB.height, 0])),
      );
      expect(bottom.y - top.y).toBeGreaterThan(44);
      const toCamera = stage.rig.camera.position
        .clone()
        .sub(new Vector3(...tile.at))
        .normalize();
      expect(toCamera.dot(new Vector3(...rotated(Z_AXIS, tile.rotation)))).toBeGreaterThan(0.65);
    }
  });

  test("the crater is in view from Good's seat", () => {
    expect(pixelOf(stageOn(screen), DOOM_MOUTH).y).toBeGreaterThan(0);
  });
});

test.each(SIDES)(
  'from the seat of %s, a move to a square behind a tile has a sign that is seen and can be tapped',
  (seat) => {
    const hemmed = { a1: 'flag', e1: 'rider', e3: 'rider', f7: 'rider', f9: 'elf', a8: 'elf' };
    const game = gameOf({
      mode: 'ring',
      good: hemmed,
      evil: { j10: 'flag', e2: 'orc', j3: 'orc', f10: 'orc', a10: 'orc' },
    });
    const moves = SQUARES.filter(
      (square) => !frameOf(game, seat).board.tiles.some((tile) => tile.square === square),
    );
    const stage = stageOn(SCREENS.laptop, { seat, frame: frameOf(game, seat), marks: { moves } });
    const picker = stage.picker();
    expect(moves.filter((square) => picker.signOf(square)[1] > 0).length).toBeGreaterThan(1);
    for (const square of moves) {
      const { x, y } = pixelOf(stage, picker.signOf(square));
      for (const [dx, dy] of [
        [0, 0],
        [-6, 0],
        [6, 0],
        [0, -4],
        [0, 3],
      ])
        expect(picker.squareAt({ x: x + dx, y: y + dy })).toBe(square);
    }
  },
);

test.each(['phone', 'sideways', 'tablet'] as const)(
  'on a %s screen tiles lie flat under a high camera',
  (name) => {
    const { stance, rig } = stageOn(SCREENS[name]);
    expect([stance.posture, rig.pose!.elevation > 1.2]).toEqual(['flat', true]);
  },
);

test.each(SIDES)(
  'at 390×844 the farthest squares from the seat of %s are at least 32 pixels wide',
  (seat) => {
    const stage = stageOn(SCREENS.phone, { seat });
    const [left, right] = [0, 1].map((x) => pixelOf(stage, [x, 0, seat === 'good' ? -5 : 5]));
    expect(Math.abs(right.x - left.x)).toBeGreaterThanOrEqual(32);
  },
);

test.each([
  ['laptop', SCREENS.laptop],
  ['tablet on its side', { width: 1180, height: 820, insets: NO_INSETS }],
])('on a %s the fallen who could move are in sight', (_, screen) => {
  for (const seat of SIDES) {
    const stage = stageOn(screen, { seat });
    for (const side of SIDES)
      for (const character of charactersOf(side).filter(isMobile)) {
        const { x } = pixelOf(stage, traySpot({ side, character }, 0, seat));
        expect(x).toBeGreaterThan(0);
        expect(x).toBeLessThan(screen.width);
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
  const point = [2, 0, 1] as const;
  const [before, corner] = [pixelOf(stage, point), pixelOf(stage, [5, 0, 5])];
  stage.rig.zoom(2, before.x, before.y);
  stage.advance(0, SCREENS.laptop, false);
  expect(pixelOf(stage, point).x).toBeCloseTo(before.x);
  expect(pixelOf(stage, [5, 0, 5]).x - before.x).toBeCloseTo(2 * (corner.x - before.x));
  stage.rig.reset();
  stage.advance(0, SCREENS.laptop, false);
  expect(pixelOf(stage, [5, 0, 5])).toEqual(corner);
});

test('the climb takes even a seated camera to the mountain, and a skip brings it straight back', () => {
  const stage = stageOn(SCREENS.phone, { seat: 'evil', speed: 1 });
  const home = stage.rig.camera.position.clone();
  const next = after(ACTS.climb.game, ACTS.climb.action);
  stage.update({ ...stage.props, frame: frameOf(next.game, 'evil', next.events) });
  for (let frame = 0; frame < 40; frame++) stage.advance(0.1, SCREENS.phone, false);
  const frodo = stage.picture.actors.find(({ face }) => face === 'frodo')!;
  expect(Math.abs(pixelOf(stage, frodo.at).x - 195)).toBeLessThan(100);
  stage.skip();
  stage.advance(0.01, SCREENS.phone, false);
  expect(stage.rig.camera.position).toEqual(home);
});

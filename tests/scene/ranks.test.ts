import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { between } from '../../src/scene/motion/curves.ts';
import { makeActor, type Actor } from '../../src/scene/tiles/actor.ts';
import { about, Y_AXIS } from '../../src/scene/tiles/pose.ts';
import { clearance, ranksInSight } from '../../src/scene/tiles/ranks.ts';

const camera = new PerspectiveCamera();
camera.position.set(0, 2, 5);
camera.lookAt(0, 0.5, 0);
camera.updateMatrixWorld();

const tile = (turn: number, facts: Partial<Actor> = {}): Actor =>
  makeActor({ id: 1, side: 'good', revealed: true, at: [0, 0, 0], rotation: about(Y_AXIS, turn), ...facts });

test.each([0, Math.PI])(
  'effects keep clear of the upper left of the side that is seen, turned by %d',
  (turn) => {
    const ranks = ranksInSight([tile(turn)], camera);
    const before = (x: number): number => clearance(between([x, 0.75, 0.075], [0, 2, 5], 0.3), ranks, camera);
    expect(before(-0.24)).toBeCloseTo(0);
    expect(before(0.24)).toBeCloseTo(0.48);
  },
);

test('no effect parts over a hidden tile, even for its owner', () => {
  expect(ranksInSight([tile(0, { revealed: false, face: 'frodo' })], camera)).toEqual([]);
});

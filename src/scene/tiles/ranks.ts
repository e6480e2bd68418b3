import { Vector3, type Camera } from 'three';
import { SLAB } from '../layout.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Actor } from './actor.ts';
import { pointOn, rotated, Z_AXIS } from './pose.ts';

/** The middle of the rank, in a tile's own space. */
export const RANK = { x: -0.24, y: 0.75 } as const;
/** How many tiles' ranks effects keep clear of. */
export const RANKS = 6;

const [vector, outwards] = [new Vector3(), new Vector3()];

/** The slopes of the line of sight to a point, and its z before the camera. */
function sightOf(point: Point, camera: Camera): Point {
  const { x, y, z } = vector.set(...point).applyMatrix4(camera.matrixWorldInverse);
  return [x / z, y / z, z];
}

/** The lines of sight to the ranks of revealed tiles, those in action first. */
export const ranksInSight = (actors: readonly Actor[], camera: Camera): Point[] =>
  actors
    .filter(({ revealed, id, fade }) => revealed && id !== null && fade < 0.9)
    .sort((a, b) => a.gloom - b.gloom)
    .slice(0, RANKS)
    .map((actor) => {
      outwards.set(...rotated(Z_AXIS, actor.rotation));
      const side = -Math.sign(
        vector
          .set(...actor.at)
          .sub(camera.position)
          .dot(outwards),
      );
      return sightOf(pointOn(actor, [side * RANK.x, RANK.y, (side * SLAB.thickness) / 2]), camera);
    });

/** How many squares a point seems to be from the nearest of those ranks. */
export function clearance(point: Point, ranks: readonly Point[], camera: Camera): number {
  const [across, up] = sightOf(point, camera);
  return Math.min(...ranks.map(([x, y, z]) => Math.hypot(x - across, y - up) * Math.abs(z)));
}

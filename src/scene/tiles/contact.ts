import { Box3, Matrix4, Ray, Vector3 } from 'three';
import { OBB } from 'three/addons/math/OBB.js';
import { FOOT, SLAB, TILE_HEIGHT } from '../layout.ts';
import { middleOf, pointOn, tileMatrix, type Pose } from './pose.ts';

/** The slab and the foot, as boxes in the tile's own space. */
const PARTS = [
  { width: SLAB.width, depth: SLAB.thickness, bottom: FOOT.toe, top: TILE_HEIGHT },
  { width: FOOT.width, depth: FOOT.depth, bottom: FOOT.toe, top: FOOT.height },
];
/** No two tiles touch whose middles are further apart. */
const REACH = Math.hypot(FOOT.width, TILE_HEIGHT, FOOT.depth);

const matrix = new Matrix4();

const boxesOf = (pose: Pose, margin: number): OBB[] =>
  PARTS.map(({ width, depth, bottom, top }) => {
    const box = new OBB(
      new Vector3(...pointOn(pose, [0, (bottom + top) / 2, 0])),
      new Vector3(width, top - bottom, depth).addScalar(margin).divideScalar(2),
    );
    box.rotation.setFromMatrix4(tileMatrix(pose, matrix));
    return box;
  });

/** Whether two tiles are in each other, or nearer than `margin`. */
export function touching(one: Pose, other: Pose, margin = 0): boolean {
  const [a, b] = [middleOf(one), middleOf(other)];
  if (Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) > REACH + margin) return false;
  const boxes = boxesOf(other, margin);
  // Without the epsilon, rounding parts boxes whose edges are parallel.
  return boxesOf(one, margin).some((box) => boxes.some((second) => box.intersectsOBB(second, 1e-6)));
}

const OUTLINE = new Box3(
  new Vector3(-FOOT.width / 2, 0, -SLAB.thickness / 2),
  new Vector3(FOOT.width / 2, TILE_HEIGHT, SLAB.thickness / 2),
);
const local = new Ray();
const point = new Vector3();

/** How far along a ray a tile is met, or `Infinity`. */
export function distanceAlong(ray: Ray, pose: Pose): number {
  if (ray.distanceSqToPoint(point.set(...pose.at)) > 1.2) return Infinity;
  local.copy(ray).applyMatrix4(tileMatrix(pose, matrix).invert());
  return local.intersectBox(OUTLINE, point)?.distanceTo(local.origin) ?? Infinity;
}

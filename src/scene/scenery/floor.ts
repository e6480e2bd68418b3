import { Vector3, Vector4, type BufferGeometry, type Camera } from 'three';
import { TABLE_HALF, TABLE_Y } from './landmarks.ts';

/** The table's edge is rounded off, and drawn with straight sides. This far in, it is surely solid. */
const MARGIN = 0.25;

const [corner, seen] = [new Vector3(), new Vector4()];

/** Whether the table's top lies between an eye above it and a point. */
function isBehindTable(point: Vector3, eye: Vector3): boolean {
  if (point.y >= TABLE_Y || eye.y <= TABLE_Y) return false;
  const share = (eye.y - TABLE_Y) / (eye.y - point.y);
  const [x, z] = (['x', 'z'] as const).map((axis) =>
    Math.max(
      Math.abs(eye[axis] + (point[axis] - eye[axis]) * share) - TABLE_HALF[axis] + TABLE_HALF.corner,
      0,
    ),
  );
  return Math.hypot(x, z) < TABLE_HALF.corner - MARGIN;
}

/** One bit for each convex place that hides a point: behind the table, or beyond one of the picture's edges. */
function hidingPlaces(point: Vector3, camera: Camera): number {
  const { x, y, w } = seen
    .set(point.x, point.y, point.z, 1)
    .applyMatrix4(camera.matrixWorldInverse)
    .applyMatrix4(camera.projectionMatrix);
  return [isBehindTable(point, camera.position), x < -w, x > w, y < -w, y > w].reduce(
    (bits, isHidden) => 2 * bits + Number(isHidden),
    0,
  );
}

/**
 * Makes `part`, a copy of `whole`, draw only the triangles that the camera may see. A software renderer pays nearly
 * half as much for a hidden pixel as for a visible one, and the table hides most of the floor.
 */
export function keepVisible(part: BufferGeometry, whole: BufferGeometry, camera: Camera): void {
  const { position } = whole.attributes;
  if (!part.index || !whole.index) return;
  const places = Array.from({ length: position.count }, (_, index) =>
    hidingPlaces(corner.fromBufferAttribute(position, index), camera),
  );
  const [all, kept] = [whole.index.array, part.index.array];
  let [count, isChanged] = [0, false];
  for (let at = 0; at < all.length; at += 3) {
    if (places[all[at]] & places[all[at + 1]] & places[all[at + 2]]) continue;
    for (let each = at; each < at + 3; each++) {
      isChanged ||= kept[count] !== all[each];
      kept[count++] = all[each];
    }
  }
  part.setDrawRange(0, count);
  if (isChanged) part.index.needsUpdate = true;
}

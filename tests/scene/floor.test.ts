import { Mesh, PerspectiveCamera, PlaneGeometry, Raycaster, Vector2 } from 'three';
import { expect, test } from 'vitest';
import { tableShape } from '../../scripts/models/table.ts';
import { keepVisible } from '../../src/scene/scenery/floor.ts';
import { ROOM, TABLE_Y } from '../../src/scene/scenery/landmarks.ts';

const level = (width: number, depth: number, y: number, cells = 1): PlaneGeometry =>
  new PlaneGeometry(width, depth, cells, cells).rotateX(-Math.PI / 2).translate(0, y, 0);

test.each([
  [0, 7.7, 9.2],
  [-15, 11, -9],
  [0, 52, 1],
])('from %f, %f, %f most of the floor is left out, and none that can be seen', (x, y, z) => {
  const camera = new PerspectiveCamera(y > 20 ? 25 : 50, 16 / 9);
  camera.position.set(x, y, z);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const whole = level(2 * ROOM.halfX, 2 * ROOM.halfZ, ROOM.floor, 20);
  const part = whole.clone();
  keepVisible(part, whole, camera);
  expect(part.drawRange.count).toBeLessThan(whole.index!.count / 2);

  // The board and the trays fill the table's opening.
  const table = [tableShape(false), level(11.5, 11.5, TABLE_Y), level(17.9, 8.9, TABLE_Y)];
  const ray = new Raycaster();
  const meets = (...shapes): boolean =>
    shapes.some((shape) => ray.intersectObject(new Mesh(shape)).length > 0);
  let seen = 0;
  for (let at = 0; at < 900; at++) {
    ray.setFromCamera(new Vector2((at % 30) / 14.6 - 0.99, Math.floor(at / 30) / 14.6 - 0.99), camera);
    if (meets(...table) || !meets(whole)) continue;
    seen++;
    expect(meets(part)).toBe(true);
  }
  expect(seen).toBeGreaterThan(10);
});

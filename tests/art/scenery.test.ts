import { NodeIO } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BufferGeometry, Float32BufferAttribute, Mesh, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DOOM_MOUTH, DOOM_PATH, FRAME_HALF, TRAY_HEIGHT, TRAY_X } from '../../src/scene/scenery/landmarks.ts';
import { engravedPowers } from '../../src/scene/scenery/lettering.ts';

async function meshOf(detail, name) {
  const model = await new NodeIO()
    .registerExtensions([KHRMeshQuantization])
    .read(`public/models/scenery-${detail}.glb`);
  const node = model
    .getRoot()
    .listNodes()
    .find((each) => each.getName() === name);
  const [primitive] = node.getMesh().listPrimitives();
  const packed = primitive.getAttribute('POSITION');
  const positions = Array.from({ length: packed.getCount() }, (_, index) =>
    packed.getElement(index, []),
  ).flat();
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));
  return new Mesh(geometry.setIndex([...primitive.getIndices().getArray()]).scale(...node.getScale()));
}

const heightOn = (mesh, x, z) =>
  new Raycaster(new Vector3(x, 9, z), new Vector3(0, -1, 0)).intersectObject(mesh)[0]?.point.y;

describe.each([
  ['low', 500_000],
  ['high', 2_000_000],
])('at %s', (detail, budget) => {
  test(`models, pictures and every font weigh at most ${budget} bytes over the wire`, () => {
    const fonts = [...readFileSync('src/scene/art/fonts.css', 'utf8').matchAll(/url\('(.+?)'\)/g)].map(
      ([, file]) => `node_modules/${file}`,
    );
    const pictures = readdirSync('public/textures')
      .filter((file) => file.includes(detail))
      .map((file) => `public/textures/${file}`);
    const files = [...fonts, ...pictures, `public/models/scenery-${detail}.glb`, 'public/models/ring.glb'];
    expect(files).toHaveLength(15);
    expect(files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0)).toBeLessThanOrEqual(
      budget,
    );
  });

  test('the road lies on the mountain and ends at its mouth', async () => {
    const mordor = await meshOf(detail, 'mordor');
    for (const [x, y, z] of DOOM_PATH.filter((point) => point[2] < -FRAME_HALF))
      expect(Math.abs(heightOn(mordor, x, z) - y), `${x}, ${z}`).toBeLessThan(0.1);
    expect(new Vector3(...DOOM_PATH.at(-1)).distanceTo(new Vector3(...DOOM_MOUTH))).toBeLessThan(0.5);
    expect(heightOn(mordor, DOOM_MOUTH[0], DOOM_MOUTH[2])).toBeLessThan(DOOM_MOUTH[1] - 0.1);
  });

  test('every square is flat, and only the Forbidden Zones have crags', async () => {
    const board = await meshOf(detail, 'board');
    const { position } = board.geometry.attributes;
    const raised = Array.from({ length: position.count }, (_, index) =>
      new Vector3().fromBufferAttribute(position, index),
    ).filter(({ x, y, z }) => y > 0.005 && Math.max(Math.abs(x), Math.abs(z)) < 5);
    expect(raised.length).toBeGreaterThan(20);
    expect(
      raised.filter(({ x, y, z }) => Math.abs(Math.abs(x) - 2) > 1 || Math.abs(z) > 1 || y > 0.5),
    ).toEqual([]);
    expect(heightOn(board, 0.4, 3.3)).toBeCloseTo(0);
  });

  test('the felt of both trays is where the fallen are laid', async () => {
    const trays = await meshOf(detail, 'trays');
    for (const x of Object.values(TRAY_X)) expect(heightOn(trays, x, 1)).toBeCloseTo(TRAY_HEIGHT);
  });
});

test("each edge is engraved with that side's powers", () => {
  expect(engravedPowers('good', 'powers')).toEqual(['fly', 'detect', 'bow', 'axe', 'steed']);
  expect(engravedPowers('good', 'ring')).toEqual(['fly', 'detect', 'bow', 'axe', 'steed', 'ring']);
  expect(engravedPowers('evil', 'ring')).toEqual(['fly', 'detect', 'bow', 'rampage', 'repeat']);
});

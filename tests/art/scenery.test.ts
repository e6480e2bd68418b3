import { loadImage } from '@napi-rs/canvas';
import { NodeIO } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import { readdirSync, readFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';
import { BufferGeometry, Float32BufferAttribute, Mesh, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { GATES, SIDES } from '../../src/engine/index.ts';
import { centreOf, FOOT } from '../../src/scene/layout.ts';
import { footholds } from '../../src/scene/motion/endings/stair.ts';
import { filesOf } from '../../src/scene/scenery/assets.ts';
import { DOOM_MOUTH, FRAME_HALF, TRAY_HEIGHT, TRAY_X } from '../../src/scene/scenery/landmarks.ts';
import { engravedPowers } from '../../src/scene/scenery/lettering.ts';

async function meshOf(file, name) {
  const model = await new NodeIO()
    .registerExtensions([KHRMeshQuantization])
    .read(`public/models/${file}.glb`);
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

const heightOn = (mesh, x, z, from = 9) =>
  new Raycaster(new Vector3(x, from, z), new Vector3(0, -1, 0)).intersectObject(mesh)[0]?.point.y;

const BUNDLES = ['furniture', 'mordor', 'gondor'];

const pathsOf = (bundles, quality) =>
  bundles.flatMap((bundle) => {
    const { model, pictures } = filesOf(bundle, quality);
    return [`public/models/${model}.glb`, ...pictures.map(([, file]) => `public/${file}`)];
  });

/** As the server sends them. */
const weightOf = (paths) =>
  paths
    .map((path) => [path, readFileSync(path)])
    .map(([path, bytes]) =>
      path.endsWith('.glb')
        ? brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } })
        : bytes,
    )
    .reduce((sum, bytes) => sum + bytes.length, 0);

test('the first picture waits for at most 380 KB of scenery', () => {
  expect(weightOf(pathsOf(['furniture', 'mordor'], 'low'))).toBeLessThanOrEqual(380_000);
});

test.each([
  ['low', 1, 25],
  ['medium', 5, 65],
  ['high', 10, 92],
])(
  'at %s the scenery weighs at most %i MB, and its pictures take at most %i MB on the GPU',
  async (quality, wire, memory) => {
    const paths = pathsOf(BUNDLES, quality);
    expect(weightOf(paths)).toBeLessThanOrEqual(wire * 1e6);
    const pictures = await Promise.all(
      paths.filter((path) => path.endsWith('.webp')).map((path) => loadImage(path)),
    );
    const bytes = pictures.reduce((sum, { width, height }) => sum + (width * height * 4 * 4) / 3, 0);
    expect(bytes).toBeLessThanOrEqual(memory * 1e6);
  },
);

test('the gauntlets weigh at most 150 KB at low, and 500 KB above it', () => {
  expect(weightOf(['public/models/hand-low.glb'])).toBeLessThanOrEqual(150_000);
  expect(weightOf(['public/models/hand-medium.glb'])).toBeLessThanOrEqual(500_000);
});

test('every file of the scenery is used at some quality', () => {
  const used = ['low', 'medium', 'high'].flatMap((quality) => pathsOf(BUNDLES, quality));
  const stems = new Set(used.map((path) => path.split('-')[0]));
  const stored = ['public/models', 'public/textures'].flatMap((folder) =>
    readdirSync(folder).map((file) => `${folder}/${file}`),
  );
  expect(new Set(stored.filter((path) => stems.has(path.split('-')[0])))).toEqual(new Set(used));
});

describe.each(['low', 'medium'])('in the %s models', (detail) => {
  const mordor = () => Promise.all(['land', 'buildings'].map((name) => meshOf(`mordor-${detail}`, name)));

  test.each(SIDES)('every foothold of %s bears a whole foot, and no rock stands in it', async (side) => {
    const [land, buildings] = await mordor();
    const places = footholds(centreOf(GATES[1]), side).filter(([, , z]) => z < -FRAME_HALF);
    expect(places.length).toBeGreaterThan(3);
    for (const [x, y, z] of places)
      for (const across of [-0.5, 0.5])
        for (const along of [-0.5, 0.5]) {
          const corner = [x + across * FOOT.width, z + along * FOOT.depth, y + 1];
          // The joints between flagstones are a little lower.
          expect(Math.abs(heightOn(buildings, ...corner) - y), `${x}, ${z}`).toBeLessThan(0.03);
          expect(heightOn(land, corner[0], corner[1]), `${x}, ${z}`).toBeLessThan(y);
        }
  });

  test('a tile passes under each of the four gates', async () => {
    const [, buildings] = await mordor();
    const blocked = (x, y) =>
      new Raycaster(new Vector3(x, y, -5.3), new Vector3(0, 0, -1), 0, 1.4).intersectObject(buildings)
        .length > 0;
    for (const [x] of GATES.map((gate) => centreOf(gate))) {
      for (const across of [-0.4, 0, 0.4])
        for (const y of [0.12, 0.6, 1.06]) expect(blocked(x + across, y), `${x + across}, ${y}`).toBe(false);
      expect([blocked(x, 1.47), blocked(x - 0.5, 0.6), blocked(x + 0.5, 0.6)]).toEqual([true, true, true]);
    }
  });

  test('the crater is a hollow', async () => {
    const [land] = await mordor();
    const [x, y, z] = DOOM_MOUTH;
    expect(heightOn(land, x, z)).toBeLessThan(y - 0.1);
    expect(heightOn(land, x + 0.6, z)).toBeGreaterThan(y - 0.2);
  });

  test('every square is flat, and only the Forbidden Zones have crags', async () => {
    const board = await meshOf(`furniture-${detail}`, 'board');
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
    const trays = await meshOf(`furniture-${detail}`, 'trays');
    for (const x of Object.values(TRAY_X)) expect(heightOn(trays, x, 1)).toBeCloseTo(TRAY_HEIGHT);
  });
});

test("each edge is engraved with that side's powers", () => {
  expect(engravedPowers('good', 'powers')).toEqual(['fly', 'detect', 'bow', 'axe', 'steed']);
  expect(engravedPowers('good', 'ring')).toEqual(['fly', 'detect', 'bow', 'axe', 'steed', 'ring']);
  expect(engravedPowers('evil', 'ring')).toEqual(['fly', 'detect', 'bow', 'rampage', 'repeat']);
});

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { BufferGeometry, Float32BufferAttribute } from 'three';
import { mergeVertices, toCreasedNormals } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { SIDES, type Side } from '../../src/engine/index.ts';
import { FOOT, SLAB, TILE_HEIGHT } from '../../src/scene/layout.ts';
import { PARTS, type Part } from '../../src/scene/tiles/parts.ts';

type Triple = readonly [number, number, number];
type Triangle = readonly [Part, Triple, Triple, Triple];

/** Numbers are rounded to this many steps a unit, so that the file compresses well. */
const STEPS = 4096;
const HALF = SLAB.thickness / 2;
const MIDDLE = SLAB.base + SLAB.height / 2;

/** A rectangle with round corners, anticlockwise. With one step a corner is a chamfer. */
const outline = (
  width: number,
  height: number,
  radius: number,
  steps: number,
): (readonly [number, number])[] =>
  [0, 1, 2, 3].flatMap((corner) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const angle = ((corner + step / steps) * Math.PI) / 2;
      const x = (corner === 0 || corner === 3 ? 1 : -1) * (width / 2 - radius);
      const y = (corner < 2 ? 1 : -1) * (height / 2 - radius);
      return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius] as const;
    }),
  );

const band = (part: Part, from: readonly Triple[], to: readonly Triple[]): Triangle[] =>
  from.flatMap((_, at): Triangle[] => {
    const next = (at + 1) % from.length;
    return [
      [part, from[at], from[next], to[next]],
      [part, from[at], to[next], to[at]],
    ];
  });

const cap = (part: Part, loop: readonly Triple[]): Triangle[] =>
  loop.slice(2).map((point, at) => [part, loop[0], loop[at + 1], point]);

/** A line round the slab: the part that ends there, how far in from the edge, and how far towards the face. */
type Moulding = readonly [part: Part, inset: number, level: number];

const PLAIN: readonly Moulding[] = [
  ['edge', 0, HALF - 0.026],
  ['rim', SLAB.rim, HALF],
];

/** From the seam in the middle of the edge to the panel, which lies a little below the rim. */
const MOULDINGS: Readonly<Record<Side, readonly Moulding[]>> = {
  good: [
    ['seam', 0.001, 0.011],
    ['edge', 0.003, 0.013],
    ['edge', 0, 0.019],
    ['edge', 0, HALF - 0.03],
    ['rim', 0.002, HALF - 0.016],
    ['rim', 0.009, HALF - 0.005],
    ['rim', 0.019, HALF],
    ['rim', 0.029, HALF - 0.002],
    ['rim', SLAB.rim, HALF - 0.011],
  ],
  evil: [
    ['seam', 0.002, 0.007],
    ['edge', 0, 0.011],
    ['edge', 0, HALF - 0.024],
    ['rim', 0.016, HALF - 0.002],
    ['rim', 0.02, HALF],
    ['rim', 0.029, HALF],
    ['rim', SLAB.rim, HALF - 0.009],
  ],
};

/** Ivory is turned and rounded. Iron is forged in facets. */
function slab(side: Side, fine: boolean): Triangle[] {
  const [radius, steps] = side === 'evil' ? [0.1, 1] : fine ? [0.08, 6] : [0.05, 1];
  const mouldings = fine ? MOULDINGS[side] : PLAIN;
  const loop = (inset: number, level: number): Triple[] =>
    outline(
      SLAB.width - 2 * inset,
      SLAB.height - 2 * inset,
      radius - inset * (steps > 1 ? 1 : 0.6),
      steps,
    ).map(([x, y]) => [x, MIDDLE + y, level]);
  const loops = mouldings.map(([, inset, level]) => loop(inset, level));
  const [seam, inset, level] = mouldings[0];
  const front = [
    ...loops.slice(1).flatMap((to, at) => band(mouldings[at + 1][0], loops[at], to)),
    ...cap('panel', loops[loops.length - 1]),
  ];
  const turned = ([x, y, z]: Triple): Triple => [-x, y, -z];
  return [
    ...band(seam, loop(inset, -level), loops[0]),
    ...front,
    ...front.map(([part, a, b, c]): Triangle => [part, turned(a), turned(b), turned(c)]),
  ];
}

/** A plinth with a bead, on the V of its sole. */
function foot(side: Side, fine: boolean): Triangle[] {
  const steps = side === 'good' && fine ? 4 : 1;
  const loop = (inset: number, depth: number, height: (z: number) => number): Triple[] => {
    const points = outline(FOOT.width - 2 * inset, depth, 0.045, steps);
    // The middle of each end, for the keel.
    points.splice(points.length / 2, 0, [inset - FOOT.width / 2, 0]);
    return [[FOOT.width / 2 - inset, 0], ...points].map(([x, z]) => [x, height(z), -z]);
  };
  const sole = loop(0, FOOT.depth, (z) => (Math.abs(z) * FOOT.toe) / (FOOT.depth / 2));
  const level = (inset: number, height: number): Triple[] =>
    loop(inset, FOOT.depth - 2 * inset, () => height);
  const neck = loop(0.03, SLAB.thickness - 0.03, () => FOOT.height + 0.012);
  const tiers: readonly (readonly [Part, Triple[]])[] = fine
    ? [
        ['foot', level(0, 0.078)],
        ['bead', level(0.001, 0.088)],
        ['bead', level(0.008, 0.095)],
        ['bead', level(0.018, 0.095)],
        ['foot', neck],
      ]
    : [
        ['foot', level(0, 0.088)],
        ['foot', neck],
      ];
  const half = sole.length / 2;
  return [
    ...cap('foot', sole.slice(0, half + 1).reverse()),
    ...cap('foot', [...sole.slice(half), sole[0]].reverse()),
    ...tiers.flatMap(([part, to], at) => band(part, at ? tiers[at - 1][1] : sole, to)),
  ];
}

/** A panel's coordinates run from 0 to 1 as it is read. The other parts take their grain from a bare panel. */
function paintUv(part: Part, [x, y, z]: Triple): [number, number] {
  if (part !== 'panel') return [0.5 + 0.8 * x + 0.6 * z * y, 0.9 - (0.8 * y) / TILE_HEIGHT + 0.6 * z];
  return [
    0.5 + (Math.sign(z) * x) / (SLAB.width - 2 * SLAB.rim),
    0.5 - (y - MIDDLE) / (SLAB.height - 2 * SLAB.rim),
  ];
}

function tile(side: Side, fine: boolean): BufferGeometry {
  const corners = [...slab(side, fine), ...foot(side, fine)].flatMap(([part, ...points]) =>
    points.map((point) => ({ part, point })),
  );
  // Normals are shared between corners within a hundredth of a unit, so they are worked out on a larger copy.
  const shape = new BufferGeometry()
    .setAttribute(
      'position',
      new Float32BufferAttribute(
        corners.flatMap(({ point }) => point),
        3,
      ),
    )
    .scale(100, 100, 100);
  const smooth = toCreasedNormals(shape, !fine ? 1.1 : side === 'good' ? 0.8 : 0.3).scale(0.01, 0.01, 0.01);
  corners.forEach(({ part, point }, at) => {
    if (part === 'panel') smooth.attributes.normal.setXYZ(at, 0, 0, Math.sign(point[2]));
  });
  smooth.setAttribute(
    'uv',
    new Float32BufferAttribute(
      corners.flatMap(({ part, point }) => paintUv(part, point)),
      2,
    ),
  );
  smooth.setAttribute(
    'part',
    new Float32BufferAttribute(
      corners.map(({ part }) => PARTS.indexOf(part)),
      1,
    ),
  );
  return mergeVertices(smooth);
}

/** Writes `tile.glb`: each side's tile, plain and fine. */
export async function writeTileModels(outDir: string): Promise<void> {
  const document = new Document();
  const buffer = document.createBuffer();
  const scene = document.createScene();
  for (const side of SIDES)
    for (const fine of [false, true]) {
      const { attributes, index } = tile(side, fine);
      const floats = (type: 'SCALAR' | 'VEC2' | 'VEC3', name: string) =>
        document
          .createAccessor()
          .setType(type)
          .setArray(Float32Array.from(attributes[name].array, (value) => Math.round(value * STEPS) / STEPS))
          .setBuffer(buffer);
      const primitive = document
        .createPrimitive()
        .setAttribute('POSITION', floats('VEC3', 'position'))
        .setAttribute('NORMAL', floats('VEC3', 'normal'))
        .setAttribute('TEXCOORD_0', floats('VEC2', 'uv'))
        .setAttribute('_PART', floats('SCALAR', 'part'))
        .setIndices(
          document
            .createAccessor()
            .setArray(Uint16Array.from(index?.array ?? []))
            .setBuffer(buffer),
        );
      const name = `${side}-${fine ? 'fine' : 'plain'}`;
      scene.addChild(document.createNode(name).setMesh(document.createMesh().addPrimitive(primitive)));
    }
  await writeFile(join(outDir, 'tile.glb'), await new NodeIO().writeBinary(document));
}
